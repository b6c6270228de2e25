package ui

import (
	"regexp"
	"strconv"
	"testing"
)

// sureShot has Wilson about to fire a laser of 8 damage that cannot miss.
var sureShot = []string{
	"map blank 20 20",
	"unit Yates AS7-D at 0515 facing 0",
	"unit Wilson BJ-2 at 0503 facing 3 gunnery 0",
	"dice 11 66",
	"Yates: still",
	"Wilson: still",
	"Yates: hold",
}

var armorFigure = regexp.MustCompile(`^(?:HD|[CLR]T|[LR][AL]) (\d+)$`)

// armorShown adds up the figures on the open record sheet's diagram.
func (p *player) armorShown() (total int) {
	for _, text := range p.shell.UI.Texts() {
		if figure := armorFigure.FindStringSubmatch(text); figure != nil {
			points, _ := strconv.Atoi(figure[1])
			total += points
		}
	}
	return total
}

func TestNoResultIsOnScreenBeforeItsImpact(t *testing.T) {
	const atlasArmor, damage = 304, 8
	p := playerAt(t, sureShot...)
	// Yates is first to move in the next turn, so it is the Atlas's sheet that opens.
	p.click("weapon 1", "FIRE")
	framesInFlight := 0
	for !p.shows("HIT") {
		if p.shows("8 damage") || p.shows("hit with") || p.armorShown() != atlasArmor {
			t.Fatalf("frame %d tells of a shot in flight: %q", framesInFlight, p.shell.UI.Texts())
		}
		if !p.Tick() {
			t.Fatal("the shot never landed")
		}
		framesInFlight++
	}
	if framesInFlight < 5 {
		t.Errorf("the shot was in flight for only %d frames", framesInFlight)
	}
	p.mustShow("ER Large Laser needs", "8 damage")
	if got := p.armorShown(); got != atlasArmor-damage {
		t.Errorf("as the shot lands the sheet has %d armor, want %d", got, atlasArmor-damage)
	}
}

func TestSkippingTheShowTellsEverything(t *testing.T) {
	p := playerAt(t, sureShot...)
	p.click("weapon 1", "FIRE")
	p.fights.Screen().Skip()
	p.Tick()
	p.mustShow("8 damage", "hit with 1 of 1")
}

func TestAPlateShowsEachFightersDelaysAndOpensItsSheet(t *testing.T) {
	p := playerAt(t, then(sureShot, "Wilson: fire 1")...)
	p.click("plate 2")
	// The laser's delay is 3, and its 48 heat less 22 for the sinks leaves 26, which costs 1 MP.
	p.mustShow("Wilson Blackjack BJ-2 3 ERLL ERLL SSRM2 ×4 Heat 26 −1 MP", "MECH Blackjack BJ-2")
}
