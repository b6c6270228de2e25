package ui

import (
	"image"
	"math"
	"runtime"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"mechduel/game/library"
	"mechduel/game/settings"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// Window runs an App under Ebitengine. It is the only place that polls for input.
type Window struct {
	App *App
	// Announce is told the app's status whenever that changes.
	Announce func(status string)

	// LastKey, if set, is the character of the key last pressed, where Ebitengine may not know the keyboard's layout.
	LastKey func() string

	painter           canvas.Painter
	dirty, fullScreen bool
	crash             error
	finger            finger
	// cursor is where the mouse was when a finger last had the pointer, which it keeps until the mouse moves.
	cursor *image.Point
	status string
	wheel  wheel
	clicks doubleClicks
	// resting counts the frames since one was painted.
	resting int
}

// Layout makes the screen one pixel for each of the display's.
func (w *Window) Layout(width, height int) (int, int) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := image.Pt(max(1, int(math.Ceil(float64(width)*density))), max(1, int(math.Ceil(float64(height)*density))))
	w.App.Resize(size, density)
	return size.X, size.Y
}

// Update feeds the app a tick's input.
func (w *Window) Update() error {
	if w.crash == nil {
		w.crash = w.App.guard(w.update)
	}
	if w.App.quit {
		return ebiten.Termination
	}
	return w.crash
}

func (w *Window) update() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		w.App.shell.Background(func() func() {
			sources := library.InFolder(dropped, "")
			return func() { w.App.files.Import(sources) }
		})
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyF11) {
		w.App.ChangeSettings(func(s *settings.Settings) { s.FullScreen = !ebiten.IsFullscreen() })
	}
	if wanted := w.App.Settings().FullScreen; wanted != w.fullScreen {
		w.fullScreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	if w.App.Tick(w.poll()...) {
		w.dirty = true
		if status := w.App.Status(); status != w.status {
			w.status = status
			w.Announce(status)
		}
	}
}

// Draw paints what has changed, and otherwise lets the machine rest.
func (w *Window) Draw(screen *ebiten.Image) {
	if w.dirty && w.crash == nil {
		w.crash = w.App.guard(func() { w.painter.Paint(screen, w.App.shell.UI.Canvas) })
		w.dirty, w.resting = false, 0
	}
	// Once nothing has changed for a while, every other frame is slept through. A browser paces itself.
	const patience, nap = 30, time.Second / 40
	w.resting++
	if w.resting > patience && runtime.GOOS != "js" {
		time.Sleep(nap)
	}
}

var namedKeys = []struct {
	code    ebiten.Key
	key     widget.Key
	repeats bool
}{
	{
		ebiten.KeyEnter,
		widget.Enter,
		false,
	},
	{ebiten.KeyNumpadEnter, widget.Enter, false},
	{ebiten.KeyEscape, widget.Escape, false},
	{
		ebiten.KeyTab,
		widget.Tab,
		true,
	},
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
}

// poll gives the mouse's input, and then one for each key.
func (w *Window) poll() []widget.Input {
	mouse := widget.Input{
		Mouse:        image.Pt(ebiten.CursorPosition()),
		Held:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released:     inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		RightPressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
	}
	const slop, pixelsPerStep = 10, 60
	w.wheel.perStep = 1
	if runtime.GOOS == "js" {
		w.wheel.perStep = pixelsPerStep
	}
	_, turned := ebiten.Wheel()
	mouse.Wheel = w.wheel.steps(turned)
	inputs := []widget.Input{mouse}
	touches := ebiten.AppendTouchIDs(nil)
	if len(touches) > 0 || w.cursor != nil && (w.finger.down || *w.cursor == mouse.Mouse && !mouse.Acts()) {

		w.cursor = new(mouse.Mouse)
		inputs = w.finger.feel(
			image.Pt(ebiten.TouchPosition(append(touches, 0)[0])),
			len(touches) > 0,
			int(slop*w.App.shell.Density()),
		)
		mouse = inputs[len(inputs)-1]
	} else {
		w.cursor = nil
	}
	for i := range inputs {
		w.clicks.mark(&inputs[i], time.Now(), int(slop*w.App.shell.Density()))
	}
	press := func(key widget.Key, typed string) {
		in := mouse.Resting()
		in.Key, in.Typed = key, typed
		inputs = append(inputs, in)
	}

	held := func(k ebiten.Key) bool { return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k) }
	control := (held(ebiten.KeyControlLeft) || held(ebiten.KeyControlRight) || held(ebiten.KeyMetaLeft) || held(ebiten.KeyMetaRight)) &&
		!ebiten.IsKeyPressed(ebiten.KeyAlt)
	letter := w.letterPressed()
	if control && letter != "" {
		press("Ctrl+"+letter, "")
	} else {
		for _, r := range ebiten.AppendInputChars(nil) {
			press(keyFor(r, letter), string(r))
		}
	}
	const delay, interval = 24, 4
	for _, named := range namedKeys {
		ticks := inpututil.KeyPressDuration(named.code)
		key := named.key
		if held(ebiten.KeyShiftLeft) || held(ebiten.KeyShiftRight) {
			key = "Shift+" + key
		}
		if inpututil.IsKeyJustPressed(named.code) || named.repeats && ticks > delay && ticks%interval == 0 {
			press(key, "")
		}
	}
	return inputs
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
