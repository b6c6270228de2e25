package blk

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"mechduel/maps/names"
	"mechduel/maps/textfile"
)

// value is one line of a block, and where it is.
type value struct {
	text string
	line int
}

// document is a file cut into its blocks. It keeps the first fault, so that its readers need not check each figure.
type document struct {
	textfile.File
	// blocks and opened, the line of each one's first tag, are by the squashed tag.
	blocks map[string][]value
	opened map[string]int
	err    error
}

var tagLine = regexp.MustCompile(`^<(/?)\s*([^<>/]{1,60})>$`)

// proseTags hold background text, in which anything may look like a tag.
var proseTags = map[string]bool{
	"overview": true, "capabilities": true, "deployment": true, "history": true, "notes": true,
}

func scan(f textfile.File) *document {
	d := &document{File: f, blocks: map[string][]value{}, opened: map[string]int{}}
	open := ""
	for i, text := range f.Lines() {
		tag := tagLine.FindStringSubmatch(text)
		switch {
		case text == "" || text[0] == '#':
		case tag != nil && tag[1] == "/" && names.Squash(tag[2]) == open:
			open = ""
		case proseTags[open]:
		case tag != nil && open != "":
			d.fail(i+1, "this tag comes inside another block, which is not closed")
		case tag != nil && tag[1] == "":
			open = names.Squash(tag[2])
			d.opened[open] = i + 1
		case open != "":
			d.blocks[open] = append(d.blocks[open], value{text: text, line: i + 1})
		}
	}
	if open != "" {
		d.fail(d.opened[open], "this block is never closed: the file may be cut short")
	}
	return d
}

func (d *document) fail(line int, cause string) {
	if d.err == nil {
		d.err = d.Fault(max(1, line), cause)
	}
}

func (d *document) values(tag string) []value { return d.blocks[names.Squash(tag)] }

// first is a block's first value, which is empty if there is none.
func (d *document) first(tag string) value {
	for _, v := range d.values(tag) {
		return v
	}
	return value{line: d.opened[names.Squash(tag)]}
}

// word is a block's first value, squashed.
func (d *document) word(tag string) string { return names.Squash(d.first(tag).text) }

// needed is the number in a block that the file must have.
func (d *document) needed(tag string) int {
	if d.first(tag).text == "" {
		d.fail(d.first(tag).line, "it needs a <"+tag+"> block, with a number")
		return 0
	}
	return d.number(d.first(tag))
}

// optional is the number in a block, or 0 without one.
func (d *document) optional(tag string) int {
	if d.first(tag).text == "" {
		return 0
	}
	return d.number(d.first(tag))
}

// number reads "25" or "25.0". A part of a ton counts as a whole one.
func (d *document) number(v value) int {
	const most = 100_000
	n, err := strconv.ParseFloat(strings.TrimSpace(v.text), 64)
	if err != nil || !(n >= 0 && n <= most) {
		d.fail(v.line, strconv.Quote(v.text)+" is not a number that a unit could have")
		return 0
	}
	return int(math.Ceil(n))
}
