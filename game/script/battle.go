package script

import (
	"errors"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/rules"
)

// The notation for battles, and for the kinds of unit that are not 'Mechs.

func (r *runner) chooseRules(w *words) {
	ruleset, err := game.RulesetNamed(w.next())
	w.fail(err)
	if len(r.setup.Entrants) > 0 {
		w.fail(errors.New("the rules belong before the units"))
	}
	r.setup.Ruleset = ruleset
}

// setGoal reads "goal hold 0808 3", "goal break-through 0 2" or "goal carry-off 0 0808". A team is given by its number.
func (r *runner) setGoal(w *words) {
	m := &r.setup.Mission
	w.fail(m.Goal.UnmarshalText([]byte(strings.ReplaceAll(w.next(), "-", " "))))
	if m.Goal == game.BreakThrough || m.Goal == game.CarryOff {
		m.Attacker = w.team()
	}
	if m.Goal.HasHex() {
		m.Hex = w.hex()
	}
	if m.Goal == game.Hold || m.Goal == game.BreakThrough {
		m.Count = w.number("the count", 1, game.MaxTimeLimit)
	}
}

func (w *words) team() game.Team { return game.Team(w.number("a team", 0, game.MaxTeams-1)) }

// addBattery reads `battery 0 "Long Tom"`, and after it perhaps "mapsheets 3", "rounds 5" and "plotted 0505 0606".
func (r *runner) addBattery(w *words) {
	b := game.NewBattery(w.team(), 0)
	w.into(&b.Piece)
	for w.more() {
		switch {
		case w.take("mapsheets"):
			b.Mapsheets = w.number("the mapsheets", 1, b.Piece.Reach())
		case w.take("rounds"):
			b.Rounds = w.number("the rounds", 1, game.MostRounds)
		case w.take("gunnery"):
			b.Gunnery = w.number("Gunnery", 0, game.MaxSkill)
		case w.take("racks"):
			for w.more() {
				b.Racks = append(b.Racks, w.number("a rack's missiles", 5, 20))
			}
		case w.take("plotted"):
			for w.more() {
				b.Plotted = append(b.Plotted, w.hex())
			}
		default:
			w.fail(w.end())
		}
	}
	r.setup.Batteries = append(r.setup.Batteries, b)
}

// parseBattleCommand reads the commands that a duel between 'Mechs does not have.
func (r *runner) parseBattleCommand(id game.UnitID, verb string, w *words) game.Command {
	switch verb {
	case "load":
		return game.Embark{Troops: r.unit(w.next(), w)}
	case "unload":
		return game.Disembark{Troops: r.unit(w.next(), w)}
	case "climb":
		return game.ChangeAltitude{Levels: w.number("the levels", 1, int(rules.MostAltitude))}
	case "descend":
		return game.ChangeAltitude{Levels: -w.number("the levels", 1, int(rules.MostAltitude))}
	case "leg-attack", "swarm":
		return game.AntiMech{Target: r.target(id, w).Unit, Swarm: verb == "swarm"}
	case "brush-off":
		var c game.BrushOff
		for w.more() {
			var arm rules.Location
			w.into(&arm)
			c.Arms |= rules.SetOf(arm)
		}
		return c
	case "thrash":
		return game.Thrash{Target: r.target(id, w).Unit}
	case "clear-mines":
		return game.ClearMines{}
	case "right":
		return game.RightItself{}
	case "leave":
		return game.Leave{}
	case "shell":
		return game.CallFire{Battery: w.number("a battery", 1, game.MostBatteries) - 1, Hex: w.hex()}
	case "choose":
		return game.Choose{Unit: r.unit(w.next(), w)}
	case "hand-over":
		c := game.HandOver{Unit: id}
		w.into(&c.Level)
		return c
	}
	w.fail(fmt.Errorf("%q is not a command", verb))
	return nil
}

// trigger reads "tic A", one weapon's row, or several joined by commas.
func (w *words) trigger() (t game.Trigger) {
	if w.take("tic") {
		w.into(&t.TIC)
		return t
	}
	rows := &words{list: strings.Split(w.next(), ",")}
	t = game.OneWeapon(rows.weapon())
	for rows.more() {
		t = game.Trigger{Picked: t.Picked.With(t.Mount, t.Single || t.Picked.Has(t.Mount)).With(rows.weapon(), true)}
	}
	w.fail(rows.err)
	return t
}

// location reads one of a design's.
func (w *words) location(d *rules.Design) rules.Location {
	at, err := d.ParseLocation(w.next())
	w.fail(err)
	return at
}
