package library

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"

	"time"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/maps/textfile"
)

// FixturePath is the place of a league's duel, among the user's files and in a league's zip.
func FixturePath(file string) string { return fixturesFolder + "/" + file + shelf.Extension }

// AddFixture stores a league's duel, and returns its league.Duel's File.
// The name is drawn at random, so that it stays the same on any device that the league is taken to.
func (l *Library) AddFixture(d *game.Duel, occasion string) (file string, err error) {
	d.Label = game.Label{Occasion: occasion, Played: time.Now()}
	data, err := d.Save()
	if err != nil {
		return "", err
	}
	file = fmt.Sprintf("%016x", rand.Uint64())
	if err := l.files.Write(FixturePath(file), data); err != nil {
		return "", fmt.Errorf("the duel could not be saved: %s", textfile.Cause(err))
	}
	return file, nil
}

// HasFixture reports whether a league's duel is on this device.
func (l *Library) HasFixture(file string) bool {
	return file != "" && store.Exists(l.files, FixturePath(file))
}

// ReadFixture reads a league's duel, to be looked at.
func (l *Library) ReadFixture(file string) (*game.Duel, error) {
	l.Flush()
	return l.load(FixturePath(file))
}

// OpenFixture reads a league's duel, to be played on. KeepFixture then stores it.
func (l *Library) OpenFixture(file string) (*game.Duel, error) {
	l.Flush()
	l.fixture = &sitting{keeper: store.Keep(l.files, FixturePath(file), false)}
	return l.load(FixturePath(file))
}

// KeepFixture stores the league's duel that was last opened as it now is, in the background.
func (l *Library) KeepFixture(d *game.Duel) {
	s := l.fixture
	snapshot := *d
	snapshot.Label.Played = time.Now()
	s.keeper.PutPiece(func(afresh bool) ([]byte, bool, error) { return s.recorder.Next(&snapshot, afresh) })
}

// ArchiveFixture moves a duel that has nothing more riding on it to the archive.
func (l *Library) ArchiveFixture(file string) error {
	d, err := l.ReadFixture(file)
	if err != nil {
		return err
	}
	name, err := l.placeFor(boutsFolder, d)
	if err != nil {
		return err
	}
	return l.files.Rename(FixturePath(file), name)
}

func (l *Library) fixtureKeeper() *store.Keeper {
	if l.fixture == nil {
		return nil
	}
	return l.fixture.keeper
}

// PackLeague zips a league for others, with the replays that are on this device and any further files.
func (l *Library) PackLeague(f league.File, further ...store.File) ([]byte, error) {
	data, err := league.Write(f.ForOthers())
	if err != nil {
		return nil, err
	}
	part := newBackupPart()
	part.add(store.SafeName(f.Name)+league.Extension, data)
	for _, file := range further {
		part.add(file.Name, file.Data)
	}
	for _, fixture := range f.Fixtures {
		// A duel that goes on holds its dice to come.
		if fixture.Result == nil || !l.HasFixture(fixture.Duel.File) {
			continue
		}
		name := FixturePath(fixture.Duel.File)
		replay, err := store.Read(l.files, name)
		if err != nil {
			return nil, &textfile.Error{File: name, Cause: textfile.Cause(err)}
		}
		part.add(name, replay)
	}
	return part.finish(), nil
}

// takeFixture puts a league's duel back under the name that its league knows it by. It reports whether it could:
// another duel may have that name.
func (im *importer) takeFixture(title string, data []byte) (taken bool, err error) {
	if title != store.SafeName(title) {
		return false, nil
	}
	name := FixturePath(title)
	stored, err := store.Read(im.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return true, store.WriteAll(im.files, []store.File{{Name: name, Data: data}})
	}
	return bytes.Equal(stored, data), err
}
