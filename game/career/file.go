package career

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/game/world"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

const (
	// Extension ends the name of a career's file.
	Extension = ".career"
	folder    = "careers"
	fileKind  = "mechduel career"
	format    = 1
	// Limit is the most that a career's file may be, with its bout.
	Limit textfile.Limit = 64
)

type file struct {
	Kind   string          `json:"kind"`
	Format int             `json:"format"`
	Career json.RawMessage `json:"career"`
	Bout   json.RawMessage `json:"bout,omitempty"`
}

// Snapshot returns a function that writes the career as it is now, from any goroutine.
func (c *Career) Snapshot() func() ([]byte, error) {
	life, err := json.Marshal(c)
	var bout *game.Duel
	if c.Bout != nil {
		bout = new(*c.Bout)
	}
	return func() ([]byte, error) {
		f, bad := file{Kind: fileKind, Format: format, Career: life}, error(nil)
		if bout != nil {
			f.Bout, bad = bout.Save()
		}
		data, worse := json.Marshal(f)
		return data, errors.Join(err, bad, worse)
	}
}

// ErrNewer is the fault of a file from a later version, which no older copy may replace.
var ErrNewer = errors.New("this career was saved by a newer version of the game; update the game to open it")

// Read reads a career.
func Read(text textfile.File, designs *roster.Roster) (*Career, error) {
	var f file
	c := &Career{designs: designs}
	err := json.Unmarshal([]byte(text.Text), &f)
	switch {
	case err != nil:
	case f.Kind != fileKind || f.Format < 1:
		return nil, text.Fault(0, "this is not a career")
	case f.Format > format:
		return nil, fmt.Errorf("%s: %w", text.Name, ErrNewer)
	default:
		if err = json.Unmarshal(f.Career, c); err == nil && f.Bout != nil {
			c.Bout, err = game.Load("its bout", bytes.NewReader(f.Bout))
		}
		if err == nil {
			err = c.adopt()
		}
	}
	if err == nil {
		return c, nil
	}
	line := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line = 1 + strings.Count(text.Text[:min(int(syntax.Offset), len(text.Text))], "\n")
	}
	return nil, text.Fault(line, "the career is damaged: "+err.Error())
}

func (w Warrior) validate() error {
	if slices.Min(w.Attributes[:]) < LeastAttribute || slices.Max(w.Attributes[:]) > MostAttribute ||
		w.Gunnery < 0 || w.Gunnery > WorstGunnery || w.Piloting < 0 || w.Piloting > WorstPiloting {
		return errors.New("an attribute or a skill is out of range")
	}
	return nil
}

// adopt builds a loaded career's designs, and checks all that the rest of the package trusts.
func (c *Career) adopt() error {
	_, err := game.ExpandOptions(c.Options)
	if err = errors.Join(err, c.Warrior.validate()); err != nil {
		return err
	}
	for ride := Borrowed; int(ride) < len(c.Hangar); ride++ {
		if m := c.Machine(ride); m != nil {
			if m.Mech.Design, err = rules.Build(m.Design, c.designs.Armory); err == nil {
				err = (&game.Entrant{Name: m.Design.Chassis, Mech: m.Mech}).Validate()
			}
			if err != nil {
				return err
			}
		}
	}
	if _, known := c.Scene(); !known {
		c.Plots.Scene = "" // a scene that a later version has dropped
	}
	offers := slices.Clone(c.Now.Offers)
	if c.Booked != nil {
		offers = append(offers, *c.Booked)
	}
	switch {
	case c.Month < 1 || c.Reputation < 0 || c.Reputation > 1000 || c.CBills < 0 || c.Wounds < 0 || c.Wounds >= rules.PilotDead || len(c.Hangar) > mostMechs,
		len(c.Journal) == 0 || c.Journal[0].Month > c.Month || c.Journal[0].Month < 1 || c.Month > 12_000:
		return errors.New("a figure is out of range")
	case slices.ContainsFunc(c.Now.Market, func(model string) bool { return c.Design(model) == nil }), slices.ContainsFunc(offers, c.unsound):
		return errors.New("it names a 'Mech or an arena that there is not")
	case len(offers) > 0 && c.Machine(c.Now.Ride) == nil, (c.Booked == nil) != (c.Bout == nil), c.Bout != nil && !c.ridesInBout():
		return errors.New("its bout does not match its booking")
	case !c.Ladder.sound(offers):
		return errors.New("its rankings make no sense")
	}
	return nil
}

func (c *Career) ridesInBout() bool {
	fielded, kept := c.Bout.State().Units[own].Design, c.Machine(c.Now.Ride).Mech.Design
	return fielded.Name() == kept.Name() && len(fielded.Mounts) == len(kept.Mounts) && len(fielded.Bins) == len(kept.Bins)
}

func (c *Career) unsound(o Offer) bool {
	return sheetNamed(o.Map) == nil || len(o.Seconds) > 2 || slices.ContainsFunc(append(o.Seconds, o.Opponent), func(f Fighter) bool {
		return c.Design(f.Model) == nil || new(c.entrant(f, 0)).Validate() != nil
	})
}

func (l *Ladder) sound(offers []Offer) bool {
	rivals := slices.DeleteFunc(slices.Sorted(slices.Values(l.Ranks)), func(name string) bool { return name == You })
	_, field := map[int]bool{0: true, 1: true, 2: true, 4: true, tournamentSize: true}[len(l.Field)]
	return field && len(l.Ranks) <= len(rivals)+1 && slices.Equal(rivals, slices.Sorted(slices.Values(newLadder().Ranks))) &&
		len(l.Beaten) <= len(world.Champions()) && !slices.ContainsFunc(offers, func(o Offer) bool {
		return o.Billing == TournamentRound && (len(l.Field) < 2 || !slices.Contains(l.Field, You)) ||
			o.Billing == Challenge && l.Crowned == 0 && (o.Opponent.Name == You || !slices.Contains(l.Ranks, o.Opponent.Name))
	})
}

// List gives the stored careers, newest first.
func List(files store.Store) ([]store.Entry, error) { return files.List(folder) }

// Title is a stored career's name, as a player sees it.
func Title(name string) string { return strings.TrimSuffix(path.Base(name), Extension) }

// Place finds a new career a file of its own.
func Place(files store.Store, c *Career) (string, error) {
	return store.FreeName(files, folder, c.Warrior.Name, Extension)
}

// Open reads a stored career. If the file is damaged it is moved aside, the last good copy
// takes its place, and the damage is returned too.
func Open(files store.Store, name string, designs *roster.Roster) (c *Career, damage, err error) {
	read := func(name string) (*Career, textfile.File, error) {
		text, err := store.ReadText(files, name, Limit)
		if err != nil {
			return nil, text, err
		}
		c, err := Read(text, designs)
		return c, text, err
	}
	if c, _, damage = read(name); damage == nil || errors.Is(damage, ErrNewer) {
		return c, nil, damage
	}
	c, good, err := read(store.BackupOf(name))
	if err != nil {
		return nil, nil, damage
	}
	aside, err := store.FreeName(files, "unreadable", Title(name), Extension)
	if err == nil {
		err = files.Rename(name, aside)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = files.Write(name, []byte(good.Text))
	}
	return c, damage, err
}

// Remove deletes a stored career, and its copy.
func Remove(files store.Store, name string) error {
	_ = files.Remove(store.BackupOf(name)) // there may be none
	return files.Remove(name)
}
