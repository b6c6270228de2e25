//go:build !js

package main

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// spot is a place on the page, in CSS pixels.
type spot struct{ X, Y float64 }

// openOnAPhone loads the game on a touch screen of 360 by 640 points.
func (t *tab) openOnAPhone() {
	t.Helper()
	screen := emulation.SetDeviceMetricsOverrideParams{Width: 360, Height: 640, DeviceScaleFactor: 2, Mobile: true}
	if _, err := chromedp.Call(t.ctx, emulation.SetDeviceMetricsOverride, screen); err != nil {
		t.Fatal(err)
	}
	fingers := emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 2}
	if _, err := chromedp.Call(t.ctx, emulation.SetTouchEmulationEnabled, fingers); err != nil {
		t.Fatal(err)
	}
	t.front()
	t.do(chromedp.Navigate(t.url))
	t.await(`document.getElementById("notice").hidden`)
}

func (t *tab) sendTouch(kind input.DispatchTouchEventType, fingers ...spot) {
	t.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, finger := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	if _, err := chromedp.Call(t.ctx, input.DispatchTouchEvent, event); err != nil {
		t.Fatal(err)
	}
}

// tapSpot lifts the finger at once, whether or not a frame has passed. It then waits until the mirror has caught up.
func (t *tab) tapSpot(at spot) {
	t.Helper()
	t.sendTouch(input.DispatchTouchEventTypeTouchStart, at)
	t.sendTouch(input.DispatchTouchEventTypeTouchEnd)
	t.letFramesPass(30)
}

func (t *tab) letFramesPass(count int) {
	t.Helper()
	t.holds(fmt.Sprintf(`await (async () => { for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame) })()`,
		count))
}

// tapButton touches the picture where the mirror says that a button is.
func (t *tab) tapButton(label string) {
	t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll("#mirror button")].find(b => b.textContent === %q)`, label)
	t.await(button + `?.offsetHeight >= 44`)
	middle := `(r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))(` + button + `.getBoundingClientRect())`
	at, err := chromedp.Run(t.ctx, chromedp.Evaluate[spot](middle))
	if err != nil {
		t.Fatal(err)
	}
	t.tapSpot(at)
}

// previewedHex taps the map, and returns the hex that a move is then planned to.
func (t *tab) previewedHex(at spot) string {
	t.Helper()
	t.tapSpot(at)
	preview, err := chromedp.Run(t.ctx, chromedp.Evaluate[string](`document.getElementById("mirror-preview").textContent`))
	found := regexp.MustCompile(`Ends in hex (\d{4})`).FindStringSubmatch(preview)
	if err != nil || found == nil {
		t.giveUp(fmt.Sprintf("a preview of %v (%v)", at, err))
	}
	return found[1]
}

func TestFingersPinchTheMapAndTapTwiceToMove(t *testing.T) {
	const hasMoved = `/ (walks|runs|sprints) /.test(document.getElementById("mirror-log").textContent)`
	page := launch(t).newTab()
	page.openOnAPhone()
	// A lesson is laid out the same way each time.
	page.tapButton("Learn to play")
	page.tapButton("Moving and facing")
	page.await(titled("Turn 1"))
	page.letFramesPass(60)

	middle := spot{180, 290}
	left := func(distance float64) spot { return spot{middle.X - distance, middle.Y} }
	middleHex, leftHex := page.previewedHex(middle), page.previewedHex(left(50))
	if middleHex == leftHex || page.holds(hasMoved) {
		t.Fatalf("the taps chose %s and %s, or have moved the 'Mech", middleHex, leftHex)
	}

	page.sendTouch(input.DispatchTouchEventTypeTouchStart, left(40), left(-40))
	for reach := 50.0; reach <= 80; reach += 10 {
		page.sendTouch(input.DispatchTouchEventTypeTouchMove, left(reach), left(-reach))
		page.letFramesPass(2)
	}
	page.sendTouch(input.DispatchTouchEventTypeTouchEnd)
	// The map is twice the size about the middle, so what lay 50 to its left now lies 100.
	if here, there := page.previewedHex(middle), page.previewedHex(left(100)); here != middleHex || there != leftHex {
		t.Fatalf("after the pinch, %s and %s are where %s and %s should be", here, there, middleHex, leftHex)
	}

	page.sendTouch(input.DispatchTouchEventTypeTouchStart, left(100))
	page.sendTouch(input.DispatchTouchEventTypeTouchCancel)
	page.letFramesPass(30)
	if page.holds(hasMoved) {
		t.Fatal("a first tap, a pinch or a cancelled touch has moved the 'Mech")
	}
	page.tapSpot(left(100))
	page.hearAnnounced("to " + leftHex)
	page.await(hasMoved)
}
