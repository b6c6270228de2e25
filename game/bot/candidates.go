package bot

import (
	"cmp"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// candidate is a way to answer a decision, with the planner's own estimate of its worth.
type candidate struct {
	Advice
	worth float64
	// mpToEnemy is how far a move leaves it from the enemy.
	mpToEnemy float64
}

// candidates lists up to so many ways to answer that are worth a closer look, the planner's favourite first.
func (p *planner) candidates(most int) []candidate {
	switch p.s.Pending.Question {
	case game.HowToMove:
		return p.moveCandidates(p.shortlist(), most)
	case game.WhatToFire:
		return p.fireCandidates(most)
	case game.WhetherToStrike:
		return p.strikeCandidates(most)
	}
	return []candidate{{Advice: p.decide()}}
}

// moveCandidates picks from ranked options, with few enough in each hex that they differ. Standing still is among them.
func (p *planner) moveCandidates(ranked []*option, most int) (picked []candidate) {
	const mostPerHex = 2
	type ending struct {
		hex    maps.Hex
		facing maps.Facing
		mode   rules.Mode
	}
	perHex := map[maps.Hex]int{}
	taken := map[ending]bool{}
	for _, o := range ranked {
		end := ending{hex: o.destination.Hex, facing: o.facing, mode: o.mode}
		crowded := perHex[end.hex] >= mostPerHex && o.mode != rules.Stand
		wanted := len(picked) < most && !crowded || o.mode == rules.Still && most > 2
		if !wanted || taken[end] {
			continue
		}
		taken[end] = true
		if c, legal := p.commandFor(o); legal {
			perHex[end.hex]++
			way := p.mpToEnemy(o.destination, o.facing)
			picked = append(picked, candidate{Advice: advise(p.explain(o), c), worth: o.score, mpToEnemy: way})
		}
	}
	if len(picked) == 0 {
		return []candidate{{Advice: p.move()}}
	}
	return picked
}

// fireCandidates lists the best volleys that differ in what they fire, and holding fire.
func (p *planner) fireCandidates(most int) []candidate {
	favourite := p.fire()
	last := favourite.Commands[len(favourite.Commands)-1]
	fire, fires := last.(game.Fire)
	_, holds := last.(game.Pass)
	if p.s.Rules().FreeFire || !holds && (!fires || fire.Target.Terrain()) {
		return []candidate{{Advice: favourite}} // no TICs to choose among, a switch to throw, or the way to clear
	}
	type fired struct {
		weapons rules.WeaponSet
		aim     rules.AimedShot
	}
	var volleys []choice
	listed := map[fired]bool{}
	p.eachShot(p.s, func(c choice, v *rules.Volley) {
		key := fired{aim: v.Aim}
		for _, shot := range v.Shots {
			if shot.Held == "" {
				key.weapons |= 1 << shot.Mount
			}
		}
		// Once it has twisted it stays so, or it might twist to and fro for ever.
		twistsAgain := p.me.Twist != 0 && c.twist != p.me.Twist
		if !listed[key] && key.weapons != 0 && !twistsAgain {
			listed[key] = true
			c.why = explainVolley(p.s, v)
			volleys = append(volleys, c)
		}
	})
	hold := choice{command: game.Pass{}, twist: p.me.Twist, why: "no shot is worth its heat and delay"}
	if blow := p.bestStrike(); blow.command != nil {
		hold.worth = blow.worth
		hold.why = "it holds fire, since " + blow.why
	}
	return p.bestOf(volleys, hold, most)
}

// strikeCandidates lists the best physical attacks, and making none.
func (p *planner) strikeCandidates(most int) []candidate {
	var blows []choice
	var listed []rules.Blow
	p.eachStrike(func(c choice, blow rules.Blow) {
		twistsAgain := p.me.Twist != 0 && c.twist != p.me.Twist
		if !slices.Contains(listed, blow) && !twistsAgain {
			listed = append(listed, blow)
			blows = append(blows, c)
		}
	})
	if len(blows) == 0 {
		return []candidate{{Advice: p.strike()}}
	}
	return p.bestOf(blows, choice{command: game.Pass{}, twist: p.me.Twist, why: "no blow is worth its risk"}, most)
}

// bestOf makes candidates of the best few attacks and of the choice to make none.
func (p *planner) bestOf(attacks []choice, none choice, most int) (picked []candidate) {
	byWorth := func(a, b choice) int { return cmp.Compare(b.worth, a.worth) }
	slices.SortStableFunc(attacks, byWorth)
	attacks = slices.DeleteFunc(attacks, func(c choice) bool {
		return c.twist == p.me.Twist && p.s.Check(c.command) != nil
	})
	// Weapons that are alike make volleys that are worth the same.
	attacks = slices.CompactFunc(attacks, func(a, b choice) bool { return a.worth == b.worth && a.why == b.why })
	attacks = append(attacks[:min(len(attacks), most-1)], none)
	slices.SortStableFunc(attacks, byWorth)
	for _, c := range attacks {
		picked = append(picked, candidate{Advice: p.adviceFor(c), worth: c.worth})
	}
	return picked
}
