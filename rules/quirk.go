package rules

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"mechduel/maps"
	"mechduel/maps/textfile"
)

// Quirk is a peculiarity of a chassis. The head of quirks.toml explains each field.
type Quirk struct {
	Chassis string `toml:"chassis"`
	Kind    Kind   `toml:"kind"`
	Name    string `toml:"name"`
	Summary string `toml:"summary"`

	When     []string `toml:"when"`
	Weapons  []string `toml:"weapons"`
	Location string   `toml:"location"`

	ToHit           int      `toml:"to_hit"`
	ToBeHit         int      `toml:"to_be_hit"`
	Piloting        int      `toml:"piloting"`
	ExtraRoll       bool     `toml:"extra_roll"`
	NoPunch         bool     `toml:"no_punch"`
	PunchDamage     int      `toml:"punch_damage"`
	MinJumpHeat     Heat     `toml:"min_jump_heat"`
	TurnsPerMP      int      `toml:"turns_per_mp"`
	LegDamagePerMP  int      `toml:"leg_damage_per_mp"`
	NeedsAllLegs    bool     `toml:"needs_all_legs"`
	FiresRear       bool     `toml:"fires_rear"`
	WeaponShutdown  bool     `toml:"weapon_shutdown"`
	Mishaps         []string `toml:"mishap"`
	Heat            Heat     `toml:"heat"`
	JamExplodes     bool     `toml:"jam_explodes"`
	Ring            bool     `toml:"ring"`
	NoSpotter       bool     `toml:"no_spotter"`
	LegsOnlyWithin  int      `toml:"legs_only_within"`
	OneRoll         bool     `toml:"one_roll"`
	NotWith         string   `toml:"not_with"`
	JamsEvery       int      `toml:"jams_every"`
	CrawlsOverRough bool     `toml:"crawls_over_rough"`
	OpenToInfantry  bool     `toml:"open_to_infantry"`
	RepairTime      string   `toml:"repair_time"`
	NeglectPercent  int      `toml:"neglect_percent"`
}

// MishapNeed is the roll that brings a quirk's mishap on.
const MishapNeed = 12

//go:embed quirks.toml
var quirksTOML string

// AllQuirks lists every chassis's quirks. The caller must not alter it.
var AllQuirks = sync.OnceValue(func() []Quirk {
	file, err := textfile.DecodeTOML[struct {
		Format int
		Quirk  []Quirk
	}](textfile.File{Name: "quirks", Text: quirksTOML}, 1)
	if err != nil {
		panic(err) // embedded, and checked by a test
	}
	return file.Quirk
})

// Quirky is the design with the quirks of its chassis, but for those of weapons that it lacks.
func (d *Design) Quirky() *Design {
	next := d.refit()
	next.Quirks = nil
	for _, q := range AllQuirks() {
		armed := q.Weapons == nil || len(q.Mishaps) > 1 ||
			slices.ContainsFunc(d.Mounts, func(w Mount) bool { return q.Covers(w.Weapon) })
		if armed && q.isOf(&d.Blueprint) {
			next.Quirks = append(next.Quirks, q)
		}
	}
	return next
}

// isOf takes a vehicle's chassis by its first words, since files add what it is: "Patton Tank".
func (q *Quirk) isOf(b *Blueprint) bool {
	chassis := strings.ToLower(strings.TrimSpace(b.Chassis))
	named := strings.ToLower(q.Chassis)
	return q.Kind == b.Kind && (chassis == named || !b.IsMech() && strings.HasPrefix(chassis, named+" "))
}

// Covers reports whether the quirk is about a weapon, or about none in particular.
func (q *Quirk) Covers(w *Weapon) bool {
	return q.Weapons == nil ||
		w != nil && slices.ContainsFunc(q.Weapons, func(part string) bool { return strings.Contains(w.Name, part) })
}

// On reports whether the quirk is for any of some circumstances.
func (q *Quirk) On(circumstances ...string) bool {
	return slices.ContainsFunc(circumstances, func(c string) bool { return slices.Contains(q.When, c) })
}

// quirk is the first that passes a test, or else one that does nothing.
func (d *Design) quirk(test func(*Quirk) bool) *Quirk {
	for i := range d.Quirks {
		if test(&d.Quirks[i]) {
			return &d.Quirks[i]
		}
	}
	return &noQuirk
}

var noQuirk Quirk

// Some of the circumstances that a quirk's When can name.
const (
	atMediumRange  = "medium range"
	atLongRange    = "long range"
	inPartialCover = "partial cover"
	whenPunching   = "punching"
)

// rangeCircumstance is what a quirk calls a range band. It has no word for short range.
func rangeCircumstance(band int) string {
	switch {
	case band >= 4:
		return atLongRange
	case band >= 2:
		return atMediumRange
	}
	return ""
}

// when is a circumstance if it holds, and otherwise nothing.
func when(holds bool, circumstance string) string {
	if holds {
		return circumstance
	}
	return ""
}

