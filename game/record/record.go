// Package record is the figures of a record sheet.
// The screen and the printer both read them here, so that they cannot differ.
package record

import (
	"cmp"
	"fmt"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// Sheet is one unit's, under the rules in force.
type Sheet struct {
	Name, Player string
	Mech         *rules.Mech
	// Board is nil outside a duel.
	Board *maps.Board
	// Variant is left zero for the book's.
	Variant rules.Variant
}

// PlayerOf is who plays an entrant, as its sheet says.
func PlayerOf(e *game.Entrant) string {
	if e.Computer.Taken() {
		return e.Computer.Level.String()
	}
	return e.Player
}

// Before is each entrant's sheet as the duel would begin, fitted as the options have it.
func Before(setup *game.Setup) (sheets []Sheet) {
	for i := range setup.Entrants {
		e := &setup.Entrants[i]
		fitted := setup.Fitted(&e.Mech)
		sheets = append(sheets, Sheet{Name: e.Name, Player: PlayerOf(e), Mech: &fitted, Variant: setup.Variant()})
	}
	return sheets
}

// During is each unit's sheet as it now stands.
func During(s *game.State) (sheets []Sheet) {
	for i := range s.Units {
		e := &s.Setup().Entrants[i]
		sheet := Sheet{Name: e.Name, Player: PlayerOf(e), Mech: &s.Units[i].Mech, Board: &s.Board, Variant: s.Variant()}
		sheets = append(sheets, sheet)
	}
	return sheets
}

var dryLand = &maps.Board{Sheet: maps.Blank("", 1, 1)}

func (s Sheet) board() *maps.Board { return cmp.Or(s.Board, dryLand) }

func (s Sheet) variant() rules.Variant { return cmp.Or(s.Variant, rules.ByTheBook()) }

// AsBuilt is the sheet of the same design, cold, undamaged and on dry land.
func (s Sheet) AsBuilt() Sheet {
	s.Mech = new(rules.NewMech(s.Mech.Design, s.Mech.Pilot))
	s.Board = nil
	return s
}

// Gaits lists the ways of moving that have MP.
func Gaits() [3]rules.Mode { return [...]rules.Mode{rules.Walk, rules.Run, rules.Sprint} }

// Speed is the MP of a gait once the 'Mech is on its feet, or 0 if it cannot use it.
func (s Sheet) Speed(mode rules.Mode) int {
	standing := *s.Mech
	standing.Prone = false
	mp, _ := standing.Allowance(rules.Gait{Mode: mode})
	return mp
}

// Jump is the longest, in hexes.
func (s Sheet) Jump() int { return s.Mech.JumpHexes(s.board()) }

// Shed is the heat lost in a turn, with any help from water or cold.
func (s Sheet) Shed() rules.Heat { return s.Mech.Sinking(s.board(), s.variant()) }

// WeaponFigures is a weapon's heat, damage, minimum range and delay.
func (s Sheet) WeaponFigures(mount int) [4]string {
	w := &s.Mech.Design.Mounts[mount]
	heat := w.Heat + s.Mech.Weapons[mount].ExtraHeat
	figures := [...]string{fmt.Sprint(heat), w.DamageText(), Dash(w.Min), fmt.Sprint(w.Delay)}
	if !s.Mech.Design.IsMech() {
		figures[0] = Dash(0)
	}
	if w.Family == rules.SmallArms {
		figures[1] = fmt.Sprint(w.DamageBy(s.Mech.Strength()))
	}
	return figures
}

// Dash is a number, or a dash for none.
func Dash(n int) string {
	if n == 0 {
		return "–"
	}
	return fmt.Sprint(n)
}

// System is a part whose hits have boxes of their own.
type System struct {
	Name, Effect string
	Hits, Boxes  int
}

// Systems lists a 'Mech's. A sheet with no 'Mech has no hits.
func (s Sheet) Systems() []System {
	scales := rules.DuelScales()
	if s.Mech != nil {
		scales = s.Mech.Design.Scales()
	}
	hits := func(part rules.Part) int {
		if s.Mech == nil {
			return 0
		}
		return s.Mech.PartHits(part)
	}
	engine := fmt.Sprintf("+%d heat a turn for each hit. The third destroys the 'Mech.", s.variant().EngineHeat)
	const oneWound, twoWounds = 60, 104
	lifeSupport := fmt.Sprintf("A wound each turn at %d heat, and two at %d.", scales.FromDuel(oneWound),
		scales.FromDuel(twoWounds))
	return []System{
		{Name: "Engine", Boxes: 3, Hits: hits(rules.Engine), Effect: engine},
		{Name: "Gyro", Boxes: 2, Hits: hits(rules.Gyro), Effect: "+3 to Piloting Rolls. After the second it cannot stand."},
		{Name: "Sensors", Boxes: 2, Hits: hits(rules.Sensors), Effect: "+2 to fire. After the second it cannot fire."},
		{Name: "Life support", Boxes: 1, Hits: hits(rules.LifeSupport), Effect: lifeSupport},
	}
}

// hexsideWords names the hexsides, clockwise from a 'Mech's front.
var hexsideWords = [maps.Facings]string{"front", "right front", "right rear", "rear", "left rear", "left front"}

// TurretNote says where a weapon in a turret can fire. It is empty for any other.
func (s Sheet) TurretNote(mount int) string {
	d := s.Mech.Design
	if !d.Mounts[mount].InTurret {
		return ""
	}
	at := d.TurretOf(&d.Mounts[mount])
	note := "In the " + d.TurretName(at)
	switch {
	case d.TurretFault(at) != "":
		note += ", which cannot turn: " + string(d.TurretFault(at))
	case !d.Follows(rules.Turrets):
		note += ", which turns only under that house rule"
	case s.Mech.TurretLocked(at):
		note += ", which is locked facing the " + hexsideWords[s.Mech.Turrets[at-rules.CT].Facing]
	default:
		note += ", which turns freely"
	}
	if blind, isTwin := d.TurretBlindSide(at); isTwin {
		note += ". It never fires through the " + hexsideWords[blind] + " hexside"
	}
	return note + "."
}

// Collar is a 'Mech's armor collar.
type Collar struct {
	Points, Left int
	// Effect says what it does, in a sentence or two.
	Effect string
}

// Collar is the one that the design carries, if it does.
func (s Sheet) Collar() (collar Collar, fitted bool) {
	d := s.Mech.Design
	const wording = "With quirks, it takes hits on the torso ring until it is breached. Piloting Rolls are at +%d."
	effect := fmt.Sprintf(wording, d.CollarPenalty())
	return Collar{Points: d.Collar, Left: s.Mech.CollarLeft(), Effect: effect}, d.Collar > 0
}
