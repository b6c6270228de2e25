package ui

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/library"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// showCareers lists the careers, and leads to a new one.
func (a *App) showCareers() {
	const width, height = 760, 400
	careers := a.newFileList(library.Careers, "career", "no career has been begun yet")
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("Careers", width, height)
		footer := r.CutBottom(widget.Row)
		r.CutBottom(widget.Margin)
		opened := careers.draw(u, r)
		open := foremost(careers.action("Open", widget.Enter, a.openItem))
		if opened {
			open.Do()
		}
		u.Trailing(&footer,
			action("GM's generators", "G", func() { a.showGenerators(a.showCareers) }),
			action("Import…", "Ctrl+O", func() { a.pick("Open a career", career.Extension) }),
			careers.deleteAction(), a.dismiss("Back"), action("New career", "N", a.showEnlistment), open,
		)
	}))
	careers.refresh()
	if len(careers.all) == 0 {
		a.showEnlistment()
	}
}

func (a *App) openCareer(name string) {
	a.career.flush()
	c, damage, err := career.Open(a.platform.Files, name, a.roster)
	if a.report("The career could not be opened, and is left as it is", err); err != nil {
		return
	}
	if a.liveCareer(c, name); damage != nil {
		a.message("This is the last good copy", damage.Error()+"\nThe damaged file has been moved to the folder “unreadable”.", a.dismiss("Close"))
	}
}

// adoptCareer gives a career a file of its own, and opens it.
func (a *App) adoptCareer(c *career.Career) {
	name, err := career.Place(a.platform.Files, c)
	a.liveCareer(c, name)
	a.career.Changed()
	a.report("This career may not be saved", err)
}

var attributeUses = [career.Attributes]string{
	"How fast wounds heal, and how brawls go.", "Added to Initiative in every turn.", "Seeing trouble coming, between bouts.",
	"Makes training cheaper.", "Your first Reputation, and talking your way out.",
}

// showEnlistment creates a MechWarrior.
func (a *App) showEnlistment() {
	const width, height, row = 700, 510, 36
	w, mortal, fair, quirks := career.Newcomer(""), false, true, false
	begin := func() {
		var options []string
		if fair {
			options = append(options, game.FairFight().Name)
		}
		if quirks {
			options = append(options, game.OptionQuirks)
		}
		c, err := career.Begin(w, mortal, options, a.platform.Seed(), a.roster)
		if a.report("The career could not be begun", err); err == nil {
			a.adoptCareer(c)
		}
	}
	a.openDialog(viewFunc(func(u *widget.UI) {
		r := u.Modal("A new MechWarrior", width, height)
		footer := r.CutBottom(widget.Row)
		u.TextField("warrior's name", r.CutTop(widget.Row), &w.Name, "Your name", 40)
		r.CutTop(widget.Margin)
		figure := func(label, use string, value *int, low, high int) {
			line := r.CutTop(row)
			inspect.Figure(u, new(line.CutLeft(200)), label, value, low, high, 1)
			u.Text(line.CutTop(inspect.Row).Inset(widget.Margin, 0), use, widget.Small)
		}
		for each := range career.Attributes {
			figure(each.String(), attributeUses[each]+" 1 point each.", &w.Attributes[each], career.LeastAttribute, career.MostAttribute)
		}
		figure("Gunnery", "The base number for every shot: lower is better. 2 points each.", &w.Gunnery, career.BestGunnery, career.WorstGunnery)
		figure("Piloting", "For staying upright, and for kicks: lower is better. 2 points each.", &w.Piloting, career.BestPiloting, career.WorstPiloting)
		sum, left := r.CutTop(row), widget.Label.In(widget.Accent)
		if w.PointsLeft() < 0 {
			left.Color = widget.Bad
		}
		u.Text(sum.CutLeft(200+widget.Margin), fmt.Sprint("Points left: ", w.PointsLeft()), left)
		u.Text(sum, fmt.Sprintf("Reputation %d (6 + Charisma − Gunnery − Piloting): %s", w.InitialReputation(), w.InitialReputation().Standing()), widget.Body)
		u.Checkbox(r.CutTop(44), game.FairFight().Title, game.FairFight().Summary, &fair)
		u.Checkbox(r.CutTop(44), "Chassis quirks", "Some 'Mechs have tricks and weak spots, in the arena and in the repair bay.", &quirks)
		u.Checkbox(r.CutTop(44), "Death is final", "Otherwise a killing blow means months in hospital. This cannot be changed later.", &mortal)
		start := primary("Begin the career", widget.Enter, begin)
		start.Refusal = w.CanBegin()
		u.Trailing(&footer, a.dismiss("Back"), start)
	}))
	a.ui.Focus("warrior's name")
}
