package workshop

import (
	"fmt"
	"slices"

	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

// partsView is the state of the tab where items are added and placed.
type partsView struct {
	// selected is an item of the draft's, and listed a row of the catalog.
	selected, listed int
	drag             drag
	// over is the slot under the pointer in this frame, and overTray is set if that is on the tray.
	over     *construct.Place
	overTray bool
}

// drag is an item on its way to a slot.
type drag struct {
	// held is set while the button is down, and moving once it has gone far enough not to be a click.
	held, moving bool
	from         pt
	// It carries the selected item or, if fresh is set, one from the catalog.
	carries bool
	fresh   *construct.Item
	// clicksAdd is set if the fresh one was already lit, so that letting go without moving adds it.
	clicksAdd bool
}

func (v *partsView) reset(d *construct.Draft) {
	if v.selected >= len(d.Items) || v.selected >= 0 && d.Items[v.selected].Fixed() {
		v.selected = construct.NoItem
	}
}

func (s *Screen) drawParts(u *widget.UI, r rect) {
	const catalogWidth = 236
	s.parts.over = nil
	s.drawCatalog(u, r.CutLeft(catalogWidth))
	r.CutLeft(widget.Margin)
	s.drawSelection(u, r.CutBottom(widget.Row))
	r.CutBottom(widget.Gap)
	s.drawTray(u, r.CutBottom(widget.Row+2*widget.Gap))
	r.CutBottom(widget.Gap)
	s.drawBody(u, r)
	s.stepSelection(u)
	s.followDrag(u)
}

func (s *Screen) drawCatalog(u *widget.UI, r rect) {
	const rowHeight = 27
	catalog := s.draft.Catalog(s.files.Roster.Armory)
	add := widget.NewAction("Add it", widget.Enter, func() { s.add(catalog[s.parts.listed], nil) })
	add.Repeats, add.Centered = true, true
	addRoom := r.CutBottom(widget.Row)
	r.CutBottom(widget.Gap)
	heading := r.CutTop(widget.Caption.Leading()).Inset(9, 0)
	u.Text(heading, "CATALOG", widget.Caption)
	heading.CutRight(widget.Margin)
	u.Text(heading, "TONS · SLOTS", widget.Caption.Right())
	var pointed *construct.Item
	opened := u.List("catalog", r, len(catalog), rowHeight, &s.parts.listed, func(i int, row rect) {
		it := catalog[i]
		if u.Hovered(row) {
			pointed = &it
		}
		u.Explain(row, func() widget.Card { return s.itemCard(it) })
		u.Fill(row.CutLeft(4).Inset(0, 5), 1, colorOf(it))
		row.CutLeft(widget.Gap)
		row.CutRight(u.Text(row, fmt.Sprintf("%g · %d", s.draft.TonsOf(it), it.Size), widget.Small.Right()))
		u.Text(row, it.Label(), widget.Body)
	})
	u.Act(addRoom, add.WithTip("Add the item that is lit. Or click it again, or drag it into a slot."))
	if pointed != nil && u.Dragging() && !u.Swiping() && !s.parts.drag.held {
		s.parts.drag = drag{held: true, from: u.Mouse(), carries: true, fresh: pointed}
		s.parts.drag.clicksAdd = opened
	} else if opened {
		add.Do()
	}
}

// add puts an item from the catalog in a slot or, with none given, in the tray.
func (s *Screen) add(it construct.Item, to *construct.Place) {
	added := s.edit(func(d *construct.Draft) error {
		if err := d.Add(it); err != nil || to == nil {
			return err
		}
		return d.Place(len(d.Items)-1, *to)
	})
	if added {
		s.parts.selected = len(s.draft.Items) - 1
	}
}

func (s *Screen) placeSelected(to construct.Place) {
	s.edit(func(d *construct.Draft) error { return d.Place(s.parts.selected, to) })
}

// pickUp selects an item, and starts to drag it if that was done with the button.
func (s *Screen) pickUp(u *widget.UI, item int) {
	s.parts.selected = item
	s.parts.drag = drag{held: u.Dragging(), from: u.Mouse(), carries: true}
}

func (s *Screen) followDrag(u *widget.UI) {
	const slop = 6
	v := &s.parts
	if u.Dragging() {
		v.drag.held = true
		v.drag.moving = v.drag.carries && (v.drag.moving || u.Mouse().Sub(v.drag.from).Len() > slop)
		return
	}
	ended := v.drag
	v.drag = drag{}
	switch {
	case ended.fresh != nil && (ended.moving && (v.over != nil || v.overTray) || !ended.moving && ended.clicksAdd):
		s.add(*ended.fresh, v.over)
	case !ended.moving || ended.fresh != nil || v.selected == construct.NoItem:
	case v.over != nil:
		s.placeSelected(*v.over)
	case v.overTray:
		s.set(func(d *construct.Draft) { d.Unplace(v.selected) })
	}
}

func (s *Screen) drawDragged(u *widget.UI) {
	v := s.parts
	if !v.drag.moving || v.drag.fresh == nil && v.selected == construct.NoItem {
		return
	}
	it := v.drag.fresh
	if it == nil {
		it = &s.draft.Items[v.selected]
	}
	box := rect{X: u.Mouse().X + 10, Y: u.Mouse().Y - 10, W: 140, H: 20}
	u.Fill(box, 3, colorOf(*it))
	u.Text(box, it.Label(), slotStyle)
}

// stepSelection goes through the items that can be moved with the left and right arrows.
func (s *Screen) stepSelection(u *widget.UI) {
	step := 0
	if u.Pressed(widget.Right) {
		step = 1
	} else if u.Pressed(widget.Left) {
		step = -1
	}
	count := len(s.draft.Items)
	for n := 1; step != 0 && n <= count; n++ {
		if i := (s.parts.selected + 2*count + n*step) % count; !s.draft.Items[i].Fixed() {
			s.parts.selected = i
			return
		}
	}
}

// drawTray shows the items that wait for a place, like ones together.
func (s *Screen) drawTray(u *widget.UI, r rect) {
	s.parts.overTray = u.Hovered(r)
	u.Fill(r, widget.Corner, widget.Panel)
	r = r.Inset(widget.Gap, widget.Gap)
	var firsts []int
	counts := map[string]int{}
	for i, it := range s.draft.Items {
		if !it.Placed() {
			if counts[it.Label()] == 0 {
				firsts = append(firsts, i)
			}
			counts[it.Label()]++
		}
	}
	leftovers := widget.NewAction("Place leftovers", "L", s.placeLeftovers)
	if len(firsts) == 0 {
		leftovers.Refusal = rules.Refusal("everything has a place")
	}
	u.Trailing(&r, leftovers, s.fillArmorAction())
	if len(firsts) == 0 {
		u.Text(r.Inset(widget.Gap, 0), "What you add waits here until it has slots.", widget.Small.In(widget.Faint))
		return
	}
	r.W = min(r.W, 150*float64(len(firsts)))
	for n, chip := range r.Split(3, len(firsts)) {
		it := s.draft.Items[firsts[n]]
		text := it.Label()
		selected := s.parts.selected != construct.NoItem && !s.draft.Items[s.parts.selected].Placed() &&
			s.draft.Items[s.parts.selected].Label() == text
		if counts[text] > 1 {
			text = fmt.Sprint(counts[text], " × ", text)
		}
		s.drawItem(u, "waiting "+it.Label(), chip, firsts[n], text, selected)
	}
}

func (s *Screen) placeLeftovers() {
	s.set((*construct.Draft).PlaceLeftovers)
	if slices.ContainsFunc(s.draft.Items, func(it construct.Item) bool { return !it.Placed() }) {
		s.shell.Say("There is no room for the rest. Move or take off something else.")
	}
}

var slotStyle = canvas.Style{Size: 12, Bold: true, Color: widget.Bright, Align: canvas.Middle}

// drawItem is an item that can be picked up.
func (s *Screen) drawItem(u *widget.UI, name string, r rect, item int, text string, selected bool) {
	it := s.draft.Items[item]
	touch := u.Hit(name, r, "", nil)
	if !s.parts.drag.moving {
		u.Explain(r, func() widget.Card { return s.itemCard(it) })
	}
	u.Fill(r, 3, colorOf(it))
	if selected {
		u.Stroke(r, 3, 2, widget.Accent)
	}
	u.FocusRing(r, touch, widget.Bright)
	u.Text(r.Inset(2, 0), text, slotStyle)
	if touch.Used {
		s.pickUp(u, item)
	}
}
