package widget

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"mechduel/rules"
)

var (
	wideWindow  = image.Pt(WideWidth, WideHeight)
	phoneWindow = image.Pt(360, 640)
)

// bench runs one screen.
type bench struct {
	*testing.T
	*UI
	size   image.Point
	mouse  image.Point
	screen func(u *UI)
}

func newBench(t *testing.T, size image.Point, screen func(u *UI)) *bench {
	b := &bench{T: t, UI: New(), size: size, screen: screen}
	b.give(Input{})
	return b
}

// give runs a frame with an input, and then one at rest.
func (b *bench) give(in Input) {
	in.Mouse = b.mouse
	for _, each := range []Input{in, in.Resting()} {
		b.Frame(b.size, 1, each, func() { b.screen(b.UI) })
	}
}

func (b *bench) press(keys ...Key) {
	for _, key := range keys {
		b.give(Input{Key: key})
	}
}

func (b *bench) find(name string) Control {
	b.Helper()
	i := slices.IndexFunc(b.Controls(), func(c Control) bool { return c.Name == name })
	if i < 0 {
		b.Fatalf("there is no %q", name)
	}
	return b.Controls()[i]
}

func (b *bench) click(name string, in Input) {
	at := b.find(name).Bounds.Center()
	b.mouse = image.Pt(int(at.X), int(at.Y))
	in.Pressed = true
	b.give(in)
}

func (b *bench) shows(text string) bool { return strings.Contains(strings.Join(b.Texts(), " "), text) }

func row(i int) rect { return rect{X: 10, Y: 200 + 40*float64(i), W: 200, H: Row} }

func TestAButtonWorksByClickKeyAndFocusButNotTwiceInADoubleClick(t *testing.T) {
	fired := 0
	b := newBench(t, wideWindow, func(u *UI) { u.Act(row(0), NewAction("Fire", "F", func() { fired++ })) })
	b.click("Fire", Input{})
	b.click("Fire", Input{Again: true})
	b.press("F", Tab, Enter)
	if fired != 3 {
		t.Errorf("it fired %d times", fired)
	}
}

func TestAGreyButtonDoesNothingAndSaysWhy(t *testing.T) {
	fire := NewAction("Fire", "F", func() { t.Error("it fired") }).Unless(rules.Refusal("still recycling"))
	b := newBench(t, wideWindow, func(u *UI) { u.Act(row(0), fire) })
	b.press("F")
	b.click("Fire", Input{})
	if !b.shows("Still recycling.") {
		t.Errorf("it shows %q", b.Texts())
	}
}

func TestTypingGoesToTheFieldAndPressesNoButton(t *testing.T) {
	name := "old"
	b := newBench(t, wideWindow, func(u *UI) {
		u.Act(row(0), NewAction("Play", "P", func() { t.Error("typing pressed a button") }))
		u.TextField("name", row(1), &name, "", 3)
	})
	b.click("name", Input{})
	for _, letter := range "pæty" {
		b.give(Input{Key: Key(strings.ToUpper(string(letter))), Typed: string(letter)})
	}
	if c := b.find("name"); name != "pæt" || c.Role != TextFieldRole || c.Value != name {
		t.Errorf("the name is %q, and the control %+v", name, c)
	}
}

func TestAStepperKeepsToItsRange(t *testing.T) {
	heat := 8
	b := newBench(t, wideWindow, func(u *UI) { u.Stepper("heat", row(0), &heat, 0, 10, 5) })
	b.click("heat +", Input{})
	if heat != 10 {
		t.Errorf("8 + 5 came to %d", heat)
	}
	b.click("heat", Input{})
	b.give(Input{Key: "7", Typed: "7"})
	if heat != 7 {
		t.Errorf("typing 7 gave %d", heat)
	}
}

func TestWhatHoveringShowsCanBeHadByTapOrByKey(t *testing.T) {
	b := newBench(t, wideWindow, func(u *UI) {
		for i, text := range []string{"About heat", "About delay"} {
			u.Explain(row(i), func() Card { return Card{Text: text} })
		}
	})
	for _, want := range []string{"About heat", "About delay", "About heat"} {
		b.press(TourKey)
		if !slices.Equal(b.Texts(), []string{want}) {
			t.Errorf("the key shows %q, not %q", b.Texts(), want)
		}
	}
	b.press(Escape)
	if len(b.Texts()) > 0 {
		t.Errorf("%q stays after another key", b.Texts())
	}
	b.mouse = image.Pt(20, 250)
	b.give(Input{Touch: true, Pressed: true})
	if !b.shows("About delay") {
		t.Errorf("a tap shows %q", b.Texts())
	}
}

