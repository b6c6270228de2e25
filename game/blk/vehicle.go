package blk

import (
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/names"
	"mechduel/rules"
)

var vehicleMotions = map[string]rules.Motion{
	"tracked": rules.Tracked, "wheeled": rules.Wheeled, "hover": rules.Hover, "vtol": rules.VTOL,
}

func (d *document) readVehicle(b *rules.Blueprint) {
	b.Kind = rules.VehicleKind
	b.Motion = vehicleMotions[d.word("motion_type")]
	switch {
	case strings.HasSuffix(d.word("UnitType"), "vtol") && d.word("motion_type") == "":
		b.Motion = rules.VTOL
	case d.word("motion_type") == "":
		d.fail(d.first("motion_type").line, "it needs a <motion_type> block")
	case b.Motion == rules.NoMotion:
		d.refuse("motion_type")
	}
	b.Tons = d.needed("tonnage")
	b.Walk = d.needed("cruiseMP")
	b.Bay = min(b.Tons, d.troopSpace())
	d.readEngine(b)
	d.readHullArmor(b)
	for _, place := range []string{"Front", "Right", "Left", "Rear", "Turret", "Rotor", "Body"} {
		d.equip(b, place, strings.ToUpper(place))
	}
	d.equip(b, "Front Turret", "TURRET")
	d.equip(b, "Rear Turret", "TURRET")
	if _, hasTurret := b.Armor["TURRET"]; !hasTurret && len(b.Slots["TURRET"]) > 0 {
		b.Armor["TURRET"] = 0
	}
	switch d.optional("armor_type") {
	case 0:
	case 1:
		b.Slots["BODY"] = append(b.Slots["BODY"], rules.FerroFibrous.String())
	default:
		b.Ignored = append(b.Ignored, "Special armor")
	}
}

func (d *document) readEngine(b *rules.Blueprint) {
	const fusion, combustion, extraLight, none = 0, 1, 2, 8
	switch d.optional("engine_type") {
	case fusion, none:
	case combustion:
		b.Power = rules.Combustion
	case extraLight:
		b.Power = rules.ExtraLight
	default:
		b.Ignored = append(b.Ignored, "Special engine")
	}
}

func (d *document) readHullArmor(b *rules.Blueprint) {
	codes := []string{"FRONT", "RIGHT", "LEFT", "REAR", "TURRET", "TURRET"}
	least := 4
	if b.Motion == rules.VTOL {
		codes[4] = "ROTOR"
		least++
	}
	figures := d.values("armor")
	if len(figures) < least || len(figures) > len(codes) {
		const cause = "the armor block needs the front, right, left and rear, and then any rotor and turret"
		d.fail(d.first("armor").line, cause)
		return
	}
	for i, v := range figures {
		_, twice := b.Armor[codes[i]]
		if twice {
			b.Ignored = append(b.Ignored, "Second turret (its weapons are in the first)")
			continue
		}
		b.Armor[codes[i]] = d.number(v)
	}
	// Some editors write a 0 for a turret that is not there.
	if b.Armor["TURRET"] == 0 {
		delete(b.Armor, "TURRET")
	}
}

// troopSpace is the whole tons of the bays that can carry infantry.
func (d *document) troopSpace() int {
	tons := 0.0
	for _, v := range d.values("transporters") {
		fields := strings.Split(v.text, ":")
		if len(fields) < 2 || !slices.Contains([]string{"troopspace", "cargobay"}, names.Squash(fields[0])) {
			continue
		}
		d.number(value{text: fields[1], line: v.line})
		size, _ := strconv.ParseFloat(strings.TrimSpace(fields[1]), 64) // any fault has just been kept
		tons += size
	}
	if d.err != nil {
		return 0
	}
	return int(tons)
}
