package life

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// The paper's type.
var (
	mastheadType = canvas.Style{Size: 30, Bold: true, Color: render.Ink}
	leadType     = canvas.Style{Size: 25, Bold: true, Color: render.Ink}
	headlineType = canvas.Style{Size: 14.5, Bold: true, Color: render.Ink}
	newsType     = canvas.Style{Size: 12.5, Color: render.Ink}
	kickerType   = canvas.Style{Size: 11.5, Bold: true, Color: render.RedInk}
)

// frontPage is the month as the sports paper has it.
func (s *Screen) frontPage(u *widget.UI, r *rect) {
	room := r.H - 3*widget.Gap
	if u.Compact() {
		room = 0
	}
	contents := func(r *rect) { s.printPaper(u, r, room) }
	if u.Compact() {
		page := r.CutTop(u.HeightOf(r.W-2*widget.Margin, contents) + 2*widget.Gap)
		u.Fill(page, 2, render.Paper)
		contents(new(page.Inset(widget.Margin, widget.Gap)))
		r.CutTop(widget.Margin)
		return
	}
	u.Fill(*r, 2, render.Paper)
	u.Page(fmt.Sprint("paper ", s.career.Month, s.career.Bouts), r.Inset(widget.Margin, widget.Gap), contents)
}

// printPaper lets the picture grow, if the page would not otherwise fill some height.
func (s *Screen) printPaper(u *widget.UI, r *rect, height float64) {
	foot := r.Y + height
	stories := s.career.FrontPage()
	s.masthead(u, r)
	lead := career.Entry{Headline: "A quiet month", Text: s.career.Goal()}
	if len(stories) > 0 {
		lead, stories = stories[0], stories[1:]
	}
	u.Paragraph(r, strings.ToUpper(lead.Headline), leadType)
	r.CutTop(widget.Gap)
	words := func(r *rect) {
		r.CutTop(widget.Gap)
		printWorked(u, r, lead, newsType)
		for _, story := range stories {
			rule(u, r, 1)
			s.printStory(u, r, story)
		}
	}
	news := widget.Column{Weight: 8, Draw: func(r *rect) {
		spare := foot - r.Y - u.HeightOf(r.W, words)
		s.photo(u, r.CutTop(max(0.45*r.W, min(spare, r.W))), lead)
		words(r)
	}}
	tables := widget.Column{Weight: 5, Draw: func(r *rect) {
		s.printStandings(u, r)
		s.printDiary(u, r)
		s.printCard(u, r)
	}}
	u.Columns(r, widget.Margin, news, tables)
}

// rule draws a line across the top of r, and cuts it off r.
func rule(u *widget.UI, r *rect, weight float64) {
	strip := r.CutTop(widget.Gap + 2 + weight)
	u.Fill(canvas.Around(strip.Center(), strip.W, weight), 0, canvas.Fade(render.Ink, min(1, 0.35*weight)))
}

func (s *Screen) masthead(u *widget.UI, r *rect) {
	row := r.CutTop(mastheadType.Leading() - 4)
	dateline := strings.ToUpper(s.career.Date())
	style := mastheadType
	if u.Compact() {
		style.Size = leadType.Size
	} else {
		dateline = "THE GAMES, FROM THE GUTTER UP · " + dateline
	}
	u.Flow(&row, "THE CROSSHAIR", style.In(render.RedInk))
	u.Text(row, dateline, kickerType.In(render.Ink).Right())
	rule(u, r, 3)
}

// photo is from the bout, if that is the lead. Otherwise it sets the player against whomever the lead is about.
func (s *Screen) photo(u *widget.UI, r rect, lead career.Entry) {
	c := s.career
	var sides [2]render.Portrait
	var beaten [2]bool
	rival := cmp.Or(c.Person(lead.Who), c.Person(c.Nemesis))
	names := [2]string{career.You, rival.Name}
	caption := "From our files"
	sides[0], sides[1] = s.ridePortrait(c.BestRide()), s.fighterPortrait(rival.Fighter)
	if c.Photo != nil && (lead.Bout || c.Dead) {
		for i := range c.Photo.Sides {
			side := &c.Photo.Sides[i]
			sides[i] = render.PortraitOf(&side.Mech, []game.Team{playerTeam, opponentTeam}[i])
			sides[i].Paint = side.Paint
			beaten[i] = side.Beaten
		}
		names[1] = c.Photo.Sides[1].Name
		caption = c.Photo.Venue + ", " + career.DateOf(c.Photo.Month)
	}
	render.PressPhoto(u.Canvas, r, sides, beaten)
	const faceSize = 46
	strip := r.CutBottom(widget.Small.Leading())
	u.Fill(strip, 0, canvas.Fade(render.Night, 0.75))
	u.Text(strip, caption, widget.Small.In(widget.Bright).Centered())
	corners := r.Inset(4, 4)
	corners.H = faceSize
	DrawFace(u, corners.CutLeft(faceSize), c, names[0])
	DrawFace(u, corners.CutRight(faceSize), c, names[1])
}

