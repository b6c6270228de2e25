package challenges

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/challenge"
	"mechduel/game/narrate"
	"mechduel/ui/fight"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// daily is the duel of the date on which the screen was opened.
type daily struct {
	date  challenge.Date
	setup game.Setup
	dice  game.Dice
}

func dailyOn(date challenge.Date) daily {
	d := daily{date: date}
	d.setup, d.dice = challenge.Daily(date)
	return d
}

func (sc *Screen) drawDaily(u *widget.UI, r *rect) {
	day := sc.record.Days[sc.daily.date]
	words := "Today everybody has these 'Mechs, this arena and these dice. You get one try."
	actions := []widget.Action{widget.NewAction("Fight today's duel", "D", sc.beginDaily).AsPrimary()}
	switch {
	case day.Over():
		words = "Today you " + day.Outcome() + ". There is another tomorrow."
		if day.Drawn {
			words = "Today's was " + day.Outcome() + ". There is another tomorrow."
		}
		practise := widget.NewAction("Again, for practice", "D", func() { sc.fights.Start(sc.daily.setup) })
		actions = []widget.Action{sc.copyResultAction(sc.daily.date), practise.WithTip("With other dice. It does not count.")}
	case day.Duel != "":
		actions[0].Label = "Go on with today's duel"
	}
	if streak := sc.record.Streak(sc.daily.date); streak > 0 {
		words += " You have fought " + narrate.Count(streak, "day", "days") + " in a row."
	}
	drawBlurb(u, r, words)
	drawMatch(u, r, &sc.daily.setup, "You")
	u.Toolbars(r, widget.Target, widget.Centered(actions)...)
}

func (sc *Screen) copyResultAction(date challenge.Date) widget.Action {
	return widget.NewAction("Copy the result", "Y", func() {
		const wording = "%s, the daily duel of %s: %s."
		sc.shell.Copy("Daily duel", fmt.Sprintf(wording, shell.Title, date, sc.record.Days[date].Outcome()))
	})
}

// beginDaily starts today's duel, or goes on with it.
func (sc *Screen) beginDaily() {
	date := sc.daily.date
	if !sc.update(sc.dropOldDailies) {
		return
	}
	if sc.record.Days[date].Over() {
		return // in another window
	}
	if !sc.files.Library.HasFixture(sc.record.Days[date].Duel) {
		file, made := sc.addDuel(sc.daily.setup, sc.daily.dice, "Daily duel of "+string(date))
		if !made || !sc.update(func(r *challenge.Record) { r.Days[date] = challenge.Day{Duel: file} }) {
			return
		}
	}
	sc.resume(sc.record.Days[date].Duel, &dailyStakes{screen: sc, date: date})
}

// dropOldDailies puts any that were left unfinished on an earlier day in the archive.
func (sc *Screen) dropOldDailies(r *challenge.Record) {
	for date, day := range r.Days {
		if date < sc.daily.date && !day.Over() {
			sc.archive(day.Duel)
			delete(r.Days, date)
		}
	}
}

// addDuel stores a new duel, and gives its file's name.
func (sc *Screen) addDuel(setup game.Setup, dice game.Dice, occasion string) (file string, made bool) {
	d, err := game.NewDuel(setup, dice)
	if err == nil {
		file, err = sc.files.Library.AddFixture(d, occasion)
	}
	sc.shell.Report("The duel could not be set up", err)
	return file, err == nil
}

// resume puts a stored duel on the screen.
func (sc *Screen) resume(file string, stakes fight.Stakes) {
	d, err := sc.files.Library.OpenFixture(file)
	if err != nil {
		sc.shell.Report("The duel could not be opened, and is left as it is", err)
		return
	}
	sc.fights.Resume(d, stakes)
	// Its result is to be compared with other people's.
	sc.fights.Screen().NoSuggestions = true
	if d.State().Result != nil {
		stakes.Keep(d) // the game stopped before that was recorded
	}
}

// archive moves a duel that no longer counts to the archive.
func (sc *Screen) archive(file string) {
	if sc.files.Library.HasFixture(file) {
		sc.shell.Report("The duel could not be put in the archive", sc.files.Library.ArchiveFixture(file))
	}
}

// dailyStakes is those of one date's duel.
type dailyStakes struct {
	screen *Screen
	date   challenge.Date
}

func (s *dailyStakes) Keep(d *game.Duel) {
	sc := s.screen
	file := sc.record.Days[s.date].Duel
	if file == "" {
		return
	}
	sc.files.Library.KeepFixture(d)
	if d.State().Result != nil && sc.update(func(r *challenge.Record) { r.Days[s.date] = challenge.DayOf(d.State()) }) {
		sc.archive(file)
	}
}

func (s *dailyStakes) Exits() []widget.Action {
	return []widget.Action{s.screen.returnAction().WithTip("The duel is kept."), s.screen.fights.TitleAction()}
}

func (s *dailyStakes) Sequels(*game.Duel) []widget.Action {
	return []widget.Action{s.screen.copyResultAction(s.date), s.screen.returnAction().AsPrimary()}
}
