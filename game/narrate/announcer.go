package narrate

import (
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/reference"
	"mechduel/rules"
)

// Call is the announcer's line for a big moment.
type Call struct {
	Moment reference.Moment
	Text   string
}

// byStakes lists the moments, the least first.
var byStakes = []reference.Moment{
	reference.Opening,
	reference.AllMiss,
	reference.Kick,
	reference.LongShot,
	reference.FirstBlood,
	reference.BigHit,
	reference.HeadHit,
	reference.Shutdown,
	reference.Knockdown,
	reference.Charge,
	reference.DeathFromAbove,
	reference.Blackout,
	reference.LimbOff,
	reference.AmmoExplosion,
	reference.Concession,
	reference.Kill,
	reference.Decision,
	reference.Draw,
}

// The physical attacks and the happenings that are always big moments.
var (
	blowMoments = map[rules.BlowKind]reference.Moment{
		rules.Charge:         reference.Charge,
		rules.DeathFromAbove: reference.DeathFromAbove,
	}
	happeningMoments = map[game.Happening]reference.Moment{
		game.ShutDown:   reference.Shutdown,
		game.BlackedOut: reference.Blackout,
	}
)

// Announce picks the biggest moment in a log from some event on, if there is one.
func Announce(s *game.State, log []game.Record, from int) (call Call, ok bool) {
	const longRange, manyMisses = 20, 4
	stakes := -1 // of the biggest moment so far
	attacker := game.NoUnit
	var taken, misses [game.UnitLimit]int
	note := func(m reference.Moment, by, to game.UnitID) {
		rank := slices.Index(byStakes, m)
		if rank <= stakes || to == game.NoUnit {
			return
		}
		if by == game.NoUnit || by == to {
			by = firstOpponent(s, s.Units[to].Team)
		}
		names := strings.NewReplacer("{a}", s.Name(by), "{b}", s.Name(to))
		stakes = rank
		call = Call{Moment: m, Text: names.Replace(reference.Call(m, len(log)))}
	}
	if from == 0 {
		note(reference.Opening, game.NoUnit, 0)
	}
	unhurt := !slices.ContainsFunc(log[:from], func(r game.Record) bool {
		_, hurt := r.Event.(game.Damaged)
		return hurt
	})
	for _, r := range log[from:] {
		switch e := r.Event.(type) {
		case game.Shot:
			attacker = e.Unit
			if e.Hit && e.Range >= longRange {
				note(reference.LongShot, e.Unit, e.Target)
			} else if !e.Hit {
				misses[e.Unit]++
			}
		case game.Struck:
			m, big := blowMoments[e.Kind]
			attacker = e.Unit
			if e.Hit && big {
				note(m, e.Unit, e.Target)
			} else if e.Hit && e.Kind == rules.Kick && r.Turn%3 == 0 {
				note(reference.Kick, e.Unit, e.Target) // not every one, or there would be little else
			}
		case game.Damaged:
			taken[e.Unit] += e.Armor + e.Structure
			if attacker == game.NoUnit || attacker == e.Unit {
				continue
			}
			if unhurt {
				note(reference.FirstBlood, attacker, e.Unit)
			}
			if e.Location == rules.HD && e.Section == "" {
				note(reference.HeadHit, attacker, e.Unit)
			}
			if taken[e.Unit] >= rules.HeavyDamage {
				note(reference.BigHit, attacker, e.Unit)
			}
			unhurt = false
		default:
			if m, to, big := mishap(s, r.Event); big {
				note(m, attacker, to)
			}
		}
	}
	for _, r := range log[from:] {
		if e, shot := r.Event.(game.Shot); shot && misses[e.Unit] >= manyMisses && taken[e.Target] == 0 {
			note(reference.AllMiss, e.Unit, e.Target)
		}
	}
	return call, stakes >= 0
}

// mishap is the moment, if any, that an event is for the unit that it befalls.
func mishap(s *game.State, event game.Event) (m reference.Moment, to game.UnitID, big bool) {
	switch e := event.(type) {
	case game.Severed:
		return reference.LimbOff, e.Unit, e.Location >= rules.LA && !e.Flooded && e.Section == ""
	case game.Exploded:
		return reference.AmmoExplosion, e.Unit, true
	case game.Fell:
		return reference.Knockdown, e.Unit, true
	case game.Noted:
		m, big = happeningMoments[e.What]
		return m, e.Unit, big
	case game.Retired:
		if e.Why == rules.Conceded {
			return reference.Concession, e.Unit, true
		}
		return reference.Kill, e.Unit, !e.Why.LeavesMap()
	case game.Result:
		if e.Winner == nil {
			return reference.Draw, 0, true
		}
		return reference.Decision, firstOpponent(s, *e.Winner), e.Why == rules.TimeLimit
	}
	return m, game.NoUnit, false
}

// firstOpponent is the first unit that is not of a team.
func firstOpponent(s *game.State, team game.Team) game.UnitID {
	return game.UnitID(slices.IndexFunc(s.Units, func(u game.Unit) bool { return u.Team != team }))
}
