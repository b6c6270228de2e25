package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/ui/widget"
)

// fingers works a player's screen through the window's own reading of touches.
type fingers struct {
	*player
	hand hand
}

func (p *player) byTouch(size image.Point) *fingers {
	p.holdPhone(size)
	p.wait()
	return &fingers{player: p}
}

// touch is a tick with fingers at some places, which are in points.
func (f *fingers) touch(places ...pt) {
	density := f.shell.Density()
	var pixels []image.Point
	for _, at := range places {
		pixels = append(pixels, image.Pt(int(math.Round(at.X*density)), int(math.Round(at.Y*density))))
	}
	f.Tick(f.hand.feel(Touches{Fingers: pixels}, int(10*density))...)
}

// draw puts fingers down, draws them to other places, holds them still and lifts them.
func (f *fingers) draw(from, to []pt) {
	const ticks, stillTicks = 10, 20
	for tick := range ticks + stillTicks {
		var places []pt
		for i := range from {
			places = append(places, from[i].Lerp(to[i], min(1, float64(tick)/ticks)))
		}
		f.touch(places...)
	}
	f.touch()
}

func (f *fingers) center(h maps.Hex) pt { return f.fights.Screen().HexCenter(h) }

func (f *fingers) tapHex(h maps.Hex) {
	f.touch(f.center(h))
	f.touch()
}

func (p *player) commands() int { return len(p.fights.Screen().Duel().Commands()) }

// tapTwice checks that the first tap on a hex gives no command but shows something, and that the second gives one.
func (f *fingers) tapTwice(h maps.Hex, preview string) {
	f.Helper()
	before := f.commands()
	question := f.state().Pending.Question
	f.tapHex(h)
	if f.commands() != before {
		f.Fatalf("asked to %s, the first tap on %s has committed", question, h)
	}
	f.mustShow(preview)
	f.tapHex(h)
	if f.commands() == before {
		f.Fatalf("asked to %s, the second tap on %s has done nothing, among %q", question, h, f.shell.UI.Texts())
	}
	f.wait()
}

func (p *player) mustBeAsked(question game.Question) {
	p.Helper()
	if asked := p.state().Pending.Question; asked != question {
		p.Fatalf("the question is to %s, not to %s", asked, question)
	}
}

func TestAPinchZoomsTheMapAboutTheFingersAndPansIt(t *testing.T) {
	for _, mapsheet := range []bool{false, true} {
		p := newPlayer(t)
		p.ChangeSettings(func(s *settings.Settings) { s.Mapsheet = mapsheet })
		p.fights.Start(p.lobby.Default())
		f := p.byTouch(phoneSizes[2])
		here := p.state().Actor().At.Hex.Neighbor(2).Neighbor(2).Neighbor(2)
		there := here.Neighbor(3)
		at, apart := f.center(here), f.center(here).Sub(f.center(there)).Len()

		// From 40 apart to 80, while their middle moves 30 right and 20 down.
		middle := at.Add(pt{X: 30, Y: 20})
		f.draw([]pt{at.Sub(pt{Y: 20}), at.Add(pt{Y: 20})}, []pt{middle.Sub(pt{Y: 40}), middle.Add(pt{Y: 40})})
		if ratio := f.center(here).Sub(f.center(there)).Len() / apart; math.Abs(ratio-2) > 0.1 {
			t.Errorf("mapsheet %v: the map is %.2f times as large", mapsheet, ratio)
		}
		if strayed := f.center(here).Sub(middle).Len(); strayed > 3 {
			t.Errorf("mapsheet %v: the hex is %.1f from between the fingers", mapsheet, strayed)
		}

		f.draw([]pt{middle}, []pt{middle.Add(pt{X: 50})})
		if strayed := f.center(here).Sub(middle.Add(pt{X: 50})).Len(); strayed > 3 {
			t.Errorf("mapsheet %v: the hex is %.1f from under one finger", mapsheet, strayed)
		}
		if p.live("MOVE") {
			t.Errorf("mapsheet %v: a move has been planned", mapsheet)
		}
	}
}

