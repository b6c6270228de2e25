package game

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"mechduel/maps"
	"mechduel/rules"
)

// Version is the release's, which build.sh sets.
var Version = "(development build)"

// MaxSaveSize is the limit, in bytes, on a saved duel.
const MaxSaveSize = 64 << 20

const (
	saveKind = "mechduel duel"
	// saveFormat is the newest. The third adds vibrabombs, collars and shots at a torso ring, and the fourth
	// battles and the kinds of unit that are not 'Mechs. The fifth adds a MechWarrior's abilities and injuries,
	// the sixth the computer's master level, and the seventh the House campaign's rules.
	saveFormat = 7
)

type saveHead struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

type savedSetup struct {
	Ruleset    string         `json:"ruleset,omitempty"`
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
	Mission    Mission        `json:"mission,omitzero"`
	Batteries  []Battery      `json:"batteries,omitempty"`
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
	Mounted  bool         `json:"mounted,omitempty"`
}

// savedDuel is the JSON object that a save begins with. Any lines after it are each a savedStep.
type savedDuel struct {
	saveHead
	Label Label      `json:"label,omitzero"`
	Setup savedSetup `json:"setup"`
	State *State     `json:"state"`
	savedHistory
}

// savedHistory is all of a duel but its set-up and its present state.
// Each of its moments, those of Undo and then those of Turns, is a change to the one before.
type savedHistory struct {
	Dice     Dice          `json:"dice"`
	Rolling  *Rolling      `json:"rolling,omitempty"`
	Undo     []savedMoment `json:"undo,omitempty"`
	Turns    []savedMoment `json:"turns,omitempty"`
	Commands []Given       `json:"commands,omitempty"`
	Events   []Record      `json:"events,omitempty"`
}

type savedMoment struct {
	// State is format 1's, which has each in full.
	State    *State      `json:"state,omitempty"`
	Change   stateChange `json:"change"`
	Dice     Dice        `json:"dice"`
	Commands int         `json:"commands"`
	Events   int         `json:"events"`
}

// savedStep takes a duel on from the lines before it: it cuts each list to a length, and adds to it.
type savedStep struct {
	Played time.Time `json:"played,omitzero"`
	Keep   lengths   `json:"keep"`
	savedHistory
	// Change gives the present state, from the step's last moment or else from the state before.
	Change stateChange `json:"change"`
}

// lengths measures a duel's lists.
type lengths struct {
	Undo     int `json:"undo"`
	Turns    int `json:"turns"`
	Commands int `json:"commands"`
	Events   int `json:"events"`
}

// ErrTooLong is the fault of a duel that would be saved as more than Load accepts.
var ErrTooLong = errors.New("the duel has outgrown the limit of 64 MB on a save")

// Save writes the whole duel, with its map and designs, as JSON.
func (d *Duel) Save() ([]byte, error) {
	now, err := d.frames.of(d.state)
	if err != nil {
		return nil, err
	}
	history, _, err := d.historyAfter(lengths{}, now)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(savedDuel{
		saveHead:     saveHead{Kind: saveKind, Format: d.format()},
		Label:        d.Label,
		Setup:        saveSetup(d.state.Setup()),
		State:        d.state,
		savedHistory: history,
	})
	if len(data) >= MaxSaveSize {
		return nil, ErrTooLong
	}
	return data, err
}

// format is the oldest that holds the duel, so that an older release opens all that it would read rightly.
func (d *Duel) format() int {
	setup := d.state.Setup()
	if setup.NeedsCampaignRules() {
		return 7
	}
	if setup.HasMaster() || slices.ContainsFunc(d.commands, handsToMaster) {
		return 6
	}
	if slices.ContainsFunc(setup.Entrants, func(e Entrant) bool { return e.Mech.Pilot.Traits != 0 }) {
		return 5
	}
	if setup.Mixed() || setup.Rules().Battle || setup.HasStunts() ||
		setup.Sheet.HasStuntPieces() || slices.ContainsFunc(d.commands, laysStuntPiece) {
		return 4
	}
	collared := func(e Entrant) bool { return e.Mech.Design.Collar > 0 }
	beingRolled := d.rolling != nil && needsThirdFormat(d.rolling.Given)
	if setup.Sheet.HasVibrabombs() || slices.ContainsFunc(setup.Entrants, collared) ||
		slices.ContainsFunc(d.commands, needsThirdFormat) || beingRolled {
		return 3
	}
	return 2
}

func handsToMaster(g Given) bool {
	handOver, handsOver := g.Command.(HandOver)
	return handsOver && handOver.Level == Master
}

func laysStuntPiece(g Given) bool {
	rework, reworks := g.Command.(Rework)
	return reworks && rework.Cell.IsStuntPiece()
}

func needsThirdFormat(g Given) bool {
	switch c := g.Command.(type) {
	case Rework:
		return c.Cell.Vibrabomb > 0
	case Fire:
		return c.Aim.AtRing
	}
	return false
}

// historyAfter is what the duel's lists hold beyond some lengths, and the frame of the last moment in that.
func (d *Duel) historyAfter(kept lengths, last frame) (savedHistory, frame, error) {
	history := savedHistory{
		Dice:     d.Dice,
		Rolling:  d.rolling,
		Commands: d.commands[kept.Commands:],
		Events:   d.log[kept.Events:],
	}
	undo := d.undo[kept.Undo:]
	var moments []savedMoment
	for _, m := range slices.Concat(undo, d.turns[kept.Turns:]) {
		then, err := d.frames.of(m.State)
		if err != nil {
			return history, last, err
		}
		moments = append(moments, savedMoment{Change: then.since(last), Dice: m.Dice, Commands: m.Commands, Events: m.Events})
		last = then
	}
	history.Undo = moments[:len(undo)]
	history.Turns = moments[len(undo):]
	return history, last, nil
}

func saveSetup(s *Setup) savedSetup {
	saved := savedSetup{
		Map: s.Sheet, Options: s.Options, TimeLimit: s.TimeLimit, TagTeam: s.TagTeam, PickStarts: s.PickStarts,
		Celsius: s.Celsius, Simulated: s.Simulated, Gamemaster: s.Gamemaster, OwnDice: s.OwnDice,
		Mission: s.Mission, Batteries: s.Batteries,
	}
	if s.Rules() != ArenaDuel() {
		saved.Ruleset = s.Rules().Name
	}
	for _, e := range s.Entrants {
		saved.Entrants = append(saved.Entrants, savedEntrant{
			Name: e.Name, Player: e.Player, Team: e.Team, Computer: e.Computer, Mounted: e.Mounted,
			Design: e.Mech.Design.Blueprint, Weapons: e.Mech.Design.Weapons(), Mech: e.Mech,
		})
	}
	return saved
}
