package maps

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"mechduel/maps/textfile"
)

// SheetFormat is the newest format of a map file. The second adds roads, the CF of
// bridges and the `walls` key, and the third vibrabombs. A sheet is written in the oldest that holds it.
// The fourth adds oil slicks, and ramps to jump from.
const SheetFormat = 4

// SheetFile is a mapsheet as written: TOML in a file, JSON inside a save.
type SheetFile struct {
	Format int               `toml:"format" json:"format"`
	Name   string            `toml:"name" json:"name"`
	Arena  string            `toml:"arena" json:"arena"`
	Theme  string            `toml:"theme" json:"theme"`
	Walled bool              `toml:"walled" json:"walled"`
	Roofed bool              `toml:"roofed,omitempty" json:"roofed,omitempty"`
	Wind   string            `toml:"wind,omitempty" json:"wind,omitempty"`
	Walls  string            `toml:"walls,omitempty" json:"walls,omitempty"`
	Starts []string          `toml:"starts" json:"starts"`
	Grid   string            `toml:"grid,multiline" json:"grid"`
	Legend map[string]string `toml:"legend" json:"legend"`
}

// fault blames a key of a SheetFile, or so many lines below it.
type fault struct {
	table, key string
	below      int
	cause      string
}

// ParseSheet reads a map file.
func ParseSheet(f textfile.File) (*Sheet, error) {
	written, err := textfile.DecodeTOML[SheetFile](f, SheetFormat)
	if err != nil {
		return nil, err
	}
	return written.Build(f)
}

// Build makes the sheet, blaming any fault on a line of the file that it came from.
func (w SheetFile) Build(f textfile.File) (*Sheet, error) {
	sheet, bad := w.build()
	if bad != nil {
		return nil, f.Fault(f.KeyLine(bad.table, bad.key)+bad.below, bad.cause)
	}
	if strings.TrimSpace(sheet.Name) == "" {
		sheet.Name = strings.TrimSuffix(filepath.Base(f.Name), filepath.Ext(f.Name))
	}
	return sheet, nil
}

func (w SheetFile) build() (*Sheet, *fault) {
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
		Walled: w.Walled, Roofed: w.Roofed, Width: len(rows[0]), Height: len(rows),
	}
	if err := windNames.Parse(&plan.Wind, []byte(w.Wind)); err != nil {
		return nil, &fault{key: "wind", cause: "the wind is calm, or a direction such as north-east"}
	}
	if err := wallsNames.Parse(&plan.Walls, []byte(w.Walls)); err != nil {
		return nil, &fault{key: "walls", cause: `walls is "dice" or "still"`}
	}
	sheet := NewSheet(plan, func(h Hex) Cell { return rows[h.Row-1][h.Col-1] })
	for _, label := range w.Starts {
		h, err := ParseHex(label)
		if err != nil {
			return nil, &fault{key: "starts", cause: err.Error()}
		}
		if !sheet.Contains(h) {
			return nil, &fault{key: "starts", cause: fmt.Sprintf("start %s is off the map", h)}
		}
		sheet.Starts = append(sheet.Starts, h)
	}
	return sheet, nil
}

// readGrid turns rows of symbols into rows of cells. Blank lines do not count.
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
			row[col], known = legend[symbol]
			if !known {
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
func (s *Sheet) MarshalJSON() ([]byte, error) { return json.Marshal(s.File()) }

// File is the sheet as it is written.
func (s *Sheet) File() SheetFile {
	w := SheetFile{
		Format: 1, Name: s.Name, Arena: s.Arena, Theme: s.Theme, Walled: s.Walled, Roofed: s.Roofed,
		Wind: s.Wind.String(), Walls: wallsNames.Name(s.Walls), Legend: map[string]string{},
	}
	hasRoadOrBridge := slices.ContainsFunc(s.cells, func(c Cell) bool { return c.Road != 0 || c.Bridge != 0 })
	switch {
	case s.HasStuntPieces():
		w.Format = 4
	case s.HasVibrabombs():
		w.Format = 3
	case s.Walls != WallsAsTheArena || hasRoadOrBridge:
		w.Format = 2
	}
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
	return w
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (s *Sheet) UnmarshalJSON(data []byte) error {
	var w SheetFile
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
func Keys() []string {
	return []string{"steiner", "davion", "factory", "ishiyama", "jungle", "city", "practice", "olympiad"}
}

// SmallKeys names the built-in arenas for Class One bouts.
func SmallKeys() []string { return []string{"cellar", "dock", "scrapyard"} }

// builtIn reads each sheet when it is first wanted.
var builtIn = func() map[string]func() *Sheet {
	sheets := map[string]func() *Sheet{}
	for _, key := range append(Keys(), SmallKeys()...) {
		sheets[key] = sync.OnceValue(func() (sheet *Sheet) {
			data, err := sheetFiles.ReadFile("sheets/" + key + ".toml")
			if err == nil {
				sheet, err = ParseSheet(textfile.File{Name: key, Text: textfile.Clean(data)})
			}
			if err != nil {
				panic(err) // embedded, and checked by a test
			}
			return sheet
		})
	}
	return sheets
}()

// BuiltIn is the mapsheet with that key, or nil.
func BuiltIn(key string) *Sheet {
	if load := builtIn[strings.ToLower(key)]; load != nil {
		return load()
	}
	return nil
}
