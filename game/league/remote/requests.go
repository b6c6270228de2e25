package remote

import (
	"context"
	"fmt"

	"mechduel/game/league"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/maps/textfile"
)

// Revision counts the changes to a league on a server. A new one is at 1.
type Revision int

// DuelTerms are those of every fixture played by link. Each member fights in the 'Mech that the league has for them.
func DuelTerms() online.Terms { return online.Terms{FixedMechs: true} }

// Upload asks a server to keep a league.
type Upload struct {
	// League is the text of its file.
	League string `json:"league"`
}

// Founding is a new league's id and its organiser's secret, which is told only this once.
type Founding struct {
	ID        string `json:"id"`
	Organiser string `json:"organiser"`
}

// View is a league as one link's holder sees it.
type View struct {
	Revision Revision `json:"revision"`
	// You is the holder's number, and 0 for the organiser.
	You league.MemberID `json:"you"`
	// League is the text of its file. It is left out for one who has that revision already.
	League string `json:"league,omitempty"`
	// Secrets has each member's, for the organiser alone.
	Secrets map[league.MemberID]string `json:"secrets,omitempty"`
}

// Read reads the view's league.
func (v View) Read(designs *roster.Roster) (league.League, error) {
	f, err := league.Read(textfile.File{Name: "the server's league", Text: v.League}, designs)
	return f.League, err
}

// Request is a change, and the revision that it was made to.
type Request struct {
	Revision *Revision `json:"revision"`
	league.Order
}

// Opening asks for a fixture's duel.
type Opening struct {
	Revision *Revision         `json:"revision"`
	Fixture  *league.FixtureID `json:"fixture"`
}

// Closing takes a league off its server.
type Closing struct {
	Revision *Revision `json:"revision"`
}

// Put puts a league on a server, and gives the organiser's link.
func Put(ctx context.Context, server string, l league.League) (Link, error) {
	text, err := league.Write(league.File{League: l}.ForOthers())
	if err != nil {
		return Link{}, err
	}
	founded, err := online.Call[Founding](ctx, server+"/api/leagues", "", Upload{League: string(text)})
	return Link{Server: server, ID: founded.ID, Secret: founded.Organiser}, err
}

// Look is how the league stands, for one who has some revision of it, or 0.
func Look(ctx context.Context, link Link, has Revision) (View, error) {
	return online.Get[View](ctx, link.route(fmt.Sprint("?has=", has)), link.Secret)
}

// Change makes a change to the league at some revision.
func Change(ctx context.Context, link Link, revision Revision, c league.Change) (View, error) {
	order, err := league.OrderFor(c)
	if err != nil {
		return View{}, err
	}
	return online.Call[View](ctx, link.route("/changes"), link.Secret, Request{Revision: &revision, Order: order})
}

// Open has the server open a fixture's duel, unless it has. Each member's secret holds their seat at it.
func Open(ctx context.Context, link Link, revision Revision, id league.FixtureID) (View, error) {
	return online.Call[View](ctx, link.route("/duels"), link.Secret, Opening{Revision: &revision, Fixture: &id})
}

// Close takes the league off its server, and gives it as it was at the last. Its duels stay there.
func Close(ctx context.Context, link Link, revision Revision) (View, error) {
	return online.Call[View](ctx, link.route("/close"), link.Secret, Closing{Revision: &revision})
}
