package bulletin

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"sync"

	"mechduel/game/league"
	"mechduel/rules"
)

//go:embed page.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"signed": Signed, "letter": FormLetter}
	return template.Must(template.New("page").Funcs(functions).Parse(pageText))
})

// Signed has a plus or a true minus before it, unless it is 0.
func Signed(n int) string {
	switch {
	case n > 0:
		return fmt.Sprint("+", n)
	case n < 0:
		return fmt.Sprint("−", -n)
	}
	return "0"
}

// FormLetter is W, D or L.
func FormLetter(outcome rules.Outcome) string {
	switch {
	case outcome < rules.Drawn:
		return "W"
	case outcome == rules.Drawn:
		return "D"
	}
	return "L"
}

// Extras is what a page has beyond the league itself.
type Extras struct {
	Replay ReplayLink
	// Portraits has a PNG for each member. One with none is shown by their colours.
	Portraits map[league.MemberID][]byte
	// StandingsCSV and FixturesCSV are the addresses of those files, if they are to be linked.
	StandingsCSV, FixturesCSV string
}

type page struct {
	league.League
	Extras
	Standings          []league.Standing
	Looks              []looks
	Columns            []round
	Champion           *league.Standing
	IsSwiss, IsBracket bool
}

// looks is how one member is drawn, wherever they appear.
type looks struct {
	ID         league.MemberID
	Main, Trim template.CSS
	Portrait   template.URL
}

type round struct {
	Name     string
	Fixtures []fixture
}

type fixture struct {
	league.Billing
	Bye    bool
	Replay string
}

// Page is one file that needs no other, and runs no script.
func Page(l league.League, extras Extras) ([]byte, error) {
	p := page{
		League:    l,
		Extras:    extras,
		Standings: l.Table().Standings,
		IsSwiss:   l.Format == league.Swiss,
		IsBracket: l.Format == league.Knockout,
	}
	if l.Over() {
		p.Champion = &p.Standings[0]
	}
	for _, m := range l.Members {
		p.Looks = append(p.Looks, looksOf(m, extras.Portraits[m.ID]))
	}
	for number := 1; number <= l.RoundsDrawn(); number++ {
		column := round{Name: l.RoundName(number)}
		for _, id := range l.Round(number) {
			f := l.Fixtures[id]
			shown := fixture{Billing: l.Billing(id), Bye: f.Bye, Replay: replayOf(f, extras.Replay)}
			column.Fixtures = append(column.Fixtures, shown)
		}
		p.Columns = append(p.Columns, column)
	}
	var out bytes.Buffer
	err := pageTemplate().Execute(&out, p)
	return out.Bytes(), err
}

// looksOf marks as safe only what is made here from numbers and pixels.
func looksOf(m league.Member, portrait []byte) looks {
	paint := m.Livery()
	l := looks{ID: m.ID, Main: template.CSS(paint.Main.String()), Trim: template.CSS(paint.Trim.String())}
	if portrait != nil {
		l.Portrait = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(portrait))
	}
	return l
}
