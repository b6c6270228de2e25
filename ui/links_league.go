package ui

func (a *App) showLeagues() { a.Say("Leagues are not in this build.") }
