package ssw

import (
	"cmp"
	"strings"

	"mechduel/rules"
)

const maxSlots = 12

// place is a slot, and the element that names it.
type place struct {
	at    rules.Location
	index int
	from  *element
}

// run is some slots in a row that hold one entry of a blueprint.
type run struct {
	place
	entry string
	size  int
}

var quadLegs = map[string]rules.Location{"FLL": rules.LA, "FRL": rules.RA, "RLL": rules.LL, "RRL": rules.RL}

// placeOf reads a location element.
func (r *reader) placeOf(e *element) place {
	p := place{index: r.number(e, "index"), from: e}
	p.at = r.location(e, e.text())
	return p
}

func (r *reader) location(e *element, code string) rules.Location {
	at, isQuadLeg := quadLegs[strings.ToUpper(code)]
	if !isQuadLeg && at.UnmarshalText([]byte(code)) != nil {
		r.fail(e, "%q is not a location", code)
	}
	return at
}

func (r *reader) placesOf(e *element) (places []place) {
	for _, location := range e.all("location") {
		places = append(places, r.placeOf(location))
	}
	return places
}

// put fills slots with something whose size is certain, and returns the place after them.
func (r *reader) put(p place, entry string, size int) place {
	part := r.b.Body().Sections()[p.at]
	name := strings.TrimSuffix(entry, rules.NotModelled)
	for range size {
		switch {
		case p.index < 0 || p.index >= part.Slots:
			r.fail(p.from, "the %s needs index %d of the %s, which has 0 to %d", name, p.index, part.Name, part.Slots-1)
			return p
		case r.slots[p.at][p.index] != "":
			other := strings.TrimSuffix(r.slots[p.at][p.index], rules.NotModelled)
			r.fail(p.from, "the %s and the %s both need index %d of the %s", name, other, p.index, part.Name)
			return p
		}
		r.slots[p.at][p.index] = entry
		r.lines["slots."+p.at.String()] = p.from.line
		p.index++
	}
	return p
}

// putLoosely is put for something whose size we work out or look up. It stops short at whatever comes next, since
// a file gives only first slots, and a wrong size for dead weight is no reason to refuse a 'Mech.
func (r *reader) putLoosely(p place, entry string, size int) place {
	r.loose = append(r.loose, run{place: r.put(p, entry, 1), entry: entry, size: size - 1})
	p.index += size
	return p
}

// putIfFree is putLoosely for something whose first slot we work out as well.
func (r *reader) putIfFree(p place, entry string, size int) place {
	r.loose = append(r.loose, run{place: p, entry: entry, size: size})
	p.index += size
	return p
}

// putParts fills a location from a slot down.
func (r *reader) putParts(p place, parts ...rules.Part) {
	for _, part := range parts {
		p = r.put(p, part.String(), 1)
	}
}

func (r *reader) finishSlots() {
	for _, loose := range r.loose {
		end := min(loose.index+loose.size, r.b.SlotCount(loose.at))
		for i := loose.index; i >= 0 && i < end && r.slots[loose.at][i] == ""; i++ {
			r.slots[loose.at][i] = loose.entry
		}
	}
	r.b.Slots = map[string][]string{}
	for at := range rules.Locations {
		var entries []string
		for _, entry := range r.slots[at] {
			entries = append(entries, cmp.Or(entry, rules.Empty.String()))
		}
		r.b.Slots[at.String()] = rules.CompactSlots(entries)
	}
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }
