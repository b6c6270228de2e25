package campaigns

import (
	"fmt"
	"strings"

	"mechduel/game/campaign"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/render/starmap"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// What the campaign's pages and dialogs are made of.

func heading(u *widget.UI, r *rect, caption string) {
	r.CutTop(widget.Margin)
	u.Text(r.CutTop(widget.Caption.Leading()+2), caption, widget.Caption)
}

// note is a paragraph of explanation.
func note(u *widget.UI, r *rect, text string) {
	u.Paragraph(r, text, widget.Small)
	r.CutTop(widget.Gap)
}

// flowSide draws some text in a side's colour, after its shape, and cuts them off the left of r.
func flowSide(u *widget.UI, r *rect, side campaign.SideID, text string, style canvas.Style) {
	if side < 0 {
		u.Flow(r, text, style)
		return
	}
	render.FlowName(u.Canvas, r, side.Team(), text, style.In(starmap.Color(side)))
}

func selected(a widget.Action, is bool) widget.Action {
	a.Selected = is
	return a
}

// choice is a button that gives something a value, and is lit while it has it.
func choice[T comparable](label string, chosen *T, value T) widget.Action {
	a := selected(widget.NewAction(label, "", func() { *chosen = value }), *chosen == value)
	a.Centered = true
	return a
}

// buttons lays some out in as many rows as they need, with a gap under them.
func buttons(u *widget.UI, r *rect, actions ...widget.Action) {
	if len(actions) > 0 {
		u.Toolbars(r, widget.Row, widget.Centered(actions)...)
		r.CutTop(widget.Gap)
	}
}

// panel draws some contents in a box, and cuts that off r.
func panel(u *widget.UI, r *rect, contents func(r *rect)) {
	const pad = widget.Margin
	box := r.CutTop(u.HeightOf(r.W-2*pad, contents) + pad + widget.Gap)
	r.CutTop(widget.Gap)
	u.Fill(box, widget.Corner, widget.Panel)
	u.Stroke(box, widget.Corner, 1, widget.Raised)
	inside := rect{X: box.X + pad, Y: box.Y + widget.Gap + 2, W: box.W - 2*pad, H: r.H}
	contents(&inside)
}

// line is a line or two of a list, with any buttons at its right.
func line(u *widget.UI, r *rect, title, detail string, actions ...widget.Action) {
	row := r.CutTop(widget.Target + 2)
	if len(actions) > 0 {
		room := canvas.Around(row.Center(), row.W, u.Row())
		u.Trailing(&room, actions...)
		row.W = room.W
	}
	twoLines(u, row, title, detail, widget.Small)
}

func twoLines(u *widget.UI, r rect, title, detail string, style canvas.Style) {
	if detail == "" {
		u.Text(r, title, widget.Body)
		return
	}
	r = canvas.Around(r.Center(), r.W, widget.Body.Leading()+style.Leading())
	u.Text(r.CutTop(widget.Body.Leading()), title, widget.Body)
	u.Text(r, detail, style)
}

// tonsField edits a weight in whole tons. One that is left alone keeps its half ton.
func tonsField(u *widget.UI, r *rect, label string, tons *campaign.Tons, low, high campaign.Tons, step int) {
	whole := int(*tons)
	if inspect.Figure(u, r, label, &whole, int(low), int(high), step) {
		*tons = campaign.Tons(whole)
	}
}

// pick offers some things to do, and closes as one is chosen.
func (h *Host) pick(title string, actions []widget.Action) {
	const width, columnWidth, mostInAColumn = 420, 240, 8
	height := float64(widget.Row)
	for i, action := range actions {
		actions[i].Do = func() {
			h.shell.CloseDialog()
			action.Do()
		}
		if action.Detail != "" {
			height = widget.Tall
		}
	}
	columns := min(3, 1+len(actions)/(mostInAColumn+1))
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) {
			u.ArrowsMoveFocus()
			u.Grid(r, widget.Across(*r, columnWidth, columns), height, actions...)
			if len(actions) == 0 {
				note(u, r, "There is nothing to choose from.")
			}
		}
		dialog := widget.Dialog{Title: title, Width: max(width, 1.2*columnWidth*float64(columns)), Body: body}
		dialog.Buttons = []widget.Action{h.shell.Dismiss("Close")}
		return dialog
	})
}

// pickWorld offers some worlds.
func (s *screen) pickWorld(title string, worlds []campaign.WorldID, picked func(campaign.WorldID)) {
	var actions []widget.Action
	for _, at := range worlds {
		w := &s.seen.Worlds[at]
		choose := widget.NewAction(w.Name, "", func() { picked(at) })
		actions = append(actions, choose.WithDetail(s.seen.Name(w.Owner())+" · "+describeWorld(s.seen, at)))
	}
	s.pick(title, actions)
}

// pickSide offers some sides.
func (s *screen) pickSide(title string, sides []campaign.SideID, picked func(campaign.SideID)) {
	var actions []widget.Action
	for _, side := range sides {
		actions = append(actions, widget.NewAction(s.seen.Name(side), "", func() { picked(side) }))
	}
	s.pick(title, actions)
}

// form opens a dialog that is described afresh, from the campaign as it then is, for each frame.
func (s *screen) form(describe func(v view) widget.Dialog) {
	s.shell.Dialog(func(u *widget.UI) widget.Dialog { return describe(s.viewFor(u)) })
}

