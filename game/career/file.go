package career

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

const (
	// Extension ends the name of a career's file.
	Extension = ".career"
	folder    = "careers"
	fileKind  = "mechduel career"
	// format is the newest. Format 2 adds the designs that the career names, and has its bout as a format 2 duel.
	// Format 3 adds armor collars, and format 4 the classes, the cast, debts and endings.
	format = 4
	// Limit is the most that a career's file may be, with its bout.
	Limit textfile.Limit = 64
)

// file is the JSON object that a career's file begins with. Any lines after it are steps of its bout.
type file struct {
	Kind   string          `json:"kind"`
	Format int             `json:"format"`
	Career json.RawMessage `json:"career"`
	// Designs has those that the market, the cast and the offers name by model,
	// so that no change to the roster can break it.
	Designs map[string]rules.Blueprint `json:"designs,omitempty"`
	Bout    json.RawMessage            `json:"bout,omitempty"`
}

// toFile is the career's file, but for its bout.
func (c *Career) toFile() (file, error) {
	life, err := json.Marshal(c)
	f := file{Kind: fileKind, Format: format, Career: life, Designs: map[string]rules.Blueprint{}}
	models := slices.Clone(c.Now.Market)
	for _, o := range c.allOffers() {
		for _, fighter := range o.fighters() {
			models = append(models, fighter.Model)
		}
	}
	for _, p := range c.Cast {
		models = append(models, p.Model)
	}
	for _, model := range models {
		if d := c.Design(model); d != nil {
			f.Designs[model] = d.Blueprint
		}
	}

	return f, err
}

func (c *Career) allOffers() []Offer {
	offers := slices.Clone(c.Now.Offers)
	if c.Booked != nil {
		offers = append(offers, *c.Booked)
	}
	return offers
}

func (o *Offer) fighters() []Fighter { return append([]Fighter{o.Opponent}, o.Seconds...) }

// Snapshot returns a function that writes the career as it is now, from any goroutine.
func (c *Career) Snapshot() func() ([]byte, error) {
	piece := new(Recorder).Changed(c)
	return func() ([]byte, error) {
		data, _, err := piece(true)
		return data, err
	}
}

// Recorder saves one career again and again. A command in a bout adds a line to the file, however long the career.
type Recorder struct {
	// latest is the career at the last call of Changed, and fault any error in encoding it.
	latest *file
	fault  error
	// written and bout are used by the pieces alone, which run one at a time.
	written *file
	bout    game.Recorder
}

// Changed is the piece to store after a step of the career. It can be made on any goroutine.
func (r *Recorder) Changed(c *Career) store.Piece {
	f, err := c.toFile()
	r.latest = &f
	r.fault = err
	return r.BoutChanged(c)
}

// BoutChanged is like Changed, for when only the bout has changed.
func (r *Recorder) BoutChanged(c *Career) store.Piece {
	if r.latest == nil {
		return r.Changed(c)
	}
	latest, fault := r.latest, r.fault
	var bout *game.Duel
	if c.Bout != nil {
		bout = new(*c.Bout)
	}
	return func(afresh bool) (data []byte, whole bool, err error) {
		f := *latest
		whole = true
		afresh = afresh || latest != r.written
		r.written = latest
		if bout != nil {
			f.Bout, whole, err = r.bout.Next(bout, afresh)
		}
		err = cmp.Or(fault, err)
		if err != nil || !whole {
			return f.Bout, false, err
		}
		data, err = json.Marshal(f)
		return append(data, '\n'), true, err
	}
}

// ErrNewer is the fault of a file from a later version, which no older copy may replace.
var ErrNewer = errors.New("this career was saved by a newer version of the game; update the game to open it")

// Read reads a career.
func Read(text textfile.File, designs *roster.Roster) (*Career, error) {
	first, steps, err := text.CutJSON()
	if err != nil {
		return nil, text.JSONFault("the career", err)
	}
	var head struct {
		Kind   string
		Format int
	}
	err = json.Unmarshal(first, &head)
	if err != nil || head.Kind != fileKind || head.Format < 1 {
		return nil, text.Fault(0, "this is not a career")
	}
	c := &Career{designs: designs, named: map[string]*rules.Design{}}
	if head.Format <= format {
		err = c.decode(first, steps)
	}
	switch {
	case head.Format > format, errors.Is(err, game.ErrNewer):
		return nil, fmt.Errorf("%s: %w", text.Name, ErrNewer)
	case err != nil:
		return nil, text.JSONFault("the career", err)
	}
	return c, nil
}

func (c *Career) decode(first []byte, steps string) (err error) {
	var f file
	if err := json.Unmarshal(first, &f); err != nil {
		return err
	}
	if err := json.Unmarshal(f.Career, c); err != nil {
		return err
	}
	for _, model := range slices.Sorted(maps.Keys(f.Designs)) {
		c.named[model], err = rules.Build(f.Designs[model], c.designs.Armory)
		if err != nil {
			return err
		}
	}
	switch {
	case f.Bout != nil:
		c.Bout, err = game.Load("its bout", io.MultiReader(bytes.NewReader(f.Bout), strings.NewReader(steps)))
	case strings.TrimSpace(steps) != "":
		err = errors.New("there is more after its end")
	}
	if err != nil {
		return err
	}
	return c.finishLoading(f.Format)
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
	text, err := store.ReadText(files, name, Limit)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		damage = err
	case err != nil:
		// A file that cannot be read just now may be perfectly sound.
		return nil, nil, err
	default:
		c, damage = Read(text, designs)
	}
	if damage == nil || errors.Is(damage, ErrNewer) {
		return c, nil, damage
	}
	good, err := store.ReadText(files, store.BackupOf(name), Limit)
	if err == nil {
		c, err = Read(good, designs)
	}
	if err != nil {
		return nil, nil, damage
	}
	aside, err := store.AsideName(files, Title(name), Extension)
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
