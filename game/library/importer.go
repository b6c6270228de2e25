package library

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/career"
	"mechduel/game/challenge"
	"mechduel/game/league"
	"mechduel/game/roster"
	"mechduel/game/scenario"
	"mechduel/game/settings"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Report is what an import came to. A file identical to one stored already counts as imported.
type Report struct {
	Imported int       `json:"imported"`
	Refused  []Refusal `json:"refused"`
	// Remarks are on files that were imported, but not with all that they hold.
	Remarks []Remark `json:"remarks,omitempty"`
	// Designs and Items are what the files are now, in the library.
	Designs []*rules.Design `json:"-"`
	Items   []Item          `json:"-"`
	// Delays and Settings are set if the user's own have changed.
	Delays   bool `json:"-"`
	Settings bool `json:"-"`
}

// Refusal is a file that could not be imported. Line is 0 when no one line is to blame.
type Refusal struct {
	File  string `json:"file"`
	Line  int    `json:"line,omitempty"`
	Cause string `json:"cause"`
}

func (r Refusal) String() string {
	return (&textfile.Error{File: r.File, Line: r.Line, Cause: r.Cause}).Error()
}

func refusalOf(file string, err error) Refusal {
	if errors.Is(err, game.ErrNewer) || errors.Is(err, career.ErrNewer) || errors.Is(err, campaign.ErrNewer) {
		return Refusal{File: file, Cause: "it was saved by a newer version of the game; update the game to open it"}
	}
	if fault, ok := errors.AsType[*textfile.Error](err); ok {
		return Refusal{File: file, Line: fault.Line, Cause: fault.Cause}
	}
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) {
		return Refusal{File: file, Cause: "the zip is damaged here"}
	}
	return Refusal{File: file, Cause: textfile.Cause(err)}
}

// Remark is something to know about a file that was imported.
type Remark struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// Progress is told how far an import has got, and stops it by returning false. What is done by then is kept.
type Progress func(done, of int) bool

// designsAtOnce is how many designs are stored together.
const designsAtOnce = 250

type importer struct {
	*Library
	report  Report
	waiting []waitingDesign
	folders map[string]*storedFolder
	// manyFiles is set unless the user has picked out one file.
	manyFiles bool
}

type waitingDesign struct {
	file   string
	design *rules.Design
}

// storedFolder is enough of a folder to add to it without looking again.
type storedFolder struct {
	names *store.Names
	// byContent finds a file by the checksum of its bytes.
	byContent map[[sha256.Size]byte]string
}

// Import stores each file as what it is: a design, a table of delays, a map or scenario,
// a duel, a career, a league, a campaign or orders for one, or a zip of those.
// Nothing of the user's is lost. Progress may be nil.
func (l *Library) Import(sources []Source, progress Progress) Report {
	im := &importer{Library: l, report: Report{Refused: []Refusal{}}, folders: map[string]*storedFolder{}}
	done, total := 0, len(sources)
	for _, source := range sources {
		files := im.unpack(source)
		total += len(files) - 1 // a zip was counted as one until now
		im.manyFiles = total > 1
		for _, file := range files {
			if progress != nil && !progress(done, total) {
				im.storeDesigns()
				return im.report
			}
			task.Yield()
			if err := im.take(file); err != nil {
				im.refuse(file.Name, err)
			}
			done++
		}
	}
	im.storeDesigns()
	return im.report
}

func (im *importer) refuse(file string, err error) {
	im.report.Refused = append(im.report.Refused, refusalOf(file, err))
}

// unpack lists the files in a zip. Any other source stands for itself.
func (im *importer) unpack(s Source) []Source {
	if s.extension() != zipExtension {
		return []Source{s}
	}
	files, err := unzip(s)
	if err != nil {
		im.refuse(s.Name, err)
	}
	return files
}