// quirkModifiers adds what the quirks of an attacker and its target do to an attack. The weapon is nil for a blow.
func quirkModifiers(mods Modifiers, m, t *Mech, w *Weapon, circumstances ...string) Modifiers {
	if t == nil {
		return mods
	}
	inTheAir := t.Airborne() || t.Aloft
	for i := range m.Design.Quirks {
		q := &m.Design.Quirks[i]
		if q.Covers(w) && (q.On(circumstances...) || inTheAir && q.On("target airborne") || q.On("always")) {
			mods = mods.With(q.Name, q.ToHit)
		}
	}
	for i := range t.Design.Quirks {
		if q := &t.Design.Quirks[i]; q.On(circumstances...) || t.Moved.Mode == Jump && q.On("jumping") {
			mods = mods.With(q.Name, q.ToBeHit)
		}
	}
	return mods
}

// quirkPilotingModifiers adds what quirks do to a Piloting Roll for some checks.
func (m *Mech) quirkPilotingModifiers(mods Modifiers, checks []Check) Modifiers {
	for i := range m.Design.Quirks {
		q := &m.Design.Quirks[i]
		if slices.ContainsFunc(checks, func(c Check) bool {
			return q.On(c.Cause.String()) || q.ExtraRoll && c.Cause == Stumbling
		}) {
			mods = mods.With(q.Name, q.Piloting)
		}
		if q.Ring {
			mods = mods.With("armor collar", m.Design.CollarPenalty())
		}
	}
	return mods
}

// stumbles reports whether a quirk makes running into a hex a risk.
func (m *Mech) stumbles(c maps.Cell, level maps.Level) bool {
	return m.Design.quirk(func(q *Quirk) bool {
		return q.ExtraRoll && level == c.Level &&
			q.On(when(c.Terrain == maps.Rough, "running in rough"), when(c.Wooded(), "running in woods"),
				when(c.Terrain == maps.Rubble || c.Terrain == maps.Wreckage, "running in rubble"))
	}).ExtraRoll
}

// afterQuirks is some Walking MP, after what quirks and their mishaps take away.
func (m *Mech) afterQuirks(mp int) int {
	for i := range m.Design.Quirks {
		q := &m.Design.Quirks[i]
		if q.NeedsAllLegs && m.LegsLost() > 0 {
			return 0
		}
		if q.LegDamagePerMP > 0 {
			damage := m.pointsLost(LL) + m.pointsLost(RL)
			mp = max(0, mp-damage/q.LegDamagePerMP)
		}
	}
	// The first mishap to the waist only stops it twisting.
	switch {
	case m.Seized >= 3:
		return 0
	case m.Seized == 2:
		return ceilDiv(mp, 2)
	}
	return mp
}

// pointsLost is the front armor and structure that a location has lost.
func (m *Mech) pointsLost(at Location) int {
	return m.Design.Plate[at] + m.Design.Structure[at] - int(m.Armor[at]+m.Structure[at])
}

// crawlingMP is the cost of a hex at a quarter of the usual speed.
const crawlingMP = 4

// crawlsOver reports whether a quirk lets a wheeled vehicle onto broken ground.
func (m *Mech) crawlsOver(c maps.Cell, level maps.Level) bool {
	broken := level == c.Level && (c.Terrain == maps.Rough || c.Terrain == maps.Rubble) && Barred(c, level) == ""
	return broken && m.Design.quirk(func(q *Quirk) bool { return q.CrawlsOverRough }).CrawlsOverRough
}

// NeedsSpotter reports whether the design's indirect fire takes a friend to watch the target.
func (d *Design) NeedsSpotter() bool {
	return !d.quirk(func(q *Quirk) bool { return q.NoSpotter }).NoSpotter
}

// hitsLegsOnly reports whether a quirk keeps a weapon from rising above a 'Mech's legs at a range.
func (d *Design) hitsLegsOnly(w *Weapon, hexes int) bool {
	return d.quirk(func(q *Quirk) bool {
		return q.LegsOnlyWithin > 0 && q.Covers(w) && hexes <= q.LegsOnlyWithin*d.Scales().Hexes
	}).LegsOnlyWithin > 0
}

// applyQuirks has weapons that share a track share a roll, and holds any that cannot fire with another of the volley.
func (v *Volley) applyQuirks() {
	for i := range v.Attacker.Design.Quirks {
		q := &v.Attacker.Design.Quirks[i]
		clashes := q.NotWith != "" && slices.ContainsFunc(v.Shots, func(s Shot) bool {
			return s.Held == "" && strings.Contains(s.Weapon.Name, q.NotWith)
		})
		for j := range v.Shots {
			shot := &v.Shots[j]
			switch {
			case shot.Held != "" || !q.Covers(shot.Weapon):
			case q.OneRoll:
				shot.Interlocked = true
			case clashes:
				held := Refusal("it cannot share a target with the " + q.NotWith)
				*shot = Shot{Mount: shot.Mount, Weapon: shot.Weapon, Held: held}
			}
		}
	}
}
