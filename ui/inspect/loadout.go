package inspect

import (
	"fmt"
	"slices"

	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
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

// Loadout is a dialog, with no buttons yet, that chooses what each bin holds. It calls back with any change.
func Loadout(u *widget.UI, m *rules.Mech, changed func(rules.Mech)) widget.Dialog {
	const choicesWidth = 330
	body := func(r *rect) {
		for i, bin := range m.Design.Bins {
			line := r.CutTop(widget.Row)
			choices := munitionActions(m, i, changed)
			if u.Compact() {
				u.Toolbar(r.CutTop(u.Row()), choices...)
			} else {
				u.Toolbar(line.CutRight(choicesWidth), choices...)
			}
			place := m.Design.PartName(bin.Location)
			u.Text(line, fmt.Sprintf("%s · %s · %d shots", bin.Weapon.Name, place, bin.Shots), widget.Body)
			r.CutTop(widget.Gap)
		}
	}
	return widget.Dialog{
		Title: "Ammunition, by the ton",
		Width: 620,
		Body:  body,
		Note:  "In a duel, More switches a weapon between the kinds that it has.",
	}
}

func munitionActions(m *rules.Mech, index int, changed func(rules.Mech)) []widget.Action {
	bin := m.Design.Bins[index]
	var actions []widget.Action
	for _, munition := range bin.Weapon.Munitions() {
		fill := widget.NewAction(narrate.Capital(munition.String()), "", func() {
			if reloaded, err := m.Reloaded(index, munition); err == nil {
				changed(reloaded)
			}
		})
		fill.Selected = munition == bin.Munition
		actions = append(actions, fill.Named(fmt.Sprint("bin ", index+1, " ", munition)).WithTip(munitionTips[munition]))
	}
	return widget.Centered(actions)
}
