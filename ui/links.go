package ui

import (
	"mechduel/game/library"
	"mechduel/rules"
	"mechduel/ui/campaigns"
	"mechduel/ui/careers"
	"mechduel/ui/challenges"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/gamemaster"
	"mechduel/ui/prefs"
	"mechduel/ui/setup"
	"mechduel/ui/title"
	"mechduel/ui/workshop"
)

// link tells each part where its buttons lead. No part knows the others' screens but through this.
func (a *App) link() {
	a.lobby.Links = setup.Links{Start: a.fights.Start, Back: a.showTitle, Customise: a.customise}
	a.fights.Links = fight.Links{
		Title: a.showTitle, NewDuel: a.lobby.Show, NewBattle: a.lobby.ShowBattle, SoloDuel: a.startSoloDuel,
	}
	a.gamemaster.Links = gamemaster.Links{Title: a.showTitle, Start: a.fights.Start}
	a.careers.Links = careers.Links{
		Title:      a.showTitle,
		Generators: func() { a.gamemaster.ShowGenerators(a.careers.ShowList) },
	}
	a.campaigns.Links = campaigns.Links{Title: a.showTitle, Workshop: a.customise}
	a.files.Hooks = files.Hooks{
		Flush:        a.flush,
		Imported:     a.catchUpWithImport,
		Open:         a.openItem,
		OpenImported: a.openImported,
		InUse:        func(item library.Item) bool { return a.fights.Showing() && a.files.Library.IsPlaying(item) },
	}
}

func (a *App) showTitle() {
	menu := title.Menu{
		Lessons:    a.fights.ShowLessons,
		SoloDuel:   a.startSoloDuel,
		Careers:    a.careers.ShowList,
		Campaigns:  a.campaigns.ShowList,
		QuickDuel:  func() { a.fights.Start(a.lobby.Default()) },
		NewDuel:    a.lobby.Show,
		Continue:   a.fights.Continuation(),
		Online:     a.showOnline,
		Leagues:    a.showLeagues,
		Battles:    a.lobby.ShowScenarios,
		Challenges: challenges.New(a.shell, a.files, a.fights, a.showTitle).Show,
		Table:      a.gamemaster.ShowChooser,
		Workshop:   func() { workshop.Open(a.shell, a.files, a.workshopLinks()) },
		Archive:    a.fights.ArchiveAction(),
		Rules:      func() { a.LookUp() },
		Settings:   func() { prefs.Show(a.shell, a.files.ShowFolder) },
		Files:      a.files.ShowFolder,
		Newcomer:   len(a.Settings().Lessons) == 0,
	}
	hasSomethingToLose := menu.Continue != nil || a.careers.Career() != nil || a.campaigns.Campaign() != nil
	menu.Warning = func() string {
		if !hasSomethingToLose {
			return ""
		}
		return a.files.FragileWarning()
	}
	if a.shell.Platform.CanQuit {
		menu.Quit = func() { a.quit = true }
	}
	a.shell.Show(title.New(menu, a.files.Roster))
}

// workshopLinks are for a visit that began at the title.
func (a *App) workshopLinks() workshop.Links {
	return workshop.Links{Use: a.lobby.ShowWith, UseLabel: "FIGHT WITH IT", Back: a.showTitle,
		PickStock: a.lobby.PickStock}
}

// customise opens the workshop from the picker.
func (a *App) customise(d *rules.Design, use func(*rules.Design), back func()) {
	links := workshop.Links{Use: use, UseLabel: "CHOOSE IT", Back: back, PickStock: a.lobby.PickStock}
	workshop.Customise(a.shell, a.files, links, d)
}

func (a *App) startSoloDuel() { a.fights.Start(a.lobby.Solo()) }

// openItem opens something of the library's, as what it is.
func (a *App) openItem(item library.Item) {
	switch item.Kind {
	case library.Duels:
		a.fights.Load(item.File)
	case library.Careers:
		a.careers.Open(item.File)
	case library.Campaigns:
		a.campaigns.Open(item.File)
	case library.Leagues:
		a.leagues().Open(item.File)
	default:
		a.gamemaster.Edit(item)
	}
}

// openImported opens an item but, while a duel is being set up, takes a scenario's map for that.
func (a *App) openImported(item library.Item) {
	if a.lobby.Showing() && item.Kind == library.Scenarios {
		a.lobby.UseMapOf(item)
		return
	}
	a.openItem(item)
}

func (a *App) catchUpWithImport(report library.Report) {
	a.lobby.Imported(report)
	a.campaigns.Imported(report)
	// There may now be a duel to continue.
	if _, atTitle := a.shell.Screen().(*title.Screen); atTitle && len(report.Items) > 0 {
		a.showTitle()
	}
	a.shell.Redraw()
}
