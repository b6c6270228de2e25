// Package crowd judges a duel as its spectators do. It reads the log, and never changes a die.
package crowd

import (
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Deed is a kind of thing that the crowd has a view on.
type Deed uint8

// The deeds.
const (
	Hitting Deed = iota
	Daring
	Mercy
	Stalling
	Cruelty
	Deeds
)

var deedNames = names.Of[Deed]{"hits", "daring", "mercy", "stalling", "cruelty"}

func (d Deed) String() string { return deedNames.Name(d) }

// What each thing is worth to the crowd.
const (
	hitPoints      = 1
	advancePoints  = 1
	blowPoints     = 3
	ramPoints      = 10
	overridePoints = 4
	mercyPoints    = 8
	stallingPoints = -3
	crueltyPoints  = -6
	// patience is how many turns a side may go without attacking or closing in.
	patience = 4
)

// Rule says how the meter works.
const Rule = "A hit or a move toward the enemy is worth 1, a punch or kick 3, overriding a delay 4, and a charge " +
	"or Death From Above 10. Sparing an enemy who is shut down or unconscious is worth 8, and attacking one costs 6. " +
	"After four turns without attacking or closing in, each more costs 3. The crowd never changes a roll."

// Favor is a side's points for each kind of deed.
type Favor [Deeds]int

// Total is the sum.
func (f Favor) Total() (total int) {
	for _, points := range f {
		total += points
	}
	return total
}

// Meter is the crowd's mind.
type Meter struct {
	Teams []game.Team
	Favor [game.MaxTeams]Favor
	// Restless is set while every side that is still fighting is stalling.
	Restless bool
}

// Share is a side's part of the crowd, from 0 to 1.
func (m Meter) Share(team game.Team) float64 {
	const goodwill = 12 // which every side starts with, so that one hit does not win the whole house
	support := func(t game.Team) float64 { return float64(max(1, goodwill+m.Favor[t].Total())) }
	all := 0.0
	for _, each := range m.Teams {
		all += support(each)
	}
	return support(team) / all
}

// Favorite is the side that is clearly ahead of every other, if one is.
func (m Meter) Favorite() (game.Team, bool) {
	const clearly = 1.3
	for _, team := range m.Teams {
		isClose := func(other game.Team) bool { return other != team && m.Share(team) < clearly*m.Share(other) }
		if !slices.ContainsFunc(m.Teams, isClose) {
			return team, true
		}
	}
	return 0, false
}

// Points is the sum of every side's for one kind of deed.
func (m Meter) Points(deed Deed) (points int) {
	for _, favor := range m.Favor {
		points += favor[deed]
	}
	return points
}

// fighter is what the crowd has seen of a unit.
type fighter struct {
	team                  game.Team
	at                    maps.Hex
	out                   bool
	shutDown, unconscious bool
	// helplessSince is the turn in which it last became so. An attack in that turn was declared before.
	helplessSince int
	// judged is set once the crowd has had its say about how it was treated while helpless.
	judged bool
}

func (f *fighter) helpless() bool { return f.shutDown || f.unconscious }

type watcher struct {
	Meter
	fighters []fighter
	turn     int
	// lastActive is the turn in which each side last attacked or closed in, and lastCruel attacked the helpless.
	lastActive, lastCruel [game.MaxTeams]int
}

// Watch judges a log.
func Watch(setup *game.Setup, log []game.Record) Meter {
	w := watcher{Meter: Meter{Teams: setup.Teams()}}
	for _, e := range setup.Entrants {
		w.fighters = append(w.fighters, fighter{team: e.Team, at: e.Mech.At.Hex})
	}
	for _, r := range log {
		for w.turn < r.Turn {
			w.endTurn()
			w.turn++
		}
		w.see(r.Event)
	}
	w.Restless = !slices.ContainsFunc(w.Teams, func(t game.Team) bool { return w.canFight(t) && !w.stalls(t, w.turn-1) })
	return w.Meter
}

func (w *watcher) canFight(team game.Team) bool {
	return slices.ContainsFunc(w.fighters, func(f fighter) bool { return f.team == team && !f.out && !f.helpless() })
}

func (w *watcher) stalls(team game.Team, turn int) bool { return turn-w.lastActive[team] > patience }

func (w *watcher) endTurn() {
	for _, team := range w.Teams {
		switch {
		case !w.canFight(team) || w.facesOnlyTheHelpless(team):
			w.lastActive[team] = w.turn
		case w.stalls(team, w.turn):
			w.Favor[team][Stalling] += stallingPoints
		}
	}
	for i := range w.fighters {
		if f := &w.fighters[i]; !f.out && f.helpless() && !f.judged && f.helplessSince < w.turn {
			f.judged = true
			w.rewardMercyTo(f)
		}
	}
}

func (w *watcher) facesOnlyTheHelpless(team game.Team) bool {
	return !slices.ContainsFunc(w.Teams, func(other game.Team) bool { return other != team && w.canFight(other) })
}

func (w *watcher) rewardMercyTo(spared *fighter) {
	for _, team := range w.Teams {
		if team != spared.team && w.canFight(team) {
			w.Favor[team][Mercy] += mercyPoints
		}
	}
}

func (w *watcher) see(event game.Event) {
	switch e := event.(type) {
	case game.Placed:
		w.fighters[e.Unit].at = e.Hex
	case game.Displaced:
		w.fighters[e.Unit].at = e.To
	case game.Moved:
		w.seeMove(&w.fighters[e.Unit], e.To)
	case game.Shot:
		w.seeAttack(e.Between, e.Hit, 0)
	case game.Struck:
		daring := blowPoints
		if e.Kind == rules.Charge || e.Kind == rules.DeathFromAbove {
			daring = ramPoints
		}
		w.seeAttack(e.Between, e.Hit, daring)
	case game.Retired:
		w.fighters[e.Unit].out = true
	case game.Noted:
		w.seeNote(&w.fighters[e.Unit], e.What)
	}
}

func (w *watcher) seeMove(f *fighter, to maps.Hex) {
	before := w.rangeToEnemy(f)
	f.at = to
	if w.rangeToEnemy(f) < before {
		w.Favor[f.team][Daring] += advancePoints
		w.lastActive[f.team] = w.turn
	}
}

func (w *watcher) rangeToEnemy(f *fighter) int {
	nearest := 2 * maps.MaxSide
	for _, other := range w.fighters {
		if other.team != f.team && !other.out && other.at != (maps.Hex{}) {
			nearest = min(nearest, f.at.Distance(other.at))
		}
	}
	return nearest
}

func (w *watcher) seeAttack(attack game.Between, hit bool, daring int) {
	if attack.Target == game.NoUnit {
		return
	}
	team := w.fighters[attack.Unit].team
	target := &w.fighters[attack.Target]
	w.lastActive[team] = w.turn
	if target.helpless() && target.helplessSince < w.turn {
		if w.lastCruel[team] != w.turn {
			w.Favor[team][Cruelty] += crueltyPoints
		}
		w.lastCruel[team] = w.turn
		target.judged = true
		return
	}
	w.Favor[team][Daring] += daring
	if hit {
		w.Favor[team][Hitting] += hitPoints
	}
}

func (w *watcher) seeNote(f *fighter, what game.Happening) {
	wasHelpless := f.helpless()
	switch what {
	case game.ShutDown, game.Restarted:
		f.shutDown = what == game.ShutDown
	case game.BlackedOut, game.Woke:
		f.unconscious = what == game.BlackedOut
	case game.Overrode:
		w.Favor[f.team][Daring] += overridePoints
	default:
	}
	if f.helpless() && !wasHelpless {
		f.helplessSince = w.turn
		f.judged = false
	}
}
