// Package challenge is the short ways to play: the daily duel and the gauntlet. It also keeps a player's record at
// those and at the puzzles.
package challenge

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game/store"
	"mechduel/maps/textfile"
)

const (
	// File is the record's name in a store.
	File   = "challenges.toml"
	format = 1
)

// Record is all that a player has done at the challenges.
type Record struct {
	Format int `toml:"format"`
	// Solved has the keys of the puzzles that have been, and Stumbled of those with a wrong answer first.
	Solved   []string `toml:"solved"`
	Stumbled []string `toml:"stumbled"`
	// Furthest is the most bouts won in one gauntlet, and Cleared how many have been won whole.
	Furthest int `toml:"furthest"`
	Cleared  int `toml:"cleared"`
	// Gauntlet is nil unless one is under way.
	Gauntlet *Gauntlet    `toml:"gauntlet,omitempty"`
	Days     map[Date]Day `toml:"days"`
}

// Read reads a record's file.
func Read(f textfile.File) (Record, error) {
	r, err := textfile.DecodeTOML[Record](f, format)
	if err != nil {
		return Record{}, err
	}
	const badName = "that is not the name of a duel's file"
	for _, date := range slices.Sorted(maps.Keys(r.Days)) {
		line := f.KeyLine("days."+string(date), "duel")
		if _, err := date.midnight(); err != nil {
			return Record{}, f.Fault(line, "a day is written as 2026-12-31")
		}
		if duel := r.Days[date].Duel; duel != "" && duel != store.SafeName(duel) {
			return Record{}, f.Fault(line, badName)
		}
	}
	switch g := r.Gauntlet; {
	case r.Furthest < 0 || r.Furthest > Bouts:
		return Record{}, f.Fault(f.KeyLine("", "furthest"), "a gauntlet has five bouts")
	case g != nil && (g.Bout < 1 || g.Bout > Bouts):
		return Record{}, f.Fault(f.KeyLine("gauntlet", "bout"), "a gauntlet has five bouts")
	case g != nil && g.Duel != store.SafeName(g.Duel):
		return Record{}, f.Fault(f.KeyLine("gauntlet", "duel"), badName)
	}
	return r, nil
}

// Load reads the player's record. With no file, it is empty.
func Load(files store.Store) (Record, error) {
	f, err := store.ReadText(files, File, textfile.Small)
	if errors.Is(err, fs.ErrNotExist) {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	return Read(f)
}

// Update changes the record as it is stored now, so that two copies of the game lose nothing of each other's.
// One that cannot be read is left as it is.
func Update(files store.Store, change func(*Record)) (Record, error) {
	r, err := Load(files)
	if err != nil {
		return r, err
	}
	r.Format = format
	if r.Days == nil {
		r.Days = map[Date]Day{}
	}
	change(&r)
	data, err := toml.Marshal(r)
	if err != nil {
		return r, err
	}
	return r, files.Write(File, data)
}

// Take adds what another record has, and this one lacks.
func (r *Record) Take(other Record) {
	for _, key := range other.Stumbled {
		r.NoteAnswer(key, false)
	}
	for _, key := range other.Solved {
		r.NoteAnswer(key, true)
	}
	r.Furthest = max(r.Furthest, other.Furthest)
	r.Cleared = max(r.Cleared, other.Cleared)
	r.Gauntlet = cmp.Or(r.Gauntlet, other.Gauntlet)
	for date, day := range other.Days {
		r.Days[date] = cmp.Or(r.Days[date], day)
	}
}

// NoteAnswer records an answer to a puzzle. Once that is solved, no other counts.
func (r *Record) NoteAnswer(key string, solved bool) {
	switch {
	case slices.Contains(r.Solved, key):
	case solved:
		r.Solved = append(r.Solved, key)
	case !slices.Contains(r.Stumbled, key):
		r.Stumbled = append(r.Stumbled, key)
	}
}

// Begin records the start of a gauntlet's bout.
func (r *Record) Begin(run Gauntlet) {
	r.Gauntlet = &run
	r.Furthest = max(r.Furthest, run.Bout-1)
}

// NoteBout records the end of the gauntlet's bout, and reports whether the run goes on.
func (r *Record) NoteBout(won bool) (goesOn bool) {
	if won {
		r.Furthest = max(r.Furthest, r.Gauntlet.Bout)
	}
	if won && r.Gauntlet.Bout < Bouts {
		return true
	}
	if won {
		r.Cleared++
	}
	r.Gauntlet = nil
	return false
}

// Streak counts the days in a row whose duels have been fought, up to today or, while that is to come, yesterday.
func (r *Record) Streak(today Date) (days int) {
	date := today
	if !r.Days[date].Over() {
		date = date.plusDays(-1)
	}
	for ; r.Days[date].Over(); date = date.plusDays(-1) {
		days++
	}
	return days
}
