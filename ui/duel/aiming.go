package duel

import (
	"fmt"

	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// aimDialog chooses an aimed shot. Each button shows the odds that it would give.
func (g *gunner) aimDialog(u *widget.UI) {
	const across, width = 5, 820
	target := g.s.Units[g.fire.Target.Unit].Design
	parts := target.ExposedParts()
	weaponRows := (len(target.Mounts) + len(parts) + across) / across
	row := float64(widget.Tall + widget.Gap)
	r := u.Modal("Aimed shot", width, float64(weaponRows+3)*row+3*(widget.Caption.Leading()+widget.Gap)+widget.Row+widget.Gap)
	u.ArrowsMoveFocus()
	footer := r.CutBottom(widget.Row)

	choice := func(label string, selected bool, change func(*rules.AimedShot)) widget.Action {
		fire := g.fire
		change(&fire.Aim)
		shot := g.plan(fire)
		b := widget.Button{Label: label, Selected: selected, Detail: "best odds " + percent(bestOdds(shot))}
		if fire.Aim != (rules.AimedShot{}) {
			b.Refusal = shot.Err
		}
		return widget.Action{Button: b, Do: func() { g.fire, g.holds = fire, false }}
	}
	aim := g.fire.Aim
	var areas, weapons, locations []widget.Action
	for area := range rules.Areas {
		areas = append(areas, choice(narrate.Capital(area.String()), aim.Area == area, func(a *rules.AimedShot) { a.Area = area }))
	}
	weapons = append(weapons, choice("No weapon", !aim.AtWeapon && !aim.AtPart, aimAtSlot(rules.AimedShot{})))
	for i := range target.Mounts {
		w := &target.Mounts[i]
		action := choice(w.Name, aim.AtWeapon && aim.Mount == i, aimAtSlot(rules.AimedShot{AtWeapon: true, Mount: i}))
		action.Name, action.Detail = fmt.Sprint("at weapon ", i+1), w.Where()+" · "+action.Detail
		weapons = append(weapons, action)
	}
	for _, part := range parts {
		action := choice(target.Layout[part.In][part.Slot].Name, aim.AtPart && aim.In == part.In && aim.Slot == part.Slot, aimAtSlot(part))
		action.Name, action.Detail = fmt.Sprint("at ", part.In, " slot ", part.Slot+1), part.In.String()+" · "+action.Detail
		weapons = append(weapons, action)
	}
	locations = append(locations, choice("No location", !aim.AtLocation, func(a *rules.AimedShot) { a.AtLocation, a.Location = false, 0 }))
	for at := range rules.Locations {
		locations = append(locations, choice(narrate.Capital(target.PartName(at)), aim.AtLocation && aim.Location == at, func(a *rules.AimedShot) { a.AtLocation, a.Location = true, at }))
	}

	height := 3*(widget.Caption.Leading()+widget.Gap) + float64(weaponRows+3)*row
	u.Scroll("aim", r, height, func(r rect) {
		for i, group := range [][]widget.Action{areas, weapons, locations} {
			u.Text(r.CutTop(widget.Caption.Leading()+widget.Gap), []string{
				"AREA, +4 · high uses the Punch table, low the Kick table, left and right the side columns",
				"WEAPON OR PART, +4 · it is disabled if the hit lands in its location",
				"LOCATION · takes a targeting computer, or an immobile target",
			}[i], widget.Caption)
			u.Grid(&r, across, widget.Tall, group...)
		}
	})
	u.Trailing(&footer, widget.Action{Button: widget.Button{Label: "Done", Key: widget.Escape, Look: widget.Primary}, Do: g.closePopup})
	u.Text(footer, "Tab or ↑ ↓ moves between the choices, and Enter picks one.", widget.Small)
}

// aimAtSlot changes the weapon or part that a shot is aimed at, and keeps its area and location.
func aimAtSlot(at rules.AimedShot) func(*rules.AimedShot) {
	return func(aim *rules.AimedShot) {
		at.Area, at.AtLocation, at.Location = aim.Area, aim.AtLocation, aim.Location
		*aim = at
	}
}
