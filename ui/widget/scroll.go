package widget

import (
	"fmt"

	"mechduel/render/canvas"
)

type scroll struct {
	offset float64
	// view is set while its contents are being drawn.
	view     rect
	dragging bool
	// shown is the row that a list last brought into view.
	shown int
}

const (
	barWidth  = 8
	wheelStep = 48
)

func (u *UI) scroll(name string) *scroll {
	if u.scrolls[name] == nil {
		u.scrolls[name] = &scroll{shown: -1}
	}
	return u.scrolls[name]
}

// reveal scrolls whatever area is being drawn so that r will show, and returns where r will then be.
func (u *UI) reveal(r rect) (shown rect) {
	shown = r
	for _, s := range u.scrolls {
		if s.view.H > 0 {
			s.offset += min(0, r.Y-s.view.Y) + max(0, r.Bottom()-s.view.Bottom())
			u.Unsettled = true
			shown = r.Within(s.view)
		}
	}
	return shown
}

// Reveal keeps a part of a scrolling area in view, when the part to show changes.
func (u *UI) Reveal(name string, which int, r rect) {
	if s := u.scroll(name); s.shown != which && !u.measuring {
		s.shown = which
		u.reveal(r)
	}
}

// ScrollTo moves a scrolling area to an offset, each time that revision changes.
func (u *UI) ScrollTo(name string, revision int, offset float64) {
	if s := u.scroll(name); s.shown != revision {
		s.shown = revision
		s.offset = offset
	}
}

// Rescroll has a list bring its selected row into view again.
func (u *UI) Rescroll(name string) { u.scroll(name).shown = -1 }

// ScrollBy moves a scrolling area down.
func (u *UI) ScrollBy(name string, distance float64) { u.scroll(name).offset += distance }

// Forget puts every scrolling area back to its start and clears the focus, for a new screen.
func (u *UI) Forget() {
	clear(u.scrolls)
	u.panorama = panorama{}
	u.coast = pt{}
	u.focus = ""
}

// Scroll shows contents of some height through r, with a bar if they are taller.
func (u *UI) Scroll(name string, r rect, height float64, draw func(contents rect)) {

	if u.measuring {
		return
	}
	s := u.scroll(name)
	whole := r
	overflow := max(0, height-r.H)
	outer := u.scrolling
	if overflow > 0 {
		s.offset -= wheelStep * u.Wheel(r)
		u.scrollBar(name, r.CutRight(barWidth), height)
		u.scrolling++
	}
	s.offset = max(0, min(overflow, s.offset))
	s.view = r
	u.Clipped(r.Inset(-3, 0), func() { draw(rect{X: r.X, Y: r.Y - s.offset, W: r.W, H: height}) })
	s.view = rect{}
	u.scrolling = outer

	// An area inside this one has been drawn by now, and has used up as much of a swipe as it could.
	if overflow > 0 && !u.inert && u.Visible(whole).Contains(u.swipeFrom) {
		u.swiped.Y += s.moveBy(-u.swiped.Y, overflow)
	}
}

// moveBy scrolls as much of a distance as there is room for, and returns that much.
func (s *scroll) moveBy(distance, overflow float64) float64 {
	before := s.offset
	s.offset = max(0, min(overflow, before+distance))
	return s.offset - before
}

// barDragged reports whether the mouse has hold of an area's bar. A finger swipes the area itself, and needs no bar.
func (u *UI) barDragged(name string, track rect) bool {
	s := u.scroll(name)
	u.Inert(u.in.Touch, func() {
		t := u.control(Control{Name: name + " bar", Role: ScrollBarRole, drags: true, pictorial: true}, track, nil)
		s.dragging = t.Used || s.dragging && u.in.Held
	})
	return s.dragging
}

// scrollBar is the bar beside contents of some height.
func (u *UI) scrollBar(name string, track rect, height float64) {
	s := u.scroll(name)
	overflow := height - track.H
	thumb := max(20, track.H*track.H/height)
	if u.barDragged(name, track.Inset(-2, 0)) {
		s.offset = overflow * (u.Mouse().Y - track.Y - thumb/2) / (track.H - thumb)
	}
	share := max(0, min(1, s.offset/overflow))
	bar := rect{X: track.X + 3, Y: track.Y + share*(track.H-thumb), W: barWidth - 3, H: thumb}
	u.Fill(bar, 2, canvas.Fade(Faint, 0.8))
}

// List shows rows of which one is selected; the up and down arrows move the
// selection. It reports whether the selected row was clicked again.
func (u *UI) List(
	name string,
	r rect,
	count int,
	rowHeight float64,
	selected *int,
	draw func(i int, row rect),
) (opened bool) {
	rowHeight = u.AtLeastTarget(rowHeight)
	page := max(1, int(r.H/rowHeight)-1)
	switch {
	case u.Pressed(Up):
		*selected--
	case u.Pressed(Down):
		*selected++
	case u.Pressed(PageUp):
		*selected -= page
	case u.Pressed(PageDown):
		*selected += page
	}
	*selected = max(0, min(count-1, *selected))
	u.Scroll(name, r, float64(count)*rowHeight, func(contents rect) {
		for i := range count {
			whole := contents.CutTop(rowHeight)
			row := whole.Inset(0, 1)
			if i == *selected {
				u.Reveal(name, i, row)
			}
			if row.Intersect(r).H == 0 {
				continue
			}
			control := Control{Name: fmt.Sprint(name, " ", i), Role: RowRole, Value: OnOrOff(i == *selected)}
			t := u.control(control, whole, nil)
			if t.Used {
				opened = i == *selected
				*selected = i
			}
			if i == *selected {
				u.Fill(row, Corner, Chosen)
				u.Stroke(row, Corner, 1, Accent)
			} else if t.Hovered {
				u.Fill(row, Corner, Raised)
			}
			draw(i, row.Inset(buttonPad, 0))
		}
	})
	if float64(count)*rowHeight > r.H && u.Assisted() {
		u.offerPaging(name, float64(page)*rowHeight)
	}
	return opened
}

// offerPaging lets a screen reader, which is told only of the rows in view, turn a list's pages.
func (u *UI) offerPaging(name string, page float64) {
	u.Offer(
		NewAction("Earlier in the list", "", func() { u.ScrollBy(name, -page) }).Named(name+" earlier"),
		NewAction("Later in the list", "", func() { u.ScrollBy(name, page) }).Named(name+" later"),
	)
}

// Prose shows text that may need to scroll.
func (u *UI) Prose(name string, r rect, text string, style canvas.Style) {
	width := r.W - Margin
	u.Scroll(name, r, u.ParagraphHeight(text, width, style), func(r rect) {
		r.W = width
		u.Paragraph(&r, text, style)
	})
}