func TestTheFingerThatIsLeftAfterAPinchDoesNotTap(t *testing.T) {
	p := newPlayer(t)
	p.fights.Start(p.lobby.Default())
	f := p.byTouch(phoneSizes[0])
	at := f.center(p.state().Actor().At.Hex.Neighbor(2))
	f.touch(at)
	f.touch(at, at.Add(pt{X: 60}))
	f.touch(at)
	f.touch()
	if p.live("MOVE") {
		t.Error("a move has been planned")
	}
	f.touch(at)
	f.touch()
	if !p.live("MOVE") {
		t.Error("a real tap there plans none")
	}
}

func TestAFlungListCoastsAndATapOnlyStopsIt(t *testing.T) {
	p := newPlayer(t)
	f := p.byTouch(phoneSizes[0])
	p.walkByFinger("New duel", "mech 1")
	selected := p.selectedRow("design")
	last := p.bounds(fmt.Sprint("design ", selected))
	for tick := range 8 {
		f.touch(pt{X: 100, Y: 400 - 15*float64(tick)})
	}
	f.touch()
	for range 8 {
		f.touch()
	}
	// The finger went 105. Coasting for 9 ticks from nearly 15 a tick, and losing 5% in each, adds about 105 more.
	if moved := last.Y - p.bounds(fmt.Sprint("design ", selected)).Y; moved < 190 || moved > 240 {
		t.Errorf("the list has moved %.0f", moved)
	}
	f.touch(pt{X: 100, Y: 150})
	f.touch()
	if p.selectedRow("design") != selected || p.Tick() {
		t.Error("the tap has selected a row, or the list still moves")
	}
}

func TestAWideScreenOnAPhoneIsReadableAndCanBePannedAndPinched(t *testing.T) {
	p := newPlayer(t)
	p.click("Gamemaster's table", "Blank map")
	f := p.byTouch(phoneSizes[0])
	points := func() float64 { return p.shell.UI.Scale / p.shell.Density() }
	if c, _ := p.control("Leave"); points() != 1 || c.Bounds.W > 0 {
		t.Fatalf("a unit is %v points, and Leave is at %v", points(), c.Bounds)
	}
	for range 4 {
		f.draw([]pt{{X: 330, Y: 20}}, []pt{{X: 30, Y: 20}})
	}
	// PLAY is the last button of the top bar, a gap from the wide layout's right edge.
	if right := p.bounds("PLAY").Right(); math.Abs(right-(360-widget.Gap)) > 1 {
		t.Errorf("PLAY ends at %v", right)
	}
	f.draw([]pt{{X: 80, Y: 300}, {X: 280, Y: 300}}, []pt{{X: 130, Y: 300}, {X: 230, Y: 300}})
	if points() != 0.5 {
		t.Errorf("fingers half as far apart make a unit %v points", points())
	}
	f.touch(p.bounds("Print…").Center().Mul(points()))
	f.touch()
	p.Tick()
	p.mustSuitFingers("a dialog over it")
}

var (
	standingStill = []string{"Yates: still", "Wilson: still"}
	nextToEach    = []string{
		"map blank 20 20", "unit Yates BJ-2 at 0506 facing 0", "unit Wilson MAD-3R at 0505 facing 3", "dice 11 66",
	}
	chargeMisses = []string{
		"map blank 20 20", "unit Target BJ-2 at 0505 facing 0", "unit Charger HBK-4G at 0510 facing 0", "dice 11 66",
		"Target: still", "dice 11", "Charger: run FFFF charge Target", "Target: hold", "Target: hold",
	}
)

