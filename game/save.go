package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Version is the release's, which build.sh sets.
var Version = "(development build)"

// MaxSaveSize is the limit, in bytes, on a saved duel.
const MaxSaveSize = 64 << 20

const (
	saveKind   = "mechduel duel"
	saveFormat = 1
)

type saveHead struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

type savedDuel struct {
	saveHead
	Setup    savedSetup `json:"setup"`
	State    *State     `json:"state"`
	Dice     Dice       `json:"dice"`
	Undo     []Moment   `json:"undo"`
	Turns    []Moment   `json:"turns"`
	Commands []Given    `json:"commands"`
	Events   []Record   `json:"events"`
}

type savedSetup struct {
	Map        *maps.Sheet    `json:"map"`
	Entrants   []savedEntrant `json:"entrants"`
	Options    []string       `json:"options"`
	TimeLimit  int            `json:"time_limit"`
	TagTeam    bool           `json:"tag_team"`
	PickStarts bool           `json:"pick_starts"`
	Celsius    int            `json:"celsius,omitempty"`
	Simulated  bool           `json:"simulated,omitempty"`
	Gamemaster bool           `json:"gamemaster,omitempty"`
	OwnDice    bool           `json:"own_dice,omitempty"`
}

type savedEntrant struct {
	Name   string          `json:"name"`
	Player string          `json:"player"`
	Team   Team            `json:"team"`
	Design rules.Blueprint `json:"design"`
	// Weapons is the rows of the weapons table that the duel is played with.
	Weapons  rules.Armory `json:"weapons"`
	Mech     rules.Mech   `json:"mech"`
	Computer Seat         `json:"computer,omitzero"`
}

// Save writes the whole duel, with its map and designs, as JSON.
func (d *Duel) Save() ([]byte, error) {
	setup := d.state.Setup()
	saved := savedDuel{
		saveHead{saveKind, saveFormat},
		savedSetup{setup.Sheet, nil, setup.Options, setup.TimeLimit, setup.TagTeam, setup.PickStarts, setup.Celsius, setup.Simulated, setup.Gamemaster, setup.OwnDice},
		d.state, d.Dice, d.undo, d.turns, d.commands, d.log,
	}
	for _, e := range setup.Entrants {
		design := e.Mech.Design
		saved.Setup.Entrants = append(saved.Setup.Entrants, savedEntrant{e.Name, e.Player, e.Team, design.Blueprint, design.Weapons(), e.Mech, e.Computer})
	}
	return json.Marshal(saved)
}

// Load reads a saved duel. It takes the state as recorded, and re-runs nothing.
func Load(name string, r io.Reader) (*Duel, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSaveSize+1))
	fault := &textfile.Error{File: name}
	if err != nil {
		fault.Cause = textfile.Cause(err)
		return nil, fault
	}
	if len(data) > MaxSaveSize {
		fault.Cause = "the file is over the limit of 64 MB"
		return nil, fault
	}
	data = []byte(textfile.Clean(data))
	var head saveHead
	switch err = json.Unmarshal(data, &head); {
	case err != nil:
	case head.Kind != saveKind || head.Format < 1:
		fault.Cause = "this is not a saved duel"
		return nil, fault
	case head.Format > saveFormat:
		fault.Cause = fmt.Sprintf("this duel was saved by a newer version of the game (format %d); update the game to open it", head.Format)
		return nil, fault
	default:
		var d *Duel
		if d, err = decodeDuel(data); err == nil {
			return d, nil
		}
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		fault.Line = 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
	}
	fault.Cause = "the save is damaged: " + err.Error()
	return nil, fault
}

func decodeDuel(data []byte) (*Duel, error) {
	var saved savedDuel
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, err
	}
	m, err := saved.Setup.match()
	if err != nil {
		return nil, err
	}
	d := &Duel{saved.Dice, saved.State, saved.Turns, saved.Commands, saved.Events, saved.Undo}
	return d, d.adopt(m)
}

func (s savedSetup) match() (*match, error) {
	setup := Setup{
		Sheet: s.Map, Options: s.Options, TimeLimit: s.TimeLimit, TagTeam: s.TagTeam, PickStarts: s.PickStarts,
		Celsius: s.Celsius, Simulated: s.Simulated, Gamemaster: s.Gamemaster, OwnDice: s.OwnDice,
	}
	for _, e := range s.Entrants[:min(len(s.Entrants), MaxUnits+1)] {
		for i := range e.Weapons {
			if err := e.Weapons[i].Validate(); err != nil {
				return nil, err
			}
		}
		var err error
		if e.Mech.Design, err = rules.Build(e.Design, e.Weapons); err != nil {
			return nil, err
		}
		setup.Entrants = append(setup.Entrants, Entrant{e.Name, e.Player, e.Team, e.Mech, e.Computer})
	}
	return newMatch(setup)
}
