package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/roster"
	hexes "mechduel/maps"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// mech is an entrant as written. Its tables list only what is damaged.
type mech struct {
	Name   string `toml:"name"`
	Player string `toml:"player,omitempty"`
	Team   int    `toml:"team"`
	// Computer is the level at which the computer plays it, and Style how.
	Computer string      `toml:"computer,omitempty"`
	Style    *game.Style `toml:"style,omitempty"`
	// Model names a roster design, where Design is left out.
	Model string `toml:"model,omitempty"`
	Paint string `toml:"paint,omitempty"`

	Hex    string `toml:"hex,omitempty"`
	Level  *int   `toml:"level,omitempty"`
	Facing int    `toml:"facing,omitempty"`
	Prone  bool   `toml:"prone,omitempty"`

	Gunnery   *int     `toml:"gunnery"`
	Piloting  *int     `toml:"piloting"`
	Reflexes  *int     `toml:"reflexes"`
	PilotHits int      `toml:"pilot_hits,omitempty"`
	Heat      int      `toml:"heat,omitempty"`
	TICs      []string `toml:"tics,omitempty"`
	Delays    []int8   `toml:"delays,omitempty"`
	// Ammo has the shots in each bin, unless all are full.
	Ammo []int16 `toml:"ammo,omitempty"`
	// CollarLost is the points gone from its armor collar.
	CollarLost int8 `toml:"collar_lost,omitempty"`
	// Mounted has troops start in a carrier. The next three are a vehicle's lasting damage.
	Mounted      bool `toml:"mounted,omitempty"`
	MPLost       int8 `toml:"mp_lost,omitempty"`
	Immobilized  bool `toml:"immobilized,omitempty"`
	TurretLocked bool `toml:"turret_locked,omitempty"`

	Armor     map[string]int16   `toml:"armor,omitempty"`
	Structure map[string]int16   `toml:"structure,omitempty"`
	Criticals map[string][]int   `toml:"criticals,omitempty"`
	Design    *roster.DesignFile `toml:"design,omitempty"`
}

// describe is an entrant, ready to be written.
func describe(e *game.Entrant) mech {
	m, d := &e.Mech, e.Mech.Design
	w := mech{
		Name:      e.Name,
		Player:    e.Player,
		Team:      int(e.Team),
		Facing:    int(m.Facing),
		Prone:     m.Prone,
		Gunnery:   &m.Pilot.Gunnery,
		Piloting:  &m.Pilot.Piloting,
		Reflexes:  &m.Pilot.Reflexes,
		PilotHits: m.Pilot.Hits,
		Heat:      int(m.Heat),
		Armor:     map[string]int16{},
		Structure: map[string]int16{},
		Criticals: map[string][]int{},
		Design:    new(roster.FileOf(d)),
	}
	w.Mounted = e.Mounted
	if seat := e.Computer; seat.Taken() {
		w.Computer = seat.Level.String()
		w.Style = &seat.Style
	}
	if m.Paint != (livery.Livery{}) {
		w.Paint = m.Paint.String()
	}
	if m.At.Hex != (hexes.Hex{}) {
		w.Hex = m.At.Hex.String()
		w.Level = new(int(m.At.Level))
	}
	for _, weapon := range m.Weapons {
		w.TICs = append(w.TICs, weapon.TICs.Letters())
		w.Delays = append(w.Delays, weapon.Delay)
	}
	w.describeDamage(m)
	return w
}

// describeDamage lists the ammunition, armor, structure and slots that are not as new.
func (w *mech) describeDamage(m *rules.Mech) {
	d := m.Design
	w.CollarLost = m.CollarLost
	w.MPLost = m.Hull.MPLost
	w.Immobilized = m.Hull.Immobilized
	w.TurretLocked = m.Hull.TurretLocked
	for i, bin := range d.Bins {
		if int(m.Ammo[i].Shots) != bin.Shots {
			w.Ammo = m.Condition().Shots
		}
	}
	for at := range rules.Locations {
		if int(m.Armor[at]) != d.Plate[at] {
			w.Armor[d.Section(at).Code] = m.Armor[at]
		}
		if int(m.RearArmor[at]) != d.RearPlate[at] {
			w.Armor[at.String()+"R"] = m.RearArmor[at]
		}
		if int(m.Structure[at]) != d.Structure[at] {
			w.Structure[d.Section(at).Code] = m.Structure[at]
		}
		for slot := range d.Layout[at] {
			if m.Hits[at]>>slot&1 != 0 {
				w.Criticals[at.String()] = append(w.Criticals[at.String()], slot+1)
			}
		}
	}
}

