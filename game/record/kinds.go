package record

import (
	"cmp"
	"fmt"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/rules"
)

// Title heads the sheet.
func (s Sheet) Title() string {
	d := s.Mech.Design
	switch {
	case !d.IsMech():
		return narrate.Capital(d.Kind.Noun()) + " Record Sheet"
	case d.Scales().Standard:
		return "Standard Record Sheet"
	}
	return "'Mech Duel Record Sheet"
}

// PilotingName is what a design's crew calls its second skill.
func PilotingName(d *rules.Design) string {
	if d.Kind == rules.VehicleKind {
		return "Driving"
	}
	return "Piloting"
}

// GaitsOf lists the ways of moving with MP that a design has.
func GaitsOf(d *rules.Design) []rules.Mode {
	all := Gaits()
	switch {
	case d.Kind == rules.EmplacementKind:
		return nil
	case !d.Motive().Runs:
		return all[:1]
	case d.Scales().Standard:
		return all[:2]
	}
	return all[:]
}

// Band is a column of ranges.
type Band struct {
	Title string
	// Modifier is also its place among a weapon's Bands.
	Modifier int
}

var (
	duelBands     = []Band{{"+0", 0}, {"+1", 1}, {"+2", 2}, {"+3", 3}, {"+4", 4}, {"+5", 5}}
	standardBands = []Band{{"Sht", 0}, {"Med", 2}, {"Lng", 4}}
)

// Bands lists the columns of ranges at a design's scale. The caller must not alter it.
func Bands(d *rules.Design) []Band {
	if d.Scales().Standard {
		return standardBands
	}
	return duelBands
}

// PlaceOf is a weapon's location, to follow its name. It is empty for a unit that has only one.
func PlaceOf(d *rules.Design, w *rules.Mount) string {
	switch {
	case d.IsMech():
		return " " + w.Where()
	case d.Kind == rules.InfantryKind || d.IsLoneSuit():
		return ""
	case d.Kind == rules.ExoskeletonKind:
		return fmt.Sprint(" ", int(w.Location)+1)
	}
	code := d.WhereIs(w)
	return " " + cmp.Or(shortPlaces[code], code)
}

var shortPlaces = map[string]string{
	"FRONT": "FR", "RIGHT": "RS", "LEFT": "LS", "REAR": "RR", "TURRET": "TU", "BODY": "BD",
	"NORTH": "N", "EAST": "E", "WEST": "W",
}

// Fact is a line about a unit that is not a 'Mech. Amiss is set where it tells of harm.
type Fact struct {
	Name, Value string
	Amiss       bool
}

// Facts is what such a unit's sheet has in place of heat, systems and a MechWarrior.
func (s Sheet) Facts() (facts []Fact) {
	m, d := s.Mech, s.Mech.Design
	switch d.Kind {
	case rules.MechKind:
		return nil
	case rules.VehicleKind:
		facts = s.vehicleFacts()
	case rules.EmplacementKind:
		facts = []Fact{{Name: "Height", Value: narrate.Count(d.Height, "level", "levels")}}
	default:
		facts = s.troopFacts()
	}
	if d.HasTurretOnTop() {
		turret := Fact{Name: "Turret", Value: "facing " + game.TwistWord(m.Twist), Amiss: m.Hull.TurretLocked}
		if turret.Amiss {
			turret.Value = "locked, " + turret.Value
		}
		facts = append(facts, turret)
	}
	if why := m.Wrecked(); why != "" {
		facts = append(facts, Fact{Name: "Out", Value: why, Amiss: true})
	}
	return facts
}

var motionFacts = map[rules.Motion]string{
	rules.Tracked: "Tracked: no water",
	rules.Wheeled: "Wheeled: no woods, rough or water",
	rules.Hover:   "Hover: crosses water, no woods",
	rules.VTOL:    "VTOL: flies over anything",
}

func (s Sheet) vehicleFacts() []Fact {
	m, d := s.Mech, s.Mech.Design
	motive := Fact{Name: "Motive damage", Value: "none", Amiss: m.WalkMP() < d.Walk}
	switch {
	case m.Hull.Immobilized:
		motive.Value = "immobilized"
	case motive.Amiss:
		motive.Value = fmt.Sprintf("−%d of %d Cruise MP", d.Walk-m.WalkMP(), d.Walk)
	}
	crew := Fact{Name: "Crew", Value: "ready", Amiss: m.Hull.Stunned > 0}
	switch {
	case d.Robotic:
		crew.Value = "none: it is robotic"
	case crew.Amiss:
		crew.Value = "stunned for " + narrate.Count(int(m.Hull.Stunned), "turn", "turns")
	}
	facts := []Fact{{Name: "Motion", Value: motionFacts[d.Motion]}, motive, crew}
	if m.Momentum.Applies {
		speed := Fact{Name: "Speed", Value: m.Momentum.Speed.String(), Amiss: m.Hull.Overturned}
		if speed.Amiss {
			speed.Value = "overturned"
		}
		facts = append(facts, speed)
	}
	if d.Bay > 0 {
		facts = append(facts, Fact{Name: "Bay", Value: narrate.Count(d.Bay, "ton", "tons") + " of troops"})
	}
	return facts
}

func (s Sheet) troopFacts() []Fact {
	m, d := s.Mech, s.Mech.Design
	if d.IsLoneSuit() {
		return []Fact{
			{Name: "Points", Value: fmt.Sprintf("%d of %d", m.Points(), d.Points()), Amiss: m.Points() < d.Points()},
			{Name: "Outflanked", Value: "−1 to hit it from the side or rear"},
			{Name: "Back", Value: fmt.Sprintf("Hits there do %d more", rules.SuitRearDamage)},
			{Name: "Footing", Value: fmt.Sprintf("A Piloting Roll after %d damage, or a ram", rules.SuitToppleDamage)},
		}
	}
	facts := []Fact{
		{Name: "Troopers", Value: fmt.Sprintf("%d of %d", m.Strength(), d.Troopers), Amiss: m.Strength() < d.Troopers},
		{Name: "Weight as cargo", Value: narrate.Count(d.Tons, "ton", "tons")},
	}
	if d.Kind == rules.InfantryKind {
		facts = append(facts, Fact{Name: "In the open", Value: "Takes double damage"})
	}
	if d.AntiMech {
		facts = append(facts, Fact{Name: "Anti-'Mech", Value: "Trained for leg attacks and swarming"})
	}
	return facts
}
