package game

import (
	"encoding/json"
	"fmt"
)

// kinds lists the members of a closed family of types, so that JSON can be read into the right one.
type kinds[Family any] []member[Family]

type member[Family any] struct {
	zero   Family
	decode func([]byte) (Family, error)
}

// kind registers T. It panics at start-up if T is not of the family.
func kind[Family, T any]() member[Family] {
	var zero T
	return member[Family]{any(zero).(Family), func(data []byte) (Family, error) {
		var value T
		err := json.Unmarshal(data, &value)
		return any(value).(Family), err
	}}
}

func (k kinds[Family]) decode(name string, nameOf func(Family) string, data []byte) (Family, error) {
	for _, m := range k {
		if nameOf(m.zero) == name {
			return m.decode(data)
		}
	}
	var none Family
	return none, fmt.Errorf("%q is not known to this version", name)
}

// tagged writes value's fields after those already in head, an open JSON object.
func tagged[T any](head []byte, value T) ([]byte, error) {
	body, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	if len(body) > len("{}") {
		head = append(head, ',')
	}
	return append(head, body[1:]...), nil
}

// MarshalJSON writes one flat object, with "turn" and "event" first.
func (r Record) MarshalJSON() ([]byte, error) {
	return tagged(fmt.Appendf(nil, `{"turn":%d,"event":%q`, r.Turn, r.Event.eventName()), r.Event)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (r *Record) UnmarshalJSON(data []byte) (err error) {
	var head struct {
		Turn  int    `json:"turn"`
		Event string `json:"event"`
	}
	if err = json.Unmarshal(data, &head); err == nil {
		r.Turn = head.Turn
		r.Event, err = eventKinds.decode(head.Event, Event.eventName, data)
		r.Event = withCodes(r.Event)
	}
	return err
}

// Given is a command that was accepted, with when and from whom.
type Given struct {
	Turn    int
	By      UnitID
	Command Command
}

// MarshalJSON writes one flat object, with "turn", "by" and "command" first.
func (g Given) MarshalJSON() ([]byte, error) {
	return tagged(fmt.Appendf(nil, `{"turn":%d,"by":%d,"command":%q`, g.Turn, g.By, g.Command.commandName()), g.Command)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (g *Given) UnmarshalJSON(data []byte) (err error) {
	var head struct {
		Turn    int    `json:"turn"`
		By      UnitID `json:"by"`
		Command string `json:"command"`
	}
	if err = json.Unmarshal(data, &head); err == nil {
		g.Turn, g.By = head.Turn, head.By
		g.Command, err = commandKinds.decode(head.Command, Command.commandName, data)
	}
	return err
}
