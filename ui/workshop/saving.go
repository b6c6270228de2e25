package workshop

import (
	"mechduel/game/mtf"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// save puts the design in the roster. It asks before replacing one of the same name that was not being worked on.
func (s *Screen) save(then func(*rules.Design)) {
	designs := s.files.Roster
	name := s.design.Name()
	store := func() {
		stored, err := designs.Replace(s.design)
		if err != nil {
			s.shell.Report("The design was not saved", err)
			return
		}
		s.saved = stored
		s.moveTo(work{draft: s.draft, stock: s.stock}) // it is no longer unfinished
		then(stored)
	}
	namesake := designs.Find(name)
	switch {
	case designs.IsBuiltIn(name):
		s.shell.Say("The game has its own " + name + ". Give yours another model name.")
		s.shell.UI.Focus("model")
	case namesake == nil || namesake == s.saved || namesake.Name() != name || designs.Holds(s.design):
		store()
	default:
		replace := widget.NewAction("Replace it", "R", func() {
			s.shell.CloseDialog()
			store()
		})
		text := "Your roster has a different " + name + ". To keep both, give this one another model name."
		s.shell.Message("Replace your "+name+"?", text, s.shell.Dismiss("Cancel"), replace)
	}
}

func (s *Screen) announceSaved(d *rules.Design) {
	s.shell.Say("The " + d.Name() + " is in your roster, under Yours.")
}

func (s *Screen) showSharing() {
	d := s.design
	code, err := roster.Code(d)
	if err != nil {
		s.shell.Report("The design has no code", err)
		return
	}
	sh := s.shell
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
	actions = append(actions, ours.WithDetail("With its paint and TICs"), megaMek.WithDetail("For MegaMek"))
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
