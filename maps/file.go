package maps

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mechduel/maps/textfile"
)

const sheetFormat = 1

// sheetFile is a mapsheet as written: TOML in a file, JSON inside a save.
type sheetFile struct {
	Format int               `toml:"format" json:"format"`
	Name   string            `toml:"name" json:"name"`
	Arena  string            `toml:"arena" json:"arena"`
	Theme  string            `toml:"theme" json:"theme"`
	Walled bool              `toml:"walled" json:"walled"`
	Starts []string          `toml:"starts" json:"starts"`
	Grid   string            `toml:"grid" json:"grid"`
	Legend map[string]string `toml:"legend" json:"legend"`
}

// fault blames a key of a sheetFile, or so many lines below it.
type fault struct {
	table, key string
	below      int
	cause      string
}

// ParseSheet reads a map file.
func ParseSheet(f textfile.File) (*Sheet, error) {
	written, err := textfile.DecodeTOML[sheetFile](f, sheetFormat)
	if err != nil {
		return nil, err
	}
	sheet, bad := written.build()
	if bad != nil {
		return nil, f.Fault(f.KeyLine(bad.table, bad.key)+bad.below, bad.cause)
	}
	return sheet, nil
}

func (w sheetFile) build() (*Sheet, *fault) {
	legend := make(map[string]Cell, len(w.Legend))
	for _, symbol := range slices.Sorted(maps.Keys(w.Legend)) {
		var c Cell
		if err := c.UnmarshalText([]byte(w.Legend[symbol])); err != nil {
			return nil, &fault{table: "legend", key: symbol, cause: err.Error()}
		}
		legend[symbol] = c
	}
	rows, bad := readGrid(w.Grid, legend)
	if bad != nil {
		return nil, bad
	}
	plan := Sheet{
		Name: w.Name, Arena: strings.ToLower(w.Arena), Theme: strings.ToLower(w.Theme),
		Walled: w.Walled, Width: len(rows[0]), Height: len(rows),
	}
	sheet := NewSheet(plan, func(h Hex) Cell { return rows[h.Row-1][h.Col-1] })
	for _, label := range w.Starts {
		h, err := ParseHex(label)
		if err != nil {
			return nil, &fault{key: "starts", cause: err.Error()}
		}
		if c := sheet.At(h); !c.InArena() || c.Structure() || c.Hydraulic() || slices.Contains(sheet.Starts, h) {
			return nil, &fault{key: "starts", cause: fmt.Sprintf("start %s is not a free hex of the arena", h)}
		}
		sheet.Starts = append(sheet.Starts, h)
	}
	if len(sheet.Starts) < 2 {
		return nil, &fault{key: "starts", cause: "a map needs at least two starts"}
	}
	return sheet, nil
}

func readGrid(grid string, legend map[string]Cell) ([][]Cell, *fault) {
	var rows [][]Cell
	for i, line := range strings.Split(grid, "\n") {
		blame := func(cause string) *fault { return &fault{key: "grid", below: i + 1, cause: cause} }
		symbols := strings.Fields(line)
		switch {
		case len(symbols) == 0:
			continue
		case len(symbols) > MaxSide || len(rows) == MaxSide:
			return nil, blame(fmt.Sprintf("a map is at most %d by %d hexes", MaxSide, MaxSide))
		case len(rows) > 0 && len(symbols) != len(rows[0]):
			return nil, blame(fmt.Sprintf("this row has %d hexes, and the first has %d", len(symbols), len(rows[0])))
		}
		row := make([]Cell, len(symbols))
		for col, symbol := range symbols {
			var known bool
			if row[col], known = legend[symbol]; !known {
				return nil, blame(fmt.Sprintf("%q is not in the legend", symbol))
			}
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, &fault{key: "grid", cause: "the grid has no rows"}
	}
	return rows, nil
}

// MarshalJSON writes the whole sheet, so that a save needs no other file.
func (s *Sheet) MarshalJSON() ([]byte, error) {
	w := sheetFile{Format: sheetFormat, Name: s.Name, Arena: s.Arena, Theme: s.Theme, Walled: s.Walled, Legend: map[string]string{}}
	for _, h := range s.Starts {
		w.Starts = append(w.Starts, h.String())
	}
	var grid strings.Builder
	symbols := map[Cell]string{}
	for i, c := range s.cells {
		if symbols[c] == "" {
			symbols[c] = strconv.FormatInt(int64(len(w.Legend)), 36)
			w.Legend[symbols[c]] = c.String()
		}
		grid.WriteString(symbols[c])
		if (i+1)%s.Width == 0 {
			grid.WriteByte('\n')
		} else {
			grid.WriteByte(' ')
		}
	}
	w.Grid = grid.String()
	return json.Marshal(w)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Sheet) UnmarshalJSON(data []byte) error {
	var w sheetFile
	if err := json.Unmarshal(data, &w); err != nil {
		return err
	}
	sheet, bad := w.build()
	if bad != nil {
		return errors.New("map: " + bad.cause)
	}
	*s = *sheet
	return nil
}

//go:embed sheets/*.toml
var sheetFiles embed.FS

// Keys names the built-in mapsheets, in the order that they are offered.
func Keys() []string { return []string{"steiner", "practice"} }

var builtIn = sync.OnceValue(func() map[string]*Sheet {
	sheets := map[string]*Sheet{}
	for _, key := range Keys() {
		data, err := sheetFiles.ReadFile("sheets/" + key + ".toml")
		if err == nil {
			sheets[key], err = ParseSheet(textfile.File{Name: key, Text: textfile.Clean(data)})
		}
		if err != nil {
			panic(err) // embedded, and checked by a test
		}
	}
	return sheets
})

// BuiltIn is the mapsheet with that key, or nil.
func BuiltIn(key string) *Sheet { return builtIn()[strings.ToLower(key)] }

// Open finds a built-in mapsheet by key, or else reads the map file at that path.
func Open(keyOrPath string) (*Sheet, error) {
	if sheet := BuiltIn(keyOrPath); sheet != nil {
		return sheet, nil
	}
	f, err := textfile.Open(keyOrPath)
	if err != nil {
		return nil, fmt.Errorf("%w (the built-in maps are %s)", err, strings.Join(Keys(), ", "))
	}
	return ParseSheet(f)
}
