package online

import (
	"encoding/json"
	"time"

	"mechduel/game"
	"mechduel/rules/livery"
)

// Revision counts the changes to a duel, other than its chat. A new duel is at 0.
type Revision int

// Challenge asks for a duel. It has a Scenario, or else Units.
type Challenge struct {
	// Scenario is the text of a scenario file.
	Scenario string `json:"scenario,omitempty"`
	// Units are roster models or designs' codes, each a side of its own. Computer has the level of each, if any.
	Units    []string     `json:"units,omitempty"`
	Computer []game.Level `json:"computer,omitempty"`
	Map      string       `json:"map,omitempty"`
	Options  []string     `json:"options,omitempty"`
	Terms    Terms        `json:"terms,omitzero"`
	// Lobby has the duel wait until every seat is ready.
	Lobby bool `json:"lobby,omitempty"`
}

// Invitation is a new duel's secrets. They are told this once, and only their hashes are kept.
type Invitation struct {
	ID         string   `json:"id"`
	Seats      []string `json:"seats"`
	Watch      string   `json:"watch"`
	Gamemaster string   `json:"gamemaster,omitempty"`
}

// Sitting is a player's choices before the duel begins.
type Sitting struct {
	Ready bool `json:"ready"`
	// Mechs has one for each of the seat's units, or is empty to leave them as they are.
	Mechs []Choice `json:"mechs,omitempty"`
}

// Choice is what a player may choose for a unit. Whatever is left out stays as it is.
type Choice struct {
	Name string `json:"name,omitempty"`
	// Design is a roster model or a design's code.
	Design string `json:"design,omitempty"`
	// TICs has each weapon's letters.
	TICs  []string       `json:"tics,omitempty"`
	Paint *livery.Livery `json:"paint,omitempty"`
}

// Order is a command in words, or some as a save has them, and the revision that they answer.
type Order struct {
	Revision *Revision    `json:"revision"`
	Text     string       `json:"text,omitempty"`
	Commands []game.Given `json:"commands,omitempty"`
}

// Consent asks for a takeback or agrees to one. Without Agree it declines one, or withdraws the request.
type Consent struct {
	Revision *Revision `json:"revision"`
	Agree    bool      `json:"agree"`
}

// Line is one of the chat's. The server fills in the seat.
type Line struct {
	Seat SeatID `json:"seat"`
	Text string `json:"text"`
}

// Status is how a duel stands, for one seat.
type Status struct {
	Revision Revision `json:"revision"`
	Seat     SeatID   `json:"seat"`
	Room     Room     `json:"room"`
	// Title names the sides and the arena. Verdict is empty until the duel is over.
	Title   string `json:"title"`
	Turn    int    `json:"turn"`
	Verdict string `json:"verdict,omitempty"`
	// Asked is the seat that must decide, or Nobody.
	Asked SeatID `json:"asked"`
	// YourTurn is set while the duel waits for this seat: to be ready, to decide, or to answer a takeback.
	YourTurn bool `json:"your_turn"`
	// SecondsLeft is on the clock of whoever must decide, if one is running.
	SecondsLeft *float64 `json:"seconds_left,omitempty"`
	// SeedHash commits the server to its dice. Seed is told once the duel is over.
	SeedHash string `json:"seed_hash"`
	Seed     string `json:"seed,omitempty"`
	// OlderRules is set if the duel began under an earlier release, so that its commands may not play out alike again.
	OlderRules bool `json:"older_rules,omitempty"`
}

// Ending is a finished duel with nothing left out: its file, and the seed of its dice.
type Ending struct {
	Save string `json:"save"`
	Seed string `json:"seed"`
}

// Hello is all that a client says on the WebSocket.
type Hello struct {
	Protocol int    `json:"protocol"`
	Secret   string `json:"secret"`
	// Had is the last Update's Settled, if there was one, and Lines how many of chat the client has.
	Had   *game.Progress `json:"had,omitempty"`
	Lines int            `json:"lines,omitempty"`
}

// Update is what the server says on the WebSocket: at once, at each change, and empty at each Heartbeat.
type Update struct {
	// Refusal is the last thing said.
	Refusal *Refusal `json:"refusal,omitempty"`
	Status  *Status  `json:"status,omitempty"`
	// Scenario is the set-up, until the duel begins. News is for game.Follow after that.
	Scenario string          `json:"scenario,omitempty"`
	News     json.RawMessage `json:"news,omitempty"`
	Settled  *game.Progress  `json:"settled,omitempty"`
	// NoTakeback says why this seat cannot ask for one, if it cannot.
	NoTakeback string `json:"no_takeback,omitempty"`
	Chat       []Line `json:"chat,omitempty"`
}

// Heartbeat is the longest that a live WebSocket is silent.
const Heartbeat = 25 * time.Second
