package ui

import (
	"image"
	"math"
	"runtime"
	"time"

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
	// Touches, if set, gives each change in the fingers since it was last called, or else how they still are.
	// Ebitengine tells only how they are at each tick, and so loses a tap that falls within one slow frame.
	Touches func() []Touches
	// Assists, if set, gives what a screen reader has done since it was last called.
	Assists func() []widget.Assist

	painter           canvas.Painter
	dirty, fullScreen bool
	crash             error
	hand              hand
	// cursor is where the mouse was when a finger last had the pointer, which it keeps until the mouse moves.
	cursor *image.Point
	status string
	wheel  wheel
	clicks doubleClicks
	// resting counts the frames since one was painted.
	resting int
	// began is when the first update since the last Draw did, and putOff is set if that Draw left its painting undone.
	began  time.Time
	putOff bool
}

// late reports whether the window has been kept long enough, in a browser above all, that it should be let go.
func (w *Window) late() bool { return !w.began.IsZero() && time.Since(w.began) > 20*time.Millisecond }

// Layout makes the screen one pixel for each of the display's.
func (w *Window) Layout(width, height int) (int, int) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	pixels := func(length int) int { return max(1, int(math.Ceil(float64(length)*density))) }
	size := image.Pt(pixels(width), pixels(height))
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
	// Ebitengine makes up for a slow frame with several updates in a row.
	w.App.shell.CatchingUp = !w.began.IsZero() && w.dirty
	w.App.shell.UI.Late = w.late
	if w.began.IsZero() {
		w.began = time.Now()
	}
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
	w.putOff = w.late() && !w.putOff
	w.began = time.Time{}
	if w.dirty && w.crash == nil && !w.putOff {
		w.crash = w.App.guard(func() { w.painter.Paint(screen, w.App.shell.UI.Canvas) })
		w.dirty = w.painter.Unfinished()
		w.resting = 0
	}
	// Once nothing has changed for a while, every other frame is slept through. A browser paces itself.
	const patience, nap = 30, time.Second / 40
	w.resting++
	if w.resting > patience && runtime.GOOS != "js" {
		time.Sleep(nap)
	}
}
