package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/game/campaign"
	"mechduel/game/career"
	"mechduel/game/league"
	"mechduel/game/scenario"
	"mechduel/game/shelf"
	"mechduel/game/task"
	"mechduel/maps/textfile"
)

// The limits on one zip or folder.
const (
	// MaxUnpacked is in bytes. It bounds a zip's own size too.
	MaxUnpacked = 256 << 20
	MaxFiles    = 50_000
)

const zipExtension = ".zip"

// Extensions lists the endings of the files that can be imported.
func Extensions() []string {
	return []string{
		".mtf", ".ssw", ".blk", ".toml", ".board",
		scenario.Extension, shelf.Extension, career.Extension, league.Extension,
		campaign.Extension, campaign.OrdersExtension, zipExtension,
	}
}

// Source is a file to import.
type Source struct {
	// Name is for messages, and its ending says what the file is.
	Name string
	Open func() (io.ReadCloser, error)
}

func (s Source) extension() string { return strings.ToLower(path.Ext(s.Name)) }

// failing is a source that cannot be opened, so that the import reports why.
func failing(name string, err error) Source {
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }}
}

// OnDisk is the file at a path, or those of a folder and all folders within it.
func OnDisk(name string) []Source {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return InFolder(os.DirFS(name), filepath.ToSlash(filepath.Clean(name)))
	}
	return []Source{{Name: name, Open: func() (io.ReadCloser, error) { return os.Open(name) }}}
}

// InFolder lists the files of a folder that the game might read. Their names begin with the one given.
func InFolder(folder fs.FS, name string) (sources []Source) {
	seen := 0
	err := fs.WalkDir(folder, ".", func(within string, entry fs.DirEntry, err error) error {
		task.Yield()
		seen++
		switch {
		case seen > MaxFiles:
			return fmt.Errorf("the folder holds more than the limit of %d files", MaxFiles)
		case err != nil:
			sources = append(sources, failing(path.Join(name, within), err))
		case within != "." && entry.IsDir() && passedOver(entry.Name()):
			return fs.SkipDir
		case isFileOrLink(entry) && wanted(within):
			open := func() (io.ReadCloser, error) { return folder.Open(within) }
			sources = append(sources, Source{Name: path.Join(name, within), Open: open})
		}
		return nil
	})
	if err != nil {
		return []Source{failing(name, err)}
	}
	return sources
}

func isFileOrLink(entry fs.DirEntry) bool { return entry.Type()&^fs.ModeSymlink == 0 }

// passedOver reports whether a name is of something that a system keeps for itself.
func passedOver(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX"
}

// wanted reports whether a file in a folder or a zip is of a kind that the game reads.
func wanted(name string) bool {
	known := slices.Contains(Extensions(), strings.ToLower(path.Ext(name))) || name == notesFile
	return known && name != setupFile && !slices.ContainsFunc(strings.Split(name, "/"), passedOver)
}

// unzip lists a zip's files. It goes by the sizes that the zip declares, which its reader holds each file to.
func unzip(s Source) (sources []Source, err error) {
	data, err := readUpTo(s, MaxUnpacked)
	if err != nil {
		return nil, err
	}
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	// No name in it is ever used as a path, so none is insecure.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("this is not a zip file, or it has been cut short")
	}
	if len(packed.File) > MaxFiles {
		return nil, fmt.Errorf("the zip holds more than the limit of %d files", MaxFiles)
	}
	var unpacked uint64
	for _, f := range packed.File {
		unpacked += min(f.UncompressedSize64, MaxUnpacked+1)
		within := strings.ReplaceAll(f.Name, `\`, "/")
		inner := Source{Name: s.Name + "/" + within, Open: f.Open}
		if encrypted := f.Flags&1 != 0; encrypted {
			inner = failing(inner.Name, errors.New("it is locked with a password: unpack the zip, and import the folder"))
		} else if inner.extension() == zipExtension {
			inner = failing(inner.Name, errors.New("a zip within a zip is not opened"))
		}
		if !f.FileInfo().IsDir() && wanted(within) {
			sources = append(sources, inner)
		}
	}
	if unpacked > MaxUnpacked {
		return nil, fmt.Errorf("the zip unpacks to more than the limit of %d MB", MaxUnpacked>>20)
	}
	if len(sources) == 0 {
		return nil, errors.New("the zip holds no design, map, duel or career")
	}
	return sources, nil
}

func readUpTo(s Source, limit int) ([]byte, error) {
	in, err := s.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	data, err := io.ReadAll(io.LimitReader(in, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("the file is over the limit of %d MB", limit>>20)
	}
	return data, err
}

// readText reads a source within the limit for its kind, and closes it.
func readText(s Source) (textfile.File, error) {
	limit := textfile.Small
	switch s.extension() {
	case shelf.Extension, career.Extension:
		limit = career.Limit
	case campaign.Extension:
		limit = campaign.Limit
	case league.Extension:
		limit = league.Limit
	case scenario.Extension, ".board", ".toml", ".txt":
		limit = textfile.Large
	}
	in, err := s.Open()
	if err != nil {
		return textfile.File{}, err
	}
	defer func() { _ = in.Close() }()
	return limit.Read(s.Name, in)
}
