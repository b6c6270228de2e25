package model

import (
	"maps"
	"slices"
	"testing"
)

func TestEveryChassisNamesOnlyWhatTheKitHas(t *testing.T) {
	parts := theKit()
	mounts := []string{"", raisedMount, drumMount, hunchMount, hipMount, spineMount}
	for name, c := range knownChassis() {
		check := func(what, named string, known []string) {
			if !slices.Contains(known, named) {
				t.Errorf("%s: there is no %s %q", name, what, named)
			}
		}
		check("torso", c.Torso, slices.Collect(maps.Keys(parts.Torso)))
		check("head", c.Head, slices.AppendSeq([]string{""}, maps.Keys(parts.Head)))
		check("shoulder", c.Shoulder, slices.AppendSeq([]string{""}, maps.Keys(parts.Shoulder)))
		check("kind of leg", c.Legs, []string{"", birdLegs, fourLegs})
		check("kind of arm", c.Arms, []string{"", levelArms, bulkyArms, podArms, earArms, rifleArms, raisedArms})
		check("mount", c.Left, mounts)
		check("mount", c.Right, mounts)
		for _, mark := range c.Marks {
			check("mark", mark, slices.Collect(maps.Keys(parts.Mark)))
		}
	}
}

func TestChassisNamesAreMatchedLoosely(t *testing.T) {
	for _, name := range []string{"MAD CAT", " Mad Cat (Timber Wolf)", "Timber Wolf"} {
		if c, _ := findChassis(name); c.Alias != "timber wolf" {
			t.Errorf("%q is not modelled as a Mad Cat", name)
		}
	}
	for _, name := range []string{"", "Zork"} {
		if Known(name) {
			t.Errorf("%q has a model of its own", name)
		}
	}
}
