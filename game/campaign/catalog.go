package campaign

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// ownDesigns is what the campaign needs and the roster lacks: some 'Mechs as they were in 3025, artillery and defenses.
//
//go:embed designs/*.toml
var ownDesigns embed.FS

// Model is a design, as the campaign prices it. It is shared, and never changes.
type Model struct {
	*rules.Design
	Cost Tons
	// Maker is the kind of factory that builds it.
	Maker FactoryKind
	// House names the one that alone can build it, or is empty.
	House string
	// Modified is set for a design of a player's own.
	Modified bool
	// Piece is its gun, if IsArtillery.
	Piece       rules.Piece
	IsArtillery bool
	// value is its Battle Value.
	value int
}

// DefenseLot is the weight in which fixed defenses are made.
const DefenseLot Tons = 25

// platoonCosts is the Infantry Costs Tables, by motion and then weapon.
var platoonCosts = map[rules.Motion]map[string]Tons{
	rules.OnFoot:    {rules.Rifles: 7, rules.MachineGuns: 10, rules.Flamers: 10, rules.Lasers: 14, rules.SRMs: 14},
	rules.Motorized: {rules.Rifles: 21, rules.MachineGuns: 30, rules.Flamers: 30, rules.Lasers: 28, rules.SRMs: 28},
	rules.JumpPacks: {rules.Rifles: 30, rules.MachineGuns: 28, rules.Flamers: 28, rules.Lasers: 33, rules.SRMs: 33},
}

func newModel(d *rules.Design, modified bool) *Model {
	m := &Model{Design: d, Cost: Tons(d.Tons), Maker: VehicleFactory, Modified: modified, value: construct.Appraise(d).BV}
	switch {
	case d.IsMech():
		m.Maker = [...]FactoryKind{LightFactory, MediumFactory, HeavyFactory, AssaultFactory}[d.Class()]
		m.House = houseThatBuilds(d.Chassis)
	case m.IsDefense():
		m.Cost = DefenseLot
	case d.Kind == rules.InfantryKind && len(d.Mounts) > 0:
		m.Cost = platoonCosts[d.Motion][d.Mounts[0].Name]
		if d.AntiMech {
			m.Cost *= 2
		}
	case len(d.Ignored) == 1:
		m.IsArtillery = m.Piece.UnmarshalText([]byte(d.Ignored[0])) == nil
	}
	return m
}

// IsDefense reports whether it is a lot of fixed defenses.
func (m *Model) IsDefense() bool { return m.Kind == rules.EmplacementKind }

// NeedsPilot reports whether it is a 'Mech or a vehicle.
func (m *Model) NeedsPilot() bool { return m.IsMech() || m.Kind == rules.VehicleKind }

// exotic reports whether it counts toward a vehicle factory's limit on fusion engines, hovercraft and VTOLs.
func (m *Model) exotic() bool {
	airborne := m.Motion == rules.Hover || m.Motion == rules.VTOL
	return m.Kind == rules.VehicleKind && (m.Power != rules.Combustion || airborne)
}

// Value is its Battle Value with a pilot of some skills. Artillery counts by its shell.
func (m *Model) Value(skills Skills) int {
	const perPointOfShell = 30
	if m.IsArtillery {
		return perPointOfShell * m.Piece.Damage(0)
	}
	return construct.WithSkills(m.value, skills.crew())
}

// catalog is the designs that anybody may order, by name.
var catalog = sync.OnceValue(func() map[string]*Model {
	models := map[string]*Model{}
	designs := roster.Open(nil)
	for e := range designs.All() {
		unit := rules.NewMech(e.Design, rules.DefaultPilot())
		if prohibition(e.Design) == nil && e.Kind != rules.EmplacementKind && !unit.Helpless() {
			models[e.Name()] = newModel(e.Design, false)
		}
	}
	files, _ := fs.Glob(ownDesigns, "designs/*")
	for _, name := range files {
		data, _ := ownDesigns.ReadFile(name)
		d, err := roster.ReadDesign(textfile.File{Name: name, Text: textfile.Clean(data)}, designs.Armory)
		if err != nil {
			panic(err) // fixed, and checked by a test
		}
		models[d.Name()] = newModel(d, false)
	}
	return models
})