func TestAFirstTapPreviewsAndASecondCommits(t *testing.T) {
	prone := []string{faceToFace[0], faceToFace[1] + " prone", faceToFace[2], faceToFace[3]}
	// Twists are declared only in a fight of three or more.
	twisting := then(faceToFace[:3], "unit Third MAD-3R at 1503 facing 3", "dice 11 44 66",
		"Yates: still", "Wilson: still", "Third: still")
	cases := map[string]struct {
		script []string
		asked  game.Question
		// before is any buttons to press first.
		before                []string
		hex, preview, outcome string
	}{
		"a move":         {faceToFace, game.HowToMove, nil, "0513", "Walk to 0513", "walks 2 hexes to 0513"},
		"a move in hand": {faceToFace, game.HowToMove, []string{"Close in"}, "0509", "Run to 0509", "to 0509"},
		"closing in":     {faceToFace, game.HowToMove, nil, "0503", "Run to 0509", "to 0509"},
		"a jump":         {faceToFace, game.HowToMove, []string{"Jump"}, "0512", "Jump to 0512", "lands in 0512"},
		"standing up":    {prone, game.HowToMove, nil, "0515", "Stand up", "tries to stand"},
		"a twist":        {twisting, game.WhetherToTwist, nil, "0205", "Twist right", "twists right"},
		"a shot":         {then(nextToEach, standingStill...), game.WhatToFire, nil, "0505", "Tap it again to fire", ""},
		"a step":         {chargeMisses, game.WhereToStep, nil, "0605", "Step to 0605", "to 0605"},
		"a physical attack": {
			slices.Concat(nextToEach, standingStill, []string{"Yates: hold", "Wilson: hold"}),
			game.WhetherToStrike, nil, "0505", "Needs", "declares a kick",
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			f := playerAt(t, c.script...).byTouch(phoneSizes[2])
			f.mustBeAsked(c.asked)
			f.walkByFinger(slices.Concat([]string{"View", "Fit", "View"}, c.before)...)
			f.tapTwice(hex(c.hex), c.preview)
			f.mustLog(c.outcome)
		})
	}
}

func TestTapsOnTwoHexesCommitNeither(t *testing.T) {
	f := playerAt(t, faceToFace...).byTouch(phoneSizes[0])
	for _, label := range []string{"0513", "0514", "0513"} {
		f.tapHex(hex(label))
		f.mustShow("to " + label)
	}
	if f.commands() != 0 {
		t.Error("it has moved")
	}
}

func TestTheTapThatEndsOneDecisionDoesNotCountTowardTheNext(t *testing.T) {
	f := playerAt(t, then(faceToFace, "Yates: jump 0505", "Wilson: still")...).byTouch(phoneSizes[2])
	for f.state().Pending.Question != game.HowToMove || !f.state().Actor().Airborne() {
		f.press(widget.Space)
		f.wait()
	}
	// Its landing is already the plan in hand.
	f.tapTwice(hex("0505"), "Jump to 0505")
}

func TestAFirstTapNeitherLaysAnArenaOutNorStarts(t *testing.T) {
	p := newPlayer(t)
	p.lobby.UseSheet(maps.BuiltIn("jungle"))
	p.lobby.Draft.PickStarts = true
	p.fights.Start(p.lobby.Draft)
	f := p.byTouch(phoneSizes[2])
	f.mustBeAsked(game.HowToLayOut)
	f.tapHex(hex("1510"))
	f.mustBeAsked(game.HowToLayOut)
	f.walkByFinger("LAY IT")
	f.wait()
	f.mustBeAsked(game.WhereToStart)
	// The suggested start is already the plan in hand.
	start := f.state().SuggestStart().Hex
	f.tapTwice(start, "again to start")
	f.mustLog("starts in " + start.String())
}

func TestATapNearASmallFigureIsATapOnIt(t *testing.T) {
	f := playerAt(t, then(faceToFace, standingStill...)...).byTouch(phoneSizes[0])
	f.walkByFinger("View", "Fit", "View")
	// Its hex is under 20 points across here, so this is well outside that.
	f.touch(f.center(hex("0503")).Add(pt{X: 18}))
	f.touch()
	f.mustShow("Tap it again to fire")
}

func TestInTheWorkshopTwoTapsAddAnItemAndASwipeDoesNot(t *testing.T) {
	p := newPlayer(t)
	p.App.customise(p.files.Roster.Find("HBK-4G"), nil, nil)
	f := p.byTouch(phoneSizes[0])
	tap := func(name string) {
		f.touch(p.bounds(name).Center())
		f.touch()
	}
	row := p.bounds("catalog 2").Center()
	f.draw([]pt{row}, []pt{row.Add(pt{Y: 100})})
	f.touch(row)
	f.touch(row.Add(pt{Y: 100}))
	p.photographIfAsked("swiping")
	label := p.shell.UI.TextAt(row.Sub(pt{X: 80}))
	if count := strings.Count(strings.Join(p.shell.UI.Texts(), "\n")+"\n", label+"\n"); label == "" || count != 1 {
		t.Errorf("%q shows %d times, so the swipe has picked it up", label, count)
	}
	f.touch()
	tap("catalog 2")
	tap("catalog 2")
	if !p.live("waiting " + label) {
		t.Errorf("two taps have not added %q", label)
	}
}
