package textfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// CutJSON splits the file after its first JSON value.
func (f File) CutJSON() (first json.RawMessage, rest string, err error) {
	decoder := json.NewDecoder(strings.NewReader(f.Text))
	if err := decoder.Decode(&first); err != nil {
		return nil, "", err
	}
	return first, f.Text[decoder.InputOffset():], nil
}

// JSONCause is a decoder's error in words that a player knows.
func JSONCause(err error) string {
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return "it has been cut short or altered"
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("its %s has the wrong kind of value", cmp.Or(wrong.Field, "content"))
	}
	if errors.Is(err, io.EOF) {
		return "the file is empty"
	}
	return Cause(err)
}

// JSONFault blames a file that is not the JSON that it should be. What names the kind of file.
func (f File) JSONFault(what string, err error) error {
	line := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line = 1 + strings.Count(f.Text[:min(int(syntax.Offset), len(f.Text))], "\n")
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		line = 1 + strings.Count(f.Text, "\n")
	}
	return f.Fault(line, what+" is damaged: "+JSONCause(err))
}
