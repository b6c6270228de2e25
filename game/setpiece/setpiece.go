// Package setpiece is the scenarios that come with the game.
package setpiece

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps"
	"mechduel/maps/textfile"

	"github.com/pelletier/go-toml/v2"
)

//go:embed setpieces.toml
var piecesTOML string

// Piece is one scenario.
type Piece struct {
	Key, Title, Briefing string
	// Script is its set-up, in the notation of a text duel.
	Script string `toml:"setup"`
}

// All lists them, the simplest first. The caller must not alter it.
var All = sync.OnceValue(func() []Piece {
	var file struct{ Piece []Piece }
	err := toml.NewDecoder(strings.NewReader(piecesTOML)).DisallowUnknownFields().Decode(&file)
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return file.Piece
})

// Setup has a person play the first side, and a veteran the others.
func (p Piece) Setup(designs *roster.Roster) (game.Setup, error) {
	d, err := script.Run(textfile.File{Name: p.Title, Text: p.Script}, designs)
	if err != nil {
		return game.Setup{}, err
	}
	setup := *d.State().Setup()
	plan := *setup.Sheet
	plan.Name = p.Title
	setup.Sheet = maps.NewSheet(plan, setup.Sheet.At)
	setup.Entrants = slices.Clone(setup.Entrants)
	for i := range setup.Entrants {
		e := &setup.Entrants[i]
		e.Player = e.Team.String()
		e.Mech = e.Mech.Clone()
		e.Mech.Refit(e.Mech.Design.Stock())
		if e.Team > 0 {
			e.Computer.Level = game.Veteran
		}
	}
	return setup, nil
}
