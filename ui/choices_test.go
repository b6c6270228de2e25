package ui

import (
	"testing"

	"mechduel/game"
	"mechduel/ui/widget"
)

func TestAChoiceIsOfferedWhenThereIsNoShot(t *testing.T) {
	p := playerAt(t,
		"map blank 20 20",
		"option override-delay",
		"unit A PNT-9R at 0510",
		"ammo A 2 0",
		"unit T AS7-D at 0505",
		"dice 11 66",
		"A: still",
		"T: still",
		"A: fire 1",
		"dice 11",
		"T: hold",
		"dice 11 66",
	)
	for p.state().Phase == game.MovementPhase {
		p.act(widget.Up, widget.Enter)
	}
	for p.state().Pending.Unit != 0 {
		p.act(widget.Space)
	}
	p.mustFit()
	p.mustShow("Override")
	p.click("choice 1")
	p.mustLog("overrides the delay on the PPC")
}

func TestAShotNotWorthItsCostIsNotPreselected(t *testing.T) {
	// A poor gunner who has walked needs 12 with a PPC at this range: 3% for 40 heat.
	p := playerAt(t,
		"map blank 20 60",
		"unit A PNT-9R at 0555 gunnery 7",
		"unit T AS7-D at 0502 facing 0",
		"dice 11 66",
		"A: walk F",
		"T: still",
	)
	p.mustShow("No shot is worth")
	p.act(widget.Enter)
	if heat := p.state().Units[0].Heat; heat != 0 || p.state().Units[0].Orders.Fire != nil {
		t.Errorf("Enter fired, for %d heat", heat)
	}
}

func TestTheOtherLineAndTheCratesSideHaveButtons(t *testing.T) {
	p := playerAt(t, "map blank 14 20", "unit A SHD-2H at 0510", "unit B AS7-D at 1218", "dice 11 66")
	p.press("J")
	p.clickHex(hex("0910"))
	p.click("Other line", "MOVE")
	p.mustLog("to 0810, and is in the air")

	p = playerAt(t,
		"map blank 9 9",
		"hex 0505 is crates, cf 10",
		"unit A AS7-D at 0506",
		"unit B AS7-D at 0101",
		"dice 11 66",
	)
	p.press("2")
	p.click("Crates", "MOVE")
	p.mustLog("kicks the crates aside, to 0404")
}

func TestAShotCanBeAimedAtAPart(t *testing.T) {
	p := playerAt(t,
		"map blank 12 12",
		"unit A HBK-4G at 0508 gunnery 0",
		"unit T AS7-D at 0506 facing 3",
		"dice 11 66",
		"A: still",
		"T: still",
	)
	p.click("More", "Aimed shot", "at HD slot 2", "Done")
	p.mustShow("Aimed at the Sensors in the head")
}

func TestALessonSaysWhyThePupilBlewUp(t *testing.T) {
	p := newPlayer(t)
	p.fights.Teach(3)
	p.Tick()
	for p.state().Result == nil {
		p.fights.Screen().Do(game.Fire{Target: game.Target{Unit: 1}})
		p.fights.Screen().Duel().Dice.Give(1, 1)
		p.fights.Screen().Do(game.Pass{})
		p.wait()
	}
	p.mustShow("keep your ammunition from exploding")
}
