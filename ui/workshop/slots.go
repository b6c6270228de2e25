package workshop

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

// colorOf is an item's, by its kind.
func colorOf(it construct.Item) canvas.Color {
	switch {
	case it.Part == rules.AmmoPart:
		return canvas.RGB(0x7d5a1e)
	case it.Part == rules.WeaponPart && it.Weapon.Shots == 0:
		return canvas.RGB(0x2c7048)
	case it.Part == rules.WeaponPart && it.Weapon.Missiles > 0:
		return canvas.RGB(0x8f3f36)
	case it.Part == rules.WeaponPart, it.Part == rules.HatchetPart:
		return canvas.RGB(0x65479a)
	case it.Part == rules.HeatSink, it.Part == rules.DoubleHeatSink:
		return canvas.RGB(0x2b5f8f)
	case it.Part == rules.JumpJet:
		return canvas.RGB(0x1f7078)
	default:
		return canvas.RGB(0x4c5568)
	}
}

// drawBody draws each location's critical slots. Its heading places the selected item there.
func (s *Screen) drawBody(u *widget.UI, r rect) {
	const headingHeight, mostSlotsInAColumn = 24, 18
	slotHeight := math.Floor(min(26, (r.H-2*headingHeight-widget.Gap)/mostSlotsInAColumn))
	number := 0
	for c, column := range r.Split(widget.Gap, len(bodyColumns)) {
		for _, at := range bodyColumns[c] {
			s.drawHeading(u, column.CutTop(headingHeight).Inset(0, 1), at, widget.NumberKey(number))
			s.drawSlots(u, column.CutTop(slotHeight*float64(s.draft.SlotCount(at))), at)
			column.CutTop(widget.Gap)
			number++
		}
	}
}

func (s *Screen) drawHeading(u *widget.UI, r rect, at rules.Location, key widget.Key) {
	label := narrate.Capital(s.draft.PartName(at))
	if s.draft.Quad && at >= rules.LA {
		label = strings.TrimSuffix(label, " leg") // it would not fit
	}
	place := widget.NewAction(label, key, func() { s.placeSelected(construct.Place{At: at}) })
	place.Look = widget.Flat
	if s.parts.selected == construct.NoItem {
		place.Do = func() { s.shell.Say("Select an item first, with a click or the left and right arrows.") }
	}
	if u.Hovered(r) {
		s.parts.over = &construct.Place{At: at}
	}
	u.Act(r, place.Named("put in "+at.String()).WithTip("Put the selected item here."))
}

func (s *Screen) drawSlots(u *widget.UI, r rect, at rules.Location) {
	grid := s.draft.Grid(at)
	items := s.draft.Items // a click may change the draft
	height := r.H / float64(len(grid))
	var clicked *construct.Place
	for slot := 0; slot < len(grid); {
		item := grid[slot]
		// One box covers a whole item, or a run of like parts of the frame.
		sameBox := func(other int) bool {
			return item != construct.NoItem && other != construct.NoItem &&
				(other == item || items[item].Fixed() && items[other].Part == items[item].Part)
		}
		run := 1
		for slot+run < len(grid) && sameBox(grid[slot+run]) {
			run++
		}
		place := construct.Place{At: at, Slot: slot}
		name := fmt.Sprint("slot ", at, " ", slot+1)
		whole := r.CutTop(height * float64(run))
		box := whole.Inset(0, 1)
		if u.Hovered(whole) {
			s.parts.over = &place
		}
		switch {
		case item == construct.NoItem:
			if s.drawEmptySlot(u, name, box) {
				clicked = &place
			}
		case items[item].Fixed():
			u.Fill(box, 3, widget.Panel)
			u.Text(box, items[item].Label(), widget.Small.In(widget.Faint).Centered())
		default:
			s.drawItem(u, name, box, item, items[item].Label(), item == s.parts.selected)
		}
		slot += run
	}
	if clicked != nil && s.parts.selected != construct.NoItem {
		s.placeSelected(*clicked)
	}
}

func (s *Screen) drawEmptySlot(u *widget.UI, name string, box rect) (clicked bool) {
	touch := u.Hit(name, box, "", nil)
	edge := widget.Edge
	if touch.Hovered && (s.parts.selected != construct.NoItem || s.parts.drag.moving) {
		edge = widget.Accent
	}
	u.Stroke(box, 3, 1, edge)
	u.FocusRing(box, touch, widget.Bright)
	return touch.Used
}

