package script

import (
	"encoding"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"mechduel/maps"
)

// words is the rest of a line. It keeps the first fault, so that its readers
// need not check after each word.
type words struct {
	list []string
	err  error
}

var word = regexp.MustCompile(`"[^"]*":?|\S+`)

func split(line string) *words { return &words{list: word.FindAllString(line, -1)} }

func (w *words) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *words) more() bool { return len(w.list) > 0 && w.err == nil }

// next takes a word, or a phrase in quotes.
func (w *words) next() string {
	if len(w.list) == 0 {
		return ""
	}
	first := w.list[0]
	w.list = w.list[1:]
	return strings.ReplaceAll(first, `"`, "")
}

// take takes the next word only if it is the one given.
func (w *words) take(keyword string) bool {
	found := len(w.list) > 0 && strings.EqualFold(w.list[0], keyword)
	if found {
		w.next()
	}
	return found
}

func (w *words) rest() string {
	text := strings.Join(w.list, " ")
	w.list = nil
	return text
}

// end returns the line's first fault. A word left unread is one.
func (w *words) end() error {
	if w.more() {
		return fmt.Errorf("%q is not expected here", w.next())
	}
	return w.err
}

func (w *words) number(what string, low, high int) int {
	text := w.next()
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		w.fail(fmt.Errorf("%s must be a number from %d to %d, not %q", what, low, high, text))
		return low
	}
	return n
}

// into reads the next word into a value that knows its own names.
func (w *words) into(value encoding.TextUnmarshaler) {
	if err := value.UnmarshalText([]byte(w.next())); err != nil {
		w.fail(err)
	}
}

func (w *words) hex() (h maps.Hex) {
	w.into(&h)
	return h
}

// facing reads "facing N" if it is there.
func (w *words) facing(otherwise maps.Facing) maps.Facing {
	if w.take("facing") {
		return maps.Facing(w.number("a facing", 0, 5))
	}
	return otherwise
}

// weapon reads a weapon's row on the record sheet, from 1.
func (w *words) weapon() int { return w.number("a weapon", 1, 99) - 1 }