// take imports one file. A design is only queued here, and is counted when storeDesigns stores it.
func (im *importer) take(s Source) error {
	f, err := readText(s)
	if err != nil {
		return err
	}
	slashed := filepath.ToSlash(s.Name)
	extension := s.extension()
	switch {
	case extension == ".mtf", extension == ".ssw", extension == ".blk":
		return im.takeDesign(f)
	case extension == shelf.Extension:
		err = im.takeDuel(f, slashed)
	case extension == career.Extension:
		err = im.takeCareer(f)
	case extension == campaign.Extension:
		err = im.takeCampaign(f)
	case extension == campaign.OrdersExtension:
		err = im.takeOrders(f)
	case extension == league.Extension:
		err = im.takeLeague(f)
	case extension == scenario.Extension, extension == ".board", scenario.Is(f):
		err = im.takeScenario(f)
	case path.Base(slashed) == settings.File:
		err = im.takeSettings(f)
	case path.Base(slashed) == challenge.File:
		err = im.takeChallenges(f)
	case strings.HasSuffix(slashed, "/"+notesFile):
		err = im.takeNotes(strings.TrimSpace(f.Text))
	case roster.IsDelays(f):
		err = im.takeDelays(f)
	default:
		return im.takeDesign(f)
	}
	if err == nil {
		im.report.Imported++
	}
	return err
}

func (im *importer) takeDesign(f textfile.File) error {
	d, err := roster.ReadDesign(f, im.designs.Armory)
	if err != nil {
		return err
	}
	im.waiting = append(im.waiting, waitingDesign{file: f.Name, design: d})
	if len(im.waiting) == designsAtOnce {
		im.storeDesigns()
	}
	return nil
}

// storeDesigns stores the queued designs: all of them, or none.
func (im *importer) storeDesigns() {
	waiting := im.waiting
	im.waiting = nil
	if len(waiting) == 0 {
		return
	}
	var designs []*rules.Design
	for _, w := range waiting {
		designs = append(designs, w.design)
	}
	added, err := im.designs.Add(designs...)
	for _, w := range waiting {
		if err != nil {
			im.refuse(w.file, fmt.Errorf("it could not be stored: %s", textfile.Cause(err)))
			continue
		}
		im.report.Imported++
		im.remark(w.file, roster.Remarks(w.design)...)
	}
	im.report.Designs = append(im.report.Designs, added...)
}

func (im *importer) remark(file string, sentences ...string) {
	if len(sentences) > 0 {
		im.report.Remarks = append(im.report.Remarks, Remark{File: file, Text: strings.Join(sentences, " ")})
	}
}

// takeDelays applies a table of delays. One that comes among other files never displaces the user's own.
func (im *importer) takeDelays(f textfile.File) error {
	if _, err := roster.ReadDelays(f); err != nil {
		return err
	}
	own, err := store.Read(im.files, roster.DelaysFile)
	hasOwn := err == nil
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case hasOwn && string(own) == f.Text:
		return nil
	case hasOwn && im.manyFiles:
		im.remark(f.Name, "These weapon delays differ from yours, which still apply.",
			"To use these, import the file on its own.")
		return im.backUp(roster.DelaysFile, []byte(f.Text))
	case hasOwn:
		if err := im.backUp(roster.DelaysFile, own); err != nil {
			return err
		}
	case im.manyFiles:
		im.remark(f.Name, "New duels now use these weapon delays, and not the book's.",
			"To go back, delete "+roster.DelaysFile+" from your files.")
	}
	im.storeDesigns()
	_, err = im.designs.Import(f)
	im.report.Delays = im.report.Delays || err == nil
	return err
}

func (im *importer) takeSettings(f textfile.File) error {
	brought, err := settings.Read(f)
	if err != nil {
		return err
	}
	own, err := settings.Load(im.files)
	if err != nil {
		return fmt.Errorf("your own settings could not be read, and are left as they are: %s", textfile.Cause(err))
	}
	im.report.Settings = true
	merged := settings.Merge(own, brought)
	return merged.Save(im.files)
}

