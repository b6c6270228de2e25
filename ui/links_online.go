package ui

func (a *App) showOnline() { a.Say("Playing by link is not in this build.") }
