package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/livery"
)

const (
	// Extension ends the name of a league's file.
	Extension = ".league"
	// Limit is the most that one may hold.
	Limit = textfile.Large

	// fileFormat is the newest. The second adds the computer's master level.
	fileFormat = 2
)

// File is what a league's file holds.
type File struct {
	League
	Place
}

// Place is the file's owner's, in a league that is kept on a server. The file then has that as it was last seen.
// It is zero for a league that is kept only in the file.
type Place struct {
	Link string `toml:"link,omitempty"`
	// You is Nobody for the organiser.
	You MemberID `toml:"you,omitempty"`
	// Hosted is set where the owner's own computer is the server.
	Hosted bool `toml:"hosted,omitempty"`
}

// ForOthers is the file without the secrets that let their holder organise or play.
func (f File) ForOthers() File {
	f.Place = Place{}
	f.Fixtures = slices.Clone(f.Fixtures)
	for i := range f.Fixtures {
		f.Fixtures[i].Duel = f.Fixtures[i].Duel.forOthers()
	}
	return f
}

// Detached is the file of a league that is no longer kept at some server, though its duels stay there.
func (f File) Detached(server string) File {
	f.Place = Place{}
	f.Fixtures = slices.Clone(f.Fixtures)
	for i := range f.Fixtures {
		if duel := &f.Fixtures[i].Duel; duel.Online() && duel.Server == "" {
			duel.Server = server
		}
	}
	return f
}

type writtenLeague struct {
	Format int    `toml:"format"`
	Name   string `toml:"name"`
	Place
	System     string           `toml:"system"`
	Twice      bool             `toml:"twice,omitempty"`
	Rounds     int              `toml:"rounds,omitempty"`
	LastMember MemberID         `toml:"last_member,omitempty"`
	Match      writtenMatch     `toml:"match"`
	Map        *maps.SheetFile  `toml:"map,omitempty"`
	Members    []writtenMember  `toml:"member,omitempty"`
	Fixtures   []writtenFixture `toml:"fixture,omitempty"`
}

type writtenMatch struct {
	// Arena is a built-in map's key, where the file has no map of its own.
	Arena      string      `toml:"arena,omitempty"`
	Options    []string    `toml:"options,omitempty"`
	TimeLimit  int         `toml:"time_limit,omitempty"`
	PickStarts bool        `toml:"pick_starts,omitempty"`
	Celsius    int         `toml:"celsius,omitempty"`
	Simulated  bool        `toml:"simulated,omitempty"`
	Limits     game.Limits `toml:"limits,inline,omitempty"`
}

type writtenMember struct {
	ID         MemberID          `toml:"id"`
	Name       string            `toml:"name"`
	Computer   string            `toml:"computer,omitempty"`
	Gunnery    *int              `toml:"gunnery"`
	Piloting   *int              `toml:"piloting"`
	Reflexes   *int              `toml:"reflexes"`
	Reputation *rules.Reputation `toml:"reputation"`
	Paint      string            `toml:"paint,omitempty"`
	Withdrawn  bool              `toml:"withdrawn,omitempty"`
	// Model names a roster design, where Design is left out.
	Model  string             `toml:"model,omitempty"`
	Design *roster.DesignFile `toml:"design,omitempty"`
}

// Write writes a league whole, designs included, so that it needs no other file but its replays.
func Write(f File) ([]byte, error) {
	written := writtenLeague{
		Format:     1,
		Name:       f.Name,
		Place:      f.Place,
		System:     f.Format.String(),
		Twice:      f.Twice,
		Rounds:     f.SwissRounds,
		LastMember: f.lastMember,
		Match:      writeMatch(f.Match),
	}
	if written.Match.Arena == "" {
		written.Map = new(f.Match.Sheet.File())
	}
	for _, m := range f.Members {
		written.Members = append(written.Members, writeMember(m))
		if m.Level == game.Master {
			written.Format = fileFormat
		}
	}
	for _, fixture := range f.Fixtures {
		written.Fixtures = append(written.Fixtures, writeFixture(fixture))
	}
	data, err := toml.Marshal(written)
	if err != nil {
		return nil, err
	}
	return data, checkReadable(data)
}

// checkReadable keeps a file that could not be opened again from being stored. Names full of brackets can make one.
func checkReadable(data []byte) error {
	text, err := Limit.Read("", strings.NewReader(string(data)))
	if err == nil {
		_, err = textfile.DecodeTOML[writtenLeague](text, fileFormat)
	}
	if fault, is := errors.AsType[*textfile.Error](err); is {
		return refusef("the league could not be opened again, since %s", fault.Cause)
	}
	return err
}

func writeMatch(match game.Setup) writtenMatch {
	written := writtenMatch{
		Options:    match.Options,
		TimeLimit:  match.TimeLimit,
		PickStarts: match.PickStarts,
		Celsius:    match.Celsius,
		Simulated:  match.Simulated,
		Limits:     match.Limits,
	}
	// Going by the arena's rules first saves reading every built-in map.
	for _, key := range slices.Concat([]string{match.Sheet.Arena}, maps.Keys()) {
		if builtIn := maps.BuiltIn(key); builtIn != nil && builtIn.Equal(match.Sheet) {
			written.Arena = key
			break
		}
	}
	return written
}

func writeMember(m Member) writtenMember {
	written := writtenMember{
		ID:         m.ID,
		Name:       m.Name,
		Gunnery:    &m.Pilot.Gunnery,
		Piloting:   &m.Pilot.Piloting,
		Reflexes:   &m.Pilot.Reflexes,
		Reputation: &m.Reputation,
		Withdrawn:  m.Withdrawn,
		Design:     new(roster.FileOf(m.Design)),
	}
	if m.Level != game.Human {
		written.Computer = m.Level.String()
	}
	if m.Paint != (livery.Livery{}) {
		written.Paint = m.Paint.String()
	}
	return written
}

