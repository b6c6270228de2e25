package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// playToResult answers each decision with answer, and checks that no routine
// turn (move, then fire) takes a player more than five inputs.
func (p *player) playToResult(answer func(*game.State)) {
	type turn struct {
		number int
		unit   game.UnitID
	}
	const mostInputs = 5
	inputs := map[turn]int{}
	routine := 0
	for s := p.state(); s.Result == nil; s = p.state() {
		before := p.inputs
		answer(s)
		if p.state() == s {
			p.Fatalf("the duel did not move on from %+v: %q", s.Pending, p.shell.UI.Texts())
		}
		this := turn{s.Turn, s.Pending.Unit}
		inputs[this] += p.inputs - before
		given := p.fights.Screen().Duel().Commands()
		if _, fired := given[len(given)-1].Command.(game.Fire); fired && s.Actor().Moved.Hexes > 0 {
			routine++
			if inputs[this] > mostInputs {
				p.Errorf("turn %d took %d inputs", s.Turn, inputs[this])
			}
		}
	}
	if routine == 0 {
		p.Error("nobody moved and fired in one turn")
	}
	p.wait()
	p.mustShow(narrate.Verdict(p.state().Setup(), *p.state().Result), "Rematch")
}

func TestAWholeDuelByMouseAlone(t *testing.T) {
	p := newPlayer(t)
	p.click("Quick duel")
	if p.state().Pending.Question != game.HowToMove {
		t.Fatal("one click did not reach the first move")
	}
	p.playToResult(func(s *game.State) {
		switch s.Pending.Question {
		case game.HowToMove:
			if !s.Actor().Prone {
				p.clickHex(s.Units[1-s.Pending.Unit].At.Hex)
			}
			if p.live("MOVE") {
				p.click("MOVE")
			} else {
				p.click("Stay")
			}
		case game.WhatToFire:
			if p.live("TIC B") && s.Actor().Heat < 30 {
				p.click("TIC B", "FIRE")
			} else {
				p.click("Hold")
			}
		default:
			p.click("STRIKE")
		}
	})
	p.click("Rematch")
	if p.state().Turn != 1 || p.state().Result != nil {
		t.Error("the rematch did not begin")
	}
}

func TestAWholeDuelByKeyboardAlone(t *testing.T) {
	p := newPlayer(t)
	p.press("N", widget.Tab)
	for p.shell.UI.Focused() != "name 1" {
		p.press(widget.Tab)
	}
	p.write("Ada")
	p.press(widget.Tab, widget.Tab, widget.Left, widget.Enter)
	if e := p.state().Setup().Entrants[0]; e.Name != "Ada" || e.Mech.Pilot.Gunnery != 3 {
		t.Fatalf("the set-up gave %s with Gunnery %d", e.Name, e.Mech.Pilot.Gunnery)
	}
	p.playToResult(func(s *game.State) {
		switch s.Pending.Question {
		case game.HowToMove:
			if s.Turn == 1 {
				p.press("3")
			} else if !s.Actor().Prone {
				p.press("C")
			}
			if p.live("MOVE") {
				p.press(widget.Enter)
			} else {
				p.press(widget.Space)
			}
		case game.WhatToFire:
			if p.live("TIC B") && s.Actor().Heat < 30 {
				p.press("B", widget.Enter)
			} else {
				p.press(widget.Space)
			}
		default:
			p.press(widget.Enter)
		}
	})
}

var faceToFace = []string{
	"map blank 20 20",
	"unit Yates BJ-2 at 0515 facing 0",
	"unit Wilson MAD-3R at 0503 facing 3",
	"dice 11 66",
}

// then is a script with some more lines.
func then(base []string, more ...string) []string { return append(slices.Clone(base), more...) }

func TestHoveringShowsTheOutcome(t *testing.T) {
	p := playerAt(t, then(faceToFace[:1], "hex 0514 is rubble", faceToFace[1], faceToFace[2], faceToFace[3])...)
	p.pointAt(p.fights.Screen().HexCenter(hex("0514")))
	p.mustShow("Walk to 0514 · 2 of 4 MP", "entering rubble: needs 5", "83%", "Your shot", "Theirs, if they stay")

	p = playerAt(t, then(faceToFace, "Yates: walk F", "Wilson: walk FFF")...)
	p.pointAt(p.bounds("TIC C").Center())
	// 4 + 1 + 1 needs 6; the heat is 1 + 96 - 22 = 75, which avoids shutdown on 6.
	p.mustShow("You walked", "Target moved 3 hexes", "needs 6 · 72%", "11.6", "Heat 0 75", "Chance of shutdown", "28%")
	p.click("Careful aim")
	p.mustShow("It has moved.")
}

