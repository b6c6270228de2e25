package model

import (
	"cmp"
	_ "embed"
	"hash/crc32"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"mechduel/sprites/solid"
)

// The head of each file explains its fields.
var (
	//go:embed kit.toml
	kitTOML string
	//go:embed chassis.toml
	chassisTOML string
)

// point is X, Y and Z.
type point [3]float64

func (p point) vec() solid.Vec { return solid.V(p[0], p[1], p[2]) }

// part is one loft.
type part struct {
	Paint finish
	Along string
	Cut   float64
	Pair  bool
	// At has a point, a width and a height for each section.
	At [][5]float64
}

// torso is a torso's shape, and the places on it where other things go.
type torso struct {
	Parts                                 []part
	Head, Shoulder, Chest, Center, Saddle point
}

// kit is the parts that chassis share.
type kit struct {
	Torso    map[string]torso
	Head     map[string][]part
	Shoulder map[string][]part
	Mark     map[string][]part
}

// chassis is how one is put together.
type chassis struct {
	Alias                             string
	Legs, Torso, Head, Shoulder, Arms string
	Size                              point
	Leg, Girth, Barrel                float64
	Marks                             []string
	Left, Right                       string
}

func mustDecode[T any](text string) T {
	var value T
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&value); err != nil {
		panic(err) // embedded, and checked by a test
	}
	return value
}

var (
	theKit       = sync.OnceValue(func() kit { return mustDecode[kit](kitTOML) })
	knownChassis = sync.OnceValue(func() map[string]chassis { return mustDecode[map[string]chassis](chassisTOML) })
)

// plainName is a chassis's name as the data has it. Some files give both names, as in "Mad Cat (Timber Wolf)".
func plainName(chassis string) string {
	name, _, _ := strings.Cut(chassis, "(")
	return strings.ToLower(strings.TrimSpace(name))
}

func findChassis(name string) (c chassis, known bool) {
	name = plainName(name)
	for key, each := range knownChassis() {
		if name == key || name != "" && name == each.Alias {
			return each, true
		}
	}
	return chassis{}, false
}

// Known reports whether a chassis has a model of its own.
func Known(name string) bool {
	_, known := findChassis(name)
	return known
}

// chassisOf is the chassis's own description, or else one that fits the build. What that leaves out is filled in.
func chassisOf(b Build) chassis {
	c, known := findChassis(b.Chassis)
	if !known || b.Quad != (c.Legs == fourLegs) {
		c = improvise(b)
	}
	c.Leg = cmp.Or(c.Leg, 1)
	c.Girth = cmp.Or(c.Girth, 1)
	c.Barrel = cmp.Or(c.Barrel, 1)
	return c
}

// improvise describes a chassis from its build. Its name settles what the build leaves open.
func improvise(b Build) chassis {
	seed := crc32.ChecksumIEEE([]byte(plainName(b.Chassis)))
	pick := func(choices ...string) string {
		choice := choices[seed%uint32(len(choices))]
		seed /= uint32(len(choices))
		return choice
	}
	bulk := b.Bulk()
	c := chassis{Girth: 0.75 + 0.55*bulk, Leg: 1.08 - 0.14*bulk}
	c.Left = pick("", raisedMount)
	c.Right = pick("", raisedMount)
	switch {
	case b.Quad:
		c.Legs = fourLegs
		c.Torso = pick("hull", "nose")
		c.Head = "canopy"
		c.Size = point{3.6 + bulk, 2 + 0.6*bulk, 6}
	case b.LeftHand || b.RightHand:
		c.Torso = pick("box", "vee", "barrel")
		c.Head = pick("visor", "helmet", "dome", "crest", "sunken", "bucket")
		c.Shoulder = pick("block", "round", "flare", "slab")
		c.Size = point{3 + 1.8*bulk, 2.8 + 0.6*bulk, 2 + bulk}
	default:
		c.Legs = birdLegs
		c.Torso = pick("nose", "egg", "bullet", "hull")
		c.Head = "canopy"
		c.Shoulder = pick("joint", "block")
		c.Arms = pick(levelArms, podArms)
		c.Size = point{2.4 + 1.6*bulk, 2.2 + bulk, 4.4 + bulk}
	}
	return c
}

// shape is some parts as a mesh, stretched along each axis.
func (p Paint) shape(parts []part, stretch solid.Vec) solid.Mesh {
	var all solid.Mesh
	for _, each := range parts {
		var one solid.Mesh
		one.Loft(each.loft(stretch, p.material(each.Paint)))
		all.Add(one)
		if each.Pair {
			all.Add(one.Mirrored())
		}
	}
	return all
}

func (p part) loft(stretch solid.Vec, material solid.Material) solid.Loft {
	const usualCut = 0.2
	loft := solid.Loft{Chamfer: cmp.Or(p.Cut, usualCut), Material: material}
	width, height := stretch.X, stretch.X
	switch p.Along {
	case "x":
		loft.Axis = solid.V(1, 0, 0)
		width, height = stretch.Z, stretch.Y
	case "y":
		loft.Axis = solid.V(0, 1, 0)
		height = stretch.Z
	case "z":
		loft.Axis = solid.V(0, 0, 1)
		height = stretch.Y
	}
	for _, at := range p.At {
		center := solid.V(at[0], at[1], at[2]).Times(stretch)
		loft.Sections = append(loft.Sections, solid.Section{At: center, Width: at[3] * width, Height: at[4] * height})
	}
	return loft
}
