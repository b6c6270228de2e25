package film

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"sync"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
)

//go:embed page.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pageText)) })

const (
	stillWidth, stillHeight = 800, 450
	// mostStills keeps a long duel's page to a size that can be sent. Turns between them show the one before.
	mostStills = 80
)

type page struct {
	Title, Verdict, Summary string
	Turns                   []pageTurn
	Graph                   template.URL
	GraphCaption            string
	Caveats                 []string
	Sides                   []pageSide
	// Duel is the saved duel, to be opened in the game as FileName.
	Duel     template.URL
	FileName string
}

type pageTurn struct {
	Number  int
	Heading string
	Chance  string
	Still   template.URL
	Units   []pageUnit
	Lines   [][]pageSpan
}

type pageUnit struct {
	Name, Design, Color, Condition string
	Intact                         int
}

type pageSpan struct{ Text, Class, Color string }

type pageSide struct {
	Name     string
	Mistakes []pageMistake
}

type pageMistake struct {
	Turn                      int
	Loss, Did, Better, Reason string
}

// Page is a finished duel as one web page that fetches nothing: a picture and the log for each turn, and its review.
func Page(ctx context.Context, d *game.Duel, progress Progress) ([]byte, error) {
	const reviewShare = 0.3 // of the work
	s := d.State()
	switch {
	case s.Result == nil:
		return nil, rules.Refusal("the duel is not over")
	case len(d.Turns()) == 0:
		return nil, errNoTurns
	}
	saved, err := d.Save()
	if err != nil {
		return nil, err
	}
	setup := s.Setup()
	p := page{Title: Title(setup), Verdict: narrate.Verdict(setup, *s.Result), Duel: dataURL("application/json", saved)}
	p.FileName = store.SafeName(p.Title) + shelf.Extension
	turns := narrate.Count(len(d.Turns()), "turn", "turns")
	p.Summary = fmt.Sprintf("%s, after %s in %s.", narrate.Capital(s.Result.Reason), turns, setup.Sheet.Name)

	seen := d.SeenBy(game.Actor{})
	reviewed := review.Run(ctx, seen, func(r review.Review) {
		progress(reviewShare * float64(r.Done()) / float64(len(r.Turns)))
	})
	if err := p.addReview(setup, reviewed); err != nil {
		return nil, err
	}
	st := newStudio(seen, image.Pt(stillWidth, stillHeight))
	for i := range reviewed.Turns {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		turn, err := st.pageTurn(i+1, reviewed)
		if err != nil {
			return nil, err
		}
		p.Turns = append(p.Turns, turn)
		progress(reviewShare + (1-reviewShare)*float64(i+1)/float64(len(reviewed.Turns)))
	}
	var file bytes.Buffer
	err = pageTemplate().Execute(&file, p)
	return file.Bytes(), err
}

// dataURL holds a file that we have made, so the template need not distrust it.
func dataURL(kind string, data []byte) template.URL {
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))
}

func (p *page) addReview(setup *game.Setup, r review.Review) error {
	const width, height, density = 760, 280, 2
	c := canvas.New()
	c.Reset(image.Pt(width*density, height*density), density)
	c.Fill(c.Bounds(), 0, render.Night)
	room := c.Bounds().Inset(8, 6)
	render.SwingsKey(c, room.CutBottom(24), r, canvas.Style{Size: 14, Bold: true})
	render.Swings{Review: r, Other: setup.Teams()[1]}.Draw(c, room)
	var file bytes.Buffer
	err := png.Encode(&file, new(canvas.Rasterizer).Paint(c))
	p.Graph = dataURL("image/png", file.Bytes())
	dice, choices := r.Totals()
	const caption = "%s's chance of winning, by turn. The dice moved it by %s points in all, and the choices by %s."
	p.GraphCaption = fmt.Sprintf(caption, narrate.Side(setup, r.Team), review.Points(dice), review.Points(choices))
	p.Caveats = r.Caveats()
	for _, team := range setup.Teams() {
		side := pageSide{Name: narrate.Side(setup, team)}
		for _, m := range r.Mistakes(team) {
			side.Mistakes = append(side.Mistakes, pageMistake{
				Turn: m.State.Turn, Loss: review.Points(-m.Loss()), Did: m.Did(), Better: m.Better(), Reason: m.Reason(),
			})
		}
		if len(side.Mistakes) > 0 {
			p.Sides = append(p.Sides, side)
		}
	}
	return err
}

var toneClasses = map[narrate.Tone]string{
	narrate.Quiet: "quiet", narrate.Strong: "strong", narrate.Good: "good", narrate.Bad: "bad", narrate.Die: "die",
	narrate.Name: "strong",
}

func (st *studio) pageTurn(number int, r review.Review) (turn pageTurn, err error) {
	sc := st.stage(number)
	after := sc.after.State()
	turn = pageTurn{Number: number, Heading: turnOf(number, len(r.Turns))}
	turn.Chance = fmt.Sprintf("%s's chance: %s, then %s", narrate.Side(after.Setup(), r.Team),
		narrate.Percent(r.ChanceAt(number-1)), narrate.Percent(r.ChanceAt(number)))
	for id := range game.UnitID(len(after.Units)) {
		turn.Units = append(turn.Units, describeUnit(after, id))
	}
	for _, line := range narrate.Lines(after, review.Events(st.duel, number)) {
		var spans []pageSpan
		for _, span := range line.Spans {
			shown := pageSpan{Text: span.Text, Class: toneClasses[span.Tone]}
			if span.Tone == narrate.Name {
				shown.Color = cssColor(render.TeamText(span.Team))
			}
			spans = append(spans, shown)
		}
		turn.Lines = append(turn.Lines, spans)
	}
	turnsPerStill := (len(r.Turns) + mostStills - 1) / mostStills
	if (number-1)%turnsPerStill == 0 || number == len(r.Turns) {
		turn.Still, err = st.still(sc)
	}
	return turn, err
}

func describeUnit(s *game.State, id game.UnitID) pageUnit {
	u := &s.Units[id]
	lost, of := s.UnitLosses(id)
	condition := cmp.Or(u.Out, render.Condition(u))
	if u.Design.IsMech() && u.Out == "" {
		condition = strings.TrimSuffix(fmt.Sprintf("heat %d · %s", u.Heat, condition), " · ")
	}
	return pageUnit{
		Name:      s.Name(id),
		Design:    u.Design.Name(),
		Color:     cssColor(render.TeamText(u.Team)),
		Condition: condition,
		Intact:    100 * (of - lost) / max(1, of),
	}
}

func cssColor(c canvas.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// still is a scene as its first hit lands or, if none does, as it ends.
func (st *studio) still(sc *scene) (template.URL, error) {
	const quality = 72
	for sc.show.Playing() {
		if _, hit := sc.show.Struck(); hit {
			break
		}
		sc.show.Advance(1)
	}
	view := st.begin()
	st.frame(view, sc.before.State(), sc.after.State())
	st.drawScene(view, sc)
	var file bytes.Buffer
	err := jpeg.Encode(&file, st.raster.Paint(st.canvas), &jpeg.Options{Quality: quality})
	return dataURL("image/jpeg", file.Bytes()), err
}