func TestClickingAHexFacesTheEnemyUnlessTold(t *testing.T) {
	p := playerAt(t, faceToFace...)
	p.clickHex(hex("0613"))
	p.clickHex(hex("0613"))
	if u := p.state().Units[0]; u.At.Hex != hex("0613") || u.Facing != 0 || u.Moved.Mode != rules.Walk {
		t.Fatalf("it is in %s facing %s", u.At.Hex, u.Facing)
	}
	p.click("Undo")
	p.clickHex(hex("0513"))
	p.click("face south-east", "MOVE")
	if u := p.state().Units[0]; u.At.Hex != hex("0513") || u.Facing != 2 {
		t.Fatalf("it is in %s facing %s", u.At.Hex, u.Facing)
	}
}

func TestTheMapPansAndZooms(t *testing.T) {
	p := playerAt(t, faceToFace...)
	at := p.fights.Screen().HexCenter(hex("1010"))
	next := p.fights.Screen().HexCenter(hex("1011"))
	p.pointAt(at)
	p.Tick(widget.Input{Mouse: p.mouse, Wheel: 1})
	got := p.fights.Screen().HexCenter(hex("1011")).Y - p.fights.Screen().HexCenter(hex("1010")).Y
	if got < 1.2*(next.Y-at.Y) {
		t.Errorf("a hex is %g high after zooming, from %g", got, next.Y-at.Y)
	}
	p.Tick(widget.Input{Mouse: p.mouse, Held: true, Pressed: true})
	p.Tick(widget.Input{Mouse: p.mouse.Add(image.Pt(50, 0)), Held: true})
	p.Tick(widget.Input{Mouse: p.mouse.Add(image.Pt(50, 0)), Released: true})
	moved := p.fights.Screen().HexCenter(hex("1010")).X - at.X
	if moved < 49 || moved > 51 || p.live("MOVE") {
		t.Errorf("the drag moved the map by %g, or planned a move", moved)
	}
}

// Each rule is reached through the window, and shows in the log.
func TestEveryActionHasItsControl(t *testing.T) {
	adjacent := []string{
		"map blank 20 20",
		"hex 0506 is light woods",
		"unit Yates HCT-3F at 0506 facing 0",
		"unit Wilson MAD-3R at 0505 facing 3",
		"dice 11 66",
	}
	won := []string{
		"map blank 20 20",
		"unit Yates BJ-2 at 0509 facing 0",
		"unit Wilson MAD-3R at 0505 facing 0",
		"dice 66 11",
		"Wilson: still",
	}
	optional := func(model string, more ...string) []string {
		return then([]string{"option override-delay ppc-inhibitor hot-load interlock-streaks", "map blank 20 20",
			"unit Yates " + model + " at 0515 facing 0", "unit Wilson MAD-3R at 0507 facing 3", "dice 11 66"}, more...)
	}
	firing := []string{"Yates: still", "Wilson: still"}
	aboutToFire := then(faceToFace, firing...)
	prone := []string{faceToFace[0], faceToFace[1] + " prone", faceToFace[2], faceToFace[3]}
	behindWoods := then([]string{
		"map blank 20 20",
		"hex 0512 is light woods",
		"unit Yates HBK-4G at 0515",
		"unit Wilson MAD-3R at 0503 facing 3",
		"dice 11 66",
	}, firing...)
	// The key is what the log must say. A click is a control's name, or a hex after an @.
	cases := map[string]struct {
		script []string
		clicks string
	}{
		"sprints 8 hexes":           {faceToFace, "Sprint,@0507,MOVE"},
		"evades 2 hexes":            {faceToFace, "Evade,@0513,MOVE"},
		"bound for 1508":            {faceToFace, "Jump,@1508,MOVE"},
		"drops to the ground":       {faceToFace, "More,Drop to the ground,MOVE"},
		"tries to stand":            {prone, "MOVE"},
		"TIC B, with 5 linked":      {faceToFace, "TIC B 1,RECONFIGURE,Stay,Hold"},
		"begins to eject":           {faceToFace, "More,Eject ammunition,choose weapon 3"},
		"declares a charge":         {won, "More,Charge,MOVE"},
		"a Death From Above":        {won, "More,Death From Above,MOVE"},
		"picks up a tree":           {adjacent, "More,Pick up a club"},
		"declares a hatchet":        {adjacent, "Stay,Stay,Hold,Hold,Hatchet,STRIKE"},
		"declares a push":           {adjacent, "Stay,Stay,Hold,Hold,Push,STRIKE"},
		"declares a punch":          {adjacent, "Stay,Stay,Hold,Hold,Left punch,STRIKE"},
		"aimed shot +8":             {aboutToFire, "weapon 1,More,Aimed shot,High,at weapon 1,Done,FIRE,Hold"},
		"twists left":               {aboutToFire, "Twist,Twist,FIRE"},
		"takes careful aim":         {aboutToFire, "Careful aim"},
		"interlocked Streaks +3":    {optional("BJ-2", firing...), "TIC B,More,Interlock Streaks,FIRE,Hold"},
		"overrides the delay":       {optional("BJ-2", firing...), "More,Override a delay,choose weapon 1"},
		"field inhibitor off":       {optional("MAD-3R", firing...), "More,Switch a field inhibitor,choose weapon 1"},
		"a hot load":                {optional("CPLT-C1"), "More,Hot-load an LRM,choose weapon 1"},
		"Ultra AC/5 to double":      {optional("DRG-5N"), "More,Change a weapon's setting,choose weapon 1"},
		"rolls for MASC":            {optional("MCY-99"), "More,Use MASC,Run,@0510,MOVE"},
		"Wilson is out: conceded":   {faceToFace, "Menu,Wilson concedes"},
		"fires Medium Laser at hex": {behindWoods, "@0512,weapon 1,FIRE,Hold"},
	}
	for want, c := range cases {
		t.Run(want, func(t *testing.T) {
			p := playerAt(t, c.script...)
			if p.live("Got it") {
				p.click("Got it") // a hint may lie over the hex to be clicked
			}
			for name := range strings.SplitSeq(c.clicks, ",") {
				if label, ok := strings.CutPrefix(name, "@"); ok {
					p.clickHex(hex(label))
				} else {
					p.click(name)
				}
			}
			p.mustLog(want)
		})
	}
}