// prohibition says why a design may not be used in a campaign, if it may not.
func prohibition(d *rules.Design) error {
	switch {
	case d.Kind == rules.ExoskeletonKind || d.Robotic:
		return breach(ProhibitedItems, "the %s is not of the Succession Wars", d.Name())
	case roster.Admit(game.Limits{Era: game.Era3025}, d) != nil:
		return breach(ProhibitedItems, "the %s has Star League or Clan technology", d.Name())
	}
	return nil
}

// Model finds one by its name. It is nil if the campaign has none such.
func (c *Campaign) Model(name string) *Model {
	if m := c.models[name]; m != nil {
		return m
	}
	return catalog()[name]
}

// Catalog lists the designs for a kind of factory that a side knows of, whether or not it may build them.
// The heaviest come first.
func (c *Campaign) Catalog(side SideID, kind FactoryKind) []*Model {
	models := slices.Collect(maps.Values(catalog()))
	for _, m := range c.Modified {
		if m.Owner == side {
			models = append(models, c.Model(m.Name))
		}
	}
	models = slices.DeleteFunc(models, func(m *Model) bool { return m.Maker != kind })
	slices.SortFunc(models, func(a, b *Model) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.Cost, a.Cost), strings.Compare(a.Name(), b.Name()))
	})
	return models
}

// Knows reports whether a side can build and repair a model as one of its own. Mercenaries can use any.
func (c *Campaign) Knows(side SideID, m *Model) bool {
	return m.House == "" || c.Sides[side].Kind != House || slices.Contains(c.Sides[side].Knows, m.Chassis)
}

// Modified is a design of a player's own.
type Modified struct {
	Name  string `json:"name"`
	Owner SideID `json:"owner"`
	// Approved is set at once, unless the campaign is Judged.
	Approved bool `json:"approved,omitempty"`
}

func (c *Campaign) modified(name string) *Modified {
	if i := slices.IndexFunc(c.Modified, func(m Modified) bool { return m.Name == name }); i >= 0 {
		return &c.Modified[i]
	}
	return nil
}

// mostModified is how many designs of its own a side may have.
const mostModified = 40

// Adopt makes a design from the workshop one that the side may build, as a modified unit.
type Adopt struct {
	Design rules.Blueprint `json:"design"`
}

func (o Adopt) plan(c *Campaign, side SideID) (func(), error) {
	d, err := rules.Build(o.Design, rules.StandardArmory())
	if err != nil {
		return nil, breach(ModifiedUnits, "%v", err)
	}
	owned := slices.DeleteFunc(slices.Clone(c.Modified), func(m Modified) bool { return m.Owner != side })
	switch {
	case !d.IsMech() && d.Kind != rules.VehicleKind:
		return nil, breach(ModifiedUnits, "only 'Mechs and vehicles can be modified")
	case prohibition(d) != nil:
		return nil, prohibition(d)
	case len(d.Unsupported) > 0:
		return nil, breach(ProhibitedItems, "the campaign does not allow its %s", d.Unsupported[0])
	case roster.Admit(game.Limits{Legal: true}, d) != nil:
		return nil, breach(ModifiedUnits, "%v", roster.Admit(game.Limits{Legal: true}, d))
	case !d.IsMech() && d.Walk < 2:
		return nil, breach(ModifiedUnits, "a vehicle's engine must be rated at twice its weight, before suspension")
	case c.Model(d.Name()) != nil || strings.TrimSpace(d.Name()) == "":
		return nil, breach(ModifiedUnits, "a design is already called %s: give yours another model name", d.Name())
	case len(owned) >= mostModified:
		return nil, breach(ModifiedUnits, "a side has at most %d designs of its own", mostModified)
	}
	return func() {
		c.learn(newModel(d, true))
		c.Modified = append(c.Modified, Modified{Name: d.Name(), Owner: side, Approved: !c.Terms.Judged})
	}, nil
}

func (c *Campaign) learn(m *Model) {
	models := map[string]*Model{m.Name(): m}
	maps.Copy(models, c.models)
	c.models = models
}
