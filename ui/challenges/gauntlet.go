package challenges

import (
	"fmt"
	"math/bits"
	"strings"

	"mechduel/game"
	"mechduel/game/challenge"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// gauntlet is what the screen shows of one: the rides on offer, or else the bout in hand.
type gauntlet struct {
	seed  int64
	rides []rules.Mech
	// bout is nil if no run is under way, or if its duel cannot be read.
	bout *game.State
	// next is the bout after one that has been won.
	next game.Setup
}

// catchUpWithGauntlet reads the bout in hand or, if there is none, sees that some rides are on offer.
func (sc *Screen) catchUpWithGauntlet() {
	g := &sc.gauntlet
	g.bout = nil
	run := sc.record.Gauntlet
	if run == nil {
		if g.rides == nil {
			g.seed = int64(sc.shell.Platform.Seed() >> 1)
			for _, d := range challenge.Rides(g.seed) {
				g.rides = append(g.rides, challenge.Fresh(d))
			}
		}
		return
	}
	d, err := sc.files.Library.ReadFixture(run.Duel)
	if err != nil {
		sc.shell.Report("The gauntlet's bout could not be opened", err)
		return
	}
	g.bout = d.State()
	if sc.atPitStop() {
		g.next, _ = challenge.Bout(run.Seed, run.Bout+1, g.bout.Units[0].Mech)
	}
}

func (sc *Screen) atPitStop() bool {
	run, bout := sc.record.Gauntlet, sc.gauntlet.bout
	return run != nil && bout != nil && challenge.Won(bout) && run.Bout < challenge.Bouts
}

func (sc *Screen) drawGauntlet(u *widget.UI, r *rect) {
	run := sc.record.Gauntlet
	if run == nil {
		sc.drawRides(u, r)
		return
	}
	giveUp := widget.NewAction("Give up", "", sc.confirmGivingUp)
	bout := sc.gauntlet.bout
	if bout == nil {
		drawBlurb(u, r, "The bout in hand cannot be opened.")
		u.Toolbars(r, widget.Target, giveUp)
		return
	}
	own := &bout.Units[0].Mech
	intact := fmt.Sprintf("%d%% intact", 100*own.Points()/own.Design.Points())
	goOn := widget.NewAction("Go on with the bout", "G", sc.resumeBout).AsPrimary()
	setup := bout.Setup()
	words := fmt.Sprintf("Bout %d of %d is under way.", run.Bout, challenge.Bouts)
	if sc.atPitStop() {
		goOn = sc.pitStopAction()
		setup = &sc.gauntlet.next
		words = fmt.Sprintf("You have won %d of %d. This is who is next.", run.Bout, challenge.Bouts)
	}
	drawBlurb(u, r, words)
	drawMatch(u, r, setup, intact)
	u.Toolbars(r, widget.Target, widget.Centered([]widget.Action{giveUp, goOn})...)
}

func (sc *Screen) drawRides(u *widget.UI, r *rect) {
	words := "Five bouts in one 'Mech, from a rookie up to a master. Your damage stays, and one loss ends it."
	switch {
	case sc.record.Cleared > 0:
		words += " You have won it " + narrate.Count(sc.record.Cleared, "time", "times") + "."
	case sc.record.Furthest > 0:
		words += " Your best is " + narrate.Count(sc.record.Furthest, "win", "wins") + "."
	}
	drawBlurb(u, r, words)
	rides := sc.gauntlet.rides
	pictures := r.CutTop(portraitHeight).Split(widget.Gap, len(rides))
	r.CutTop(widget.Gap)
	buttons := r.CutTop(widget.Target).Split(widget.Gap, len(rides))
	for i, ride := range rides {
		drawFighter(u, pictures[i], &ride, 0, fmt.Sprintf("%d tons, walk %d", ride.Design.Tons, ride.Design.Walk))
		pick := widget.NewAction("Ride this", widget.NumberKey(i), func() {
			sc.beginBout(challenge.Gauntlet{Seed: sc.gauntlet.seed, Bout: 1}, ride)
		})
		pick.Centered = true
		u.Act(buttons[i], pick.Named(fmt.Sprint("ride ", i+1)).WithTip(ride.Design.Name()+": "+armament(ride.Design)))
	}
}

// armament lists a design's weapons.
func armament(d *rules.Design) string {
	var names []string
	for _, mount := range d.Mounts {
		names = append(names, mount.Name)
	}
	return strings.Join(names, ", ")
}

// beginBout starts a run's bout, and puts the one before it in the archive.
func (sc *Screen) beginBout(run challenge.Gauntlet, own rules.Mech) {
	earlier := run.Duel
	setup, dice := challenge.Bout(run.Seed, run.Bout, own)
	file, made := sc.addDuel(setup, dice, fmt.Sprint("Gauntlet, bout ", run.Bout))
	run.Duel = file
	if made && sc.update(func(r *challenge.Record) { r.Begin(run) }) {
		sc.gauntlet.rides = nil
		sc.archive(earlier)
		sc.resumeBout()
	}
}

func (sc *Screen) resumeBout() {
	run := *sc.record.Gauntlet
	sc.resume(run.Duel, &boutStakes{screen: sc, run: run})
}

func (sc *Screen) confirmGivingUp() {
	giveUp := widget.NewAction("Give up", "", func() {
		file := sc.record.Gauntlet.Duel
		if sc.update(func(r *challenge.Record) { r.Gauntlet = nil }) {
			sc.Show()
			sc.archive(file)
		}
	})
	sc.shell.Message("Give the gauntlet up?", "The run ends here. Its bouts stay in the archive.",
		giveUp.Named("Give it up"), sc.shell.Dismiss("Keep going").AsPrimary())
}

func (sc *Screen) pitStopAction() widget.Action {
	return widget.NewAction("To the pit stop", "G", sc.showPitStop).AsPrimary()
}

// repairs has the words for each.
var repairs = [...]struct{ label, detail string }{
	challenge.PatchArmor:  {"Patch the armor", "Half of what is missing comes back"},
	challenge.MendInsides: {"Mend the insides", "Structure, critical hits and wounds"},
}

// showPitStop offers the repairs, each with the 'Mech as it would leave it.
func (sc *Screen) showPitStop() {
	sc.Show()
	if !sc.atPitStop() {
		return
	}
	run := *sc.record.Gauntlet
	run.Bout++
	enemy := sc.gauntlet.next.Entrants[1]
	const wording = "Next is a %s with the %s, in %s. The crew reloads, and has time for one job more. " +
		"What has been blown off stays off."
	words := fmt.Sprintf(wording, enemy.Computer.Level, enemy.Mech.Design.Name(), sc.gauntlet.next.Sheet.Name)
	var repaired []rules.Mech
	for repair := range repairs {
		repaired = append(repaired, challenge.AfterPitStop(sc.gauntlet.bout, challenge.Repair(repair)))
	}
	sc.shell.Dialog(func(u *widget.UI) widget.Dialog {
		var columns []widget.Column
		for i, own := range repaired {
			choose := widget.NewAction(repairs[i].label, widget.NumberKey(i), func() { sc.beginBout(run, own) })
			columns = append(columns, widget.Column{Weight: 1, Draw: func(r *rect) {
				drawCondition(u, r, &own)
				u.Grid(r, 1, widget.Tall, choose.WithDetail(repairs[i].detail))
			}})
		}
		return widget.Dialog{
			Title: fmt.Sprintf("Before bout %d of %d", run.Bout, challenge.Bouts),
			Width: 680,
			Body: func(r *rect) {
				drawBlurb(u, r, words)
				u.Columns(r, widget.Margin, columns...)
			},
			Buttons: []widget.Action{sc.shell.Dismiss("Later")},
		}
	})
}

// drawCondition shows how a 'Mech stands, and cuts that off r.
func drawCondition(u *widget.UI, r *rect, m *rules.Mech) {
	const height = 120
	room := r.CutTop(height)
	r.CutTop(widget.Gap)
	render.SmallDoll(u.Canvas, room.CutLeft(height).Inset(widget.Margin, widget.Gap), m)
	var armor, structure, criticals, weapons int
	for at := range rules.Locations {
		armor += int(m.Armor[at] + m.RearArmor[at])
		structure += int(m.Structure[at])
		if !m.Lost.Has(at) {
			criticals += bits.OnesCount16(m.Hits[at])
		}
	}
	for mount := range m.Weapons {
		if !m.WeaponOut(mount) {
			weapons++
		}
	}
	lines := []string{
		fmt.Sprint("Armor ", armor),
		fmt.Sprint("Structure ", structure),
		fmt.Sprintf("%d of %d weapons", weapons, len(m.Weapons)),
		narrate.Count(criticals, "critical hit", "critical hits"),
		narrate.Count(m.Pilot.Hits, "wound", "wounds"),
	}
	room.CutTop(widget.Gap)
	u.Paragraph(&room, strings.Join(lines, "\n"), widget.Body)
}

// boutStakes is those of one bout of a run.
type boutStakes struct {
	screen *Screen
	run    challenge.Gauntlet
	// recorded is set once its end is in the player's record, and goesOn if the run does.
	recorded, goesOn bool
}

func (s *boutStakes) Keep(d *game.Duel) {
	sc := s.screen
	if s.recorded {
		return
	}
	sc.files.Library.KeepFixture(d)
	if d.State().Result == nil {
		return
	}
	s.recorded = sc.update(func(r *challenge.Record) {
		if r.Gauntlet != nil && *r.Gauntlet == s.run {
			s.goesOn = r.NoteBout(challenge.Won(d.State()))
		}
	})
	if s.recorded && !s.goesOn {
		sc.archive(s.run.Duel)
	}
}

func (s *boutStakes) Exits() []widget.Action {
	return []widget.Action{s.screen.returnAction().WithTip("The bout is kept."), s.screen.fights.TitleAction()}
}

func (s *boutStakes) Sequels(d *game.Duel) []widget.Action {
	sc := s.screen
	if s.goesOn {
		return []widget.Action{sc.returnAction(), sc.pitStopAction()}
	}
	title := "The gauntlet is over"
	words := fmt.Sprintf("You won %d of its %d bouts.", s.run.Bout-1, challenge.Bouts)
	if challenge.Won(d.State()) {
		title = "You have run the gauntlet!"
		words = "Five bouts and five wins, in one " + d.State().Units[0].Design.Name() + "."
	}
	leave := sc.returnAction().AsPrimary()
	leave.Do = func() {
		sc.Show()
		sc.shell.Message(title, words)
	}
	return []widget.Action{leave}
}
