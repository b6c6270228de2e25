// Package textfile reads files as people really save them, and reports faults
// by file, line and cause. Every hand-editable format is read through it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Limit is the most megabytes that a kind of file may have.
type Limit int

// The limits: Large is for maps and scenarios, and Small for all else.
const (
	Small Limit = 1
	Large Limit = 8
)

// maxNesting bounds the brackets open at once in a TOML file.
const maxNesting = 32

// Error is a fault in a file. Line is 0 when no one line is to blame.
type Error struct {
	File  string
	Line  int
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// File is a text in UTF-8 with LF line ends, and the name to blame in errors.
type File struct {
	Name string
	Text string
}

// Open reads a small file.
func Open(path string) (File, error) { return Small.Open(path) }

// Open reads the file at path, if it is within the limit.
func (l Limit) Open(path string) (File, error) {
	f, err := os.Open(path)
	if err != nil {
		return File{}, &Error{File: path, Cause: Cause(err)}
	}
	defer func() { _ = f.Close() }()
	return l.Read(path, f)
}

// Cause is err without the operation and path that the os package adds, and in words that a player knows.
func Cause(err error) string {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return "the file is cut short"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err.Error()
	}
	return err.Error()
}

// Read reads r, stopping as soon as it proves too large.
func (l Limit) Read(name string, r io.Reader) (File, error) {
	const megabyte = 1 << 20
	most := int64(l) * megabyte
	data, err := io.ReadAll(io.LimitReader(r, most+1))
	if err != nil {
		return File{}, &Error{File: name, Cause: Cause(err)}
	}
	if int64(len(data)) > most {
		return File{}, &Error{File: name, Cause: fmt.Sprintf("the file is over the limit of %d MB", l)}
	}
	return File{Name: name, Text: Clean(data)}, nil
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\x1a", "")

// Clean decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252, and gives it LF line ends.
func Clean(data []byte) string {
	// Both decoders substitute for what they cannot read, and so never fail.
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		data, _ = charmap.Windows1252.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte("\ufeff")))
	}
	return plainSpacing.Replace(string(data))
}

// Lines returns the file's lines, trimmed. Line n is at index n-1.
func (f File) Lines() []string {
	lines := strings.Split(f.Text, "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// Fault blames a line of the file.
func (f File) Fault(line int, cause string) error {
	return &Error{File: f.Name, Line: line, Cause: cause}
}

// KeyLine finds the line that sets a TOML key, in a table or ("") at the top.
// It falls back on the table's heading, and then on line 1.
func (f File) KeyLine(table, key string) int {
	current := "" // the table that a line is in
	found := 1
	for i, line := range f.Lines() {
		name, _, assigns := strings.Cut(line, "=")
		if !assigns && strings.HasPrefix(line, "[") {
			current, _, _ = strings.Cut(line[1:], "]")
			current = strings.TrimSpace(current)
			if strings.EqualFold(current, table) {
				found = i + 1
			}
		}
		if assigns && strings.EqualFold(current, table) && strings.EqualFold(strings.Trim(name, " \t\"'"), key) {
			return i + 1
		}
	}
	return found
}

// DecodeTOML fills a T from the file, whose `format` may not exceed version.
// A misspelt key is an error, not a silently ignored line.
func DecodeTOML[T any](f File, version int) (value T, err error) {
	err = FillTOML(f, version, &value)
	return value, err
}

// FillTOML is DecodeTOML over a value that holds the defaults.
func FillTOML[T any](f File, version int, value *T) error {
	if line := f.tooDeep(); line > 0 {
		return f.Fault(line, fmt.Sprintf("brackets are nested more than %d deep", maxNesting))
	}
	var head struct{ Format int }
	if err := toml.Unmarshal([]byte(f.Text), &head); err != nil {
		return f.tomlFault(err)
	}
	if head.Format > version {
		return f.Fault(f.KeyLine("", "format"), fmt.Sprintf("format %d is from a newer version of the game", head.Format))
	}
	err := toml.NewDecoder(strings.NewReader(f.Text)).DisallowUnknownFields().Decode(value)
	if err != nil {
		return f.tomlFault(err)
	}
	return nil
}

// tooDeep is the first line on which brackets pass maxNesting, or 0.
func (f File) tooDeep() (line int) {
	depth := 0
	for i, text := range f.Lines() {
		for _, r := range text {
			switch r {
			case '[', '{':
				depth++
				if depth > maxNesting {
					return i + 1
				}
			case ']', '}':
				depth = max(0, depth-1)
			}
		}
	}
	return 0
}

// keyAt names the key on the line that a decoding error is about.
func (f File) keyAt(err error) string {
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := at.Position()
		lines := strings.Split(f.Text, "\n")
		if key, _, found := strings.Cut(lines[min(line, len(lines))-1], "="); found {
			return strconv.Quote(strings.TrimSpace(key))
		}
	}
	return "its key"
}

// tomlFault is a decoder's error with its line, in words that a player knows.
func (f File) tomlFault(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(unknown.Errors) > 0 {
		first := &unknown.Errors[0]
		line, _ := first.Position()
		return f.Fault(line, fmt.Sprintf("unknown key %q", strings.Join(first.Key(), ".")))
	}
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(cause, "cannot decode TOML ") {
		kind, _, _ := strings.Cut(strings.TrimPrefix(cause, "cannot decode TOML "), " into")
		cause = "this is the wrong kind of value (" + kind + ") for " + f.keyAt(err)
	}
	line := 0
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		line, column = at.Position()
		if strings.Contains(cause, "U+") {
			cause = f.strayCharacter(line, column)
		}
	}
	return f.Fault(line, cause)
}

// strayCharacter names the character at which a parser has stopped. The parser itself names only its first byte.
func (f File) strayCharacter(line, column int) string {
	lines := strings.Split(f.Text, "\n")
	text := lines[max(0, min(line, len(lines))-1)]
	offset := max(0, min(column-1, len(text)))
	stray, size := utf8.DecodeRuneInString(text[offset:])
	switch {
	case size == 0:
		return "the line ends too soon"
	case strings.ContainsRune("“”‘’„«»", stray):
		return fmt.Sprintf(`%c is a curly quote: write a straight one, "`, stray)
	}
	return fmt.Sprintf("%q is not expected here", stray)
}

// Embedded returns a function that decodes one of the program's own TOML files on its first call.
// A flaw in one is a bug, and panics.
func Embedded[T any](files fs.FS, name string) func() T {
	return sync.OnceValue(func() (v T) {
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&v)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		return v
	})
}