// printWorked writes an entry's text. One that has dice or sums behind it is marked, and shows them when pointed at.
func printWorked(u *widget.UI, r *rect, e career.Entry, style canvas.Style) {
	const dieSize = 13
	if e.Working == "" {
		u.Paragraph(r, e.Text, style)
		return
	}
	text := *r
	margin := text.CutRight(dieSize + 3)
	u.Paragraph(&text, e.Text, style)
	whole := r.CutTop(text.Y - r.Y)
	die := canvas.Around(margin.CutTop(style.Leading()).Center(), dieSize-2, dieSize-2)
	u.Stroke(die, 2, 1, canvas.Fade(style.Color, 0.6))
	for _, along := range []float64{0.28, 0.5, 0.72} {
		u.Disc(die.At(along, along), 1, canvas.Fade(style.Color, 0.7))
	}
	u.Explain(whole, func() widget.Card { return widget.Card{Text: e.Working} })
}

func (s *Screen) printStory(u *widget.UI, r *rect, story career.Entry) {
	const faceSize = 36
	text := *r
	DrawFace(u, new(text.CutLeft(faceSize)).CutTop(faceSize), s.career, story.Who)
	text.CutLeft(widget.Gap)
	u.Paragraph(&text, story.Headline, headlineType)
	printWorked(u, &text, story, newsType)
	r.CutTop(max(faceSize, text.Y-r.Y))
}

// printStandings lists the player's class or, of the Open, its top and the places about the player's.
func (s *Screen) printStandings(u *widget.UI, r *rect) {
	const top, reach = 4, 2
	c := s.career
	u.Text(r.CutTop(kickerType.Leading()), strings.ToUpper(c.Class.String()), kickerType)
	standings := c.Standings(c.Class)
	own := slices.IndexFunc(standings, func(line career.Ranked) bool { return line.Name == career.You })
	if own < 0 {
		own = len(c.Rankings())
	}
	own = max(own, top+reach)
	for i, line := range standings {
		if c.Class == rules.OpenClass && i >= top && (i < own-reach || i > own+reach) {
			continue
		}
		row := r.CutTop(newsType.Leading() + 3)
		style := newsType
		won, lost := c.Wins, c.Bouts-c.Wins-c.Draws
		if p := c.Person(line.Name); p != nil {
			won, lost = p.Wins, p.Losses
		} else {
			u.Fill(row, 2, render.Marker)
			style = style.Strong()
		}
		if line.Name == c.Nemesis {
			style.Color = render.RedInk
		}
		u.Text(row.CutLeft(18), fmt.Sprint(line.Rank), newsType.Strong().Right())
		DrawFace(u, row.CutLeft(row.H+widget.Gap), c, line.Name)
		row.CutRight(u.Text(row.Inset(2, 0), fmt.Sprintf("%d–%d", won, lost), style.Right()) + widget.Gap)
		u.Text(row, s.nameOf(line.Name), style)
	}
}

// printDiary has what the month has brought the player that made no headline.
func (s *Screen) printDiary(u *widget.UI, r *rect) {
	c := s.career
	rule(u, r, 3)
	u.Text(r.CutTop(kickerType.Leading()), "YOUR DIARY", kickerType)
	for _, e := range slices.Backward(c.Journal) {
		if e.Month == c.Month && e.Headline == "" {
			printWorked(u, r, e, newsType)
			r.CutTop(4)
		}
	}
}

// printCard has the month's other bouts that the bookmaker takes.
func (s *Screen) printCard(u *widget.UI, r *rect) {
	c := s.career
	if len(c.Now.Card) == 0 {
		return
	}
	rule(u, r, 3)
	u.Text(r.CutTop(kickerType.Leading()), "ALSO ON THIS MONTH", kickerType)
	for i := range c.Now.Card {
		if f := &c.Now.Card[i]; c.TakesBets(f) {
			row := r.CutTop(newsType.Leading() + 2)
			odds := fmt.Sprintf("%d–%d", f.ChanceOf(career.HolderCorner), f.ChanceOf(career.ChallengerCorner))
			row.CutRight(u.Text(row, odds, newsType.Right()) + widget.Gap)
			u.Text(row, fixtureTitle(f), newsType)
		}
	}
}
