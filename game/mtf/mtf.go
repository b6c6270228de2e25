// Package mtf reads MegaMek's .mtf files in both dialects, and writes them in the newer.
package mtf

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Read makes a design of an .mtf file. It goes by the critical slots, and not
// by the weapon list, which often leaves out what faces the rear.
func Read(f textfile.File, armory rules.Armory) (*rules.Design, error) {
	doc := scan(f)
	if doc.keys["chassis"].text == "" {
		return nil, f.Fault(1, "this is not a MegaMek .mtf file: it begins with neither Version: nor chassis:")
	}
	// A turret turns only if it is built as our rule has it. Any other is dead weight.
	if doc.hasTurretMark() {
		d, err := doc.build(armory, true)
		if err == nil && slices.ContainsFunc(d.Mounts, func(m rules.Mount) bool { return m.InTurret }) {
			return d, nil
		}
	}
	return doc.build(armory, false)
}

func (doc *document) build(armory rules.Armory, turrets bool) (*rules.Design, error) {
	r := reader{document: doc, lines: map[string]int{}, turrets: turrets}
	b := r.header()
	r.armor(&b)
	r.slots(&b)
	if r.err != nil {
		return nil, r.err
	}
	d, err := rules.Build(b, armory)
	if err == nil && feedFromOtherTech(&b, d) {
		d, err = rules.Build(b, armory)
	}
	if flaw, ok := errors.AsType[*rules.Flaw](err); ok {
		return nil, r.Fault(max(1, r.lines[flaw.Table+"."+flaw.Key]), flaw.Cause)
	}
	return d, err
}

// reader keeps the first fault, so that its callers need not check after each field.
type reader struct {
	*document
	// lines gives the line that each of the blueprint's keys came from.
	lines map[string]int
	// turrets is set to read a quad's turret as one of ours.
	turrets bool
	err     error
}

func (r *reader) fail(line int, cause string) {
	if r.err == nil {
		r.err = r.Fault(line, cause)
	}
}

// need finds a line by any of its labels.
func (r *reader) need(labels ...string) field {
	for _, label := range labels {
		if f, ok := r.keys[squash(label)]; ok {
			return f
		}
	}
	r.fail(r.lastLine, fmt.Sprintf("the file ends with no %q line", labels[0]+":"))
	return field{}
}

var leadingNumber = regexp.MustCompile(`^([+-]?\d{1,6})(?:\.0+)?(?:\s|$)`)

// number reads the figure that a line's value starts with, for one of the blueprint's keys.
func (r *reader) number(key string, labels ...string) int {
	f := r.need(labels...)
	r.lines[key] = f.line
	// Patchwork armor puts its type before the points.
	afterLastColon := f.text[strings.LastIndex(f.text, ":")+1:]
	m := leadingNumber.FindStringSubmatch(strings.TrimSpace(afterLastColon))
	if m == nil {
		r.fail(f.line, fmt.Sprintf("%s must be a whole number, not %q", labels[0], f.text))
		return 0
	}
	n, _ := strconv.Atoi(m[1])
	return n
}

func (r *reader) header() rules.Blueprint {
	b := rules.Blueprint{Chassis: r.keys["chassis"].text, Model: r.keys["model"].text, Alias: r.keys["clanname"].text}
	r.lines[".chassis"] = r.keys["chassis"].line
	name := strings.TrimSpace(b.Chassis + " " + b.Model)
	refuse := func(line int, kind string) {
		r.fail(line, fmt.Sprintf("the %s is %s; only two- and four-legged 'Mechs of 20 to 100 tons can duel", name, kind))
	}
	config := r.need("Config")
	shape := squash(config.text)
	switch {
	case strings.HasPrefix(shape, "lam"):
		refuse(config.line, "a LAM (Land-Air 'Mech)")
	case strings.HasPrefix(shape, "tripod"):
		refuse(config.line, "a tripod")
	case strings.HasPrefix(shape, "quadvee"):
		refuse(config.line, "a QuadVee")
	case strings.HasPrefix(shape, "quad"):
		b.Quad = true
	case !strings.HasPrefix(shape, "biped"):
		r.fail(config.line, fmt.Sprintf("Config must be Biped or Quad, not %q", config.text))
	}
	b.Omni = strings.Contains(shape, "omni")
	b.Tons = r.number(".tons", "Mass")
	if b.Tons > 100 {
		refuse(r.lines[".tons"], "a superheavy")
	}
	base := squash(r.need("TechBase").text)
	if strings.HasPrefix(strings.TrimPrefix(base, "mixed"), "clan") {
		b.Tech = rules.Clan
	}
	b.Era, _ = strconv.Atoi(r.keys["era"].text)
	b.Walk = r.number(".walk", "Walk MP")
	b.Jump = r.number(".jump", "Jump MP")
	b.HeatSinks = r.number(".heat_sinks", "Heat Sinks")
	sinks := squash(r.keys["heatsinks"].text)
	b.DoubleSinks = strings.Contains(sinks, "double") || strings.Contains(sinks, "laser")
	b.Ignored = slices.Clone(r.notes)
	if len(r.notes) == 0 {
		b.Ignored = r.oddities()
	}
	return b
}

