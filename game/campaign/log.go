package campaign

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game/narrate"
)

// Entry is a line of the campaign's log.
type Entry struct {
	Turn int  `json:"turn"`
	Step Step `json:"step"`
	// For is the sides that are told. If it is empty, all are.
	For   SideSet `json:"for,omitempty"`
	World WorldID `json:"world"`
	Text  string  `json:"text"`
	// Judge marks a correction.
	Judge bool `json:"judge,omitempty"`
}

// tell logs something that only some sides learn of.
func (c *Campaign) tell(sides SideSet, at WorldID, format string, values ...any) {
	c.Log = append(c.Log, Entry{Turn: c.Turn, Step: c.Step, For: sides, World: at, Text: fmt.Sprintf(format, values...)})
}

// announce logs something that all learn of.
func (c *Campaign) announce(at WorldID, format string, values ...any) {
	c.tell(0, at, format, values...)
}

// Report is the log of one turn.
func (c *Campaign) Report(turn int) []Entry {
	return slices.DeleteFunc(slices.Clone(c.Log), func(e Entry) bool { return e.Turn != turn })
}

// listed sums some names up, in the order first met: "2 Locust LCT-1V, Atlas AS7-D".
func listed(names []string) string {
	var order []string
	counts := map[string]int{}
	for _, name := range names {
		if counts[name] == 0 {
			order = append(order, name)
		}
		counts[name]++
	}
	for i, name := range order {
		if counts[name] > 1 {
			order[i] = fmt.Sprint(counts[name], " ", name)
		}
	}
	return strings.Join(order, ", ")
}

// CountUnits is "1 unit", or "3 units".
func CountUnits(count int) string { return narrate.Count(count, "unit", "units") }
