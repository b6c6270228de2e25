package widget

import (
	"mechduel/render/canvas"
	"slices"
)

// Card explains something: a title, a sum laid out in lines, and some prose. Any may be left out.
type Card struct {
	Title string
	Lines []Line
	Text  string
}

// Line is one line of a card.
type Line struct {
	Label, Value string
	// Color, if set, is the value's.
	Color canvas.Color
	// Total sets the line in bold, under a rule.
	Total bool
}

// Add appends a line.
func (c *Card) Add(label, value string, color canvas.Color) {
	c.Lines = append(c.Lines, Line{Label: label, Value: value, Color: color})
}

// Sum appends a line in bold, under a rule.
func (c *Card) Sum(label, value string, color canvas.Color) {
	c.Lines = append(c.Lines, Line{Label: label, Value: value, Color: color, Total: true})
}

const (
	cardPad  = 10
	cardRule = 7
)

var cardText = canvas.Style{Size: 13.5, Color: Bright}

// CardSize is the room that a card takes.
func (u *UI) CardSize(c Card) pt {
	const narrowest, proseWidth, widest = 170, 270, 400
	width := max(u.Measure(c.Title, Label), min(proseWidth, u.Measure(c.Text, cardText)+1))
	height := 0.0
	for _, l := range c.Lines {
		width = max(width, narrowest, u.Measure(l.Label, cardText.Strong())+u.Measure(l.Value, cardText.Strong())+Margin)
		height += cardText.Leading()
		if l.Total {
			height += cardRule
		}
	}
	width = min(width, widest, u.Bounds().W-2*(Gap+cardPad))
	if c.Title != "" {
		height += Label.Leading() + 2
	}
	if c.Text != "" {
		height += u.ParagraphHeight(c.Text, width, cardText)
	}
	return pt{X: width + 2*cardPad, Y: height + 2*cardPad - 4}
}

// DrawCard draws a card in the room that CardSize gave.
func (u *UI) DrawCard(r rect, c Card) {
	u.Fill(r, Corner, canvas.Fade(canvas.RGB(0x12151b), 0.95))
	u.Stroke(r, Corner, 1, canvas.Fade(Accent, 0.8))
	u.CardWords(new(r.Inset(cardPad, cardPad-2)), c)
}

// CardWords draws a card with no frame, and cuts it off the top of r.
func (u *UI) CardWords(r *rect, c Card) {
	for _, l := range c.Lines {
		u.told = append(u.told, l.Label)
	}
	if c.Title != "" {
		u.Text(r.CutTop(Label.Leading()+2), c.Title, Label)
	}
	for _, l := range c.Lines {
		label := cardText.In(canvas.Mix(Dim, Bright, 0.5))
		value := cardText.Right()
		if l.Total {
			rule := r.CutTop(cardRule)
			u.Fill(canvas.Around(rule.Center(), rule.W, 1), 0, Edge)
			label = cardText.Strong()
			value = value.Strong()
		}
		if l.Color != (canvas.Color{}) {
			value.Color = l.Color
		}
		row := r.CutTop(cardText.Leading())
		// On a page, where there is no end of room, a label and its value may take a line each.
		if r.H > endless/2 && u.Measure(l.Label, label)+Gap+u.Measure(l.Value, value) > row.W {
			r.Y = row.Y
			u.Paragraph(r, l.Label, label)
			u.Paragraph(r, l.Value, value)
			continue
		}
		row.CutRight(u.Text(row, l.Value, value))
		u.Text(row, l.Label, label)
	}
	if c.Text != "" {
		r.W++ // so that rounding cannot wrap it differently from CardSize
		u.Paragraph(r, c.Text, cardText.In(canvas.Mix(Dim, Bright, 0.5)))
	}
}

// Tip shows a card beside r, over everything else, for this frame.
func (u *UI) Tip(r rect, c Card) {
	if !u.inert && !u.in.Swiping {
		u.tip, u.tipAt = &c, r
	}
}

// Explain shows a card while r is pointed at: with the mouse, by a tap, or with TourKey.
func (u *UI) Explain(r rect, card func() Card) {
	u.explainable(r)
	if u.Readout() != nil {
		u.Speak(card().Words())
	}
	if u.Hovered(r) {
		u.Tip(r, card())
	}
}

func (u *UI) drawTip() {
	size := u.CardSize(*u.tip)
	screen := u.Bounds().Inset(Gap, Gap)
	r := rect{X: u.tipAt.Center().X - size.X/2, Y: u.tipAt.Y - size.Y - Gap, W: size.X, H: size.Y}
	switch {
	case u.tipAt.H > size.Y+Tall:
		r.X, r.Y = u.tipAt.X-size.X-Gap, u.Mouse().Y-size.Y/2
	case r.Y < screen.Y:
		r.Y = u.tipAt.Bottom() + Gap
	}
	u.DrawCard(r.Within(screen), *u.tip)
}

// Table draws rows of text, the first as a heading, with each column as wide as it needs. It cuts them off r.
func (u *UI) Table(r *rect, rowHeight float64, rows [][]string) {
	var widths []float64
	for _, row := range rows {
		for i, text := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], u.Measure(text, cardText.Strong())+Margin)
		}
	}
	for n, row := range rows {
		line := r.CutTop(rowHeight)
		style := cardText
		if n == 0 {
			style = Caption
		} else if n%2 == 1 {
			u.Fill(line, 3, Raised)
		}
		for i, cell := range line.Inset(Gap, 0).Columns(0, widths...)[:len(row)] {
			u.Text(cell, row[i], style)
		}
	}
}

// Abridged is as much of a card as fits a height at some width. It keeps warnings longest, then other coloured lines.
func (u *UI) Abridged(c Card, width, height float64) Card {
	room := height - Label.Leading() - 2
	lines := slices.Clone(c.Lines)
	unimportant := []func(Line) bool{
		func(l Line) bool { return l.Color == canvas.Color{} },
		func(l Line) bool { return l.Color == Good && l == c.Lines[len(c.Lines)-1] }, // an all-clear at the foot
		func(l Line) bool { return l.Color != Bad },
		func(Line) bool { return true },
	}
	for _, mayGo := range unimportant {
		for float64(len(lines))*cardText.Leading() > room && slices.ContainsFunc(lines, mayGo) {
			i := slices.IndexFunc(lines, mayGo)
			lines = slices.Delete(lines, i, i+1)
		}
	}
	brief := Card{Title: c.Title, Lines: lines}
	room -= float64(len(lines)) * cardText.Leading()
	if len(lines) == 0 || u.ParagraphHeight(c.Text, width, cardText) <= room {
		brief.Text = c.Text
	}
	for i := range lines {
		lines[i].Total = false
	}
	return brief
}
