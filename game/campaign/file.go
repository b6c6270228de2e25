package campaign

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

const (
	// Extension ends the name of a campaign's file, and of a side's briefing.
	Extension = ".campaign"
	fileKind  = "mechduel campaign"
	format    = 1
	// Limit is the most that a campaign's file may be.
	Limit textfile.Limit = 32
)

// heading is what each of the campaign's kinds of file begins with.
type heading struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
}

type file struct {
	heading
	Campaign *Campaign `json:"campaign"`
	// Designs has every one that the campaign names, so that no change to the roster can break it.
	Designs map[string]rules.Blueprint `json:"designs"`
}

// Write is a campaign's file.
func (c *Campaign) Write() ([]byte, error) {
	f := file{heading: heading{Kind: fileKind, Format: format}, Campaign: c, Designs: map[string]rules.Blueprint{}}
	for _, name := range c.modelsInUse() {
		f.Designs[name] = c.Model(name).Blueprint
	}
	data, err := json.Marshal(f)
	return append(data, '\n'), err
}

func (c *Campaign) modelsInUse() (names []string) {
	for i := range c.Units {
		names = append(names, c.Units[i].Model, c.Units[i].Pilot.Trained)
	}
	for i := range c.Factories {
		for _, j := range c.Factories[i].Queue {
			names = append(names, j.Model)
		}
	}
	for i := range c.Sides {
		s := &c.Sides[i]
		names = append(names, s.Guard...)
		for _, p := range s.Reserve {
			names = append(names, p.Trained)
		}
		for _, p := range s.Prisoners {
			names = append(names, p.Trained)
		}
	}
	for _, m := range c.Modified {
		names = append(names, m.Name)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// decode reads a file of some kind into a value. What is a noun for the kind.
func decode[T any](text textfile.File, kind, what string, value *T) error {
	whole, rest, err := text.CutJSON()
	if err != nil {
		return text.JSONFault("the "+what, err)
	}
	var head heading
	switch err := json.Unmarshal(whole, &head); {
	case err != nil || head.Kind != kind || head.Format < 1:
		return text.Fault(0, "this file does not hold a "+what)
	case head.Format > format:
		return fmt.Errorf("%s: %w", text.Name, ErrNewer)
	case strings.TrimSpace(rest) != "":
		return text.Fault(0, "there is more after the end of the "+what)
	}
	if err := json.Unmarshal(whole, value); err != nil {
		return text.JSONFault("the "+what, err)
	}
	return nil
}

// ErrNewer is the fault of a file from a later version.
const ErrNewer = rules.Refusal("this was saved by a newer version of the game; update the game to open it")

// Read reads a campaign, or a side's briefing.
func Read(text textfile.File) (*Campaign, error) {
	const mostDesigns = 2000
	var f file
	if err := decode(text, fileKind, "campaign", &f); err != nil {
		return nil, err
	}
	c := f.Campaign
	if c == nil || len(f.Designs) > mostDesigns {
		return nil, text.Fault(0, "the campaign is damaged: it is missing, or has too many designs")
	}
	c.models = map[string]*Model{}
	for _, name := range slices.Sorted(maps.Keys(f.Designs)) {
		d, err := rules.Build(f.Designs[name], rules.StandardArmory())
		if err != nil || d.Name() != name || d.Kind == rules.ExoskeletonKind {
			return nil, text.Fault(0, fmt.Sprintf("the campaign is damaged: its design %q cannot be built", name))
		}
		c.models[name] = newModel(d, c.modified(name) != nil)
	}
	for i := range c.Units {
		if u := &c.Units[i]; u.Damage != nil && c.Model(u.Model) != nil {
			u.Damage.Design = c.Model(u.Model).Design
		}
	}
	if err := c.check(); err != nil {
		return nil, text.Fault(0, "the campaign is damaged: "+err.Error())
	}
	return c, nil
}
