package roster

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game/blk"
	"mechduel/game/mtf"
	"mechduel/game/ssw"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/livery"
)

const (
	// designFormat is the newest. The second adds the alias.
	// The third adds OmniMechs, paint, TICs, unplaced items and collars.
	// The fourth adds every kind of unit but the 'Mech.
	designFormat = 4
	delaysFormat = 1
)

// DesignFile is a design as it is written.
type DesignFile struct {
	Format int    `toml:"format"`
	Tech   string `toml:"tech"`
	rules.Blueprint
}

// FileOf is a design, ready to be written.
func FileOf(d *rules.Design) DesignFile {
	f := DesignFile{Format: 1, Tech: d.Tech.String(), Blueprint: d.Blueprint}
	switch {
	case !d.IsMech():
		f.Format = designFormat
	case d.Omni || d.Paint != (livery.Livery{}) || len(d.TICs)+len(d.Unplaced) > 0 || d.Collar > 0:
		f.Format = 3
	case d.Alias != "":
		f.Format = 2
	}
	return f
}

// Build makes the design. Its error is a *rules.Flaw.
func (w DesignFile) Build(armory rules.Armory) (*rules.Design, error) {
	if w.Tech != "" {
		if err := w.Blueprint.Tech.UnmarshalText([]byte(w.Tech)); err != nil {
			return nil, &rules.Flaw{Key: "tech", Cause: err.Error()}
		}
	}
	return rules.Build(w.Blueprint, armory)
}

var mtfOpening = regexp.MustCompile(`(?im)^\s*(version|chassis)\s*:`)

// ReadDesign reads a design file of ours, an .mtf, an .ssw or a .blk.
func ReadDesign(f textfile.File, armory rules.Armory) (*rules.Design, error) {
	if blk.Is(f) {
		return blk.Read(f, armory)
	}
	if ssw.Is(f) {
		return ssw.Read(f, armory)
	}
	if strings.EqualFold(path.Ext(f.Name), ".mtf") || mtfOpening.MatchString(f.Text) {
		return mtf.Read(f, armory)
	}
	return readOurDesign(f, armory)
}

func readOurDesign(f textfile.File, armory rules.Armory) (*rules.Design, error) {
	written, err := textfile.DecodeTOML[DesignFile](f, designFormat)
	if err != nil {
		return nil, err
	}
	d, err := written.Build(armory)
	if flaw, ok := errors.AsType[*rules.Flaw](err); ok {
		return nil, f.Fault(f.KeyLine(flaw.Table, flaw.Key), flaw.Cause)
	}
	return d, err
}

// WriteDesign writes a design in our own format.
func WriteDesign(d *rules.Design) ([]byte, error) {
	return toml.Marshal(FileOf(d))
}

type delaysFile struct {
	Format int            `toml:"format"`
	Delay  map[string]int `toml:"delay"`
}

var delayTable = regexp.MustCompile(`(?im)^\s*\[\s*delay\s*\]`)

// ReadDelays applies a file of corrected delays to the standard weapons table.
// A name covers both technologies, unless it begins with IS or Clan.
func ReadDelays(f textfile.File) (rules.Armory, error) {
	written, err := textfile.DecodeTOML[delaysFile](f, delaysFormat)
	if err != nil {
		return nil, err
	}
	armory := slices.Clone(rules.StandardArmory())
	// The shorter name goes first, so that "Clan ER PPC" has the last word over "ER PPC".
	names := slices.Sorted(maps.Keys(written.Delay))
	slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) })
	for _, name := range names {
		delay := written.Delay[name]
		found := false
		if delay < 0 || delay > rules.MaxDelay {
			return nil, f.Fault(f.KeyLine("delay", name), "a delay is from 0 to 3, not "+strconv.Itoa(delay))
		}
		for i := range armory {
			w := &armory[i]
			given := strings.TrimSpace(name)
			if strings.EqualFold(given, w.Name) || strings.EqualFold(given, w.Tech.String()+" "+w.Name) {
				w.Delay, found = delay, true
			}
		}
		if !found {
			return nil, f.Fault(f.KeyLine("delay", name), "no weapon is called "+strconv.Quote(name))
		}
	}
	return armory, nil
}
