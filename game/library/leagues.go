package library

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"mechduel/game/league"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// StoredLeague is a league and its file.
type StoredLeague struct {
	league.File
	// Item is how a list would name it.
	Item Item

	library *Library
	// held is what the file held when it was last read or written.
	held []byte
}

// ErrLeagueChanged refuses a change to a league that was out of date. It has been read again.
const ErrLeagueChanged = rules.Refusal("this league has been changed elsewhere, and is now up to date: try again")

// AddLeague gives a league a file of its own.
func (l *Library) AddLeague(f league.File) (*StoredLeague, error) {
	name, err := store.FreeName(l.files, leaguesFolder, f.Name, league.Extension)
	if err != nil {
		return nil, err
	}
	stored := &StoredLeague{library: l, Item: Item{Kind: Leagues, File: name}}
	return stored, stored.write(f)
}

// OpenLeague reads a stored league.
func (l *Library) OpenLeague(name string) (*StoredLeague, error) {
	stored := &StoredLeague{library: l, Item: Item{Kind: Leagues, File: name}}
	return stored, stored.read()
}

// FindLeague opens a league whose link to a server passes a test. It is nil if the user has none such.
func (l *Library) FindLeague(wanted func(link string) bool) *StoredLeague {
	for _, stored := range l.readableLeagues() {
		if wanted(stored.Link) {
			return stored
		}
	}
	return nil
}

func (l *Library) readableLeagues() (leagues []*StoredLeague) {
	entries, _ := l.files.List(leaguesFolder)
	for _, e := range entries {
		if stored, err := l.OpenLeague(e.Name); err == nil {
			leagues = append(leagues, stored)
		}
	}
	return leagues
}

func (s *StoredLeague) read() error {
	files := s.library.files
	shown := path.Join(files.Where(), s.Item.File)
	data, err := store.Read(files, s.Item.File)
	if err != nil {
		return &textfile.Error{File: shown, Cause: textfile.Cause(err)}
	}
	text, err := league.Limit.Read(shown, bytes.NewReader(data))
	if err != nil {
		return err
	}
	f, err := league.Read(text, s.library.designs)
	if err != nil {
		return err
	}
	s.File = f
	s.held = data
	return nil
}

// Put stores the league's next version. If that fails, the league is as its file has it.
// It never writes over what another copy of the game, or an editor, has changed.
func (s *StoredLeague) Put(next league.File) error {
	now, err := store.Read(s.library.files, s.Item.File)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("the league could not be saved: %s", textfile.Cause(err))
	case !bytes.Equal(now, s.held):
		if err := s.read(); err != nil {
			return err
		}
		return ErrLeagueChanged
	}
	givenUp := without(duelFiles(s.League), duelFiles(next.League))
	if err := s.write(next); err != nil {
		return err
	}
	s.library.dropDuels(givenUp)
	return nil
}

// Mirror takes a version that a server has the last word on. It is the league's even if it cannot be stored.
func (s *StoredLeague) Mirror(f league.File) error {
	s.File = f
	return s.write(f)
}

func (s *StoredLeague) write(f league.File) error {
	data, err := league.Write(f)
	if err != nil {
		return err
	}
	if bytes.Equal(data, s.held) && store.Exists(s.library.files, s.Item.File) {
		s.File = f
		return nil
	}
	if err := s.library.files.Write(s.Item.File, data); err != nil {
		return fmt.Errorf("the league could not be saved: %s", textfile.Cause(err))
	}
	s.File = f
	s.held = data
	return nil
}

func (l *Library) summarizeLeague(name string) (Summary, error) {
	stored, err := l.OpenLeague(name)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Title: stored.Name, Detail: stored.Progress() + " · " + stored.Describe()}
	if you, isMember := stored.Member(stored.You); isMember {
		summary.Detail = "You are " + you.Name + " · " + summary.Detail
	} else if stored.Link != "" {
		summary.Detail = "You organise it, on a server · " + summary.Detail
	}
	return summary, nil
}

func (l *Library) removeLeague(name string) error {
	var duels []string
	if stored, err := l.OpenLeague(name); err == nil {
		duels = duelFiles(stored.League)
	}
	if err := l.files.Remove(name); err != nil {
		return err
	}
	l.dropDuels(duels)
	return nil
}

// dropDuels deletes those of some duels that no league has.
func (l *Library) dropDuels(files []string) {
	if len(files) == 0 {
		return
	}
	l.Flush()
	for _, stored := range l.readableLeagues() {
		files = without(files, duelFiles(stored.League))
	}
	for _, file := range files {
		_ = l.files.Remove(FixturePath(file)) // it may never have been on this device
	}
}

func without(files, others []string) []string {
	return slices.DeleteFunc(files, func(file string) bool { return slices.Contains(others, file) })
}

func duelFiles(l league.League) (files []string) {
	for _, f := range l.Fixtures {
		if f.Duel.File != "" {
			files = append(files, f.Duel.File)
		}
	}
	return files
}

func (im *importer) takeLeague(f textfile.File) error {
	brought, err := league.Read(f, im.designs)
	if err != nil {
		return err
	}
	if err := im.keep(Leagues, leaguesFolder, brought.Name, league.Extension, []byte(f.Text)); err != nil {
		return err
	}
	if im.manyFiles {
		im.remark(f.Name, "“"+brought.Name+"” is now under Leagues.")
	}
	return nil
}
