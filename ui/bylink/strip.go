package bylink

import (
	"fmt"
	"math"
	"slices"
	"time"

	"mechduel/game/narrate"
	"mechduel/game/online"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// strip is the duel screen's row for how things stand online, with the last line of chat.
type strip struct {
	*visit
	// said is the words that were last drawn, which a clock changes with no word from the server.
	said string
}

func (s *strip) Tick(bool) bool {
	changed := s.refresh()
	s.fetchEnding()
	words, _ := s.headline()
	changed = changed || words != s.said
	s.said = words
	return changed
}

func (s *strip) Draw(u *widget.UI, r *rect) {
	row := r.CutTop(u.Row() + widget.Gap)
	u.Fill(row, 0, widget.Backdrop)
	row = row.Inset(widget.Gap, widget.Gap/2)
	u.Trailing(&row, s.actions(u)...)
	row.CutLeft(widget.Gap)
	words, color := s.headline()
	aside := s.lastLine()
	if readout := u.Readout(); readout != nil {
		readout.Message = s.announcement()
	}
	if u.Compact() {
		style := widget.Small.Strong().In(color)
		if aside == "" || u.Measure(words, style) > row.W {
			u.Paragraph(new(canvas.Around(row.Center(), row.W, u.ParagraphHeight(words, row.W, style))), words, style)
			return
		}
		u.Text(row.CutTop(row.H/2), words, style)
		u.Text(row, aside, widget.Small)
		return
	}
	u.Flow(&row, words, widget.Label.In(color))
	row.CutLeft(2 * widget.Margin)
	u.Text(row, aside, widget.Body.In(widget.Dim))
}

func (s *strip) actions(u *widget.UI) (actions []widget.Action) {
	answer := func(label string, key widget.Key, agree bool) widget.Action {
		return widget.NewAction(label, key, func() { s.remote.Consent(agree) })
	}
	asked := s.room().Takeback
	switch {
	case asked != nil && slices.Contains(asked.Awaits, s.seat()):
		actions = append(actions, answer("Refuse", "Ctrl+X", false), answer("Allow", "Ctrl+A", true).AsPrimary())
	case asked != nil && asked.By == s.seat() && !asked.Declined:
		actions = append(actions, answer("Withdraw", "Ctrl+X", false))
	}
	if len(actions) > 0 && u.Compact() {
		return actions
	}
	return append(actions, s.chatAction())
}

// announcement is what a screen reader should say without being asked. A clock's every second is not.
func (s *strip) announcement() string {
	asked := s.room().Takeback
	switch {
	case s.latest().Trouble != nil:
		words, _ := s.headline()
		return words
	case asked != nil && !asked.Declined:
		return s.describeTakeback()
	}
	return s.lastLine()
}

// headline is the one thing that most needs saying.
func (s *strip) headline() (words string, color canvas.Color) {
	const slow = time.Second
	now := s.latest()
	switch {
	case now.Final:
		return "Not connected", widget.Bad
	case now.Trouble != nil:
		return "Reconnecting… Your seat is kept", widget.Bad
	case s.remote.Waiting() > slow:
		return "Sending…", widget.Accent
	case now.Status.Verdict != "" && s.ending.shown:
		return s.afterTheEnd()
	case s.room().Takeback != nil && !s.room().Takeback.Declined:
		return s.describeTakeback(), widget.Accent
	}
	return s.whoseMove()
}

func (s *strip) afterTheEnd() (words string, color canvas.Color) {
	room := s.room()
	if room.Rematch != nil && room.Rematch.By != s.seat() {
		return room.Name(room.Rematch.By) + " offers a rematch", widget.Accent
	}
	if s.ending.fault != nil {
		return s.ending.summary(), widget.Bad
	}
	words = s.ending.summary()
	for _, seat := range room.Seats {
		if seat.Lapses >= room.Terms.MostLapses() {
			words = seat.Name + " forfeited on time · " + words
		}
	}
	return words, widget.Dim
}

func (s *strip) describeTakeback() string {
	room := s.room()
	if room.Takeback.By == s.seat() {
		return "You have asked for a takeback"
	}
	return room.Name(room.Takeback.By) + " asks for a takeback"
}

func (s *strip) whoseMove() (words string, color canvas.Color) {
	const hurry = 10 * time.Second
	now, room := s.latest(), s.room()
	words, color = describeSeat(room, s.seat()), widget.Dim
	if now.Status.YourTurn && room.Plays(s.seat()) {
		words, color = "Your move", widget.Accent
	}
	if !now.Deadline.IsZero() {
		left := max(0, time.Until(now.Deadline))
		if !now.Status.YourTurn {
			words = room.Name(now.Status.Asked)
		} else if left < hurry {
			color = widget.Bad
		}
		words += " · " + describeTime(left)
	}
	if room.Takeback != nil && room.Takeback.By == s.seat() {
		words += " · takeback refused"
	}
	if room.Plays(s.seat()) && room.Seats[s.seat()].Lapses > 0 && now.Status.Verdict == "" {
		words += fmt.Sprintf(" · timed out %d of %d", room.Seats[s.seat()].Lapses, room.Terms.MostLapses())
	}
	return words, color
}

func describeSeat(room *online.Room, seat online.SeatID) string {
	switch seat {
	case online.Watcher:
		return "You are watching"
	case online.Gamemaster:
		return "You are the gamemaster"
	}
	return "You are " + room.Name(seat)
}

// describeTime is what is left on a clock, more closely as it gets shorter.
func describeTime(left time.Duration) string {
	const day = 24 * time.Hour
	seconds := int(math.Ceil(left.Seconds()))
	switch {
	case left >= 2*day:
		return narrate.Count(int(left/day), "day", "days")
	case left >= 2*time.Hour:
		return narrate.Count(int(left/time.Hour), "hour", "hours")
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
