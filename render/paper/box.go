package paper

// box is a rectangle, measured from the top left.
type box struct{ x, y, w, h float64 }

func around(x, y, w, h float64) box { return box{x - w/2, y - h/2, w, h} }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }

func (b box) center() (x, y float64) { return b.x + b.w/2, b.y + b.h/2 }

// middle is a box of some size with the same centre.
func (b box) middle(w, h float64) box {
	x, y := b.center()
	return around(x, y, w, h)
}

func (b box) inset(x, y float64) box { return box{b.x + x, b.y + y, b.w - 2*x, b.h - 2*y} }

func (b box) moved(x, y float64) box { return box{b.x + x, b.y + y, b.w, b.h} }

func (b box) scaled(by float64) box { return box{b.x * by, b.y * by, b.w * by, b.h * by} }

func (b box) union(other box) box {
	x := min(b.x, other.x)
	y := min(b.y, other.y)
	return box{x, y, max(b.right(), other.right()) - x, max(b.bottom(), other.bottom()) - y}
}

// within is the part of the box that lies in another.
func (b box) within(other box) box {
	x := max(b.x, other.x)
	y := max(b.y, other.y)
	return box{x, y, min(b.right(), other.right()) - x, min(b.bottom(), other.bottom()) - y}
}

func (b box) meets(other box) bool {
	shared := b.within(other)
	return shared.w > 0 && shared.h > 0
}

func (b *box) cutTop(h float64) box {
	b.y += h
	b.h -= h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float64) box {
	b.h -= h
	return box{b.x, b.bottom(), b.w, h}
}

func (b *box) cutLeft(w float64) box {
	b.x += w
	b.w -= w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float64) box {
	b.w -= w
	return box{b.right(), b.y, w, b.h}
}

// columns cuts the box into so many of equal width.
func (b box) columns(count int, gap float64) []box {
	all := make([]box, count)
	w := (b.w - gap*float64(count-1)) / float64(count)
	for i := range all {
		all[i] = box{b.x + float64(i)*(w+gap), b.y, w, b.h}
	}
	return all
}

// rows cuts the box into so many of equal height.
func (b box) rows(count int) []box {
	all := make([]box, count)
	h := b.h / float64(count)
	for i := range all {
		all[i] = box{b.x, b.y + float64(i)*h, b.w, h}
	}
	return all
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
