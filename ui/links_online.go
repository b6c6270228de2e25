package ui

import (
	"strings"

	"mechduel/game/online"
	"mechduel/ui/bylink"
)

// linkOnline is link, for play by link.
func (a *App) linkOnline() {
	a.byLink.Links = bylink.Links{Title: a.showTitle, Pasted: a.openLink}
	a.lobby.Links.Invite = a.byLink.Invite
}

func (a *App) showOnline() { a.byLink.ShowHome() }

func isLeagueLink(text string) bool { return strings.Contains(text, "#league=") }

func isLink(text string) bool { return online.IsLink(text) || isLeagueLink(text) }

func (a *App) openLink(text string) {
	if isLeagueLink(text) {
		a.leagues().OpenLink(text)
		return
	}
	a.byLink.Open(text)
}
