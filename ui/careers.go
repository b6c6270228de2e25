package ui

func (a *App) showCareers() {}
