package mtf

import (
	"slices"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

// field is some text, and the line that it is on.
type field struct {
	text string
	line int
}

// block is a location's heading line and its slots.
type block struct {
	line  int
	slots []field
}

// document is a file cut into keys and blocks. The first of each wins, since
// the prose at the end can look like anything.
type document struct {
	textfile.File
	keys   map[string]field
	blocks [rules.Locations]*block
	// notes is what a file of our own lists as not modelled.
	notes    []string
	lastLine int
}

var headings = map[string]rules.Location{
	"head": rules.HD, "centertorso": rules.CT, "centretorso": rules.CT, "lefttorso": rules.LT, "righttorso": rules.RT,
	"leftarm": rules.LA, "rightarm": rules.RA, "leftleg": rules.LL, "rightleg": rules.RL,
	"frontleftleg": rules.LA, "frontrightleg": rules.RA, "rearleftleg": rules.LL, "rearrightleg": rules.RL,
}

// proseKeys begin the background text that follows the design.
var proseKeys = map[string]bool{
	"overview":     true,
	"capabilities": true,
	"capability":   true,
	"deployment":   true,
	"history":      true,
	"notes":        true,
}

// optionalKeys may be absent, so a line of prose could otherwise supply one.
var optionalKeys = map[string]bool{"gyro": true, "cockpit": true, "model": true, "chassis": true, "clanname": true}

const (
	maxSlots = 12
	maxNotes = 50
	// noteOpening begins a comment, which MegaMek skips, that names something with no slot that is not modelled.
	noteOpening = "# Not modelled: "
)

func scan(f textfile.File) *document {
	d := &document{File: f, keys: map[string]field{}, lastLine: 1}
	var open *block
	var unnamed []string // the old dialect's lines that have no key
	inProse := false
	for i, text := range f.Lines() {
		if note, ok := strings.CutPrefix(text, noteOpening); ok && len(d.notes) < maxNotes {
			d.notes = append(d.notes, note)
		}
		if text == "" || text[0] == '#' {
			continue
		}
		d.lastLine = i + 1
		name, value, keyed := strings.Cut(text, ":")
		key := squash(name)
		// A slot may end in ":SIZE:" and a number, which does not make it a key.
		sized := open != nil && strings.HasPrefix(strings.ToUpper(value), "SIZE:")
		keyed = keyed && !sized
		at, isHeading := headings[key]
		_, seen := d.keys[key]
		switch {
		case keyed && isHeading && strings.TrimSpace(value) == "":
			open = &block{line: i + 1}
			if d.blocks[at] == nil {
				d.blocks[at] = open
			}
		case keyed:
			open = nil
			inProse = inProse || proseKeys[key] && d.blocks[rules.HD] != nil
			// Some editors put lines of their own before the bare names, but none puts the first of the figures there.
			if slices.Contains([]string{"chassis", "model", "config", "techbase", "mass"}, key) {
				unnamed = nil
			}
			if key == "version" && len(d.keys) == 0 {
				unnamed = []string{"chassis", "model"}
			}
			if !seen && (!inProse || !optionalKeys[key]) {
				d.keys[key] = field{strings.TrimSpace(value), i + 1}
			}
		case len(unnamed) > 0:
			d.keys[unnamed[0]] = field{text, i + 1}
			unnamed = unnamed[1:]
		case open != nil && len(open.slots) < maxSlots:
			open.slots = append(open.slots, field{text, i + 1})
		}
	}
	return d
}

func (d *document) hasTurretMark() bool { return strings.Contains(strings.ToUpper(d.Text), "(T)") }