func (im *importer) takeChallenges(f textfile.File) error {
	brought, err := challenge.Read(f)
	if err == nil {
		_, err = challenge.Update(im.files, func(own *challenge.Record) { own.Take(brought) })
	}
	return err
}

func (im *importer) takeNotes(text string) error {
	notes, err := im.Notes()
	if err == nil && !strings.Contains(notes, text) {
		_, err = im.AddNote(text)
	}
	return err
}

// backUp keeps a version of one of the user's single files that is not the one in use.
func (im *importer) backUp(name string, data []byte) error {
	extension := path.Ext(name)
	_, err := im.put("backups", strings.TrimSuffix(name, extension), extension, data)
	return err
}

// takeDuel puts a duel back in the folder that it came from, if that is one of ours, and otherwise among the saves.
func (im *importer) takeDuel(f textfile.File, name string) error {
	if _, err := game.Load(f.Name, strings.NewReader(f.Text)); err != nil {
		return err
	}
	folder := path.Base(path.Dir(name))
	title := strings.TrimSuffix(path.Base(name), path.Ext(name))
	// One that is opened on its own is to be watched.
	if folder == fixturesFolder && im.manyFiles {
		if taken, err := im.takeFixture(title, []byte(f.Text)); taken || err != nil {
			return err
		}
	}
	if folder != archiveFolder && folder != boutsFolder {
		folder = savesFolder
	}
	return im.keep(Duels, folder, title, shelf.Extension, []byte(f.Text))
}

func (im *importer) takeCareer(f textfile.File) error {
	c, err := career.Read(f, im.designs)
	if err != nil {
		return err
	}
	return im.keep(Careers, careersFolder, c.Warrior.Name, career.Extension, []byte(f.Text))
}

func (im *importer) takeScenario(f textfile.File) error {
	im.storeDesigns() // it may name one of them
	s, err := scenario.Read(f, im.designs)
	if err != nil {
		return err
	}
	data, err := scenario.Write(&s)
	if err != nil {
		return err
	}
	if len(s.Sheet.Unmodelled) > 0 {
		im.remark(f.Name, "Not modelled: "+strings.Join(s.Sheet.Unmodelled, ", ")+".")
	}
	return im.keep(Scenarios, scenariosFolder, s.Sheet.Name, scenario.Extension, data)
}

// keep stores a file, and lists it in the report.
func (im *importer) keep(kind Kind, folder, title, extension string, data []byte) error {
	name, err := im.put(folder, title, extension, data)
	if err != nil {
		return fmt.Errorf("it could not be stored: %s", textfile.Cause(err))
	}
	im.report.Items = append(im.report.Items, Item{Summary: Summary{Title: title}, Kind: kind, File: name})
	return nil
}

// put stores a new file and returns its name, or that of one that holds the very same.
func (im *importer) put(folder, title, extension string, data []byte) (string, error) {
	stored, err := im.folder(folder)
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(data)
	if name, known := stored.byContent[sum]; known {
		return name, nil
	}
	name := stored.names.Take(title, extension)
	if err := store.WriteAll(im.files, []store.File{{Name: name, Data: data}}); err != nil {
		return "", err
	}
	stored.byContent[sum] = name
	return name, nil
}

func (im *importer) folder(name string) (*storedFolder, error) {
	if stored := im.folders[name]; stored != nil {
		return stored, nil
	}
	names, err := im.namesIn(name)
	if err != nil {
		return nil, err
	}
	entries, err := im.files.List(name)
	stored := &storedFolder{names: names, byContent: map[[sha256.Size]byte]string{}}
	for _, e := range entries {
		if data, err := store.Read(im.files, e.Name); err == nil {
			stored.byContent[sha256.Sum256(data)] = e.Name
		}
	}
	im.folders[name] = stored
	return stored, err
}