// orderForm is a form that ends in one order. It says which rule that would break.
func (s *screen) orderForm(title, confirm string, order func() campaign.Order, body func(v view, r *rect)) {
	const width = 460
	s.form(func(v view) widget.Dialog {
		return v.orderDialog(widget.Dialog{Title: title, Width: width, Body: func(r *rect) { body(v, r) }}, confirm, order())
	})
}

func (v view) orderDialog(d widget.Dialog, confirm string, order campaign.Order) widget.Dialog {
	give := v.confirmOrder(confirm, widget.Enter, order).AsPrimary()
	if give.Refusal != nil {
		d.Note = widget.Sentence(give.Refusal.Error())
	}
	d.Buttons = append(d.Buttons, v.shell.Dismiss("Cancel"), give)
	return d
}

// drawStaff offers the staff's help with a duty: now, or as a standing order.
func (v view) drawStaff(r *rect, duty campaign.Duty, refusal error) {
	cells := r.CutTop(v.u.Row()).Split(widget.Gap, 2)
	r.CutTop(widget.Gap)
	ask := widget.NewAction("Staff, do this", "S", func() { v.askStaff(duty) }).Unless(refusal)
	ask.Centered = true
	v.u.Act(cells[0], ask.WithTip("Your staff adds its orders for "+duty.String()+" to yours. Undo takes them back."))
	delegated := v.own().Delegated[duty]
	if v.u.Checkbox(cells[1], "Every turn", "", &delegated) {
		v.delegate(duty, delegated)
	}
}

// describeWorld says what sort a world is.
func describeWorld(c *campaign.Campaign, at campaign.WorldID) string {
	w := &c.Worlds[at]
	switch {
	case len(w.Sites) == 0:
		return "the mercenaries' hall"
	case c.IsCapital(at):
		return fmt.Sprint("capital, ", w.Yield)
	case w.Site(campaign.FactoryCity) != nil:
		return fmt.Sprint("factories, ", w.Yield)
	case w.Yield > 0:
		return fmt.Sprint("resources, ", w.Yield)
	}
	return "strategic"
}

// strength is a Battle Value, with commas.
func strength(value int) string { return rules.CBills(value).String() }

// describeUnit says who is in a unit, and what state it is in.
func describeUnit(c *campaign.Campaign, u *campaign.Unit) string {
	var words []string
	if u.Pilot.ID != 0 {
		words = append(words, fmt.Sprint(u.Pilot.Name, " ", u.Pilot.Skills))
	}
	if unfit := c.Unfit(u); unfit != "" {
		words = append(words, unfit)
	} else if u.Damage != nil {
		words = append(words, fmt.Sprint(u.Intact(), "% intact"))
	}
	if u.Guard {
		words = append(words, "Home Guard")
	}
	if c.Sides[u.Side].Kind == campaign.Mercenary {
		words = append(words, c.Name(u.Side))
	}
	return strings.Join(append(words, "strength "+strength(c.Strength(u))), " · ")
}

// drawUnit fills a row with a unit's picture, model and state.
func drawUnit(u *widget.UI, r rect, c *campaign.Campaign, unit *campaign.Unit) {
	if u.Visible(r).H == 0 && u.Readout() == nil {
		return
	}
	render.Portrait{Design: c.Model(unit.Model).Design, Team: unit.Side.Team()}.Draw(u.Canvas, r.CutLeft(r.H))
	r.CutLeft(widget.Gap)
	style := widget.Small
	if c.Unfit(unit) != "" {
		style.Color = widget.Bad
	}
	twoLines(u, r, unit.Model, describeUnit(c, unit), style)
}

// unitRow is a unit that can be clicked, and reports whether it was.
func unitRow(u *widget.UI, row rect, c *campaign.Campaign, unit *campaign.Unit, lit bool) (used bool) {
	control := widget.Control{Name: fmt.Sprint("unit ", unit.ID), Role: widget.ButtonRole, Label: unit.Model}
	control.Value = widget.OnOrOff(lit)
	touch := u.HitAs(control, row, nil)
	fill, edge := widget.Raised, widget.Raised
	if touch.Hovered {
		fill = widget.Lit
	}
	if lit {
		fill, edge = widget.Chosen, widget.Accent
	}
	u.Fill(row, widget.Corner, fill)
	u.Stroke(row, widget.Corner, 1, edge)
	u.FocusRing(row, touch, widget.Bright)
	drawUnit(u, row.Inset(widget.Gap, 0), c, unit)
	return touch.Used
}

// unitCells gives the room for one unit after another, as many across as fit.
func unitCells(r *rect) (next func() rect) {
	const leastWidth, height, gap = 290, widget.Target + 4, 4
	nextCell := widget.Cells(r, widget.Across(*r, leastWidth, 3), height, widget.Gap)
	return func() rect { return nextCell().Inset(0, gap/2) }
}

func describeStores(s campaign.Stores) string {
	var words []string
	add := func(tons campaign.Tons, what string) {
		if tons > 0 {
			words = append(words, fmt.Sprint(tons, " of ", what))
		}
	}
	add(s.Parts, "parts")
	add(s.Ammunition, "ammunition")
	for kind, tons := range s.Limbs {
		add(tons, campaign.FactoryKind(kind).String()+" limbs and drives")
	}
	if len(words) == 0 {
		return "nothing"
	}
	return strings.Join(words, ", ")
}
