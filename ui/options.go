package ui

import (
	"maps"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func optionBox(u *widget.UI, r rect, s *game.Setup, o game.Option) {
	title, on := o.Title, slices.Contains(s.Options, o.Name)
	if !o.Printed && !o.ForQuads() {
		title += " (house rule)"
	}
	if u.Checkbox(r, title, o.Summary, &on) {
		chosen := slices.DeleteFunc(slices.Clone(s.Options), func(name string) bool { return name == o.Name })
		if on {
			chosen = append(chosen, o.Name)
		}
		s.Options, _ = game.ExpandOptions(chosen)
	}
}

// optionsDialog edits a set-up's optional rules.
type optionsDialog struct {
	*App
	setup *game.Setup
	done  func()
	// page is 0 for the duel's own rules, and 1 for the quads'.
	page    int
	setName string
}

// showOptions edits a set-up's optional rules, and calls done when that is over.
func (a *App) showOptions(s *game.Setup, done func()) {
	a.openDialog(&optionsDialog{App: a, setup: s, done: done})
}

func (d *optionsDialog) Frame(u *widget.UI) {
	const width, height, row, setsWidth = 1000, 612, 41, 270
	r := u.Modal("Optional rules", width, height)
	sets := r.CutRight(setsWidth)
	r.CutRight(2 * widget.Margin)
	widget.Choice(u, "rules", r.CutTop(widget.Row), &d.page, "Duels and arenas", "Four-legged 'Mechs")
	r.CutTop(widget.Gap)
	options := slices.DeleteFunc(game.Options(), func(o game.Option) bool { return !o.AppliesTo(d.setup.Sheet) || o.ForQuads() != (d.page == 1) })
	for _, o := range options {
		optionBox(u, r.CutTop(row), d.setup, o)
	}
	u.ArrowsMoveFocus()
	footer := sets.CutBottom(widget.Row)
	d.sets(u, sets)
	u.Trailing(&footer, action("None", "", func() { d.setup.Options = nil }), primary("Done", widget.Escape, func() { d.closeDialog(); d.done() }))
}

// sets lists the group's named sets of rules, and saves the present choice as one.
func (d *optionsDialog) sets(u *widget.UI, r rect) {
	const row = widget.Row + widget.Gap
	u.Text(r.CutTop(widget.Row), "YOUR GROUP'S SETS", widget.Caption)
	u.TextField("set name", r.CutTop(row).Inset(0, widget.Gap/2), &d.setName, "A name for these choices", 30)
	name, save := strings.TrimSpace(d.setName), widget.Button{Label: "Save as a set", Centered: true}
	if name == "" {
		save.Refusal = rules.Refusal("type a name first")
	}
	change := func(edit func(map[string][]string)) {
		d.ChangeSettings(func(s *settings.Settings) {
			if s.Sets = maps.Clone(s.Sets); s.Sets == nil {
				s.Sets = map[string][]string{}
			}
			edit(s.Sets)
		})
	}
	if u.Button(r.CutTop(row).Inset(0, widget.Gap/2), save) {
		change(func(sets map[string][]string) { sets[name] = append([]string{}, d.setup.Options...) })
		d.setName = ""
	}
	names := slices.Sorted(maps.Keys(d.settings.Sets))
	u.Scroll("sets", r.Inset(0, widget.Margin), float64(len(names))*row, func(r rect) {
		for _, name := range names {
			line := r.CutTop(row).Inset(0, widget.Gap/2)
			options, _ := game.ExpandOptions(d.settings.Sets[name])
			if u.Button(line.CutRight(widget.Row), widget.Button{Name: "forget " + name, Label: "×", Centered: true, Look: widget.Flat, Tip: "Forget this set."}) {
				change(func(sets map[string][]string) { delete(sets, name) })
			}
			if u.Button(line, widget.Button{Name: "set " + name, Label: name, Selected: slices.Equal(options, d.setup.Options)}) {
				d.setup.Options = options
			}
		}
	})
}
