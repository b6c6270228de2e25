package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/maps/names"
)

// TIC is one of a 'Mech's three Targeting Interlock Circuits.
type TIC uint8

// The circuits.
const (
	TICA TIC = iota
	TICB
	TICC
	TICs
)

var ticNames = names.Of[TIC]{"A", "B", "C"}

func (t TIC) String() string { return ticNames.Name(t) }

// MarshalText writes the circuit's letter.
func (t TIC) MarshalText() ([]byte, error) { return ticNames.Text(t) }

// UnmarshalText reads the circuit's letter.
func (t *TIC) UnmarshalText(text []byte) error { return ticNames.Parse(t, text) }

// TICSet is the circuits that one weapon is linked into. JSON holds it as a bit mask, A lowest.
type TICSet uint8

// Has reports whether the weapon is on a circuit.
func (s TICSet) Has(t TIC) bool { return s>>t&1 != 0 }

// With links the weapon into a circuit, or out of it.
func (s TICSet) With(t TIC, linked bool) TICSet {
	if linked {
		return s | 1<<t
	}
	return s &^ (1 << t)
}

// Linked lists the weapons on a circuit.
func (m *Mech) Linked(t TIC) (mounts []int) {
	for i, w := range m.Weapons {
		if w.TICs.Has(t) {
			mounts = append(mounts, i)
		}
	}
	return mounts
}

// Letters is the set as a design writes it: "AB".
func (s TICSet) Letters() (letters string) {
	for tic := range TICs {
		if s.Has(tic) {
			letters += tic.String()
		}
	}
	return letters
}

func (d *Design) checkTICs() *Flaw {
	isCircuit := func(letters string) bool { return strings.Trim(strings.ToUpper(letters), "ABC") == "" }
	notCircuits := slices.ContainsFunc(d.TICs, func(letters string) bool { return !isCircuit(letters) })
	if len(d.TICs) > 0 && (len(d.TICs) != len(d.Mounts) || notCircuits) {
		const cause = "tics needs some of the letters A, B and C for each of the %d weapons"
		return &Flaw{Key: "tics", Cause: fmt.Sprintf(cause, len(d.Mounts))}
	}
	return nil
}

// startingTICs is those that the design gives, or else the default ones.
func (d *Design) startingTICs() []TICSet {
	if len(d.TICs) != len(d.Mounts) {
		return defaultTICs(d)
	}
	tics := make([]TICSet, len(d.Mounts))
	for i, letters := range d.TICs {
		for tic := range TICs {
			tics[i] = tics[i].With(tic, strings.Contains(strings.ToUpper(letters), tic.String()))
		}
	}
	return tics
}

// longReach is the range beyond which a weapon counts as a long gun.
const longReach = 48

// defaultTICs sets a design up as the book's Blackjack is: everything on A, the
// close-in weapons on B and the long guns on C. Where all are of one sort, B
// and C take half each. None holds more than a cold 'Mech can fire: see keepCool.
func defaultTICs(d *Design) []TICSet {
	tics := make([]TICSet, len(d.Mounts))
	var near, far []int
	for i := range d.Mounts {
		m := &d.Mounts[i]
		switch {
		case m.Family == AMS || m.Family == TAG:
		case m.Rear:
			// Its arc keeps it from ever firing with the rest, so it costs nothing here.
			tics[i] = tics[i].With(TICA, true).With(TICB, true)
		case m.Bands[5] > longReach:
			far = append(far, i)
		default:
			near = append(near, i)
		}
	}
	if len(near) == 0 || len(far) == 0 {
		all := slices.Concat(near, far)
		slices.SortStableFunc(all, func(a, b int) int { return cmp.Compare(d.Mounts[a].Salvo(), d.Mounts[b].Salvo()) })
		near = all[:(len(all)+1)/2]
		far = all[len(all)/2:]
	}
	for _, i := range near {
		tics[i] = tics[i].With(TICA, true).With(TICB, true)
	}
	for _, i := range far {
		tics[i] = tics[i].With(TICA, true).With(TICC, true)
	}
	if !d.IsMech() {
		return tics
	}
	// A is the all-out volley, so it stops only short of a certain shutdown.
	keepCool(d, tics, TICA, AutoShutdown)
	keepCool(d, tics, TICB, ammunitionHeat)
	keepCool(d, tics, TICC, ammunitionHeat)
	return tics
}

// keepCool takes a circuit's hottest weapons off it, until firing it from cold stays under a heat.
func keepCool(d *Design, tics []TICSet, circuit TIC, limit Heat) {
	for {
		heat := -d.SinkRating()
		hottest := -1
		linked := 0
		for i, w := range d.Mounts {
			if !tics[i].Has(circuit) || w.Rear {
				continue
			}
			heat += w.Heat
			linked++
			if hottest < 0 || w.Heat >= d.Mounts[hottest].Heat {
				hottest = i
			}
		}
		if heat < limit || linked <= 1 {
			return
		}
		tics[hottest] = tics[hottest].With(circuit, false)
	}
}

// Link puts just these weapons on a circuit.
func (m *Mech) Link(t TIC, mounts []int) {
	for i := range m.Weapons {
		m.Weapons[i].TICs = m.Weapons[i].TICs.With(t, slices.Contains(mounts, i))
	}
}

// parseTICs reads what Letters wrote.
func parseTICs(letters string) (set TICSet, err error) {
	for _, letter := range letters {
		var tic TIC
		if err := tic.UnmarshalText([]byte(string(letter))); err != nil {
			return 0, err
		}
		set = set.With(tic, true)
	}
	return set, nil
}
