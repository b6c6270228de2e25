package ui

import (
	"image"
	"runtime"
	"slices"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"mechduel/ui/widget"
)

// namedKeys are those that type no character. Some repeat while they are held.
var namedKeys = []struct {
	code    ebiten.Key
	key     widget.Key
	repeats bool
}{
	{ebiten.KeyEnter, widget.Enter, false},
	{ebiten.KeyNumpadEnter, widget.Enter, false},
	{ebiten.KeyEscape, widget.Escape, false},
	{ebiten.KeyTab, widget.Tab, true},
	{ebiten.KeyBackspace, widget.Backspace, true},
	{ebiten.KeyDelete, widget.Delete, true},
	{ebiten.KeyArrowUp, widget.Up, true},
	{ebiten.KeyArrowDown, widget.Down, true},
	{ebiten.KeyArrowLeft, widget.Left, true},
	{ebiten.KeyArrowRight, widget.Right, true},
	{ebiten.KeyHome, widget.Home, false},
	{ebiten.KeyEnd, widget.EndKey, false},
	{ebiten.KeyPageUp, widget.PageUp, true},
	{ebiten.KeyPageDown, widget.PageDown, true},
	{ebiten.KeyF1, "F1", false},
	{ebiten.KeyF2, "F2", false},
	{ebiten.KeyF3, "F3", false},
	{ebiten.KeyF4, "F4", false},
}

// poll gives the mouse's or the finger's input, and then one for each key and each act of a screen reader's.
func (w *Window) poll() []widget.Input {
	inputs := w.pollPointer()
	resting := inputs[len(inputs)-1].Resting()
	w.pollKeys(func(key widget.Key, typed string) {
		in := resting
		in.Key, in.Typed = key, typed
		inputs = append(inputs, in)
	})
	if w.Assists != nil {
		for _, assist := range w.Assists() {
			in := resting
			in.Assist = assist
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// pollPointer gives at least one input: the finger's if it has the pointer, or else the mouse's.
func (w *Window) pollPointer() []widget.Input {
	const mostStray = 10 // how far a tap or a double click may move, before the display's density is counted
	slop := int(mostStray * w.App.shell.Density())
	mouse := w.pollMouse()
	inputs := []widget.Input{mouse}
	moments := w.pollTouches()
	touched := slices.ContainsFunc(moments, func(t Touches) bool { return len(t.Fingers) > 0 })
	if touched || w.fingerKeepsPointer(mouse) {
		w.cursor = new(mouse.Mouse)
		inputs = nil
		for _, touches := range moments {
			inputs = append(inputs, w.hand.feel(touches, slop)...)
		}
	} else {
		w.cursor = nil
	}
	for i := range inputs {
		w.clicks.mark(&inputs[i], time.Now(), slop)
	}
	return inputs
}

// pollTouches gives at least one moment.
func (w *Window) pollTouches() []Touches {
	if w.Touches != nil {
		return w.Touches()
	}
	ids := ebiten.AppendTouchIDs(nil)
	slices.Sort(ids)
	var now Touches
	for _, id := range ids {
		now.Fingers = append(now.Fingers, image.Pt(ebiten.TouchPosition(id)))
	}
	return []Touches{now}
}

// fingerKeepsPointer reports whether a finger has only just lifted, or the mouse has done nothing since it did.
func (w *Window) fingerKeepsPointer(mouse widget.Input) bool {
	if w.cursor == nil {
		return false
	}
	mouseIdle := *w.cursor == mouse.Mouse && !mouse.Acts()
	return w.hand.down() || mouseIdle
}

func (w *Window) pollMouse() widget.Input {
	const pixelsPerStep = 60
	w.wheel.perStep = 1
	if runtime.GOOS == "js" {
		w.wheel.perStep = pixelsPerStep
	}
	_, turned := ebiten.Wheel()
	return widget.Input{
		Mouse:        image.Pt(ebiten.CursorPosition()),
		Held:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released:     inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		RightPressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Wheel:        w.wheel.steps(turned),
	}
}

// pollKeys calls press for each key that has gone down or repeated.
func (w *Window) pollKeys(press func(key widget.Key, typed string)) {
	control := anyHeld(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	letter := w.letterPressed()
	// Ctrl with Alt is AltGr, which types a character.
	if control && !ebiten.IsKeyPressed(ebiten.KeyAlt) && letter != "" {
		press("Ctrl+"+letter, "")
	} else {
		for _, r := range ebiten.AppendInputChars(nil) {
			press(keyFor(r, letter), string(r))
		}
	}
	const repeatDelay, repeatInterval = 24, 4 // in ticks
	for _, named := range namedKeys {
		key := named.key
		if anyHeld(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
			key = "Shift+" + key
		}
		ticks := inpututil.KeyPressDuration(named.code)
		repeated := named.repeats && ticks > repeatDelay && ticks%repeatInterval == 0
		if inpututil.IsKeyJustPressed(named.code) || repeated {
			press(key, "")
		}
	}
}

// anyHeld reports whether any of some modifier keys was down during this tick.
func anyHeld(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(k ebiten.Key) bool {
		return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k)
	})
}

// letterPressed is the letter key that has just gone down, wherever the keyboard's layout puts it.
func (w *Window) letterPressed() widget.Key {
	for _, code := range inpututil.AppendJustPressedKeys(nil) {
		keyCap := ebiten.KeyName(code)
		if w.LastKey != nil {
			keyCap = w.LastKey()
		}
		if letter := shortcutLetter(code.String(), keyCap); letter != "" {
			return letter
		}
	}
	return ""
}

// keyFor is the shortcut that a typed character stands for.
func keyFor(r rune, letter widget.Key) widget.Key {
	switch {
	case r == ' ':
		return widget.Space
	case r == '-':
		return "−"
	case r == '=':
		return "+"
	case r > unicode.MaxASCII:
		return letter
	}
	return widget.Key(unicode.ToUpper(r))
}
