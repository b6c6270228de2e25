package ui

import (
	"image"
	"testing"
	"time"

	"mechduel/ui/widget"
)

func TestASecondPressIsADoubleClickOnlyIfSoonAndNear(t *testing.T) {
	for _, c := range []struct {
		after time.Duration
		moved int
		again bool
	}{{150 * time.Millisecond, 2, true}, {150 * time.Millisecond, 40, false}, {time.Second, 0, false}} {
		var clicks doubleClicks
		start := time.Now()
		first := widget.Input{Pressed: true}
		second := widget.Input{Pressed: true, Mouse: image.Pt(c.moved, 0)}
		clicks.mark(&first, start, 10)
		clicks.mark(&second, start.Add(c.after), 10)
		if first.Again || second.Again != c.again {
			t.Errorf("%+v: got %v", c, second.Again)
		}
	}
}

func TestATrackpadInABrowserStepsOnceInSixtyPixels(t *testing.T) {
	w, steps := wheel{perStep: 60}, 0.0
	for range 61 {
		steps += w.steps(3)
	}
	if steps != 3 || w.steps(-120) != -1 {
		t.Errorf("183 pixels made %v steps", steps)
	}
}

func TestShortcutsFollowTheKeyboardsLayout(t *testing.T) {
	for key, want := range map[[2]string]widget.Key{
		{"Slash", "z"}: "Z", {"Semicolon", "s"}: "S", {"Z", ";"}: "", // Dvorak
		{"Z", "я"}: "Z", {"Z", ""}: "Z", {"ControlLeft", "Control"}: "",
	} {
		if got := shortcutLetter(key[0], key[1]); got != want {
			t.Errorf("%q gives %q", key, got)
		}
	}
}
