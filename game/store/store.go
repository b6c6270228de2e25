// Package store keeps the user's files: in a folder, or in the browser's storage.
package store

import (
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"slices"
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
	entries, err := s.List(folder)
	base := folder + "/" + SafeName(text)
	name := base + extension
	for n := 2; slices.ContainsFunc(entries, func(e Entry) bool { return strings.EqualFold(e.Name, name) }); n++ {
		name = fmt.Sprintf("%s (%d)%s", base, n, extension)
	}
	return name, err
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
