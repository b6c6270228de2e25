// Package blk reads MegaMek's .blk files: vehicles, infantry, battle armor and gun emplacements.
package blk

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"mechduel/game/mtf"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

var unitTypeTag = regexp.MustCompile(`(?im)^\s*<unit\s?type>`)

// Is reports whether a file is a .blk, by its name or by what is in it.
func Is(f textfile.File) bool {
	return strings.EqualFold(path.Ext(f.Name), ".blk") || unitTypeTag.MatchString(f.Text)
}

// Read makes a design of a file. Equipment that the rules lack is kept as dead weight, and named in the design.
func Read(f textfile.File, armory rules.Armory) (*rules.Design, error) {
	d := scan(f)
	b := d.common()
	switch d.word("UnitType") {
	case "tank", "vtol", "supporttank", "supportvtol", "largesupporttank":
		d.readVehicle(&b)
	case "infantry":
		d.readPlatoon(&b)
	case "battlearmor":
		d.readSuits(&b)
	case "gunemplacement":
		d.readEmplacement(&b)
	case "":
		d.fail(d.first("UnitType").line, "it needs a <UnitType> block")
	default:
		d.refuse("UnitType")
	}
	if d.err != nil {
		return nil, d.err
	}
	if len(b.Slots) == 0 {
		b.Slots = nil // as a design of our own is read, so that the same file is not stored twice
	}
	design, err := rules.Build(b, armory)
	if flaw, is := errors.AsType[*rules.Flaw](err); is {
		return nil, f.Fault(max(1, d.first(cmp.Or(flawTags[flaw.Key], flaw.Table)).line), flaw.Cause)
	}
	return design, err
}

// flawTags gives the block that each key of a blueprint comes from.
var flawTags = map[string]string{
	"chassis": "Name", "tons": "tonnage", "walk": "cruiseMP", "jump": "jumpingMP", "bay": "transporters",
	"height": "Height", "BUILDING": "ConstructionFactor",
}

// refuse names, as the file does, a sort of unit that the game does not play.
func (d *document) refuse(tag string) {
	const played = "tracked, wheeled and hover vehicles, VTOLs, infantry, battle armor and gun emplacements"
	d.fail(d.first(tag).line, "a unit of type “"+d.first(tag).text+"” cannot be played; the game has "+played)
}

func (d *document) common() rules.Blueprint {
	b := rules.Blueprint{
		Chassis: d.first("Name").text,
		Model:   d.first("Model").text,
		Era:     d.optional("year"),
		Armor:   map[string]int{},
		Slots:   map[string][]string{},
	}
	if strings.EqualFold(b.Model, "(Standard)") {
		b.Model = ""
	}
	if strings.HasPrefix(d.word("type"), "clan") || strings.HasPrefix(d.word("type"), "mixedclan") {
		b.Tech = rules.Clan
	}
	return b
}

// equip puts the items of a block into a location.
func (d *document) equip(b *rules.Blueprint, tag, code string) {
	for _, v := range d.values(tag + " Equipment") {
		name, _, _ := strings.Cut(v.text, ":")
		entry := mtf.Entry(name, b.Tech)
		if slices.Contains(mechParts, entry) {
			entry += rules.NotModelled
		}
		b.Slots[code] = append(b.Slots[code], strings.TrimSuffix(entry, " (rear)"))
	}
}

// mechParts are those that the rules know, but only on a 'Mech.
var mechParts = []string{
	"Heat Sink", "Double Heat Sink", "Jump Jet", "MASC", "Endo Steel", "Hatchet", "Turret", "Empty",
}

func (d *document) readEmplacement(b *rules.Blueprint) {
	const usualCF = 40
	b.Kind = rules.EmplacementKind
	b.Height = max(1, d.optional("Height"))
	b.Armor["BUILDING"] = cmp.Or(d.optional("ConstructionFactor"), usualCF)
	for _, place := range []string{"North", "East", "West", "Turret", "Building"} {
		d.equip(b, place, strings.ToUpper(place))
	}
	// The later form lists only guns, which turn with whatever building they are put on.
	d.equip(b, "Guns", "TURRET")
	if len(b.Slots["TURRET"]) > 0 || d.optional("Turret") > 0 {
		b.Armor["TURRET"] = max(1, d.optional("Turret"))
	}
}
