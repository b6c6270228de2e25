package duel

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/lesson"
	"mechduel/game/narrate"
	"mechduel/game/reference"
	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/sprites/sound"
	"mechduel/ui/widget"
)

// Coach is a lesson, as the screen sees it.
type Coach interface {
	// Unasked is the command for a decision that is not the pupil's.
	Unasked(s *game.State) (game.Command, bool)
	// Note is what to tell the pupil now.
	Note() Note
}

// Note is some words in a corner of the map, with any buttons, and any hex that they are about.
type Note struct {
	Title, Text string
	Actions     []widget.Action
	Mark        maps.Hex
}

// notices is the words that lie over the map.
type notices struct {
	hint           reference.Tip
	advice, legend string
	call           string
	callTicks      int
	// covers is where the note was last drawn, for the card to keep off.
	covers rect
}

// tick reports whether the announcer's line has just gone.
func (n *notices) tick() bool {
	n.callTicks = max(-1, n.callTicks-1)
	return n.callTicks == 0
}

var crowd = map[reference.Moment]sound.Cue{
	reference.Opening:        sound.Murmur,
	reference.AllMiss:        sound.Boo,
	reference.Concession:     sound.Boo,
	reference.Draw:           sound.Boo,
	reference.HeadHit:        sound.Gasp,
	reference.Shutdown:       sound.Gasp,
	reference.Knockdown:      sound.Gasp,
	reference.Blackout:       sound.Gasp,
	reference.Kill:           sound.Roar,
	reference.AmmoExplosion:  sound.Roar,
	reference.LimbOff:        sound.Roar,
	reference.DeathFromAbove: sound.Roar,
}

// announce has the announcer and the crowd answer the log from some event on.
func (sc *Screen) announce(from int) {
	const readingTicks = 240
	call, big := narrate.Announce(sc.state(), sc.showing().Log(), from)
	if !big || sc.Coach != nil {
		return
	}
	sc.host.Sound(cmp.Or(crowd[call.Moment], sound.Cheer))
	if sc.host.Settings().Announcer {
		sc.notices.call = call.Text
		sc.notices.callTicks = readingTicks
	}
}

// pickHint finds the first thing that matters now and has never been explained.
func (sc *Screen) pickHint() {
	chosen := sc.host.Settings()
	sc.notices.hint = (reference.Tip{})
	if !chosen.Hints || sc.Coach != nil {
		return
	}
	for _, key := range lesson.Matters(sc.state()) {
		if tip, known := reference.Hint(key); known && !slices.Contains(chosen.SeenHints, key) {
			sc.notices.hint = tip
			return
		}
	}
}

// note is the one to show, if any: a lesson's, or else a suggestion, a hint or an overlay's key.
func (sc *Screen) note() (n Note) {
	watching := sc.watching()
	hint := sc.notices.hint
	switch {
	case sc.notices.advice != "":
		return Note{Title: "A CHAMPION WOULD", Text: sc.notices.advice}
	case sc.Coach != nil:
		return sc.Coach.Note()
	case sc.Final && !watching && sc.replay == nil && sc.state().Pending.Question == game.HowToMove && bot.Hopeless(sc.state(), sc.state().Pending.Unit):
		yield := game.Concede{Unit: sc.state().Pending.Unit}
		return Note{
			Title:   "YOUR CORNER SAYS",
			Text:    "This one is lost. Conceding now is no disgrace, and it spares you the repairs and the hospital.",
			Actions: []widget.Action{{Button: widget.Button{Label: "Concede now"}, Do: func() { sc.give(yield) }}},
		}
	case sc.notices.legend != "":
		return Note{Title: "OVERLAY", Text: sc.notices.legend}
	case hint.Key == "" || watching || sc.replay != nil || sc.gmPanel != nil || !sc.host.Settings().Hints:
		return n
	default:
		if !slices.Contains(sc.host.Settings().SeenHints, hint.Key) {
			sc.host.ChangeSettings(func(s *settings.Settings) { s.SeenHints = append(s.SeenHints, hint.Key) })
		}
		entry, _ := reference.ByKey(hint.Entry)
		return Note{Title: "HINT", Text: hint.Text, Actions: []widget.Action{
			{Button: widget.Button{Label: "No more hints", Look: widget.Flat}, Do: func() {
				sc.host.ChangeSettings(func(s *settings.Settings) { s.Hints = false })
			}},
			{Button: widget.Button{Label: "The rule", Look: widget.Flat}, Do: func() { sc.host.LookUp(entry.Title) }},
			{Button: widget.Button{Label: "Got it", Look: widget.Flat}, Do: func() { sc.notices.hint = reference.Tip{} }},
		}}
	}
}

// drawNotices puts any note at the top left of r, and the announcer's line along its foot.
func (sc *Screen) drawNotices(u *widget.UI, r *rect) {
	const width, buttons = 330, 26
	if n := &sc.notices; n.callTicks > 0 {
		style := canvas.Style{Size: 16, Bold: true, Color: widget.OnAccent, Align: canvas.Middle}
		const padding = 4
		stripWidth := min(r.W, u.Measure(n.call, style)+3*widget.Margin)
		strip := r.CutBottom(u.ParagraphHeight(n.call, stripWidth-2*widget.Margin, style) + 2*padding)
		r.CutBottom(widget.Gap)
		strip = canvas.Around(strip.Center(), stripWidth, strip.H)
		u.Fill(strip, 3, canvas.Fade(widget.Accent, 0.94))
		u.Paragraph(new(strip.Inset(widget.Margin, padding)), n.call, style)
	}
	n := sc.note()
	sc.notices.covers = rect{}
	sc.notices.legend = ""
	if n.Text == "" {
		return
	}
	if n.Mark != (maps.Hex{}) {
		sc.flag(u, n.Mark)
	}
	text := u.Keyed(n.Text)
	box := rect{
		X: r.X,
		Y: r.Y - 24 - widget.Gap,
		W: width,
		H: widget.Caption.Leading() + u.ParagraphHeight(text, width-2*widget.Margin, widget.Body) + 2*widget.Gap + 4,
	}
	if u.Compact() {
		box.Y = r.Y // there is no room beside the buttons
	}
	if len(n.Actions) > 0 {
		box.H += buttons + widget.Gap
	}
	// It gives way to the 'Mechs, by going to the foot of the map.
	hides := func(box rect) bool {
		return slices.ContainsFunc(sc.state().Units, func(each game.Unit) bool {
			return box.Inset(-30, -40).Contains(sc.arena.Center(each.At.Hex))
		})
	}
	if low := (rect{X: box.X, Y: r.Bottom() - box.H, W: box.W, H: box.H}); hides(box) && !hides(low) {
		box = low
	}
	sc.notices.covers = box
	u.Fill(box, widget.Corner, canvas.Fade(widget.Panel, 0.96))
	u.Stroke(box, widget.Corner, 1, widget.Good)
	box = box.Inset(widget.Margin, widget.Gap+2)
	u.Text(box.CutTop(widget.Caption.Leading()), n.Title, widget.Caption.In(widget.Good))
	if len(n.Actions) > 0 {
		row := box.CutBottom(buttons)
		u.Trailing(&row, n.Actions...)
	}
	u.Paragraph(&box, text, widget.Body)
}
