package ui

import "testing"

func TestAGamemasterLaysAndHidesVibrabombs(t *testing.T) {
	p := playerAt(t, "map blank 12 12", "gamemaster", "unit A BJ-2 at 0510", "unit B BJ-2 at 0502", "dice 11 66")
	p.click("Gamemaster", "Vibrabomb counter")
	p.clickHex(hex("0606"))
	p.mustShow("50 tons set it off, and 60 from next door")
	p.click("Set to tons +")
	p.mustLog("makes hex 0606: clear, a vibrabomb set to 55 tons")
	p.clickHex(hex("0406"))
	p.click("Hide a vibrabomb", "Set to tons +")
	p.mustLog("does something out of sight")
	if got := p.state().Board.At(hex("0406")); got.Vibrabomb != 55 || !got.Hidden {
		t.Errorf("the hex holds %v", got)
	}
}

func TestAVibrabombIsDraggedFromTheTablesTray(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "Blank map")
	p.dragBetween(p.bounds("Vibrabomb counter").Center(), p.onTable("1208"))
	p.mustHold("1208", "clear, vibrabomb 50, mines")
}

func TestAShotIsAimedAtACollarThatTheSheetShows(t *testing.T) {
	p := playerAt(t, "map blank 12 12", "option quirks",
		"unit A HBK-4G at 0508 facing 0", "unit T ../game/script/testdata/collared.toml at 0506 facing 0",
		"dice 11 66", "A: still", "T: still")
	p.click("weapon 1", "More", "Aimed shot", "at the torso ring", "Done")
	p.mustShow("Aimed at the torso ring")
	p.fights.Screen().Duel().Dice.Give(6, 6, 3, 4, 6, 6, 1, 1)
	p.click("FIRE", "Hold")
	p.wait()
	p.mustShow("3 of 8 points left")
}
