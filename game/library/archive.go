package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// sitting is one duel being played, and its file.
type sitting struct {
	// keeper is nil until a duel that has no file in the archive first changes.
	keeper   *store.Keeper
	recorder game.Recorder
	// untouched is set while the file holds a duel in which nobody has done anything.
	untouched bool
	trouble   error
}

func (l *Library) load(name string) (*game.Duel, error) {
	data, err := store.Read(l.files, name)
	shown := path.Join(l.files.Where(), name)
	if err != nil {
		return nil, &textfile.Error{File: shown, Cause: textfile.Cause(err)}
	}
	return game.Load(shown, bytes.NewReader(data))
}

// Begin gives a new duel a place in the archive, and keeps it there.
func (l *Library) Begin(d *game.Duel) {
	l.leave()
	l.sitting = &sitting{}
	l.Keep(d)
}

// leave ends the sitting. A duel that was only looked at is not worth a line in the archive.
func (l *Library) leave() {
	l.Flush()
	if s := l.sitting; s != nil && s.untouched {
		if d, err := l.load(s.keeper.Name()); err == nil && len(d.Commands()) == 0 {
			_ = l.files.Remove(s.keeper.Name()) // at worst it is listed
		}
	}
	l.sitting = nil
}

// Open reads a stored duel, to be played on. One of the archive goes on in its own file.
// Any other stays as it is, and what is played from it joins the archive.
func (l *Library) Open(name string) (*game.Duel, error) {
	l.Flush()
	// The keeper reads the file first, so that no change by another copy of the game can slip in unnoticed.
	var keeper *store.Keeper
	if path.Dir(name) == archiveFolder {
		keeper = store.Keep(l.files, name, false)
	}
	d, err := l.load(name)
	if err != nil {
		return nil, err
	}
	if name == shelf.Autosave {
		keeper = l.adoptAutosave(d)
	}
	if !l.IsPlaying(Item{File: name}) {
		l.leave()
	}
	l.sitting = &sitting{keeper: keeper}
	return d, nil
}

// adoptAutosave moves the one autosave of earlier releases into the archive. It is nil if that fails.
func (l *Library) adoptAutosave(d *game.Duel) *store.Keeper {
	name, err := l.placeFor(archiveFolder, d)
	if err != nil || l.files.Rename(shelf.Autosave, name) != nil {
		return nil
	}
	return store.Keep(l.files, name, false)
}

// placeFor is a free file name for a duel, made from the time and who fights.
func (l *Library) placeFor(folder string, d *game.Duel) (string, error) {
	const longest = 36
	who := []rune(whoFights(d.State().Setup()))
	title := time.Now().Format("2006-01-02 150405 ") + string(who[:min(len(who), longest)])
	return store.FreeName(l.files, folder, title, shelf.Extension)
}

// Keep stores the duel in hand as it now is, in the background.
func (l *Library) Keep(d *game.Duel) {
	if l.sitting == nil {
		l.sitting = &sitting{}
	}
	s := l.sitting
	if s.keeper == nil {
		name, err := l.placeFor(archiveFolder, d)
		if err != nil {
			s.trouble = fmt.Errorf("the autosave failed: %w", err)
			return
		}
		s.keeper = store.Keep(l.files, name, false)
	}
	s.untouched = len(d.Commands()) == 0
	snapshot := *d
	snapshot.Label = game.Label{Played: time.Now()}
	s.keeper.PutPiece(func(afresh bool) ([]byte, bool, error) { return s.recorder.Next(&snapshot, afresh) })
}

// HasDuel reports whether one has been begun or opened, and not since deleted.
func (l *Library) HasDuel() bool { return l.sitting != nil }

// IsPlaying reports whether an item is the duel in hand.
func (l *Library) IsPlaying(item Item) bool {
	return l.sitting != nil && l.sitting.keeper != nil && l.sitting.keeper.Name() == item.File
}

// Flush waits until the duel in hand is stored.
func (l *Library) Flush() {
	l.fixtureKeeper().Flush()
	l.campaign.Flush()
	if l.sitting != nil {
		l.sitting.keeper.Flush()
	}
}

// Trouble reports, once, what went wrong with storing the duel in hand.
func (l *Library) Trouble() error {
	if err := errors.Join(l.fixtureKeeper().Trouble(), l.campaign.Trouble()); err != nil {
		return err
	}
	s := l.sitting
	if s == nil {
		return nil
	}
	err := cmp.Or(s.trouble, s.keeper.Trouble())
	s.trouble = nil
	return err
}

// LastPlayed is the duel of the archive that was changed last.
func (l *Library) LastPlayed() (last store.Entry, found bool) {
	l.Flush()
	archived, _ := l.files.List(archiveFolder)
	saves, _ := l.files.List(savesFolder)
	for _, e := range slices.Concat(archived, saves) {
		resumable := path.Dir(e.Name) == archiveFolder || e.Name == shelf.Autosave
		if resumable && (!found || e.Modified.After(last.Modified)) {
			last, found = e, true
		}
	}
	return last, found
}

// Titled is a duel's file, under a player's own name for it.
func Titled(d *game.Duel, title string) ([]byte, error) {
	snapshot := *d
	snapshot.Label.Title = strings.TrimSpace(title)
	snapshot.Label.Played = time.Now()
	return snapshot.Save()
}

// SaveAs stores a duel as it now is, under a title. Nothing is written over.
func (l *Library) SaveAs(d *game.Duel, title string) error {
	data, err := Titled(d, title)
	if err != nil {
		return err
	}
	names, err := l.namesIn(savesFolder)
	if err != nil {
		return err
	}
	return l.files.Write(names.Take(title, shelf.Extension), data)
}

// namesIn hands out free names, of which the old autosave's is never one.
func (l *Library) namesIn(folder string) (*store.Names, error) {
	names, err := store.NamesIn(l.files, folder)
	if folder == savesFolder {
		names.Take(shelf.Title(shelf.Autosave), shelf.Extension)
	}
	return names, err
}

// KeepBout puts a career's finished bout in the archive.
func (l *Library) KeepBout(c *career.Career) error {
	bout := *c.Bout
	bout.Label = game.Label{Occasion: occasionIn(c.Month), Played: time.Now()}
	data, err := bout.Save()
	if err != nil {
		return err
	}
	name, err := l.placeFor(boutsFolder, &bout)
	if err != nil {
		return err
	}
	return l.files.Write(name, data)
}

// Bout finds the duel that an entry of a career's journal tells of. Of any that fit, it is the latest.
func (l *Library) Bout(c *career.Career, e career.Entry) (*game.Duel, error) {
	duels, err := l.List(Duels)
	if err != nil {
		return nil, err
	}
	for _, item := range duels {
		occasion, rest, _ := strings.Cut(item.Detail, " · ")
		venue, _, _ := strings.Cut(rest, " · ")
		sameNight := occasion == occasionIn(e.Month) && strings.Contains(e.Text, " in "+venue+" against ")
		sameFighters := strings.HasPrefix(item.Title, c.Warrior.Name+" (") && strings.Contains(item.Title, " v "+e.Who+" (")
		if path.Dir(item.File) == boutsFolder && sameNight && sameFighters {
			return l.load(item.File)
		}
	}
	return nil, rules.Refusal("that bout is not in the archive: it has been deleted, or was fought somewhere else")
}
