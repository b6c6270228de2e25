// Package remote is what the game and a server say to each other about a league, and the links that lead to one.
package remote

import (
	"errors"
	"strings"

	"mechduel/game/league"
	"mechduel/game/online"
)

// Link is a place in a league: the organiser's, or a member's. Whoever has it holds that place.
type Link struct {
	// Server is an address that online.Address has tidied.
	Server string
	ID     string
	Secret string
}

const (
	linkMark = "#league="
	duelMark = "#duel="
)

// String puts the secret after a #, which a browser never sends.
func (l Link) String() string { return l.Server + "/" + linkMark + l.ID + "." + l.Secret }

// Page is the address of the league's public page, which has no secret in it.
func (l Link) Page() string { return l.Server + "/leagues/" + l.ID }

func (l Link) route(more string) string { return l.Server + "/api/leagues/" + l.ID + more }

// ParseLink finds a league's link in some text, such as a whole message.
func ParseLink(text string) (Link, error) {
	if !strings.Contains(text, linkMark) {
		return Link{}, errors.New("that is not a league's link, which has “" + linkMark + "” in it")
	}
	// It has the shape of a duel's, and any duel's link in the same text is passed over.
	asDuel := strings.NewReplacer(duelMark, "#", linkMark, duelMark).Replace(text)
	link, err := online.ParseLink(asDuel)
	return Link(link), err
}

// WatchLink is the watchers' link to an online duel, which is its replay once it is over.
// Home is the address of the server that keeps the league, if one does.
func WatchLink(d league.Duel, home string) online.Link {
	if d.Server != "" {
		home = d.Server
	}
	return online.Link{Server: home, ID: d.ID, Secret: d.Watch}
}
