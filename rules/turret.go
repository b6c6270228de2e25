package rules

import (
	"fmt"
	"math/bits"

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

// TurretSlots is what a turret itself takes in its torso, beyond the slots of what it carries.
const TurretSlots = 2

// Turrets lists the torsos that hold a turret: the center, one side, or both sides.
// None can stand over another, so a central turret carries every turret weapon and is the only one.
func (d *Design) Turrets() (torsos []Location) {
	if d.HasIn(Turret, CT) {
		return []Location{CT}
	}
	for _, side := range [...]Location{LT, RT} {
		if d.HasIn(Turret, side) {
			torsos = append(torsos, side)
		}
	}
	return torsos
}

// TwinTurrets reports whether the design has a turret on each side torso.
func (d *Design) TwinTurrets() bool {
	return !d.HasIn(Turret, CT) && d.HasIn(Turret, LT) && d.HasIn(Turret, RT)
}

// TurretName is what a player calls the turret in a torso.
func (d *Design) TurretName(at Location) string {
	switch {
	case !d.TwinTurrets():
		return "turret"
	case at == LT:
		return "left turret"
	}
	return "right turret"
}

// TurretFault says why the turret in a torso is built so that it cannot turn, or is empty.
// Build lets such a design pass, since files that hold one must go on opening.
func (d *Design) TurretFault(at Location) Refusal {
	if bits.OnesCount16(d.partSlots[Turret][at]) < TurretSlots {
		return "it needs two slots of its own"
	}
	for i := range d.Mounts {
		w := &d.Mounts[i]
		if w.InTurret && d.TurretOf(w) == at && bits.OnesCount16(w.slots[w.Location]) < w.Slots {
			return "a weapon in it reaches outside the top six slots of its torso"
		}
	}
	return ""
}

// TurretBlindSide is the hexside, counted from the front, that a turret's twin keeps it from firing through.
// Twins stand at opposite corners: the left one forward, and the right one aft.
func (d *Design) TurretBlindSide(at Location) (side maps.Facing, has bool) {
	const rightRear, leftFront = 2, 5
	if at == LT {
		return rightRear, d.TwinTurrets()
	}
	return leftFront, d.TwinTurrets()
}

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

// TurretLocked reports whether the turret in a torso can no longer turn. A central one rests on both side torsos.
func (m *Mech) TurretLocked(at Location) bool {
	unseated := at == CT && (m.Lost.Has(LT) || m.Lost.Has(RT))
	return m.Turrets[at-CT].Locked || m.hitIn(Turret, at) || unseated || m.Design.TurretFault(at) != ""
}

// turretBears gives a free turret every arc, and a locked one the arc that it faces.
// A twin's blind side is built in: it outlasts the other turret, and holds for a locked one too.
func (m *Mech) turretBears(w *Mount, h maps.Hex) bool {
	at := m.Design.TurretOf(w)
	blind, isTwin := m.Design.TurretBlindSide(at)
	if isTwin && m.At.Hex.Toward(h) == m.Facing.Turn(int(blind)) {
		return false
	}
	if !m.TurretLocked(at) {
		return true
	}
	facing := m.Facing.Turn(int(m.Turrets[at-CT].Facing))
	return arcOf(m.At.Hex, facing, h) == Front
}

// Traverse turns a weapon's turret toward a hex, if it is free to.
func (m *Mech) Traverse(w *Mount, h maps.Hex) {
	at := m.Design.TurretOf(w)
	if !m.TurretLocked(at) {
		m.Turrets[at-CT].Facing = m.At.Hex.Toward(h).Turn(-int(m.Facing))
	}
}