func (p *player) mustLog(want string) {
	p.Helper()
	lines := narrate.Lines(p.state(), p.fights.Screen().Duel().Log())
	if !slices.ContainsFunc(lines, func(l narrate.Line) bool { return strings.Contains(l.String(), want) }) {
		p.Errorf("the log does not say %q: %v\n%s", want, lines, p.shell.UI.Texts())
	}
}

// Whatever state play reaches, the screen must draw it whole and offer a way on.
func TestTheScreenCopesWithRandomDuels(t *testing.T) {
	formats := []string{"One on one", "Tag team", "Teams", "Free-for-all"}
	for seed := range uint64(14) {
		p := newPlayer(t)
		p.click("New duel", "format: "+formats[int(seed)%len(formats)], "Roll, then pick starts")
		p.lobby.Draft.Sheet = arenaForSeed(seed)
		p.click("START THE DUEL")
		computer, _ := bot.New("random", seed, 0)
		for i := 0; i < 120 && p.state().Result == nil; i++ {
			p.fights.Screen().Do(computer.Choose(p.state()))
			p.Tick()
			p.press("F9")
			p.pointAt(p.fights.Screen().HexCenter(p.state().Actor().At.Hex.Neighbor(1).Neighbor(2)))
			p.mustFit()
		}
	}
}

// mustFit fails if two controls overlap or share a key, or a text was cut short.
// A text that contains one of mayBeCut is excused.
func (p *player) mustFit(mayBeCut ...string) {
	p.Helper()
	for _, text := range p.shell.UI.Shortened {
		if !slices.ContainsFunc(mayBeCut, func(part string) bool { return strings.Contains(text, part) }) {
			p.Fatalf("%q does not fit", text)
		}
	}
	controls := p.shell.UI.Controls()
	for i, a := range controls {
		for _, b := range controls[:i] {
			floats := a.Name == "map" || strings.HasPrefix(a.Name, "face ") || strings.HasPrefix(b.Name, "face ") ||
				strings.HasSuffix(b.Name, " bar")
			shared := a.Bounds.Intersect(b.Bounds)
			if shared.W > 1 && shared.H > 1 && !floats {
				p.Fatalf("%q overlaps %q", a.Name, b.Name)
			}
			if a.Key != "" && a.Key == b.Key {
				p.Fatalf("%q and %q share the key %s", a.Name, b.Name, a.Key)
			}
		}
	}
}
