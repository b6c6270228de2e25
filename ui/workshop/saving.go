package workshop

import (
	"mechduel/game/mtf"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

func (s *Screen) save(then func(*rules.Design)) {
	saveDesign(s.shell, s.files.Roster, s.design, s.saved, func(stored *rules.Design) {
		s.saved = stored
		s.moveTo(work{draft: s.draft, stock: s.stock, touched: s.refit != nil}) // it is no longer unfinished
		then(stored)
	})
}

func (s *Screen) saveAction() widget.Action {
	return widget.NewAction("Save", "Ctrl+S", func() { s.save(func(d *rules.Design) { announceSaved(s.shell, d) }) })
}

// saveDesign puts one in the roster. It asks before replacing a namesake, unless that is what was being edited.
func saveDesign(sh *shell.Shell, designs *roster.Roster, d, edited *rules.Design, then func(*rules.Design)) {
	name := d.Name()
	store := func() {
		stored, err := designs.Replace(d)
		if err != nil {
			sh.Report("The design was not saved", err)
			return
		}
		then(stored)
	}
	namesake := designs.Find(name)
	switch {
	case designs.IsBuiltIn(name):
		sh.Say("The game has its own " + name + ". Give yours another model name.")
		sh.UI.Focus("model")
	case namesake == nil || namesake == edited || namesake.Name() != name || designs.Holds(d):
		store()
	default:
		replace := widget.NewAction("Replace it", "R", func() {
			sh.CloseDialog()
			store()
		})
		text := "Your roster has a different " + name + ". To keep both, give this one another model name."
		sh.Message("Replace your "+name+"?", text, sh.Dismiss("Cancel"), replace)
	}
}

func announceSaved(sh *shell.Shell, d *rules.Design) {
	sh.Say("The " + d.Name() + " is in your roster, under Yours.")
}

func showSharing(sh *shell.Shell, d *rules.Design) {
	code, err := roster.Code(d)
	if err != nil {
		sh.Report("The design has no code", err)
		return
	}

	actions := []widget.Action{
		widget.NewAction("Copy the code", "C", func() { sh.Copy(d.Name(), code) }).WithDetail("To paste into a message"),
	}
	if page := sh.Platform.Address; page != "" {
		link := widget.NewAction("Copy a link", "L", func() { sh.Copy(d.Name(), page+"#"+code) })
		actions = append(actions, link.WithDetail("It opens the design here"))
	}
	ours := widget.NewAction(sh.ExportWord()+" the design", "D", func() {
		data, err := roster.WriteDesign(d)
		sh.Export(d.Name(), ".toml", data, err)
	})
	megaMek := widget.NewAction(sh.ExportWord()+" an .mtf", "M", func() { sh.Export(d.Name(), ".mtf", mtf.Write(d), nil) })
	actions = append(actions, ours.WithDetail("With its paint and TICs"))
	if d.IsMech() {
		actions = append(actions, megaMek.WithDetail("For MegaMek"))
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		return widget.Dialog{
			Title:   "Share the " + d.Name(),
			Width:   560,
			Body:    func(r *rect) { u.Grid(r, 2, widget.Tall+widget.Gap, actions...) },
			Buttons: []widget.Action{sh.Dismiss("Done").AsPrimary()},
			Note:    "A code is pasted in the workshop, under New….",
		}
	})
}
