package rules

import (
	"fmt"

	"mechduel/maps"
)

// TurretState is a turret's facing, in hexsides from the 'Mech's, and whether it is locked there.
type TurretState struct {
	Facing maps.Facing `json:"facing,omitempty"`
	Locked bool        `json:"locked,omitempty"`
}

// The rolls on the vehicle table that strike a turret: any from TurretHit, one that locks it, and a sure critical hit.
const (
	TurretHit      = 10
	TurretLocks    = 11
	TurretCritical = 12
)

// TurretOf is the torso that holds the turret for a weapon in a side torso.
func (d *Design) TurretOf(w *Mount) Location {
	if d.HasIn(Turret, CT) {
		return CT
	}
	return w.Location
}

// checkTurrets holds turret weapons to the top six slots of a side torso, with a turret to carry them.
func (d *Design) checkTurrets() *Flaw {
	const topSix = 0x3f
	for i := range d.Mounts {
		w := &d.Mounts[i]
		if !w.InTurret {
			continue
		}
		inSideTorso := w.Location == LT || w.Location == RT
		inTopSlots := w.slots[w.Location]&^topSix == 0
		hasTurret := d.Body().HouseRules()&Turrets != 0 && d.HasIn(Turret, d.TurretOf(w))
		if !inSideTorso || !inTopSlots || !hasTurret {
			return &Flaw{
				Table: "slots",
				Key:   w.Location.String(),
				Cause: fmt.Sprintf("the %s needs a quad with a Turret, and the top six slots of a side torso", w.Name),
			}
		}
	}
	return nil
}

// turretBears gives a free turret every arc, but for the hexside that a twin stands in.
func (m *Mech) turretBears(w *Mount, h maps.Hex) bool {
	at := m.Design.TurretOf(w)
	state := m.Turrets[at-CT]
	if state.Locked || m.hitIn(Turret, at) || at == CT && (m.Lost.Has(LT) || m.Lost.Has(RT)) {
		return arcOf(m.At.Hex, m.Facing.Turn(int(state.Facing)), h) == Front
	}
	// Twins stand at opposite corners: the left one forward, and the right one aft.
	blind := map[Location]maps.Facing{LT: 2, RT: 5}[at]
	return !m.Design.HasIn(Turret, LT) || !m.Design.HasIn(Turret, RT) || m.At.Hex.Toward(h) != m.Facing.Turn(int(blind))
}

// Traverse turns a weapon's turret toward a hex, if it is free to.
func (m *Mech) Traverse(w *Mount, h maps.Hex) {
	at := m.Design.TurretOf(w)
	state := &m.Turrets[at-CT]
	if !state.Locked && !m.hitIn(Turret, at) && (at != CT || !m.Lost.Has(LT) && !m.Lost.Has(RT)) {
		state.Facing = m.At.Hex.Toward(h).Turn(-int(m.Facing))
	}
}
