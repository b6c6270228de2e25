package bylink

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"mechduel/game"
	"mechduel/game/client"
	"mechduel/game/online"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const homeLabel = "Your duels"

// home is the screen that invites, joins, and lists the player's seats with those that wait for them first.
type home struct {
	host     *Host
	rows     []*homeRow
	selected int
	// nextAsk is when the servers are to be asked again.
	nextAsk time.Time
}

// homeRow is a ticket, with its server's last word on it.
type homeRow struct {
	ticket online.Ticket
	// status is nil until the server has answered.
	status  *online.Status
	failure error
}

// ShowHome opens the screen.
func (h *Host) ShowHome() {
	h.Leave()
	s := &home{host: h}
	tickets, problems := online.Tickets(h.shell.Platform.Files)
	for _, ticket := range tickets {
		s.rows = append(s.rows, &homeRow{ticket: ticket})
	}
	s.sort()
	s.selected = 0
	h.shell.Show(s)
	h.shell.Report("Some of your seats could not be read, and are left as they are", problems)
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (s *home) HasCompactLayout() {}

// Tick asks the servers how the unfinished duels stand, now and then.
func (s *home) Tick(bool) bool {
	const between = 20 * time.Second
	if time.Now().Before(s.nextAsk) {
		return false
	}
	s.nextAsk = time.Now().Add(between)
	asked := slices.DeleteFunc(slices.Clone(s.rows), func(row *homeRow) bool { return row.ticket.Verdict != "" })
	byServer := map[string][]*homeRow{}
	for _, row := range asked {
		byServer[row.ticket.Link.Server] = append(byServer[row.ticket.Link.Server], row)
	}
	// Each by itself, so that one that is down holds up no other.
	for _, rows := range byServer {
		s.ask(rows)
	}
	return false
}

func (s *home) ask(rows []*homeRow) {
	const atOnce = 4
	answers := make([]homeRow, len(rows))
	for i, row := range rows {
		answers[i].ticket = row.ticket
	}
	s.host.shell.Background(func() func() {
		var asking errgroup.Group
		asking.SetLimit(atOnce)
		for i := range answers {
			asking.Go(func() error {
				answers[i].glance()
				return nil
			})
		}
		_ = asking.Wait() // each keeps its own failure
		return func() {
			for i, row := range rows {
				*row = answers[i]
			}
			s.sort()
		}
	})
}

func (row *homeRow) glance() {
	status, err := client.Glance(context.Background(), row.ticket.Link)
	row.failure = err
	if err == nil {
		row.status = &status
	}
}

// standing orders the list.
type standing int

const (
	yourTurn standing = iota
	underWay
	over
)

func (row *homeRow) standing() standing {
	switch {
	case row.status != nil && row.status.YourTurn:
		return yourTurn
	case row.ticket.Verdict != "", row.status != nil && row.status.Verdict != "":
		return over
	}
	return underWay
}

// sort keeps the selection on its duel, unless it is still on the first row.
func (s *home) sort() {
	if len(s.rows) == 0 {
		return
	}
	chosen := s.rows[s.selected]
	slices.SortStableFunc(s.rows, func(a, b *homeRow) int { return cmp.Compare(a.standing(), b.standing()) })
	if s.selected > 0 {
		s.selected = slices.Index(s.rows, chosen)
	}
}

func (s *home) Frame(u *widget.UI) {
	const widest, rowHeight = 860, 58
	h := s.host
	r := u.Bounds().Inset(widget.Margin, widget.Margin)
	r = canvas.Around(r.Center(), min(r.W, widest), r.H)
	var empty error
	if len(s.rows) == 0 {
		empty = rules.Refusal("you have no duels by link yet")
	}
	buttons := []widget.Action{
		widget.NewAction("Forget", widget.Delete, s.forget).Unless(empty),
		widget.NewAction("Back", widget.Escape, h.Links.Title),
		widget.NewAction("Open", widget.Enter, s.open).AsPrimary().Unless(empty),
	}
	drawFooter(u, &r, buttons)
	u.Text(r.CutTop(widget.Row+widget.Gap), "Play by link", widget.Heading)
	u.Grid(&r, 2, widget.Tall,
		widget.NewAction("Invite a friend", "N", h.setups.ShowToInvite).WithDetail("Set up a duel, send a link"),
		widget.NewAction("Join a duel", "J", h.askForLink).WithDetail("Paste a link you were sent"),
	)

	if empty != nil {
		s.drawHowItWorks(u, r)
		return
	}
	u.Text(r.CutTop(widget.Row), "YOUR DUELS", widget.Caption)
	if u.List("duel", r, len(s.rows), rowHeight, &s.selected, func(i int, row rect) { s.rows[i].draw(u, row) }) {
		s.open()
	}
}

// drawFooter cuts a screen's last row of buttons off r.
func drawFooter(u *widget.UI, r *rect, buttons []widget.Action) {
	const height = widget.Row + 2*widget.Gap
	if u.Compact() {
		u.Toolbars(new(r.CutBottom(u.ToolbarsHeight(r.W, height, buttons...))), height, widget.Centered(buttons)...)
	} else {
		u.Trailing(new(r.CutBottom(height)), buttons...)
	}
	r.CutBottom(widget.Margin)
}

// drawHowItWorks fills the room of a list that has nothing in it yet.
func (s *home) drawHowItWorks(u *widget.UI, r rect) {
	step := func(title, words string) widget.Column {
		return widget.Column{Weight: 1, Draw: func(r *rect) {
			u.Paragraph(r, title, widget.Label.In(widget.Accent))
			u.Paragraph(r, words, widget.Body.In(widget.Dim))
		}}
	}
	steps := func(r *rect) {
		u.Columns(r, 2*widget.Margin,
			step("1. Set up a duel", "Any format, arena and rules, with a clock or without."),
			step("2. Send a link", "Your friend opens it and picks a 'Mech. Nobody needs an account."),
			step("3. Fight, now or over days", "Each duel is listed here, with those that wait for you first."),
		)
	}
	inside := u.Box(r).Inset(widget.Margin, widget.Gap)
	words := inside.CutBottom(min(inside.H, u.HeightOf(inside.W, steps)+widget.Margin))
	s.drawRivals(u, inside)
	u.Page("how it works", words, steps)
}

// drawRivals is two 'Mechs with a line between them, if there is room.
func (s *home) drawRivals(u *widget.UI, r rect) {
	const leastHeight, dots = 80, 7
	if r.H < leastHeight {
		return
	}
	parts := r.Columns(0, 5, 2, 5)
	for team, model := range []string{"BJ-2", "SHD-2H"} {
		stage := parts[2*team]
		portrait := render.Portrait{Design: s.host.files.Roster.Find(model), Team: game.Team(team), FacesLeft: team == 1}
		u.Clipped(r, func() {
			render.Glow(u.Canvas, stage.Center(), min(stage.W, stage.H), canvas.Fade(render.TeamColor(portrait.Team), 0.35))
		})
		portrait.Draw(u.Canvas, stage)
	}
	for _, dot := range parts[1].Split(0, dots) {
		u.Disc(dot.Center(), min(4, dot.W/4), widget.Accent)
	}
}

func (row *homeRow) draw(u *widget.UI, r rect) {
	r = r.Inset(0, widget.Gap)
	top := r.CutTop(r.H / 2)
	if row.standing() == yourTurn {
		const words = "YOUR TURN"
		style := widget.Caption.In(widget.OnAccent).Centered()
		badge := top.CutRight(u.Measure(words, style) + widget.Margin)
		u.Fill(badge, widget.Corner, widget.Accent)
		u.Text(badge, words, style)
		top.CutRight(widget.Gap)
	}
	title := row.ticket.Title
	if row.status != nil {
		title = row.status.Title
	}
	u.Text(top, cmp.Or(title, "A new duel"), widget.Label)
	u.Text(r, row.detail(), widget.Small)
}

func (row *homeRow) detail() string {
	status := row.status
	switch {
	case row.ticket.Verdict != "":
		return row.ticket.Verdict + " · open it for the replay"
	case row.failure != nil && row.ticket.Hosted:
		return "Kept on this computer · open it to host it again"
	case row.failure != nil && online.StatusOf(row.failure) == 0:
		return row.ticket.Link.Server + " does not answer"
	case row.failure != nil:
		return widget.Sentence(row.failure.Error())
	case status == nil:
		return "Asking " + row.ticket.Link.Server + "…"
	case status.Verdict != "":
		return status.Verdict + " · open it for the replay"
	case !status.Room.Begun:
		return describeSeat(&status.Room, status.Seat) + " · not everybody is ready"
	}
	detail := fmt.Sprintf("%s · turn %d", describeSeat(&status.Room, status.Seat), status.Turn)
	if status.SecondsLeft != nil {
		left := time.Duration(*status.SecondsLeft * float64(time.Second))
		detail += " · " + describeTime(left) + " left"
	}
	return detail
}

func (s *home) open() {
	s.host.enter(s.rows[s.selected].ticket, exit{back: s.host.ShowHome, label: homeLabel})
}

func (s *home) forget() {
	sh := s.host.shell
	ticket := s.rows[s.selected].ticket
	confirm := widget.NewAction("Forget it", widget.Enter, func() {
		err := ticket.Forget(sh.Platform.Files)
		s.host.ShowHome()
		sh.Report("It was not forgotten", err)
	})
	const warning = "It leaves this list, and stays on its server. Only its link can bring you back to it."
	sh.Message("Forget this duel?", warning, sh.Dismiss("Keep it"), confirm.AsPrimary())
}

// askForLink takes a link that is pasted or typed.
func (h *Host) askForLink() {
	const longest = 400
	sh := h.shell
	var text string
	join := func() {
		sh.CloseDialog()
		h.Links.Pasted(text)
	}
	paste := func() {
		pasted, err := sh.Paste()
		if err != nil {
			sh.Say(widget.Sentence(err.Error()))
		} else if pasted != "" {
			text = pasted
			join()
		}
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		var nothing error
		if text == "" {
			nothing = rules.Refusal("paste or type a link first")
		}
		buttons := []widget.Action{
			sh.Dismiss("Cancel"),
			widget.NewAction("Join", widget.Enter, join).Unless(nothing),
			widget.NewAction("Paste and join", "Ctrl+V", paste).AsPrimary(),
		}
		return widget.Dialog{Title: "Join a duel", Width: 620, Buttons: buttons, Body: func(r *rect) {
			u.TextField("link", r.CutTop(u.Row()), &text, "The link that you were sent", longest)
		}}
	})
	sh.UI.Focus("link")
}
