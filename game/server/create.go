package server

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net"
	"net/http"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/server/ledger"
	"mechduel/maps"
	"mechduel/rules"
)

// challenge asks for a duel. Each unit is a side of its own.
type challenge struct {
	// Units are roster models or designs' codes.
	Units   []string `json:"units"`
	Map     string   `json:"map"`
	Options []string `json:"options"`
}

// invitation is a new duel's secrets. They are told this once, and only their hashes are kept.
type invitation struct {
	ID    string   `json:"id"`
	Seats []string `json:"seats"`
	Watch string   `json:"watch"`
}

// seedBytes is the size of what decides a duel's dice.
const seedBytes = 16

// diceFor is the dice that a seed gives.
func diceFor(seed []byte) game.Dice {
	return game.Seeded(binary.BigEndian.Uint64(seed), binary.BigEndian.Uint64(seed[seedBytes/2:]))
}

func (s *Server) create(r *http.Request) (invitation, error) {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	if !s.addresses.get(address, s.limits.NewDuels.limiter).Allow() {
		return invitation{}, errTooFast
	}
	asked, err := readBody[challenge](r)
	if err != nil {
		return invitation{}, err
	}
	seed := make([]byte, seedBytes)
	_, _ = rand.Read(seed) // it never fails
	duel, err := s.duelFor(asked, diceFor(seed))
	if err != nil {
		return invitation{}, refusal{http.StatusUnprocessableEntity, err.Error()}
	}
	save, _, err := new(game.Recorder).Next(duel, true)
	if err != nil {
		return invitation{}, err
	}
	var seats []ledger.Seat
	secretFor := func(unit game.UnitID) string {
		secret := rand.Text()
		hash := sha256.Sum256([]byte(secret))
		seats = append(seats, ledger.Seat{SecretHash: hash[:], Unit: int(unit)})
		return secret
	}
	invited := invitation{ID: rand.Text(), Watch: secretFor(game.NoUnit)}
	for unit := range game.UnitID(len(asked.Units)) {
		invited.Seats = append(invited.Seats, secretFor(unit))
	}
	return invited, s.ledger.Create(r.Context(), invited.ID, seed, seats, save)
}

// duelFor sets up what was asked for. Names are only ever looked up, and never taken for the paths of files.
func (s *Server) duelFor(asked challenge, dice game.Dice) (duel *game.Duel, err error) {
	setup := game.Setup{Sheet: maps.BuiltIn(cmp.Or(asked.Map, "steiner")), TimeLimit: game.DefaultTimeLimit}
	if setup.Sheet == nil {
		return nil, fmt.Errorf("the maps are %q", maps.Keys())
	}
	if len(asked.Units) < 2 || len(asked.Units) > game.MaxUnits {
		return nil, fmt.Errorf("a duel has 2 to %d units", game.MaxUnits)
	}
	if setup.Options, err = game.ExpandOptions(asked.Options); err != nil {
		return nil, err
	}
	for i, name := range asked.Units {
		design, err := s.design(name)
		if err != nil {
			return nil, err
		}
		team := game.Team(i)
		mech := rules.NewMech(design, rules.DefaultPilot())
		entrant := game.Entrant{Name: team.String(), Player: team.String(), Team: team, Mech: mech}
		setup.Entrants = append(setup.Entrants, entrant)
	}
	return game.NewDuel(setup, dice)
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