// Read reads a league's file. It does not hold designs to the limits, since a later version may value them otherwise.
func Read(f textfile.File, designs *roster.Roster) (File, error) {
	written, err := textfile.DecodeTOML[writtenLeague](f, fileFormat)
	if err != nil {
		return File{}, err
	}
	l := League{lastMember: written.LastMember}
	if l.Terms, err = written.terms(f); err != nil {
		return File{}, err
	}
	for i, each := range written.Members {
		if err := l.readMember(each, designs); err != nil {
			return File{}, f.Fault(tableLine(f, "[[member]]", i), err.Error())
		}
	}
	if at, err := l.readFixtures(written.Fixtures); err != nil {
		return File{}, f.Fault(tableLine(f, "[[fixture]]", int(at)), err.Error())
	}
	return File{League: l, Place: written.Place}, nil
}

func (w writtenLeague) terms(f textfile.File) (t Terms, err error) {
	t = Terms{Name: tidyName(w.Name), Twice: w.Twice, SwissRounds: w.Rounds}
	blame := func(table, key string, err error) error { return f.Fault(f.KeyLine(table, key), err.Error()) }
	if err := validName("the league", t.Name); err != nil {
		return t, blame("", "name", err)
	}
	if err := formatNames.Parse(&t.Format, []byte(w.System)); err != nil {
		return t, blame("", "system", err)
	}
	if t.SwissRounds < 0 || t.SwissRounds > MaxSwissRounds {
		return t, blame("", "rounds", errSwissRounds)
	}
	t.Match = game.Setup{
		TimeLimit:  cmp.Or(w.Match.TimeLimit, game.DefaultTimeLimit),
		PickStarts: w.Match.PickStarts,
		Celsius:    w.Match.Celsius,
		Simulated:  w.Match.Simulated,
		Limits:     w.Match.Limits,
	}
	if t.Match.Options, err = game.ExpandOptions(w.Match.Options); err != nil {
		return t, blame("match", "options", err)
	}
	if t.Match.Sheet, err = w.sheet(f); err != nil {
		return t, err
	}
	if err := t.Validate(); err != nil {
		return t, blame("match", "", err)
	}
	return t, nil
}

func (w writtenLeague) sheet(f textfile.File) (*maps.Sheet, error) {
	if w.Map == nil {
		sheet := maps.BuiltIn(cmp.Or(w.Match.Arena, "steiner"))
		if sheet == nil {
			return nil, f.Fault(f.KeyLine("match", "arena"), "the arenas are "+strings.Join(maps.Keys(), ", "))
		}
		return sheet, nil
	}
	if w.Map.Format > maps.SheetFormat {
		return nil, f.Fault(f.KeyLine("map", "format"), "the map is from a newer version of the game")
	}
	sheet, err := w.Map.Build(f)
	if fault, is := errors.AsType[*textfile.Error](err); is {
		return nil, f.Fault(f.KeyLine("map", ""), fault.Cause)
	}
	return sheet, err
}

// readMember adds a member, with the usual values for whatever the file leaves out.
func (l *League) readMember(w writtenMember, designs *roster.Roster) error {
	const highestNumber = 1_000_000
	m, err := w.member(designs)
	if err != nil {
		return err
	}
	m.ID = cmp.Or(m.ID, l.lastMember+1)
	switch {
	case len(l.Members) == l.mostMembers():
		return l.errFull()
	case m.ID < 1 || m.ID > highestNumber || l.lastMember > highestNumber:
		return fmt.Errorf("a member's id is from 1 to %d", highestNumber)
	case l.seedOf(m.ID) >= 0:
		return fmt.Errorf("another member has the id %d", m.ID)
	}
	if err := l.validMember(m); err != nil {
		return err
	}
	l.lastMember = max(l.lastMember, m.ID)
	l.Members = append(l.Members, m)
	return nil
}

func (w writtenMember) member(designs *roster.Roster) (m Member, err error) {
	usual := rules.DefaultPilot()
	m = Member{
		ID:   w.ID,
		Name: tidyName(w.Name),
		Pilot: rules.Pilot{
			Gunnery:  *cmp.Or(w.Gunnery, &usual.Gunnery),
			Piloting: *cmp.Or(w.Piloting, &usual.Piloting),
			Reflexes: *cmp.Or(w.Reflexes, &usual.Reflexes),
		},
		Reputation: *cmp.Or(w.Reputation, new(newcomersReputation())),
		Withdrawn:  w.Withdrawn,
	}
	if m.Design, err = w.design(designs); err != nil {
		return m, err
	}
	if w.Paint != "" {
		err = m.Paint.UnmarshalText([]byte(w.Paint))
	}
	return m, cmp.Or(err, m.Level.UnmarshalText([]byte(cmp.Or(w.Computer, "human"))))
}

func (w writtenMember) design(designs *roster.Roster) (*rules.Design, error) {
	if w.Design != nil {
		return w.Design.Build(designs.Armory)
	}
	if design := designs.Find(w.Model); design != nil {
		return design, nil
	}
	return nil, fmt.Errorf("the roster has no model %.60q", w.Model)
}

// tableLine is where one of a file's like headings is, counting them from 0.
func tableLine(f textfile.File, heading string, index int) int {
	last := 1
	for i, line := range f.Lines() {
		if !strings.HasPrefix(strings.ToLower(strings.ReplaceAll(line, " ", "")), heading) {
			continue
		}
		last = i + 1
		if index == 0 {
			break
		}
		index--
	}
	return last
}