// drawSelection has what can be done to the selected item.
func (s *Screen) drawSelection(u *widget.UI, r rect) {
	i := s.parts.selected
	if i == construct.NoItem {
		const help = "Drag an item to move it. Or select it, with a click or the left and right arrows, " +
			"and press a location's number."
		u.Text(r, help, widget.Small)
		return
	}
	it := s.draft.Items[i]
	lift := widget.NewAction("Lift out", widget.Backspace, func() { s.set(func(d *construct.Draft) { d.Unplace(i) }) })
	if !it.Placed() {
		lift = widget.NewAction("Place it", widget.Space, func() {
			s.edit(func(d *construct.Draft) error { return d.PlaceAnywhere(i) })
		})
	}
	remove := widget.NewAction("Take off", widget.Delete, func() {
		if s.edit(func(d *construct.Draft) error { return d.Remove(i) }) {
			s.parts.selected = construct.NoItem
		}
	})
	u.Trailing(&r, append(s.adjustments(i), lift, remove)...)
	u.Text(r, it.Label(), widget.Label)
}

// adjustments is the ways in which an item can be mounted or filled.
func (s *Screen) adjustments(i int) (actions []widget.Action) {
	it := s.draft.Items[i]
	offer := func(label string, key widget.Key, on bool, refusal error, change func(*construct.Item)) {
		action := widget.NewAction(label, key, func() { s.set(func(d *construct.Draft) { d.Adjust(i, change) }) })
		action.Selected = on
		actions = append(actions, action.Unless(refusal))
	}
	switch it.Part {
	case rules.WeaponPart:
		offer("Rear", "R", it.Rear, s.draft.CanFaceRear(i), func(it *construct.Item) { it.Rear = !it.Rear })
		if s.draft.Quad {
			offer("Turret", "U", it.InTurret, s.draft.CanTurret(i), func(it *construct.Item) {
				it.InTurret = !it.InTurret
				it.Rear = false
			})
		}
		if it.Weapon.Missiles > 0 {
			offer("One-shot", "O", it.OneShot, nil, func(it *construct.Item) { it.OneShot = !it.OneShot })
		}
	case rules.AmmoPart:
		if kinds := it.Weapon.Munitions(); len(kinds) > 1 {
			next := kinds[(slices.Index(kinds, it.Munition)+1)%len(kinds)]
			offer("Load "+next.String(), "M", false, nil, func(it *construct.Item) { it.Munition = next })
		}
		if it.Weapon.Family == rules.MachineGun || it.Half {
			offer("Half a ton", "M", it.Half, nil, func(it *construct.Item) { it.Half = !it.Half })
		}
	default:
	}
	return actions
}

var purposes = map[rules.Part]string{
	rules.Artemis:           "More of a launcher's missiles hit. Every launcher needs one, in its own location.",
	rules.CASE:              "Keeps an ammunition explosion in its torso.",
	rules.ECM:               "Jams an enemy's Artemis and Narc.",
	rules.ActiveProbe:       "Finds hidden units, of which an arena has none.",
	rules.HatchetPart:       "A blow as strong as a kick, that can land anywhere. It needs an arm with a hand.",
	rules.TargetingComputer: "Lasers, PPCs and cannon are easier to aim. It grows with the weight of those.",
	rules.Turret: "Weapons in the top six slots of a side torso can fire all round, under " +
		"the quad-turrets rule.",
	rules.Unmodelled: "It is not modelled, and only takes up slots.",
}

// itemCard gives an item's figures as a duel has them.
func (s *Screen) itemCard(it construct.Item) widget.Card {
	card := widget.Card{Title: it.Label(), Text: purposes[it.Part]}
	card.Add("Tons", fmt.Sprint(s.draft.TonsOf(it)), widget.Bright)
	card.Add("Slots", fmt.Sprint(it.Size), widget.Bright)
	w := it.Weapon
	switch it.Part {
	case rules.AmmoPart:
		card.Add("Shots to the ton", fmt.Sprint(w.Shots), widget.Bright)
	case rules.WeaponPart:
		card.Add("Damage", w.DamageText(), widget.Bright)
		card.Add("Heat", fmt.Sprint(w.Heat), widget.Bright)
		card.Add("Delay", fmt.Sprint(w.Delay), widget.Bright)
		card.Add("Reach, in hexes", fmt.Sprint(w.Bands[len(w.Bands)-1]), widget.Bright)
		if w.Min > 0 {
			card.Add("Minimum range", fmt.Sprint(w.Min), widget.Bad)
		}
	default:
	}
	return card
}