// ordinaryWords are those that describe construction that we model.
var ordinaryWords = regexp.MustCompile(`(?i)\(.*\)|\b(` +
	`\d+|is|clan|standard|single|double|fusion|engine|armor|gyro|cockpit|myomer|` +
	`endo[- ]steel|ferro-fibrous|(cl|is)?masc|tsm|triple[- ]strength)\b`)

// oddities names the kinds of armor, engine and so on that play as the standard kind does.
func (r *reader) oddities() (names []string) {
	for _, key := range []string{"armor", "structure", "engine", "gyro", "cockpit", "myomer", "heat sinks"} {
		text := r.keys[squash(key)].text
		odd := strings.TrimSpace(ordinaryWords.ReplaceAllString(text, ""))
		if odd == "" || key == "engine" && strings.EqualFold(odd, "XL") {
			continue
		}
		text, _, _ = strings.Cut(strings.TrimLeft(text, "0123456789 "), "(")
		text = readable(text)
		if !strings.Contains(strings.ToLower(text), key) {
			text += " " + key
		}
		names = append(names, text)
	}
	return names
}

// armorCodes gives our code for each armor location, and those that the files use.
var armorCodes = []struct{ ours, biped, quad string }{
	{"LA", "LA", "FLL"},
	{"RA", "RA", "FRL"},
	{"LT", "LT", "LT"},
	{"RT", "RT", "RT"},
	{"CT", "CT", "CT"},
	{"HD", "HD", "HD"},
	{"LL", "LL", "RLL"},
	{"RL", "RL", "RRL"},
	{"LTR", "RTL", "RTL"},
	{"RTR", "RTR", "RTR"},
	{"CTR", "RTC", "RTC"},
}

func (r *reader) armor(b *rules.Blueprint) {
	b.Armor = map[string]int{}
	for _, code := range armorCodes {
		b.Armor[code.ours] = r.number("armor."+code.ours, code.biped+" Armor", code.quad+" Armor")
	}
}

// noteIgnored lists, once, something of the file's that plays no part.
func noteIgnored(b *rules.Blueprint, note string) {
	if !slices.Contains(b.Ignored, note) {
		b.Ignored = append(b.Ignored, note)
	}
}

func (r *reader) slots(b *rules.Blueprint) {
	const leastSlots = 6
	b.Slots = map[string][]string{}
	jets, thrusters := 0, 0
	for at, found := range r.blocks {
		at := rules.Location(at)
		part := (&rules.Design{Blueprint: *b}).PartName(at)
		if found == nil {
			r.fail(r.lastLine, "the file ends with no list of slots for the "+part)
			continue
		}
		if len(found.slots) < leastSlots {
			r.fail(found.line, fmt.Sprintf("the %s lists only %d slots", part, len(found.slots)))
		}
		var entries []string
		for i, slot := range found.slots {
			entry, notes := translate(slot.text, b.Tech, r.turrets)
			if entry == rules.DoubleHeatSink.String() {
				entry = doubleSink(slot.text, b.Tech)
			}
			if key := squash(slot.text); strings.Contains(key, "jump") {
				jets++
			} else if isThruster(key) {
				thrusters++
			}
			if i < b.SlotCount(at) {
				entries = append(entries, entry)
			} else if entry != rules.Empty.String() {
				r.fail(slot.line, fmt.Sprintf("the %s has only %d slots, and no room for %q", part, b.SlotCount(at), slot.text))
			}
			for _, note := range notes {
				noteIgnored(b, note)
			}
		}
		b.Slots[at.String()] = rules.CompactSlots(entries)
		r.lines["slots."+at.String()] = found.line
		r.lines["slots."] = found.line
	}
	// Files count underwater thrusters as Jump MP.
	if thrusters > 0 {
		b.Jump = min(b.Jump, jets)
	}
}
