// Package client is a seat at a duel, wherever that duel is kept.
//
// A screen talks to a Client, and owns no duel, computer opponent or autosave.
// Local keeps the duel in this program, and Remote follows one on a server.
// An Assistant adds waiting and suggestions to any Client.
package client

import "mechduel/game"

// Client is what some players may see of a duel, and do in it. Call it from one goroutine only.
type Client interface {
	// State is the duel now, as these players may know it.
	State() *game.State
	// Log is every event so far.
	Log() []game.Record
	// History is the whole duel as these players may know it, for a replay.
	History() *game.Duel
	// Actor is the units that are these players', and whether they are the gamemaster.
	Actor() game.Actor
	// Asked reports whether the pending decision is these players' to make.
	Asked() bool
	// Paused reports whether the gamemaster has paused the duel.
	Paused() bool
	// Submit gives commands in turn, and stops at any that is refused. Only the last may roll dice.
	Submit(commands ...game.Command)
	// CanUndo says why nothing can be taken back, if nothing can.
	CanUndo() error
	// Undo takes back these players' last decision.
	Undo()
	// Poll lets the others play, and reports whether anything changed. It never blocks.
	Poll() bool
	// Listen names who is to be told of updates. They come during Submit, Undo and Poll.
	Listen(Listener)
}

// Listener is told of a client's updates.
type Listener interface {
	// Played says that the duel has gone on from a state, whose log had so many events.
	Played(before *game.State, logged int)
	// Undone says that the duel has gone back, or has gone on too far for all of it to be shown.
	Undone()
	// Refused says why a command or an undo was not carried out.
	Refused(why error)
}
