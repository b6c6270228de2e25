package main

import (
	"image"
	"syscall/js"

	"mechduel/ui"
)

// followTouches gives the window every touch and lift as the page has it, however slow the frames are.
func followTouches(window *ui.Window) {
	// The page's events and the game's ticks take turns on one thread.
	var now ui.Touches
	var changes []ui.Touches
	moved := false
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		kind := args[0].Get("type").String()
		now = ui.Touches{Fingers: fingersOf(args[0])}
		// Of several moves in a row, only the last matters.
		if moved && kind == "touchmove" {
			changes = changes[:len(changes)-1]
		}
		moved = kind == "touchmove"
		changes = append(changes, ui.Touches{Fingers: now.Fingers, Cancelled: kind == "touchcancel"})
		return nil
	})
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		js.Global().Call("addEventListener", kind, listener, map[string]any{"capture": true})
	}
	window.Touches = func() []ui.Touches {
		if len(changes) == 0 {
			return []ui.Touches{now}
		}
		taken := changes
		changes, moved = nil, false
		return taken
	}
}

// fingersOf is where an event's fingers are on the canvas, which fills the page.
func fingersOf(event js.Value) (fingers []image.Point) {
	density := js.Global().Get("devicePixelRatio").Float()
	touches := event.Get("touches")
	for i := range touches.Length() {
		touch := touches.Index(i)
		x, y := touch.Get("clientX").Float(), touch.Get("clientY").Float()
		fingers = append(fingers, image.Pt(int(x*density), int(y*density)))
	}
	return fingers
}
