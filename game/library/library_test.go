package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/roster"
	"mechduel/game/shelf"
	"mechduel/game/store"
	"mechduel/maps"
)

func open(t testing.TB) (*Library, store.Dir) {
	files := store.Dir(t.TempDir())
	return New(files, roster.Open(files)), files
}

func sample(t testing.TB, path string) string {
	data, err := os.ReadFile("../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func inMemory(name string, data []byte) []Source {
	return []Source{{Name: name, Open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}}}
}

func zipOf(t testing.TB, files map[string]string) []Source {
	part := newBackupPart()
	for name, text := range files {
		part.add(name, []byte(text))
	}
	t.Helper()
	return inMemory("units.zip", part.finish())
}

func TestASkunkWerksFileInAZipIsImported(t *testing.T) {
	l, files := open(t)
	report := l.Import(zipOf(t, map[string]string{"Mule.SSW": sample(t, "ssw/testdata/mule.ssw")}), nil)
	if report.Imported != 1 || roster.Open(files).Find("PM-1") == nil {
		t.Errorf("got %+v", report)
	}
}

func TestAZipGivesEachFileItsDue(t *testing.T) {
	l, files := open(t)
	rig := sample(t, "roster/testdata/rig.mtf")
	sources := zipOf(t, map[string]string{
		"meks/3050/Rig.MTF":  rig,
		`meks\same.mtf`:      rig,
		"../../escape.mtf":   strings.Replace(rig, "PR-1", "PR-2", 1),
		"broken.mtf":         strings.Replace(rig, "Mass:60", "Mass:x", 1),
		"inner.zip":          "",
		"readme.md":          "?",
		"__MACOSX/._Rig.mtf": "?",
		"yard.board":         sample(t, "scenario/testdata/yard.board"),
		"old.duel":           sample(t, "testdata/format1.duel"),
		"old.career":         sample(t, "career/testdata/format1.career"),
	})
	for range 2 {
		report := l.Import(sources, nil)
		slices.SortFunc(report.Refused, func(a, b Refusal) int { return strings.Compare(a.File, b.File) })
		if report.Imported != 6 || len(report.Refused) != 2 ||
			!strings.HasPrefix(report.Refused[0].String(), "units.zip/broken.mtf:9: Mass") {
			t.Fatalf("got %+v", report)
		}
	}
	for folder, want := range map[string]int{designsFolder: 2, scenariosFolder: 1, savesFolder: 1, careersFolder: 1} {
		if stored, _ := files.List(folder); len(stored) != want {
			t.Errorf("after importing it twice, %s holds %v", folder, stored)
		}
	}
	if roster.Open(files).Find("PR-2") == nil {
		t.Error("a design is gone after a restart")
	}
}

func TestAZipPastTheLimitIsRefusedUnread(t *testing.T) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range []string{"a.mtf", "b.txt"} {
		_, _ = w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: MaxUnpacked/2 + 1})
	}
	_ = w.Close()
	l, _ := open(t)
	report := l.Import(inMemory("bomb.zip", packed.Bytes()), func(int, int) bool {
		t.Error("a file of it was read")
		return true
	})
	if len(report.Refused) != 1 ||
		report.Refused[0].String() != "bomb.zip: the zip unpacks to more than the limit of 256 MB" {
		t.Errorf("got %+v", report)
	}
}

