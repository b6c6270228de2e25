package duel

import (
	"cmp"
	"slices"
	"strings"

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
	// optional is set for one that a compact layout folds into a button, to leave the map clear.
	optional bool
}

// notices is the words that lie over the map.
type notices struct {
	hint reference.Tip
	// advice explains a suggestion, and legend an overlay.
	advice, legend string
	// call is the announcer's line, which shows for callTicks more.
	call      string
	callTicks int
	// covers is where the note was last drawn, for the card to keep off.
	covers rect
	// fightsOn has the units whose players have turned the towel down.
	fightsOn map[game.UnitID]bool
}

// tick reports whether the announcer's line has just gone.
func (n *notices) tick() bool {
	n.callTicks = max(-1, n.callTicks-1)
	return n.callTicks == 0
}

var crowdCues = map[reference.Moment]sound.Cue{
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
	answer, answers := sc.telling.crowdsAnswer()
	if sc.Coach != nil || !big && !answers {
		return
	}
	sc.host.Sound(cmp.Or(answer, crowdCues[call.Moment], sound.Cheer))
	if !big {
		return
	}
	if sc.host.Settings().Announcer {
		sc.notices.call = call.Text
		sc.notices.callTicks = readingTicks
	}
}

// pickHint finds the first thing that matters now and has never been explained.
func (sc *Screen) pickHint() {
	chosen := sc.host.Settings()
	sc.notices.hint = reference.Tip{}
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

// note is the one to show, if any: a suggestion, or else a lesson's, advice to concede, an overlay's legend or a hint.
func (sc *Screen) note() Note {
	deciding := !sc.watching() && sc.replay == nil && sc.show.Untold() == 0
	beaten, offersTowel := sc.beatenUnit()
	switch {
	case sc.notices.advice != "":
		return Note{Title: "A CHAMPION WOULD", Text: sc.notices.advice}
	case sc.Coach != nil:
		return sc.Coach.Note()
	case offersTowel:
		return sc.towelNote(beaten)
	case sc.notices.legend != "":
		return Note{Title: "OVERLAY", Text: sc.notices.legend}
	case deciding && sc.notices.hint.Key != "" && sc.gmPanel == nil && sc.host.Settings().Hints:
		return sc.hintNote()
	}
	return Note{}
}

// beatenUnit is one of the players' that is helpless or has no hope, and has not turned the towel down.
func (sc *Screen) beatenUnit() (game.UnitID, bool) {
	s := sc.state()
	if s.Result != nil || s.Turn == 0 || s.Rules().Battle || sc.replay != nil || sc.gmPanel != nil ||
		sc.show.Untold() > 0 {
		return game.NoUnit, false
	}
	for id := range game.UnitID(len(s.Units)) {
		unit := &s.Units[id]
		mayConcede := unit.Fighting() && !sc.notices.fightsOn[id] && sc.MayGive(game.Concede{Unit: id})
		aboutToMove := s.Pending.Unit == id && s.Pending.Question == game.HowToMove
		if mayConcede && (unit.Pilot.Unconscious || aboutToMove && (bot.Hopeless(s, id) || bot.Helpless(unit))) {
			return id, true
		}
	}
	return game.NoUnit, false
}

func (sc *Screen) towelNote(id game.UnitID) Note {
	s := sc.state()
	text := s.Name(id) + " has next to no hope."
	switch unit := &s.Units[id]; {
	case unit.Pilot.Unconscious:
		text = s.Name(id) + " is unconscious, and can do nothing but try to wake."
	case bot.Helpless(unit):
		text = s.Name(id) + " cannot stand, and has nothing left to fire."
	}
	if sc.Final {
		text += " Conceding now is no disgrace, and it spares you more repairs."
	}
	fightOn := func() {
		if sc.notices.fightsOn == nil {
			sc.notices.fightsOn = map[game.UnitID]bool{}
		}
		sc.notices.fightsOn[id] = true
	}
	return Note{Title: "YOUR CORNER SAYS", Text: text, Actions: []widget.Action{
		widget.NewAction("Fight on", "", fightOn),
		widget.NewAction("Throw in the towel", "", func() { sc.give(game.Concede{Unit: id}) }),
	}}
}

// hintNote is the hint in hand. It counts as seen from now on.
func (sc *Screen) hintNote() Note {
	hint := sc.notices.hint
	if !slices.Contains(sc.host.Settings().SeenHints, hint.Key) {
		sc.host.ChangeSettings(func(s *settings.Settings) { s.SeenHints = append(s.SeenHints, hint.Key) })
	}
	entry, _ := reference.ByKey(hint.Entry)
	turnOff := func() { sc.host.ChangeSettings(func(s *settings.Settings) { s.Hints = false }) }
	actions := []widget.Action{
		widget.NewAction("No more hints", "", turnOff),
		widget.NewAction("The rule", "", func() { sc.host.LookUp(entry.Title) }),
		widget.NewAction("Got it", "", func() { sc.notices.hint = reference.Tip{} }),
	}
	for i := range actions {
		actions[i].Look = widget.Flat
	}
	return Note{Title: "HINT", Text: hint.Text, Actions: actions, optional: true}
}

// drawNotices puts any note at the top left of r, and the announcer's line along its foot.
func (sc *Screen) drawNotices(u *widget.UI, r *rect) {
	if sc.notices.callTicks > 0 {
		drawAnnouncement(u, r, sc.notices.call)
	}
	note := sc.wordedNote(u)
	sc.notices.covers = rect{}
	sc.notices.legend = ""
	if note.Mark != (maps.Hex{}) {
		sc.drawFlag(u, note.Mark)
	}
	switch {
	case note.Text == "" || sc.noteIsDocked():
	case note.optional && u.Compact():
		open := widget.NewAction("Hint", "", func() { sc.later(func() { sc.showNote(note) }) })
		open.Swatch = widget.Good
		u.Trailing(new(r.CutTop(widget.Target)), open)
	default:
		sc.placeNote(u, *r, note)
	}
}

// wordedNote is the one to show, with the keys as they are bound and, in a compact layout, taps for clicks.
func (sc *Screen) wordedNote(u *widget.UI) Note {
	note := sc.note()
	note.Text = u.Keyed(note.Text)
	if sc.compact {
		note.Text = forFingers.Replace(note.Text)
	}
	return note
}

// noteIsDocked reports whether notes have room of their own, as a lesson's do on a phone.
func (sc *Screen) noteIsDocked() bool { return sc.compact && sc.Coach != nil }

// dockNote puts the note at the top of r, and cuts it off r.
func (sc *Screen) dockNote(u *widget.UI, r *rect) {
	note := sc.wordedNote(u)
	room := r.CutTop(noteHeight(u, r.W-2*widget.Gap, note) + widget.Gap)
	u.Unspoken(func() { drawNote(u, room.Inset(widget.Gap, widget.Gap/2), note) })
}

var forFingers = strings.NewReplacer("Click", "Tap", "click", "tap")

// showNote opens a note as a dialog, which any of its buttons closes.
func (sc *Screen) showNote(n Note) {
	const width = 460
	buttons := slices.Clone(n.Actions)
	for i, a := range n.Actions {
		buttons[i].Look = widget.Normal
		buttons[i].Do = func() {
			sc.closePopup()
			a.Do()
		}
	}
	buttons[len(buttons)-1].Key = widget.Escape
	sc.popup = func(u *widget.UI) {
		body := func(r *rect) { u.Paragraph(r, n.Text, widget.Body) }
		u.Dialog(widget.Dialog{Title: "Hint", Width: width, Body: body, Buttons: buttons})
	}
}

// drawAnnouncement puts the announcer's line along the foot of r, and cuts it off r.
func drawAnnouncement(u *widget.UI, r *rect, call string) {
	style := canvas.Style{Size: 16, Bold: true, Color: widget.OnAccent, Align: canvas.Middle}
	if u.Compact() {
		style.Size = widget.Small.Size
	}
	const padding = 4
	stripWidth := min(r.W, u.Measure(call, style)+3*widget.Margin)
	strip := r.CutBottom(u.ParagraphHeight(call, stripWidth-2*widget.Margin, style) + 2*padding)
	r.CutBottom(widget.Gap)
	strip = canvas.Around(strip.Center(), stripWidth, strip.H)
	u.Fill(strip, 3, canvas.Fade(widget.Accent, 0.94))
	u.Paragraph(new(strip.Inset(widget.Margin, padding)), call, style)
}

const noteButtonHeight = 26

func noteHeight(u *widget.UI, width float64, n Note) float64 {
	height := widget.Caption.Leading() + u.ParagraphHeight(n.Text, width-2*widget.Margin, widget.Body) + 2*widget.Gap + 4
	if len(n.Actions) > 0 {
		height += u.AtLeastTarget(noteButtonHeight) + widget.Gap
	}
	return height
}

// placeNote puts a note over the map.
func (sc *Screen) placeNote(u *widget.UI, r rect, n Note) {
	box := rect{X: r.X, Y: r.Y - aidsHeight - widget.Gap, W: 330}
	if u.Compact() {
		box = r
	}
	box.H = noteHeight(u, box.W, n)
	// It gives way to the 'Mechs, by going to the foot of the map.
	hides := func(box rect) bool {
		return slices.ContainsFunc(sc.state().Units, func(each game.Unit) bool {
			return box.Inset(-30, -40).Contains(sc.arena.Center(each.At.Hex))
		})
	}
	low := box
	low.Y = r.Bottom() - box.H
	if hides(box) && !hides(low) {
		box = low
	}
	sc.notices.covers = box
	drawNote(u, box, n)
}

func drawNote(u *widget.UI, box rect, n Note) {
	u.Speak(n.Title + ": " + n.Text)
	u.Fill(box, widget.Corner, canvas.Fade(widget.Panel, 0.96))
	u.Stroke(box, widget.Corner, 1, widget.Good)
	box = box.Inset(widget.Margin, widget.Gap+2)
	u.Text(box.CutTop(widget.Caption.Leading()), n.Title, widget.Caption.In(widget.Good))
	u.Paragraph(new(box), n.Text, widget.Body)
	if len(n.Actions) == 0 {
		return
	}
	row := box.CutBottom(u.AtLeastTarget(noteButtonHeight))
	if u.Compact() {
		u.Toolbar(row, widget.Centered(n.Actions)...)
	} else {
		u.Trailing(&row, n.Actions...)
	}
}
