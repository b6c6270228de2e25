package script

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

func (r *runner) parseCommand(id game.UnitID, w *words) game.Command {
	u := &r.duel.State().Units[id]
	verb := strings.ToLower(w.next())
	switch verb {
	case "pass", "hold", "still":
		return game.Pass{}
	case "concede":
		return game.Concede{Unit: id, All: w.take("all")}
	case "start":
		h := w.hex()
		return game.Deploy{Hex: h, Facing: w.facing(r.duel.State().FacingInward(h))}
	case "walk", "run", "sprint", "evade":
		return r.parseMove(verb, w)
	case "cruise":
		return r.parseMove("walk", w)
	case "flank":
		return r.parseMove("run", w)
	case "stand":
		return game.StandUp{Facing: w.facing(u.Facing)}
	case "jump":
		return game.Jump{To: w.hex(), Facing: w.facing(u.Facing), OtherLine: w.take("other-line"), Dive: w.take("dive")}
	case "step":
		return game.Step{Hex: w.hex()}
	case "twist":
		return parseTwist(w)
	case "fire":
		return r.parseFire(id, w)
	case "aim":
		return game.TakeAim{Target: r.target(id, w)}
	case "punch", "kick", "hatchet", "push", "club":
		var c game.Strike
		_ = c.Kind.UnmarshalText([]byte(verb))
		if c.Kind != rules.Push && c.Kind != rules.ClubBlow {
			w.into(&c.Limb)
		}
		c.Target = r.target(id, w)
		return c
	case "mule-kick", "double-kick", "stomp", "trample", "lash-out":
		var c game.Strike
		_ = c.Kind.UnmarshalText([]byte(strings.Replace(verb, "-kick", " kick", 1)))
		c.Target = r.target(id, w)
		return c
	case "duck":
		return game.ChangeHeight{Posture: rules.Ducked}
	case "level":
		return game.ChangeHeight{}
	case "rise":
		return game.ChangeHeight{Posture: rules.Raised}
	case "crate":
		var c game.Carry
		w.into(&c.Do)
		return c
	case "reconfigure":
		return readTIC(w)
	case "set":
		c := game.SetWeapon{Mount: w.weapon()}
		w.into(&c.Setting)
		return c
	case "eject":
		return game.Eject{Mount: w.weapon()}
	case "override":
		return game.Override{Mount: w.weapon()}
	case "inhibitor":
		return game.Inhibitor{Mount: w.weapon()}
	case "hot-load":
		return game.HotLoad{Mount: w.weapon()}
	case "pick-up":
		return game.PickUpClub{}
	case "watch-terrain":
		return game.WatchTerrain{}
	case "elevator":
		return game.Elevate{Hex: w.hex(), Up: w.upOrDown()}
	case "shut", "lay", "extend":
		return r.parseLayout(verb, w)
	case "auto":
		return game.SetUpForMe{}
	case "tag":
		return game.Tag{}
	default:
		return r.parseBattleCommand(id, verb, w)
	}
}

func (r *runner) parseMove(verb string, w *words) (c game.Move) {
	_ = c.Mode.UnmarshalText([]byte(verb))
	c.Path = rules.Path(strings.ToUpper(w.next()))
	c.MASC = w.take("masc")
	c.KicksLeft = w.take("kicking-left")
	c.Charge = w.take("charge") || w.take("ram")
	if c.Charge {
		c.Target = r.named(w)
	}
	return c
}

func parseTwist(w *words) game.Twist {
	switch {
	case w.take("left"):
		return game.Twist{Hexsides: -1}
	case w.take("forward"):
		return game.Twist{Hexsides: 0}
	case w.take("right"):
		return game.Twist{Hexsides: 1}
	case w.take("rear-left"):
		return game.Twist{Hexsides: -2}
	case w.take("rear-right"):
		return game.Twist{Hexsides: 2}
	case w.take("rear"):
		return game.Twist{Hexsides: 3}
	}
	w.fail(fmt.Errorf("a twist is left, right or forward, not %q", w.next()))
	return game.Twist{}
}

// target reads "at NAME" or "at HEX". Without it, the target is the nearest enemy.
func (r *runner) target(id game.UnitID, w *words) game.Target {
	if w.take("at") {
		return r.named(w)
	}
	enemies := r.duel.State().Enemies(id)
	if len(enemies) == 0 {
		return game.Target{Unit: game.NoUnit}
	}
	return game.Target{Unit: enemies[0]}
}

// named reads a MechWarrior's name, or a hex.
func (r *runner) named(w *words) game.Target {
	name := w.next()
	if h, err := maps.ParseHex(name); err == nil {
		return game.AtHex(h)
	}
	return game.Target{Unit: r.unit(name, w)}
}

func (r *runner) parseFire(id game.UnitID, w *words) (c game.Fire) {
	c.Trigger = w.trigger()
	c.Target = r.target(id, w)
	for w.more() {
		switch {
		case w.take("interlocked"):
			c.Interlock = true
		case w.take("and"):
			c.More = true
		case w.take("spotter"):
			c.Indirect = true
			c.Spotter = r.unit(w.next(), w)
		case w.take("blind"):
			c.Indirect = true
			c.Spotter = game.NoUnit
		case w.take("weapon"):
			c.Aim.AtWeapon = true
			c.Aim.Mount = w.weapon()
		case w.take("slot"):
			c.Aim.AtPart = true
			w.into(&c.Aim.In)
			c.Aim.Slot = w.number("a slot", 1, 12) - 1
		case w.take("ring"), w.take("collar"):
			c.Aim.AtRing = true
		case w.take("location"):
			c.Aim.AtLocation = true
			w.into(&c.Aim.Location)
		default:
			w.into(&c.Aim.Area)
		}
	}
	return c
}

// Parse reads one command of a unit's, in the words that a script has after the unit's name. It changes nothing.
func Parse(d *game.Duel, id game.UnitID, text string) (game.Command, error) {
	r := runner{duel: d, setup: *d.State().Setup()}
	w := split(text)
	c := r.parseCommand(id, w)
	return c, w.end()
}
