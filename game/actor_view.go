package game

import (
	"slices"
	"sync"

	"mechduel/maps"
)

// SeenBy is the state as an actor may know it: only the gamemaster knows of hidden mines, and of all that is shelled.
// Previews and bots work on it as on any other. The caller must not alter it.
func (s *State) SeenBy(viewer Actor) *State {
	if viewer.Gamemaster || !s.hasSecrets() && !s.hidesShells(viewer) {
		return s
	}
	seen := *s
	seen.Shells = s.shellsSeenBy(viewer)
	if !s.hasSecrets() {
		return &seen
	}
	seen.match = s.match.public.match(s.match)
	seen.Board = s.Board.WithoutSecrets(s.match.public.sheet(s.Board.Sheet))
	return &seen
}

func (s *State) hasSecrets() bool {
	if s.match.ground.HasSecrets() {
		return true
	}
	// Only a gamemaster can add one during play.
	return s.match.Gamemaster && s.Board.HasSecrets()
}

// SeenBy is the whole duel as an actor may know it, to be looked at and not played.
// Nobody's copy has the dice, from which those to come could be worked out. The log holds no secrets.
func (d *Duel) SeenBy(viewer Actor) *Duel {
	seen := &Duel{Label: d.Label, state: d.state.SeenBy(viewer), log: slices.Clip(d.log), rolling: d.rolling}
	seen.frames = d.frames
	seen.turns = slices.Grow(seen.turns, len(d.turns))
	for _, turn := range d.turns {
		turn.State = turn.State.SeenBy(viewer)
		turn.Dice = Dice{}
		seen.turns = append(seen.turns, turn)
	}
	seen.commands = slices.Clone(d.commands)
	for i, given := range seen.commands {
		// Even the hex could give mines away. The log says what the players saw of the change.
		if _, reworks := given.Command.(Rework); reworks && !viewer.Gamemaster {
			seen.commands[i].Command = Rework{}
		}
		if call, calls := given.Command.(CallFire); calls && !d.state.commandsBattery(viewer, call.Battery) {
			seen.commands[i].Command = CallFire{Battery: call.Battery}
		}
	}
	return seen
}

// publicCopies keeps a match's public copy, and those of its sheets, so that each is made and drawn once.
type publicCopies struct {
	once      sync.Once
	withMatch *match
	lock      sync.Mutex
	sheets    map[*maps.Sheet]*maps.Sheet
}

func (p *publicCopies) match(whole *match) *match {
	p.once.Do(func() {
		public := *whole
		public.Sheet = p.sheet(whole.Sheet)
		public.ground = p.sheet(whole.ground)
		public.public = &publicCopies{}
		p.withMatch = &public
	})
	return p.withMatch
}

func (p *publicCopies) sheet(whole *maps.Sheet) *maps.Sheet {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.sheets == nil {
		p.sheets = map[*maps.Sheet]*maps.Sheet{}
	}
	if p.sheets[whole] == nil {
		p.sheets[whole] = whole.Public()
	}
	return p.sheets[whole]
}
