package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"time"

	"mechduel/game/challenge"
	"mechduel/game/roster"
	"mechduel/game/settings"
	"mechduel/game/store"
	"mechduel/game/task"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// Backup packs all the user's files, for Import to bring back.
// There is more than one zip only if one would be past Import's limits.
func (l *Library) Backup() (zips [][]byte, err error) {
	names := []string{settings.File, challenge.File, roster.DelaysFile, notesFile, unfinishedFile}
	folders := []string{
		designsFolder, scenariosFolder, careersFolder, leaguesFolder, campaignsFolder,
		fixturesFolder, savesFolder, archiveFolder, boutsFolder,
	}
	for _, folder := range folders {
		entries, err := l.files.List(folder)
		if err != nil {
			return nil, err
		}
		// Oldest first, so that they come back in the same order.
		for _, e := range slices.Backward(entries) {
			names = append(names, e.Name)
		}
	}
	files := store.Prefetch(l.files, designsFolder)
	part := newBackupPart()
	for _, name := range names {
		task.Yield()
		data, err := store.Read(files, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, &textfile.Error{File: name, Cause: textfile.Cause(err)}
		}
		if part.unpacked+len(data) > MaxUnpacked || part.files == MaxFiles {
			zips = append(zips, part.finish())
			part = newBackupPart()
		}
		part.add(name, data)
	}
	if part.files == 0 {
		return nil, rules.Refusal("you have no files yet")
	}
	return append(zips, part.finish()), nil
}

// backupPart is a zip being made in memory, where writing cannot fail.
type backupPart struct {
	packed          bytes.Buffer
	writer          *zip.Writer
	files, unpacked int
}

func newBackupPart() *backupPart {
	part := &backupPart{}
	part.writer = zip.NewWriter(&part.packed)
	return part
}

func (p *backupPart) add(name string, data []byte) {
	w, _ := p.writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	_, _ = w.Write(data)
	p.files++
	p.unpacked += len(data)
}

func (p *backupPart) finish() []byte {
	_ = p.writer.Close()
	return p.packed.Bytes()
}