// listDialog is a dialog of so many buttons, which counts their uses.
func listDialog(count int, uses *int) func(u *UI) {
	var actions []Action
	for i := range count {
		actions = append(actions, NewAction(fmt.Sprint("item ", i), "", func() { *uses++ }))
	}
	return func(u *UI) {
		body := func(r *rect) { u.Grid(r, 1, Row, actions...) }
		u.Dialog(Dialog{Title: "List", Width: 600, Body: body, Buttons: []Action{NewAction("Close", Escape, func() {})}})
	}
}

func TestADialogIsAsTallAsItsBody(t *testing.T) {
	span := func(count int) float64 {
		b := newBench(t, wideWindow, listDialog(count, new(0)))
		return b.find("Close").Bounds.Y - b.find("item 0").Bounds.Y
	}
	if more := span(5) - span(2); more != 3*(Row+Gap) {
		t.Errorf("three more rows made it %v taller", more)
	}
}

func TestADialogThatIsTooTallScrollsAndKeepsItsButtonsInView(t *testing.T) {
	for _, size := range []image.Point{wideWindow, phoneWindow} {
		uses := 0
		b := newBench(t, size, listDialog(40, &uses))
		closing := b.find("Close").Bounds
		if b.find("item 39").Bounds.H > 0 || closing.H != b.Row() || closing.Right() > float64(size.X) {
			t.Errorf("at %v the last item shows, or Close is at %v", size, closing)
		}
		b.press(BackTab, BackTab)
		b.give(Input{})
		b.click("item 39", Input{})
		if uses != 1 {
			t.Errorf("at %v a click on the last item worked %d times", size, uses)
		}
	}
}

func TestColumnsStackOnlyInACompactLayout(t *testing.T) {
	for size, wantHeight := range map[image.Point]float64{wideWindow: 50, phoneWindow: 30 + Margin + 50} {
		column := func(height float64) Column { return Column{Weight: 1, Draw: func(r *rect) { r.CutTop(height) }} }
		newBench(t, size, func(u *UI) {
			height := u.HeightOf(400, func(r *rect) { u.Columns(r, Gap, column(30), column(50)) })
			if height != wantHeight {
				t.Errorf("at %v they take %v", size, height)
			}
		})
	}
}

func TestToolbarsWrapSoThatNoLabelIsCut(t *testing.T) {
	var actions []Action
	for i := range 9 {
		actions = append(actions, NewAction(fmt.Sprint("Action number ", i), "", func() {}))
	}
	b := newBench(t, phoneWindow, func(u *UI) { u.Toolbars(new(u.Bounds()), Row, actions...) })
	if len(b.Shortened) > 0 || len(b.Controls()) != 9 || b.find("Action number 8").Bounds.Y == 0 {
		t.Errorf("%q are cut, of %d", b.Shortened, len(b.Controls()))
	}
}

func TestLayoutsMakeTargetsOf44InACompactLayoutAlone(t *testing.T) {
	for size, want := range map[image.Point]float64{wideWindow: 32, phoneWindow: 44} {
		b := newBench(t, size, func(u *UI) {
			r := u.Bounds()
			u.Grid(&r, 1, Row, NewAction("grid", "", nil))
			u.Toolbars(&r, Row, NewAction("toolbars", "", nil))
			u.TextField("field", u.Captioned(r.CutTop(u.CaptionedHeight()), "NAME"), new(""), "", 9)
			u.List("row", r.CutTop(100), 1, Row, new(0), func(int, rect) {})
		})
		for _, c := range b.Controls() {
			if c.Bounds.H != want {
				t.Errorf("at %v, %q is %v high", size, c.Name, c.Bounds.H)
			}
		}
	}
}

func TestASwipeScrollsTheInnerAreaToItsEndAndThenTheOuter(t *testing.T) {
	b := newBench(t, phoneWindow, func(u *UI) {
		u.Scroll("outer", u.Bounds(), 2000, func(page rect) {
			page.CutTop(200)
			u.Scroll("inner", page.CutTop(300), 340, func(r rect) { u.Hit("inside", r.CutTop(Target), "", nil) })
			u.Hit("under", page.CutTop(Target), "", nil)
		})
	})
	b.mouse = image.Pt(100, 400)
	b.give(Input{Touch: true, Swiping: true, Held: true, Pressed: true})
	b.mouse.Y -= 100
	b.give(Input{Touch: true, Swiping: true, Held: true})
	// The inner area has 40 to give, which leaves the outer 60.
	if inside, under := b.find("inside").Whole.Y, b.find("under").Whole.Y; inside != 200-100 || under != 500-60 {
		t.Errorf("they are at %v and %v", inside, under)
	}
}

func TestNoTipStaysAfterATapOnAButton(t *testing.T) {
	b := newBench(t, phoneWindow, func(u *UI) { u.Act(row(0), NewAction("Walk", "", func() {}).WithTip("Slowly")) })
	b.click("Walk", Input{Touch: true})
	if b.shows("Slowly") {
		t.Error("the tip stays")
	}
}
