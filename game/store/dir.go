package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// Dir is a Store in a folder, which it makes when first it writes.
type Dir string

// UserDir is the system's usual place for the game's files, unless MECHDUEL_HOME names another.
func UserDir() Dir {
	if home := os.Getenv("MECHDUEL_HOME"); home != "" {
		return Dir(home)
	}
	base, err := os.UserConfigDir()
	if err != nil {
		base = "."
	}
	return Dir(filepath.Join(base, "mechduel"))
}

func (d Dir) path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// Where is the folder's path.
func (d Dir) Where() string { return string(d) }

// Open opens a file for reading.
func (d Dir) Open(name string) (io.ReadCloser, error) { return os.Open(d.path(name)) }

// Rename moves a file, over any other of the new name.
func (d Dir) Rename(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(d.path(to)), 0o755); err != nil {
		return err
	}
	return robustio.Rename(d.path(from), d.path(to))
}

// Remove deletes a file.
func (d Dir) Remove(name string) error { return os.Remove(d.path(name)) }

// Write replaces a file whole, or leaves it as it was.
func (d Dir) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(d.path(name)), 0o755); err != nil {
		return err
	}
	return WriteFile(d.path(name), func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func (d Dir) itself() Store { return d }

// prefetch has nothing to gain on a disk.
func (d Dir) prefetch(string) Store { return d }

func (d Dir) appendTo(name string, size int, data []byte) error {
	f, err := os.OpenFile(d.path(name), os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return ErrChanged
	}
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // Sync has reported any failure
	end, err := f.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if end != int64(size) {
		return ErrChanged
	}
	if _, err := f.Write(data); err != nil {
		return errors.Join(err, f.Truncate(end))
	}
	return f.Sync()
}

// writeAll does not wait for the disk after each file: they are new, so a power cut can lose nothing older.
func (d Dir) writeAll(files []File) error {
	return writeEach(d, files, func(name string, data []byte) error {
		if err := os.MkdirAll(filepath.Dir(d.path(name)), 0o755); err != nil {
			return err
		}
		return replace(d.path(name), func(f *os.File) error {
			_, err := f.Write(data)
			return err
		})
	})
}

// List gives the files in a folder, newest first.
func (d Dir) List(folder string) ([]Entry, error) {
	files, err := os.ReadDir(d.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var entries []Entry
	for _, f := range files {
		if info, err := f.Info(); err == nil && !f.IsDir() && !strings.HasPrefix(f.Name(), ".") {
			entries = append(entries, Entry{Name: path.Join(folder, f.Name()), Modified: info.ModTime()})
		}
	}
	return newestFirst(entries), err
}

func newestFirst(entries []Entry) []Entry {
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Modified.Compare(a.Modified) })
	return entries
}

// WriteFile writes beside the file and then renames, so that a failure at any
// point leaves the old contents whole. A device or pipe is written directly.
func WriteFile(name string, fill func(io.Writer) error) error {
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		target, err := filepath.EvalSymlinks(name)
		isLink := err == nil && target != name
		if isLink && !strings.HasPrefix(name, "/dev/") {
			return WriteFile(target, fill)
		}
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(f), f.Close())
	}
	return replace(name, func(f *os.File) error { return errors.Join(fill(f), f.Sync()) })
}

// replace fills a file beside the one named, and renames it. The rename is
// tried again for a moment if another program has the file open, as on Windows.
func replace(name string, fill func(*os.File) error) error {
	f, err := os.CreateTemp(filepath.Dir(name), ".writing-*")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "write", Path: name, Err: cause.Err}
	} else if err != nil {
		return err
	}
	_ = f.Chmod(0o644) // some file systems have no modes
	err = errors.Join(fill(f), f.Close())
	if err == nil {
		err = robustio.Rename(f.Name(), name)
	}
	if err != nil {
		_ = os.Remove(f.Name())
	}
	return err
}
