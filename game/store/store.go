// Package store keeps the user's files: in a folder, or in the browser's storage.
package store

import (
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"strings"
	"time"
	"unicode"

	"mechduel/maps/textfile"
)

// Store holds files by name. A name is "file" or "folder/file".
type Store interface {
	// Open fails with fs.ErrNotExist if there is no such file.
	Open(name string) (io.ReadCloser, error)
	// Write replaces a file whole, or leaves it as it was.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// List gives the files in a folder, newest first.
	List(folder string) ([]Entry, error)
	// Where says where the files are, for a person.
	Where() string
}

// Entry is a stored file. Its Name includes its folder.
type Entry struct {
	Name     string
	Modified time.Time
}

const maxNameLetters = 60

// SafeName makes a user's text into a file name that is harmless on every
// system. Texts that had to be altered get a checksum, so that they stay apart.
func SafeName(text string) string {
	text = strings.TrimSpace(text)
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" -_,'()", r) {
			return r
		}
		return '_'
	}, text))
	name := strings.TrimSpace(string(letters[:min(len(letters), maxNameLetters)]))
	if name != text || name == "" || reservedOnWindows(name) {
		name += fmt.Sprintf("_%04x", crc32.ChecksumIEEE([]byte(text))&0xffff)
	}
	return name
}

func reservedOnWindows(name string) bool {
	switch strings.TrimRight(strings.ToUpper(name), "0123456789") {
	case "CON", "PRN", "AUX", "NUL", "COM", "LPT":
		return true
	}
	return false
}

// FreeName is a name in a folder, made from a user's text, that no file has in any letter case.
func FreeName(s Store, folder, text, extension string) (string, error) {
	names, err := NamesIn(s, folder)
	return names.Take(text, extension), err
}

// AsideName is a free name under which to keep a file that cannot be read.
func AsideName(s Store, text, extension string) (string, error) {
	return FreeName(s, "unreadable", text, extension)
}

// Names hands out free names in one folder, having listed it once.
type Names struct {
	folder string
	// taken holds each name in lower case, with the last number that was put after it.
	taken map[string]int
}

// NamesIn lists a folder.
func NamesIn(s Store, folder string) (*Names, error) {
	entries, err := s.List(folder)
	names := &Names{folder: folder, taken: map[string]int{}}
	for _, e := range entries {
		names.taken[strings.ToLower(e.Name)] = 1
	}
	return names, err
}

// Take is a name made from a user's text, numbered if need be. It is not handed out again.
func (n *Names) Take(text, extension string) string {
	base := n.folder + "/" + SafeName(text)
	name := base + extension
	first := strings.ToLower(name)
	for n.taken[strings.ToLower(name)] > 0 {
		n.taken[first]++
		name = fmt.Sprintf("%s (%d)%s", base, n.taken[first], extension)
	}
	n.taken[strings.ToLower(name)] = 1
	return name
}

// Exists reports whether a file can be opened.
func Exists(s Store, name string) bool {
	in, err := s.Open(name)
	if err == nil {
		_ = in.Close()
	}
	return err == nil
}

const mostRead = 80 << 20 // bytes, which is more than any format allows

// Read is a stored file's bytes.
func Read(s Store, name string) ([]byte, error) {
	in, err := s.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	return io.ReadAll(io.LimitReader(in, mostRead))
}

// ReadText reads a stored text file that is within a limit.
func ReadText(s Store, name string, limit textfile.Limit) (textfile.File, error) {
	in, err := s.Open(name)
	if err != nil {
		return textfile.File{}, err
	}
	defer func() { _ = in.Close() }()
	return limit.Read(path.Join(s.Where(), name), in)
}
