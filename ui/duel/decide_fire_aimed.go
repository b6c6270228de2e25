package duel

import (
	"fmt"

	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// aimDialog chooses an aimed shot. Each button shows the odds that it would give.
func (f *firePlanner) aimDialog(u *widget.UI) {
	group := func(r *rect, caption string, choices []widget.Action) {
		r.CutTop(widget.Gap)
		u.Paragraph(r, caption, widget.Caption)
		u.Grid(r, widget.Across(*r, 150, 5), widget.Tall, choices...)
	}
	penalty := narrate.Signed(rules.AimedPenalty)
	u.Dialog(widget.Dialog{
		Title: "Aimed shot",
		Width: 820,
		Body: func(r *rect) {
			u.ArrowsMoveFocus()
			const tables = "high uses the Punch table, low the Kick table, left and right the side columns"
			group(r, "AREA, "+penalty+" · "+tables, f.areaChoices())
			group(r, "WEAPON OR PART, "+penalty+" · it is disabled if the hit lands in its location", f.slotChoices())
			group(r, "LOCATION · takes a targeting computer, or an immobile target", f.locationChoices())
		},
		Buttons: []widget.Action{widget.NewAction("Done", widget.Escape, f.closePopup).AsPrimary()},
		Note:    f.worded("Tab or ↑ ↓ moves between the choices, and Enter picks one.", ""),
	})
}

// aimChoice is a button that changes the aim, with the odds that the change would give.
func (f *firePlanner) aimChoice(label string, selected bool, change func(*rules.AimedShot)) widget.Action {
	fire := f.fire
	change(&fire.Aim)
	shot := f.plan(fire)
	choice := widget.NewAction(label, "", func() {
		f.fire = fire
		f.holds = false
	})
	choice.Selected = selected
	if fire.Aim != (rules.AimedShot{}) {
		choice.Refusal = shot.Err
	}
	return choice.WithDetail("best odds " + narrate.Percent(bestOdds(shot)))
}

func (f *firePlanner) areaChoices() []widget.Action {
	var choices []widget.Action
	for area := range rules.Areas {
		aimAtArea := func(a *rules.AimedShot) { a.Area = area }
		choices = append(choices, f.aimChoice(narrate.Capital(area.String()), f.fire.Aim.Area == area, aimAtArea))
	}
	return choices
}

func (f *firePlanner) slotChoices() []widget.Action {
	aim := f.fire.Aim
	target := f.s.Units[f.fire.Target.Unit].Design
	atNothing := !aim.AtWeapon && !aim.AtPart && !aim.AtRing
	choices := []widget.Action{f.aimChoice("No weapon", atNothing, aimAtSlot(rules.AimedShot{}))}
	if target.HasRing() {
		label := "Torso ring, " + narrate.Signed(rules.AimedPenalty+rules.RingPenalty)
		choice := f.aimChoice(label, aim.AtRing, aimAtSlot(rules.AimedShot{AtRing: true}))
		choices = append(choices, choice.Named("at the torso ring").WithDetail("CT · "+choice.Detail))
	}
	for i := range target.Mounts {
		w := &target.Mounts[i]
		choice := f.aimChoice(w.Name, aim.AtWeapon && aim.Mount == i, aimAtSlot(rules.AimedShot{AtWeapon: true, Mount: i}))
		choices = append(choices, choice.Named(fmt.Sprint("at weapon ", i+1)).WithDetail(w.Where()+" · "+choice.Detail))
	}
	for _, part := range target.ExposedParts() {
		chosen := aim.AtPart && aim.In == part.In && aim.Slot == part.Slot
		choice := f.aimChoice(target.Layout[part.In][part.Slot].Name, chosen, aimAtSlot(part))
		choice.Name = fmt.Sprint("at ", part.In, " slot ", part.Slot+1)
		choices = append(choices, choice.WithDetail(part.In.String()+" · "+choice.Detail))
	}
	return choices
}

func (f *firePlanner) locationChoices() []widget.Action {
	aim := f.fire.Aim
	target := f.s.Units[f.fire.Target.Unit].Design
	choices := []widget.Action{f.aimChoice("No location", !aim.AtLocation, func(a *rules.AimedShot) {
		a.AtLocation = false
		a.Location = 0
	})}
	for at := range rules.Locations {
		chosen := aim.AtLocation && aim.Location == at
		choices = append(choices, f.aimChoice(narrate.Capital(target.PartName(at)), chosen, func(a *rules.AimedShot) {
			a.AtLocation = true
			a.Location = at
		}))
	}
	return choices
}

// aimAtSlot changes the weapon or part that a shot is aimed at, and keeps its area and location.
func aimAtSlot(at rules.AimedShot) func(*rules.AimedShot) {
	return func(aim *rules.AimedShot) {
		at.Area = aim.Area
		at.AtLocation = aim.AtLocation
		at.Location = aim.Location
		*aim = at
	}
}