func folderOfDesigns(t testing.TB, count int) string {
	folder := t.TempDir()
	rig := sample(t, "roster/testdata/rig.mtf")
	for i := range count {
		name := filepath.Join(folder, fmt.Sprint(i%7), fmt.Sprint(i, ".mtf"))
		text := strings.Replace(rig, "PR-1", fmt.Sprint("PR-", i), 1)
		err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAnImportThatIsStoppedKeepsWhatItHas(t *testing.T) {
	l, files := open(t)
	report := l.Import(OnDisk(folderOfDesigns(t, 30)), func(done, of int) bool { return of == 30 && done < 12 })
	if stored, _ := files.List(designsFolder); report.Imported != 12 || len(stored) != 12 {
		t.Errorf("%d were imported, and %d stored", report.Imported, len(stored))
	}
}

func TestListsShowWhatFilesHoldAndNotTheirNames(t *testing.T) {
	l, files := open(t)
	c, _ := career.Begin(career.Newcomer("J. R. Kerensky"), false, nil, 1, l.designs)
	name, _ := career.Place(files, c)
	data, _ := c.Snapshot()()
	old := []byte(sample(t, "testdata/format1.duel"))
	err := errors.Join(
		files.Write(name, data),
		files.Write(shelf.Autosave, old),
		files.Write("saves/broken.duel", old[:99]),
	)
	if err != nil {
		t.Fatal(err)
	}
	for range 2 { // the second time from the index
		careers, _ := l.List(Careers)
		if len(careers) != 1 || careers[0].Title != "J. R. Kerensky" ||
			!strings.HasPrefix(careers[0].Detail, "January 3052 · Reputation 2") {
			t.Errorf("got %+v", careers)
		}
		duels, _ := l.List(Duels)
		found := func(query string) bool {
			return slices.ContainsFunc(duels, func(item Item) bool { return item.Matches(query) })
		}
		if len(duels) != 2 || !found("yates blackjack unfinished turn 2") || !found("broken cannot be read") ||
			found("kerensky") {
			t.Errorf("got %+v", duels)
		}
	}
}

func TestTheAutosaveOfAnEarlierReleaseGoesOnInTheArchive(t *testing.T) {
	l, files := open(t)
	_ = files.Write(shelf.Autosave, []byte(sample(t, "testdata/format1.duel")))
	last, _ := l.LastPlayed()
	d, err := l.Open(last.Name)
	if err != nil {
		t.Fatal(err)
	}
	_, _ = d.Do(game.Pass{})
	l.Keep(d)
	duels, _ := l.List(Duels)
	if len(duels) != 1 || l.Trouble() != nil {
		t.Fatalf("got %+v", duels)
	}
	if again, err := l.Open(duels[0].File); err != nil || len(again.Commands()) != 5 {
		t.Errorf("the sample's four commands and one more are not there: %v", err)
	}
}

// flaky fails every other read.
type flaky struct {
	store.Dir
	reads atomic.Int32
}

func (f *flaky) Open(name string) (io.ReadCloser, error) {
	if f.reads.Add(1)%2 == 0 {
		return nil, syscall.EIO
	}
	return f.Dir.Open(name)
}

func TestAFailedReadIsNotASecondCopyOfTheGame(t *testing.T) {
	files := &flaky{Dir: store.Dir(t.TempDir())}
	l := New(files, roster.Open(nil))
	setup := game.OneOnOne(maps.BuiltIn("steiner"), l.designs.Find("BJ-2"), l.designs.Find("AS7-D"))
	d, _ := game.NewDuel(setup, game.Seeded(1, 0))
	l.Begin(d)
	for range 6 {
		_, _ = d.Do(game.Pass{})
		l.Keep(d)
		l.Flush()
	}
	stored, _ := files.List(archiveFolder)
	if len(stored) != 1 || l.Trouble() != nil {
		t.Fatalf("the archive holds %v", stored)
	}
	if kept, err := shelf.New(files.Dir).Load(stored[0].Name); err != nil || len(kept.Commands()) != 6 {
		t.Errorf("the last command is not kept: %v", err)
	}
}

func FuzzImport(f *testing.F) {
	part := newBackupPart()
	part.add("rig.mtf", []byte(sample(f, "roster/testdata/rig.mtf")))
	f.Add(part.finish())
	f.Fuzz(func(t *testing.T, data []byte) {
		l, _ := open(t)
		report := l.Import(inMemory("fuzz.zip", data), nil)
		if report.Imported+len(report.Refused) == 0 {
			t.Error("it was neither imported nor refused")
		}
	})
}

func BenchmarkImport(b *testing.B) {
	for _, count := range []int{300, 3000} {
		b.Run(fmt.Sprint(count, " designs"), func(b *testing.B) {
			folder := folderOfDesigns(b, count)
			for b.Loop() {
				b.StopTimer()
				l, _ := open(b)
				b.StartTimer()
				if report := l.Import(OnDisk(folder), nil); report.Imported != count {
					b.Fatal(report.Refused)
				}
			}
		})
	}
}
