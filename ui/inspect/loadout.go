package inspect

import (
	"fmt"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
	"slices"
)

// HasLoadout reports whether any of a design's bins can be filled in more than one way.
func HasLoadout(d *rules.Design) bool {
	return slices.ContainsFunc(d.Bins, func(b rules.Bin) bool { return len(b.Weapon.Munitions()) > 1 })
}

var munitionTips = map[rules.Munition]string{
	rules.Cluster:     "One easier to hit with, and it scatters in single points.",
	rules.Inferno:     "Does no damage, but heats the target for many turns.",
	rules.NarcCapable: "More of them hit a target that carries a Narc pod.",
}

// Loadout is a dialog that chooses what each bin holds. It calls back with any change, and returns the room for its buttons.
func Loadout(u *widget.UI, m *rules.Mech, changed func(rules.Mech)) (footer rect) {
	const width, row, choices = 620, widget.Row + widget.Gap, 330
	bins := m.Design.Bins
	r := u.Modal("Ammunition, by the ton", width, float64(len(bins))*row+widget.Row+widget.Margin)
	footer = r.CutBottom(widget.Row)
	u.Text(footer, "In a duel, More switches a weapon between the kinds that it has.", widget.Small)
	u.Scroll("loadout", r, float64(len(bins))*row, func(r rect) {
		for i, bin := range bins {
			line := r.CutTop(row).Inset(0, widget.Gap/2)
			var buttons []widget.Action
			for _, munition := range bin.Weapon.Munitions() {
				button := widget.Button{
					Name: fmt.Sprint("bin ", i+1, " ", munition), Label: narrate.Capital(munition.String()),
					Tip: munitionTips[munition], Selected: munition == bin.Munition, Centered: true,
				}
				buttons = append(buttons, widget.Action{Button: button, Do: func() {
					if reloaded, err := m.Reloaded(i, munition); err == nil {
						changed(reloaded)
					}
				}})
			}
			u.Toolbar(line.CutRight(choices), buttons...)
			u.Text(line, fmt.Sprintf("%s · %s · %d shots", bin.Weapon.Name, m.Design.PartName(bin.Location), bin.Shots), widget.Body)
		}
	})
	return footer
}
