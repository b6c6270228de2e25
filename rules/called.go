package rules

import "mechduel/maps/names"

// Area is the part of a 'Mech that an aimed shot goes for.
type Area uint8

// The areas.
const (
	Anywhere Area = iota
	AimHigh
	AimLow
	AimLeft
	AimRight
	Areas
)

var areaNames = names.Of[Area]{"anywhere", "high", "low", "left", "right"}

func (a Area) String() string { return areaNames.Name(a) }

// MarshalText writes the area's word.
func (a Area) MarshalText() ([]byte, error) { return areaNames.Text(a) }

// UnmarshalText reads the area's word.
func (a *Area) UnmarshalText(text []byte) error { return areaNames.Parse(a, text) }

// AimedShot is what an attack tries for, beyond a hit. The zero value tries for nothing.
type AimedShot struct {
	Area Area `json:"area,omitempty"`
	// AtWeapon aims at the target's weapon Mount.
	AtWeapon bool `json:"at_weapon,omitempty"`
	Mount    int  `json:"mount,omitempty"`
	// AtPart aims at the critical Slot, from 0, of the target's location In. See Design.ExposedParts.
	AtPart bool     `json:"at_part,omitempty"`
	In     Location `json:"in,omitempty"`
	Slot   int      `json:"slot,omitempty"`
	// AtRing aims at the target's torso ring, and any collar round it. See Design.HasRing.
	AtRing bool `json:"at_ring,omitempty"`
	// AtLocation names a Location. That takes a targeting computer or an immobile target.
	AtLocation bool     `json:"at_location,omitempty"`
	Location   Location `json:"location,omitempty"`
}

// AimedPenalty is added for aiming at an area, and again for aiming at a weapon or part.
const AimedPenalty = 4

func (aim AimedShot) penalty() int {
	penalty := 0
	if aim.Area != Anywhere {
		penalty += AimedPenalty
	}
	if aim.AtWeapon || aim.AtPart {
		penalty += AimedPenalty
	}
	if aim.AtRing {
		penalty += AimedPenalty + RingPenalty
	}
	return penalty
}

// Pinpoint is how surely a hit strikes a named location.
type Pinpoint uint8

// With a targeting computer it always does; on an immobile target, on 6 to 8.
const (
	Scattered Pinpoint = iota
	ByComputer
	ByEye
)

// StrikesByEye reads the roll of an aimed shot at an immobile target.
func StrikesByEye(roll int) bool { return roll >= 6 && roll <= 8 }

// allows says why the shot cannot be aimed so, if it cannot.
func (s *Solution) allows(aim AimedShot) Refusal {
	t := s.Mark.Mech
	switch {
	case aim == AimedShot{}:
		return ""
	case t == nil || !t.Design.IsMech():
		return "only a shot at a 'Mech can be aimed"
	case s.Indirect || s.Attacker.Design.IsTroops():
		return "that attack cannot be aimed"
	case t.AtStandardScale() && aim != AimedShot{AtLocation: true, Location: aim.Location}:
		return "at the standard scale a shot can be aimed only at a named location"
	case s.Sight.PartialCover():
		return "there are no aimed shots at a target in partial cover"
	case aim.Area >= Areas || aim.Location >= Locations || aim.AtWeapon && (aim.Mount < 0 || aim.Mount >= len(t.Weapons)):
		return "the target has no such part"
	case aim.Area >= AimLeft && s.Side >= Left:
		return "a left or right shot must be made from the front or the rear"
	case aim.AtWeapon && t.WeaponOut(aim.Mount):
		return "that weapon is already out of action"
	case aim.AtWeapon && !visibleFrom(t, aim.Mount, s.Side):
		return "that weapon cannot be seen from this side"
	case aim.AtPart && s.partRefusal(aim) != "":
		return s.partRefusal(aim)
	case aim.AtRing && s.ringRefusal(aim) != "":
		return s.ringRefusal(aim)
	case !aim.AtLocation:
		return ""
	case aim.Area != Anywhere:
		return "a shot at a named location cannot also be high, low, left or right"
	case t.Lost.Has(aim.Location):
		return "that location is already destroyed"
	case t.Immobile():
		return ""
	case !s.Attacker.Working(TargetingComputer):
		return "naming a location takes a targeting computer or an immobile target"
	case aim.Location == HD:
		return "a targeting computer cannot pick out the head"
	case farSide(aim.Location, s.Side):
		return "that location cannot be seen from this side"
	}
	return ""
}

// exposed reports whether a part shows on the outside of a 'Mech, as a weapon does.
func (p Part) exposed() bool {
	isActuator := p >= Shoulder && p <= Foot
	return isActuator || p == Sensors || p == JumpJet || p == HatchetPart || p == Turret
}

// ExposedParts lists a shot at each critical slot that can be seen from outside, other than a weapon's.
func (d *Design) ExposedParts() (aims []AimedShot) {
	for at := range Locations {
		for i, slot := range d.Layout[at] {
			if slot.Part.exposed() {
				aims = append(aims, AimedShot{AtPart: true, In: at, Slot: i})
			}
		}
	}
	return aims
}

// partRefusal says why a shot cannot be aimed at a critical slot, if it cannot.
func (s *Solution) partRefusal(aim AimedShot) Refusal {
	t := s.Mark.Mech
	if aim.In >= Locations || aim.Slot < 0 || aim.Slot >= len(t.Design.Layout[aim.In]) {
		return "the target has no such part"
	}
	part := t.Design.Layout[aim.In][aim.Slot].Part
	facesAway := part == Sensors && s.Side == Rear || part == JumpJet && aim.In.Torso() && s.Side == Front
	switch {
	case aim.AtWeapon:
		return "a shot is aimed at one weapon or one part"
	case !part.exposed():
		return "that part is inside the 'Mech, and cannot be seen"
	case t.SlotOut(aim.In, aim.Slot):
		return "that part is already out of action"
	case facesAway || farSide(aim.In, s.Side):
		return "that part cannot be seen from this side"
	}
	return ""
}

func farSide(at Location, side Side) bool {
	return side == Left && SetOf(RA, RT, RL).Has(at) || side == Right && SetOf(LA, LT, LL).Has(at)
}

// visibleFrom reports whether a weapon shows on one side. An arm's show from
// behind too, and nothing shows from the far flank.
func visibleFrom(m *Mech, mount int, side Side) bool {
	w := &m.Design.Mounts[mount]
	if side == Front || side == Rear {
		return w.Rear == (side == Rear) || m.Design.Arms().Has(w.arc)
	}
	return !farSide(w.Location, side)
}

// Holds reports whether any of a weapon is in a location.
func (w *Mount) Holds(at Location) bool { return w.slots[at] != 0 }
