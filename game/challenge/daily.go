package challenge

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/rules"
)

const (
	arenas = 6
	// timeLimit keeps a duel to a sitting.
	timeLimit = 60
)

// The streams of dice, so that no two kinds of challenge share any.
const (
	dailyStream = 100 + iota
	gauntletStream
)

// stock is the roster as it comes, weakest first. A player's own designs and delays would make another duel.
var stock = sync.OnceValue(func() (designs []*rules.Design) {
	for _, entry := range roster.Open(nil).Stock() {
		designs = append(designs, entry.Design)
	}
	slices.SortStableFunc(designs, func(a, b *rules.Design) int { return roster.Rating(a) - roster.Rating(b) })
	return designs
})

// nearRating draws one of the few designs whose rating is nearest to some figure, other than the player's.
func nearRating(random *rand.Rand, rating int, own *rules.Design) *rules.Design {
	const few = 4
	gap := func(d *rules.Design) int { return max(roster.Rating(d)-rating, rating-roster.Rating(d)) }
	others := slices.DeleteFunc(slices.Clone(stock()), func(d *rules.Design) bool { return d.Name() == own.Name() })
	slices.SortStableFunc(others, func(a, b *rules.Design) int { return cmp.Compare(gap(a), gap(b)) })
	return others[random.IntN(few)]
}

// against is a player's 'Mech against the computer.
func against(own rules.Mech, enemy *rules.Design, level game.Level, arena int) game.Setup {
	setup := game.OneOnOne(maps.BuiltIn(maps.Keys()[arena%arenas]), own.Design, enemy)
	setup.TimeLimit = timeLimit
	setup.Entrants[0].Mech = own
	setup.Entrants[1].Computer.Level = level
	return bot.Prepare(setup)
}

// Date is a day of the calendar: "2026-12-31".
type Date string

// DateOf is the day that a time falls on, where that time is told.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

func (d Date) midnight() (time.Time, error) { return time.Parse(time.DateOnly, string(d)) }

func (d Date) plusDays(days int) Date {
	midnight, _ := d.midnight() // a date is checked as it is read
	return DateOf(midnight.AddDate(0, 0, days))
}

// Daily is a date's duel, and its dice. They are the same for everybody. The opponent gets stronger through the week.
func Daily(date Date) (game.Setup, game.Dice) {
	const secondsPerDay = 24 * 60 * 60
	midnight, _ := date.midnight()
	day := uint64(midnight.Unix() / secondsPerDay)
	random := rand.New(rand.NewPCG(day, dailyStream))
	own := stock()[random.IntN(len(stock()))]
	level := [...]game.Level{
		time.Monday: game.Rookie, time.Tuesday: game.Veteran, time.Wednesday: game.Veteran,
		time.Thursday: game.Champion, time.Friday: game.Champion, time.Saturday: game.Master, time.Sunday: game.Master,
	}[midnight.Weekday()]
	mech := bot.Rigged(new(rules.NewMech(own, rules.DefaultPilot())))
	setup := against(mech, nearRating(random, roster.Rating(own), own), level, int(day%arenas))
	return setup, game.Seeded(day, dailyStream)
}

// Day is how one date's duel stands.
type Day struct {
	// Duel names its file while it is under way.
	Duel string `toml:"duel,omitempty"`
	// Turns is 0 until it is over. Intact is the percentage left of the player's armor and structure.
	Turns  int  `toml:"turns,omitempty"`
	Won    bool `toml:"won,omitempty"`
	Drawn  bool `toml:"drawn,omitempty"`
	Intact int  `toml:"intact,omitempty"`
}

// DayOf is how a daily duel has ended.
func DayOf(s *game.State) Day {
	lost, of := s.Losses(0)
	return Day{Turns: max(1, s.Turn), Won: Won(s), Drawn: s.Result.Winner == nil, Intact: 100 * (of - lost) / of}
}

// Won reports whether the player has won a challenge's duel.
func Won(s *game.State) bool {
	return s.Result != nil && s.Result.Winner != nil && *s.Result.Winner == 0
}

// Over reports whether the duel has been fought.
func (d Day) Over() bool { return d.Turns > 0 }

// Outcome says in a phrase how it ended.
func (d Day) Outcome() string {
	turns := narrate.Count(d.Turns, "turn", "turns")
	switch {
	case d.Won:
		return fmt.Sprintf("won in %s, %d%% intact", turns, d.Intact)
	case d.Drawn:
		return "drawn after " + turns
	}
	return "lost in " + turns
}