// entrant builds and checks the entrant, with the usual values for whatever the file leaves out.
func (w mech) entrant(designs *roster.Roster, sheet *hexes.Sheet) (e game.Entrant, err error) {
	design := designs.Find(w.Model)
	if w.Design != nil {
		if design, err = w.Design.Build(designs.Armory); err != nil {
			return e, err
		}
	}
	switch {
	case design == nil:
		return e, fmt.Errorf("the roster has no model %q", w.Model)
	case w.Team < 0 || w.Team >= game.MaxTeams || w.Facing < 0 || w.Facing > 5:
		return e, fmt.Errorf("a team is from 0 to %d, and a facing from 0 to 5", game.MaxTeams-1)
	}
	usual := rules.DefaultPilot()
	team := game.Team(w.Team)
	pilot := rules.Pilot{
		Gunnery:  *cmp.Or(w.Gunnery, &usual.Gunnery),
		Piloting: *cmp.Or(w.Piloting, &usual.Piloting),
		Reflexes: *cmp.Or(w.Reflexes, &usual.Reflexes),
	}
	e = game.Entrant{
		Name:   cmp.Or(w.Name, team.String()),
		Player: cmp.Or(w.Player, team.String()),
		Team:   team,
		Mech:   rules.NewMech(design, pilot),
	}
	e.Mech.Facing = hexes.Facing(w.Facing)
	e.Mech.Prone = w.Prone
	e.Mounted = w.Mounted
	if w.Paint != "" {
		if err := e.Mech.Paint.UnmarshalText([]byte(w.Paint)); err != nil {
			return e, err
		}
	}
	e.Computer.Style = *cmp.Or(w.Style, &game.Style{})
	err = errors.Join(
		e.Computer.Level.UnmarshalText([]byte(cmp.Or(w.Computer, "human"))),
		w.place(&e.Mech, sheet),
		e.Mech.SetTICs(w.TICs),
		w.damage(&e.Mech),
	)
	if err != nil {
		return e, err
	}
	return e, e.Validate()
}

// place puts the 'Mech in its hex, if it has one: on the ground, unless a level is given.
func (w mech) place(m *rules.Mech, sheet *hexes.Sheet) error {
	if w.Hex == "" {
		return nil
	}
	h, err := hexes.ParseHex(w.Hex)
	m.At = game.Ground(&hexes.Board{Sheet: sheet.Usual()}, h)
	if w.Level != nil {
		m.At.Level = hexes.Level(max(-hexes.MaxLevel*2, min(hexes.MaxLevel*2, *w.Level)))
	}
	if err == nil && !sheet.Contains(h) {
		return fmt.Errorf("hex %s is off the map", h)
	}
	return err
}

// damage applies the heat, wounds, delays, spent ammunition and damage that the file lists.
func (w mech) damage(m *rules.Mech) (err error) {
	c := m.Condition()
	c.Heat = rules.Heat(w.Heat)
	c.PilotHits = w.PilotHits
	c.Delays = w.Delays
	c.Shots = w.Ammo
	c.CollarLost = w.CollarLost
	c.Hull = rules.Hull{MPLost: w.MPLost, Immobilized: w.Immobilized, TurretLocked: w.TurretLocked}
	if len(w.Ammo) > len(m.Ammo) {
		return fmt.Errorf("ammo lists %d bins, and it has %d", len(w.Ammo), len(m.Ammo))
	}
	location := func(key string) (at rules.Location) {
		at, unknown := m.Design.ParseLocation(key)
		err = cmp.Or(err, unknown)
		return at
	}
	for _, key := range slices.Sorted(maps.Keys(w.Armor)) {
		if front, rear := strings.CutSuffix(strings.ToUpper(key), "TR"); rear {
			c.RearArmor[location(front+"T")] = w.Armor[key]
		} else {
			c.Armor[location(key)] = w.Armor[key]
		}
	}
	for _, key := range slices.Sorted(maps.Keys(w.Structure)) {
		c.Structure[location(key)] = w.Structure[key]
	}
	for _, key := range slices.Sorted(maps.Keys(w.Criticals)) {
		for _, slot := range w.Criticals[key] {
			at := location(key)
			if slot < 1 || slot > len(m.Design.Layout[at]) {
				return fmt.Errorf("its %s has no slot %d", m.Design.PartName(at), slot)
			}
			c.Hits[at] |= 1 << (slot - 1)
		}
	}
	m.SetCondition(c)
	return err
}
