package bylink

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/online"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// lobby is the screen from opening a link until the duel begins.
type lobby struct {
	*visit
	// own is the player's entrants as they have chosen them, by unit. It is nil until the set-up has come.
	own map[game.UnitID]*game.Entrant
	// ground is the arena's picture, which stays one map while the set-up is sent again and again.
	ground *maps.Sheet
	// barred says why the match's limits bar one of the player's choices, if they do.
	barred error
	// viewed is the unit whose record sheet shows.
	viewed game.UnitID
	sheet  sheet.Sheet
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (l *lobby) HasCompactLayout() {}

// Tick follows the server, into the duel when that begins.
func (l *lobby) Tick(bool) bool {
	if !l.refresh() {
		return false
	}
	if l.remote.Begun() {
		l.beginDuel()
	} else if l.own == nil && l.latest().Lobby != nil {
		l.takeSeat()
	}
	return true
}

func (l *lobby) takeSeat() {
	setup := l.latest().Lobby
	l.ground = setup.Preview()
	l.own = map[game.UnitID]*game.Entrant{}
	for _, id := range slices.Backward(l.ownUnits()) {
		e := setup.Entrants[id]
		e.Mech = e.Mech.Clone()
		l.own[id] = &e
		l.viewed = id
	}
}

func (l *lobby) ownUnits() []game.UnitID {
	if !l.room().Plays(l.seat()) {
		return nil
	}
	return l.room().Seats[l.seat()].Units
}

func (l *lobby) ready() bool { return l.room().Plays(l.seat()) && l.room().Seats[l.seat()].Ready }

// status says what the duel is waiting for.
func (l *lobby) status() string {
	now := l.latest()
	var unready []string
	for _, seat := range now.Status.Room.Seats {
		if !seat.Ready {
			unready = append(unready, seat.Name)
		}
	}
	switch {
	case now.Final:
		return "Not connected"
	case now.Trouble != nil:
		return narrate.Capital(now.Trouble.Error()) + ". Trying again…"
	case !now.Heard:
		return "Connecting…"
	case l.barred != nil:
		return narrate.Capital(l.barred.Error())
	case now.Status.YourTurn:
		return "Say when you are ready"
	}
	return "Waiting for " + strings.Join(unready, ", ")
}

func (l *lobby) Frame(u *widget.UI) {
	r := u.Bounds().Inset(widget.Margin, widget.Margin)
	if l.own == nil {
		l.drawConnecting(u, r)
		return
	}
	if u.Compact() {
		l.compactLayout(u, r)
	} else {
		l.wideLayout(u, r)
	}
}

func (l *lobby) drawConnecting(u *widget.UI, r rect) {
	const width, height = 520, 160
	r = canvas.Around(r.Center(), min(r.W, width), height)
	u.Paragraph(&r, l.status(), widget.Heading)
	u.Paragraph(&r, l.ticket.Link.Server, widget.Body.In(widget.Dim))
	r.CutTop(2 * widget.Margin)
	u.Grid(&r, 1, widget.Row, widget.Centered([]widget.Action{l.leaveAction(widget.Escape)})...)
}

func (l *lobby) wideLayout(u *widget.UI, r rect) {
	const matchHeight, leastChat = 150, 110
	l.sheet.Draw(u, r.CutRight(sheet.Width), l.sheetView())
	r.CutRight(widget.Margin)
	drawFooter(u, &r, []widget.Action{l.leaveAction(widget.Escape), l.linksAction(), l.readyAction()})
	l.drawStatus(u, &r)
	match := r.CutTop(matchHeight)
	render.Thumbnail(u.Canvas, match.CutLeft(matchHeight*1.3), l.ground)
	match.CutLeft(widget.Margin)
	u.Page("match", match, func(r *rect) { l.drawMatch(u, r) })
	r.CutTop(widget.Margin)
	cards := func(r *rect) { l.drawCards(u, r) }
	u.Page("seats", r.CutTop(min(u.HeightOf(r.W, cards)+1, r.H-leastChat)), cards)
	l.drawChat(u, u.Box(r))
}

func (l *lobby) compactLayout(u *widget.UI, r rect) {
	const thumbnailHeight = 110
	drawFooter(u, &r, []widget.Action{l.leaveAction(widget.Escape), l.linksAction(), l.chatAction(), l.readyAction()})
	l.drawStatus(u, &r)
	u.Page("lobby", r, func(r *rect) {
		l.drawCards(u, r)
		l.drawMatch(u, r)
		r.CutTop(widget.Gap)
		render.Thumbnail(u.Canvas, r.CutTop(thumbnailHeight), l.ground)
	})
}

func (l *lobby) drawStatus(u *widget.UI, r *rect) {
	style := widget.Heading
	if u.Measure(l.status(), style) > r.W {
		style = widget.Label
	}
	if l.latest().Trouble != nil || l.barred != nil {
		style = style.In(widget.Bad)
	}
	u.Paragraph(r, l.status(), style)
	r.CutTop(widget.Gap)
}

// drawMatch says all that has been agreed, apart from who fights.
func (l *lobby) drawMatch(u *widget.UI, r *rect) {
	setup, room := l.latest().Lobby, l.room()
	u.Paragraph(r, setup.Sheet.Name, widget.Label.In(widget.Accent))
	format := fmt.Sprintf("At most %d turns.", setup.TimeLimit)
	if setup.TagTeam {
		format = "Tag team. " + format
	}
	if setup.Gamemaster {
		format += " There is a gamemaster."
	}
	if room.Terms.NoSuggestions {
		format += " Suggest is barred."
	}
	for _, line := range []string{format, setup.DescribeOptions(), describeDesigns(room), describeClock(room.Terms)} {
		u.Paragraph(r, line, widget.Body.In(widget.Dim))
	}
}

func describeDesigns(room *online.Room) string {
	switch {
	case room.Terms.FixedMechs:
		return "The 'Mechs cannot be changed."
	case room.Limits == game.Limits{}:
		return "Each player may bring any 'Mech."
	}
	return "Each player may bring any 'Mech within the limits: " + room.Limits.String() + "."
}

func (l *lobby) readyAction() widget.Action {
	if !l.room().Plays(l.seat()) {
		return widget.NewAction(describeSeat(l.room(), l.seat()), "", nil).
			Unless(rules.Refusal("the duel begins once the players are ready"))
	}
	if l.ready() {
		return widget.NewAction("Not ready", "N", func() { l.send(false) }).
			WithTip("Hold the duel back, to change your name or your 'Mech.")
	}
	key := widget.Enter
	if l.host.shell.UI.Focused() == chatField {
		key = ""
	}
	return widget.NewAction("READY", key, func() { l.send(true) }).AsPrimary().Unless(l.barred)
}
