package setup

import (
	"maps"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/rules"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// drawOption is the checkbox for one optional rule, which it cuts off r.
func drawOption(u *widget.UI, r *rect, s *game.Setup, o game.Option) {
	title := o.Title
	if !o.Printed && !o.ForQuads() {
		title += " (house rule)"
	}
	on := slices.Contains(s.Options, o.Name)
	if !u.Option(r, title, o.Summary, &on) {
		return
	}
	chosen := slices.DeleteFunc(slices.Clone(s.Options), func(name string) bool { return name == o.Name })
	if on {
		chosen = append(chosen, o.Name)
	}
	s.Options, _ = game.ExpandOptions(chosen)
}

type optionsPage uint8

const (
	duelRules optionsPage = iota
	quadRules
)

// optionsDialog edits a set-up's optional rules.
type optionsDialog struct {
	shell   *shell.Shell
	setup   *game.Setup
	page    optionsPage
	setName string
}

// PickRules edits a set-up's optional rules, and calls done when that is over.
func (l *Lobby) PickRules(s *game.Setup, done func()) {
	d := &optionsDialog{shell: l.shell, setup: s}
	l.shell.Dialog(func(u *widget.UI) widget.Dialog {
		options := widget.Column{Weight: 72, Draw: func(r *rect) { d.drawOptions(u, r) }}
		sets := widget.Column{Weight: 27, Draw: func(r *rect) { d.drawSets(u, r) }}
		return widget.Dialog{
			Title:   "Optional rules",
			Width:   1000,
			Body:    func(r *rect) { u.Columns(r, 2*widget.Margin, options, sets) },
			Buttons: []widget.Action{widget.NewAction("None", "", func() { s.Options = nil }), l.doneAction(done)},
		}
	})
}

func (d *optionsDialog) drawOptions(u *widget.UI, r *rect) {
	// One height for both pages, so that their tabs stay under the mouse.
	const height = 540
	widget.Choice(u, "rules", r.CutTop(u.Row()), &d.page, "Duels and arenas", "Four-legged 'Mechs")
	r.CutTop(widget.Gap)
	list := func(r *rect) {
		for _, o := range game.Options() {
			if o.AppliesTo(d.setup.Sheet) && o.Suits(d.setup.Rules()) && o.ForQuads() == (d.page == quadRules) {
				drawOption(u, r, d.setup, o)
			}
		}
		u.ArrowsMoveFocus()
	}
	if u.Compact() {
		list(r)
		return
	}
	u.Page("options", u.Stretch(r, height), list)
}

// drawSets lists the group's named sets of rules, and saves the present choice as one.
func (d *optionsDialog) drawSets(u *widget.UI, r *rect) {
	nextRow := func() rect { return r.CutTop(u.Row()+widget.Gap).Inset(0, widget.Gap/2) }
	u.Text(r.CutTop(widget.Row), "YOUR GROUP'S SETS", widget.Caption)
	u.TextField("set name", nextRow(), &d.setName, "A name for these choices", 30)
	save := widget.NewAction("Save as a set", "", d.saveSet)
	save.Centered = true
	if strings.TrimSpace(d.setName) == "" {
		save.Refusal = rules.Refusal("type a name first")
	}
	u.Act(nextRow(), save)
	r.CutTop(widget.Margin)

	sets := d.shell.Settings().Sets
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		row := nextRow()
		forget := widget.NewAction("×", "", func() {
			d.changeSets(func(sets map[string][]string) { delete(sets, name) })
		})
		forget.Centered = true
		forget.Look = widget.Flat
		u.Act(row.CutRight(u.Row()), forget.Named("forget "+name).WithTip("Forget this set."))

		options, _ := game.ExpandOptions(sets[name])
		use := widget.NewAction(name, "", func() { d.setup.Options = options })
		use.Selected = slices.Equal(options, d.setup.Options)
		u.Act(row, use.Named("set "+name))
	}
}

func (d *optionsDialog) saveSet() {
	name := strings.TrimSpace(d.setName)
	d.changeSets(func(sets map[string][]string) { sets[name] = append([]string{}, d.setup.Options...) })
	d.setName = ""
}

// changeSets edits a copy, since others may hold the settings as they were.
func (d *optionsDialog) changeSets(edit func(map[string][]string)) {
	d.shell.ChangeSettings(func(s *settings.Settings) {
		sets := map[string][]string{}
		maps.Copy(sets, s.Sets)
		edit(sets)
		s.Sets = sets
	})
}
