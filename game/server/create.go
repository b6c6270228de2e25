package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"unicode/utf8"

	"mechduel/game"
	"mechduel/game/online"
	"mechduel/game/roster"
	"mechduel/game/scenario"
	"mechduel/game/server/ledger"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

func (s *Server) create(r *http.Request) (invited online.Invitation, err error) {
	if err := s.mayCreate(r); err != nil {
		return invited, err
	}
	asked, err := readBody[online.Challenge](r, s.limits.UploadBytes)
	if err != nil {
		return invited, err
	}
	setup, err := s.setupFor(asked)
	if err != nil {
		return invited, againstTheRules(err)
	}
	wanted := opening{id: rand.Text(), setup: setup, terms: asked.Terms, atOnce: !asked.Lobby}
	secretFor := func(seat online.SeatID) string {
		secret, kept := newSecret(seat)
		wanted.secrets = append(wanted.secrets, kept)
		return secret
	}
	invited = online.Invitation{ID: wanted.id, Watch: secretFor(online.Watcher)}
	for seat := range online.SeatsOf(&setup) {
		invited.Seats = append(invited.Seats, secretFor(online.SeatID(seat)))
	}
	if setup.Gamemaster {
		invited.Gamemaster = secretFor(online.Gamemaster)
	}
	return invited, s.open(r.Context(), wanted)
}

// setupFor is what was asked for. Names are only ever looked up, and never taken for the paths of files.
func (s *Server) setupFor(asked online.Challenge) (setup game.Setup, err error) {
	if asked.Scenario != "" {
		return scenario.Read(textfile.File{Name: "the scenario", Text: textfile.Clean([]byte(asked.Scenario))}, s.designs)
	}
	setup = scenario.On(maps.BuiltIn(cmp.Or(asked.Map, "steiner")))
	if setup.Sheet == nil {
		return setup, fmt.Errorf("the maps are %q", maps.Keys())
	}
	if len(asked.Units) < 2 || len(asked.Units) > game.MaxUnits {
		return setup, fmt.Errorf("a duel has 2 to %d units", game.MaxUnits)
	}
	if setup.Options, err = game.ExpandOptions(asked.Options); err != nil {
		return setup, err
	}
	for i, name := range asked.Units {
		design, err := s.design(name)
		if err != nil {
			return setup, err
		}
		team := game.Team(i)
		mech := rules.NewMech(design, rules.DefaultPilot())
		entrant := game.Entrant{Name: team.String(), Player: team.String(), Team: team, Mech: mech}
		if i < len(asked.Computer) {
			entrant.Computer.Level = asked.Computer[i]
		}
		setup.Entrants = append(setup.Entrants, entrant)
	}
	return setup, nil
}

func (s *Server) design(name string) (*rules.Design, error) {
	if roster.HasCode(name) {
		return roster.ReadCode(name, s.designs.Armory)
	}
	if design := s.designs.Find(name); design != nil {
		return design, nil
	}
	return nil, fmt.Errorf("the roster has no model %.60q", name)
}

// opening is a duel that is to be opened.
type opening struct {
	// id is 26 letters, as rand.Text gives.
	id    string
	setup game.Setup
	terms online.Terms
	// secrets hold the seats of online.SeatsOf, the gamemaster's and the watchers'.
	secrets []ledger.Seat
	// atOnce skips the lobby.
	atOnce bool
}

// open stores a new duel. It gives ledger.ErrTaken if there is one with that id.
func (s *Server) open(ctx context.Context, o opening) error {
	o.setup.Entrants = slices.Clone(o.setup.Entrants)
	if err := cmp.Or(o.terms.Validate(), fitForOnline(&o.setup)); err != nil {
		return againstTheRules(err)
	}
	if err := s.hasRoomFor(ctx, &o.setup); err != nil {
		return err
	}
	t := &table{id: o.id}
	_, _ = rand.Read(t.seed[:]) // it never fails
	first := standing{lobby: &o.setup}
	first.room.Room = online.Room{Terms: o.terms, Limits: o.setup.Limits, Seats: online.SeatsOf(&o.setup)}
	if o.atOnce {
		if err := first.begin(t.seed); err != nil {
			return againstTheRules(err)
		}
	}
	change, err := t.changeTo(first)
	if err != nil {
		return err
	}
	return s.ledger.Create(ctx, o.id, t.seed, o.secrets, change)
}

// fitForOnline tidies a set-up's names, and says why it cannot be played here, if it cannot.
func fitForOnline(setup *game.Setup) error {
	for i := range setup.Entrants {
		e := &setup.Entrants[i]
		e.Name = cmp.Or(online.OneLine(e.Name), e.Team.String())
		e.Player = online.OneLine(e.Player)
		if max(utf8.RuneCountInString(e.Name), utf8.RuneCountInString(e.Player)) > online.LongestName {
			return fmt.Errorf("a name has at most %d letters", online.LongestName)
		}
		if err := roster.Admit(setup.Limits, e.Mech.Design); err != nil {
			return err
		}
	}
	if setup.Rules().Battle {
		return errors.New("a battle is fought at one screen: only a duel can be played by link")
	}
	if err := setup.Validate(); err != nil {
		return err
	}
	switch {
	case setup.OwnDice:
		return errors.New("online, the server rolls the dice")
	case len(online.SeatsOf(setup)) == 0:
		return errors.New("a duel online needs a seat for a person")
	}
	return nil
}

func (s *Server) hasRoomFor(ctx context.Context, setup *game.Setup) error {
	isComputer := func(e game.Entrant) bool { return e.Computer.Taken() }
	if slices.ContainsFunc(setup.Entrants, isComputer) && s.thinkers.backlog() >= s.limits.Backlog {
		return refuse(http.StatusTooManyRequests, "the server is too busy to play another seat: try again later")
	}
	stored, err := s.ledger.Count(ctx)
	if err == nil && stored >= s.limits.Duels {
		return refuse(http.StatusTooManyRequests, "the server holds as many duels as it may")
	}
	return err
}
