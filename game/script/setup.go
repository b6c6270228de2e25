package script

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/scenario"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
)

// setUpSteps are the lines that may come before the first command.
var setUpSteps = map[string]func(*runner, *words){
	"map":     (*runner).chooseMap,
	"hex":     (*runner).paintHexes,
	"unit":    (*runner).addUnit,
	"tic":     (*runner).linkTIC,
	"armor":   (*runner).setArmor,
	"ammo":    (*runner).setAmmo,
	"load":    (*runner).loadBin,
	"rules":   (*runner).chooseRules,
	"goal":    (*runner).setGoal,
	"battery": (*runner).addBattery,
	"option": func(r *runner, w *words) {
		names := append(r.setup.Options, strings.Fields(w.rest())...)
		r.setup.Options, w.err = game.ExpandOptions(names)
	},
	"seed": func(r *runner, w *words) {
		if r.dice.Unused() > 0 {
			w.fail(errors.New("the seed belongs before the dice"))
		}
		r.dice = game.Seeded(uint64(w.number("the seed", 0, math.MaxInt32)), 0)
	},
	"limit": func(r *runner, w *words) { r.setup.TimeLimit = w.number("the time limit", 1, game.MaxTimeLimit) },
	"cold": func(r *runner, w *words) {
		r.setup.Celsius = w.number("the cold", game.ColdestCold, game.WarmestCold)
	},
	"gamemaster":  func(r *runner, _ *words) { r.setup.Gamemaster = true },
	"tag-team":    func(r *runner, _ *words) { r.setup.TagTeam = true },
	"pick-starts": func(r *runner, _ *words) { r.setup.PickStarts = true },
}

// resolvePath makes a path relative to the script.
func (r *runner) resolvePath(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.folder, path)
}

func (r *runner) chooseMap(w *words) {
	if w.take("blank") {
		width := w.number("the width", 4, maps.MaxSide)
		height := w.number("the height", 4, maps.MaxSide)
		r.setup.Sheet = maps.Blank("Open ground", width, height)
		return
	}
	name := w.next()
	if maps.BuiltIn(name) == nil && generate.Named(name) == nil {
		name = r.resolvePath(name)
	}
	setup, err := scenario.Open(name, r.roster)
	w.fail(err)
	if err == nil {
		r.setup.Sheet = setup.Sheet
	}
}

// paintHexes reads "hex 0505 0506 is light woods, level 1".
func (r *runner) paintHexes(w *words) {
	var hexes []maps.Hex
	printed := r.setup.Sheet.Usual()
	for w.more() && !w.take("is") {
		h := w.hex()
		hexes = append(hexes, h)
		if !printed.Contains(h) {
			w.fail(fmt.Errorf("hex %s is off the map", h))
		}
	}
	var cell maps.Cell
	if err := cell.UnmarshalText([]byte(w.rest())); err != nil {
		w.fail(err)
	}
	r.setup.Sheet = maps.NewSheet(*printed, func(h maps.Hex) maps.Cell {
		if slices.Contains(hexes, h) {
			return cell
		}
		return printed.At(h)
	})
}

func (r *runner) addUnit(w *words) {
	name := w.next()
	model := w.next()
	sameName := func(e game.Entrant) bool { return strings.EqualFold(e.Name, name) }
	most := r.setup.Rules().MostUnits
	if slices.ContainsFunc(r.setup.Entrants, sameName) || len(r.setup.Entrants) == most {
		w.fail(fmt.Errorf("a duel holds at most %d units, each with a name of its own", most))
		return
	}
	if r.roster.Find(model) == nil {
		model = r.resolvePath(model)
	}
	design, err := r.roster.Resolve(model)
	if err != nil {
		w.fail(err)
		return
	}
	e := game.Entrant{
		Name:   name,
		Player: name,
		Team:   game.Team(len(r.setup.Entrants)),
		Mech:   rules.NewMech(design, rules.DefaultPilot()),
	}
	r.readUnitDetails(&e, w)
	r.setup.Entrants = append(r.setup.Entrants, e)
}

// readUnitDetails reads what may follow a unit's model, such as "at 0505 facing 3 gunnery 2".
func (r *runner) readUnitDetails(e *game.Entrant, w *words) {
	m := &e.Mech
	for w.more() {
		switch {
		case w.take("at"):
			m.At = game.Ground(&maps.Board{Sheet: r.setup.Sheet.Usual()}, w.hex())
		case w.take("facing"):
			m.Facing = maps.Facing(w.number("a facing", 0, 5))
		case w.take("level"):
			m.At.Level = maps.Level(w.number("a level", -maps.MaxLevel, 2*maps.MaxLevel))
		case w.take("gunnery"):
			m.Pilot.Gunnery = w.number("Gunnery", 0, game.MaxSkill)
		case w.take("piloting"):
			m.Pilot.Piloting = w.number("Piloting", 0, game.MaxSkill)
		case w.take("reflexes"):
			m.Pilot.Reflexes = w.number("Reflexes", 0, game.MaxSkill)
		case w.take("team"):
			e.Team = w.team()
		case w.take("mounted"):
			e.Mounted = true
		case w.take("heat"):
			m.Heat = rules.Heat(w.number("heat", 0, 999))
		case w.take("prone"):
			m.Prone = true
		default:
			w.fail(w.end())
		}
	}
}

// mech reads a unit's name. It is nil after any fault.
func (r *runner) mech(w *words) *rules.Mech {
	id := r.unit(w.next(), w)
	if w.err == nil {
		return &r.setup.Entrants[id].Mech
	}
	return nil
}

func readTIC(w *words) (c game.Reconfigure) {
	w.into(&c.TIC)
	for w.more() {
		c.Mounts = append(c.Mounts, w.weapon())
	}
	return c
}

func (r *runner) linkTIC(w *words) {
	m := r.mech(w)
	c := readTIC(w)
	if m != nil {
		if len(c.Mounts) > 0 && slices.Max(c.Mounts) >= len(m.Weapons) {
			w.fail(fmt.Errorf("the %s has only %d weapons", m.Design.Name(), len(m.Weapons)))
		}
		m.Link(c.TIC, c.Mounts)
	}
}

// setArmor reads "armor Yates LT 0", and after it perhaps "structure 3".
func (r *runner) setArmor(w *words) {
	if m := r.mech(w); m != nil {
		at := w.location(m.Design)
		m.Armor[at] = int16(w.number("its armor", 0, m.Design.Plate[at]))
		if w.take("structure") {
			m.Structure[at] = int16(w.number("its structure", 1, m.Design.Structure[at]))
		}
	}
}

// setAmmo reads "ammo Yates 3 0": the shots in each bin that feeds a weapon.
func (r *runner) setAmmo(w *words) {
	if m := r.mech(w); m != nil {
		weapon := w.number("a weapon", 1, len(m.Weapons)) - 1
		shots := w.number("the shots", 0, 999)
		for i, bin := range m.Design.Bins {
			if w.err == nil && bin.Weapon == m.Design.Mounts[weapon].Weapon {
				m.Ammo[i].Shots = int16(min(shots, bin.Shots))
			}
		}
	}
}

// loadBin reads "load Yates 2 cluster": what one bin holds.
func (r *runner) loadBin(w *words) {
	m := r.mech(w)
	if m == nil {
		return
	}
	bin := w.number("a bin", 1, len(m.Ammo)) - 1
	var munition rules.Munition
	w.into(&munition)
	if w.err != nil {
		return
	}
	reloaded, err := m.Reloaded(bin, munition)
	if err != nil {
		w.fail(err)
		return
	}
	*m = reloaded
}
