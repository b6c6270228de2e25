package store

import (
	"errors"
	"io/fs"
)

// This package's stores do these jobs in quick ways of their own. Any other has them done a whole file at a time.

// File is a file with its contents.
type File struct {
	Name string
	Data []byte
}

// ErrChanged is the fault of a file that is not as the writer left it.
var ErrChanged = errors.New("another copy of the game has changed the file")

// ownStore is one of this package's stores.
type ownStore interface {
	appendTo(name string, size int, data []byte) error
	writeAll(files []File) error
	prefetch(folder string) Store
	itself() Store
}

// own reports whether a store is one of this package's. One that wraps such a store is not,
// although it inherits the methods: its own Open and Write must be used.
func own(s Store) (ownStore, bool) {
	quick, has := s.(ownStore)
	return quick, has && quick.itself() == s
}

// Append adds to the end of a file, or leaves it as it was.
// It fails with ErrChanged unless the file has the size given.
func Append(s Store, name string, size int, data []byte) error {
	if quick, ok := own(s); ok {
		return quick.appendTo(name, size, data)
	}
	before, err := readPatiently(s, name)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && len(before) != size:
		return ErrChanged
	case err != nil:
		return err
	}
	return s.Write(name, append(before, data...))
}

// WriteAll stores many new files. If it fails, it has stored none.
func WriteAll(s Store, files []File) error {
	if quick, ok := own(s); ok {
		return quick.writeAll(files)
	}
	return writeEach(s, files, s.Write)
}

func writeEach(s Store, files []File, write func(name string, data []byte) error) error {
	for i, f := range files {
		if err := write(f.Name, f.Data); err != nil {
			for _, written := range files[:i] {
				_ = s.Remove(written.Name) // at worst it is left, and whole
			}
			return err
		}
	}
	return nil
}

// Prefetch is a Store for reading many files of one folder, once.
func Prefetch(s Store, folder string) Store {
	if quick, ok := own(s); ok {
		return quick.prefetch(folder)
	}
	return s
}
