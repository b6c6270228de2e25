package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"
)

var errNotModifiers = errors.New("modifiers must be an object of numbers")

// MarshalJSON writes an object from name to value, keeping the order.
func (m Modifiers) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, each := range m {
		if i > 0 {
			out = append(out, ',')
		}
		name, err := json.Marshal(each.Name)
		if err != nil {
			return nil, err
		}
		out = strconv.AppendInt(append(append(out, name...), ':'), int64(each.Value), 10)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (m *Modifiers) UnmarshalJSON(data []byte) error {
	in := json.NewDecoder(bytes.NewReader(data))
	if open, err := in.Token(); err != nil || open != json.Delim('{') {
		return errNotModifiers
	}
	*m = nil
	for in.More() {
		key, err := in.Token()
		name, isName := key.(string)
		var value int
		if err != nil || !isName || in.Decode(&value) != nil {
			return errNotModifiers
		}
		*m = append(*m, Modifier{Name: name, Value: value, Code: storedModifier(name)})
	}
	return nil
}
