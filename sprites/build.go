package sprites

// GunKind is a family of weapons that look alike.
type GunKind uint8

// The kinds of weapon that can be drawn.
const (
	Laser GunKind = iota
	PPC
	Cannon
	Gauss
	MachineGun
	Flamer
	LRM
	SRM
	Hatchet
)

// Place is where on a 'Mech a weapon is mounted.
type Place uint8

// The places a weapon can be mounted.
const (
	Head Place = iota
	Center
	LeftTorso
	RightTorso
	LeftArm
	RightArm
	Leg
)

// Gun is one mounted weapon.
type Gun struct {
	Kind  GunKind
	Place Place
	Size  int // critical slots it fills, 1-10
}

// Build is what decides a 'Mech's looks.
type Build struct {
	Chassis                               string
	Tons                                  int
	Quad, Jets, Clan, LeftHand, RightHand bool
	Guns                                  []Gun
}

// Missing lists the arms a 'Mech has lost.
type Missing struct{ LeftArm, RightArm bool }

// bySide picks between the left and right of a pair.
func bySide[T any](side float64, onLeft, onRight T) T {
	if side == left {
		return onLeft
	}
	return onRight
}

func (g Gun) slots() float64 { return float64(min(max(g.Size, 1), 10)) }

func (g Gun) launcher() bool { return g.Kind == LRM || g.Kind == SRM }

// bulky reports whether a torso weapon rides on top of the armour rather than behind it.
func (g Gun) bulky() bool {
	return g.launcher() || g.Kind == PPC || g.Kind == Cannon || g.Kind == Gauss
}

// split divides guns by whether they pass a test.
func split(guns []Gun, test func(Gun) bool) (pass, fail []Gun) {
	for _, g := range guns {
		if test(g) {
			pass = append(pass, g)
		} else {
			fail = append(fail, g)
		}
	}
	return pass, fail
}

func (b Build) gunsAt(place Place) []Gun {
	guns, _ := split(b.Guns, func(g Gun) bool { return g.Place == place })
	return guns
}
