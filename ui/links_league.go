package ui

import "mechduel/ui/league"

func (a *App) leagues() *league.Host {
	return league.New(a.shell, a.files, a.lobby, a.fights, a.byLink, league.Links{Title: a.showTitle})
}

func (a *App) showLeagues() { a.leagues().ShowList() }
