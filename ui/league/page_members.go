package league

import (
	"fmt"
	"math/rand/v2"

	"mechduel/game/league"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (v view) drawMembers(r rect) {
	actions := v.enrolmentActions()
	if len(actions) > 0 && v.u.Compact() {
		footer := r.CutBottom(v.u.ToolbarsHeight(r.W, widget.Row, actions...))
		v.u.Toolbars(&footer, widget.Row, widget.Centered(actions)...)
	} else if len(actions) > 0 {
		footer := r.CutBottom(widget.Row + widget.Gap)
		v.u.Trailing(&footer, actions...)
		v.u.Text(footer, v.describePlan(), widget.Body.In(widget.Dim))
	}
	r.CutBottom(widget.Gap)
	v.u.Page("members", r, v.drawMemberCards)
}

func (v view) enrolmentActions() []widget.Action {
	if _, isMember := v.Member(v.stored.You); isMember && !v.Over() {
		own := func() { v.openMember(v.stored.You) }
		return []widget.Action{widget.NewAction("Your 'Mech", widget.Enter, own).AsPrimary()}
	}
	if v.Begun() || !v.organises() {
		return nil
	}
	add := widget.NewAction("Add a member", "A", v.showNewMember).Unless(v.CanJoin())
	if len(v.Members) < 2 {
		return []widget.Action{add.AsPrimary()}
	}
	shuffle := widget.NewAction("Shuffle seeds", "", v.shuffle).WithTip("Put the members in a random order.")
	shuffle.Repeats = true
	begin := widget.NewAction("Draw the fixtures", widget.Enter, func() { v.change(league.Begin{}, stay) })
	begin = begin.WithTip("Nobody joins after that. It can be undone until a fixture is played.")
	return []widget.Action{add, shuffle, begin.AsPrimary().Unless(v.barred.first)}
}

// describePlan goes beside the buttons.
func (v view) describePlan() string {
	switch {
	case v.Begun():
		return "A change of 'Mech applies to the fixtures that have not begun."
	case !v.organises():
		return "The organiser has yet to draw the fixtures."
	case len(v.Members) < 2:
		return "A league needs at least two members."
	}
	return fmt.Sprintf("%d members make %s.", len(v.Members), narrate.Count(v.Rounds(), "round", "rounds"))
}

func (s *screen) shuffle() {
	var order []league.MemberID
	for _, m := range s.now.Members {
		order = append(order, m.ID)
	}
	lots := rand.New(rand.NewPCG(s.shell.Platform.Seed(), 0))
	lots.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	s.change(league.Reseed{Order: order}, stay)
}

// barredMembers is whose 'Mechs the limits bar, which is too slow to work out in every frame.
type barredMembers struct {
	reasons map[league.MemberID]error
	first   error
}

func barredIn(l league.League) barredMembers {
	barred := barredMembers{reasons: map[league.MemberID]error{}}
	if l.Begun() {
		return barred
	}
	for _, m := range l.Members {
		barred.reasons[m.ID] = roster.Admit(l.Match.Limits, m.Design)
		if barred.first == nil && barred.reasons[m.ID] != nil {
			barred.first = rules.Refusal(m.Name + " needs a 'Mech that is within the limits")
		}
	}
	return barred
}

func (v view) drawMemberCards(r *rect) {
	const leastWidth, wideHeight, compactHeight = 290, 136, 80
	v.u.Paragraph(r, v.DescribeLimits()+" "+v.DescribeRules(), widget.Small)
	r.CutTop(widget.Gap)
	if len(v.Members) == 0 {
		v.drawEmptyArena(r)
		return
	}
	height := float64(wideHeight)
	if v.u.Compact() {
		height = compactHeight
	}
	nextCell := widget.Cells(r, widget.Across(*r, leastWidth, 3), height+widget.Gap, widget.Gap)
	for seed, m := range v.Members {
		cell := nextCell()
		v.drawMemberCard(cell.CutTop(height), seed, m)
	}
}

func (v view) drawEmptyArena(r *rect) {
	const share = 0.45
	r.CutTop(widget.Margin)
	render.Thumbnail(v.u.Canvas, r.CutTop(share*min(v.u.Bounds().H, v.u.Bounds().W)), v.arena)
	r.CutTop(widget.Margin)
	v.u.Paragraph(r, "The arena is booked", widget.Heading.Centered())
	const wording = "Add each member with their 'Mech. The computer can play any of them."
	v.u.Paragraph(r, wording, widget.Body.In(widget.Dim).Centered())
}

func (v view) drawMemberCard(r rect, seed int, m league.Member) {
	if card(v.u, "member "+m.Name, r, m.ID == v.stored.You) {
		v.openMember(m.ID)
	}
	r = r.Inset(widget.Gap, widget.Gap)
	drawPortrait(v.u, r.CutLeft(r.H), m, league.Red)
	r.CutLeft(widget.Gap)
	seedStyle := widget.Caption.Right()
	label := fmt.Sprint("SEED ", seed+1)
	nameStyle := widget.Heading
	if v.u.Compact() {
		nameStyle = widget.Label
	}
	r = canvas.Around(r.Center(), r.W, nameStyle.Leading()+widget.Body.Leading()+widget.Small.Leading())
	r.CutRight(widget.Gap)
	top := r.CutTop(nameStyle.Leading())
	top.CutRight(v.u.Text(top, label, seedStyle) + widget.Gap)
	v.u.Text(top, m.Name, fitted(v.u, m.Name, top.W, nameStyle))
	v.u.Text(r.CutTop(widget.Body.Leading()), describeMech(m), widget.Body)
	switch {
	case m.Withdrawn:
		v.u.Text(r, "Withdrawn", widget.Small.In(widget.Bad))
	case v.barred.reasons[m.ID] != nil:
		v.u.Text(r, "This 'Mech is barred by the limits", widget.Small.In(widget.Bad))
	default:
		v.u.Text(r, describeWarrior(m, " · "), widget.Small)
	}
}
