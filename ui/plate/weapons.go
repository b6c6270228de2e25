package plate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// weapons is all of a 'Mech's that have one name and stand alike.
type weapons struct {
	name  string
	count int
	// delay is the box of the delay track that they are on.
	delay int
	// held is why they cannot fire, if they cannot.
	held rules.Refusal
}

// weaponsOf is in the record sheet's order. Anti-missile systems are left out, since nobody fires them.
func weaponsOf(m *rules.Mech) (all []weapons) {
	for i, mount := range m.Design.Mounts {
		if mount.Family == rules.AMS {
			continue
		}
		one := weapons{name: mount.Name, count: 1, held: m.Ready(i)}
		if one.held != "" && !m.WeaponOut(i) && m.Loaded(i) {
			one.delay = int(m.Weapons[i].Delay)
		}
		alike := func(w weapons) bool { return w.name == one.name && w.delay == one.delay && w.held == one.held }
		if at := slices.IndexFunc(all, alike); at >= 0 {
			all[at].count++
		} else {
			all = append(all, one)
		}
	}
	return all
}

// abbreviated keeps a name's capitals and figures, so that a Medium Laser is an ML. A single word stays whole.
func abbreviated(name string) string {
	if !strings.Contains(name, " ") {
		return name
	}
	return strings.Map(func(letter rune) rune {
		if unicode.IsLower(letter) || letter == ' ' {
			return -1
		}
		return letter
	}, name)
}

func (w weapons) counted(name string) string {
	if w.count == 1 {
		return name
	}
	return fmt.Sprintf("%s ×%d", name, w.count)
}

func (w weapons) state() string {
	switch {
	case w.held == "":
		return "ready"
	case w.delay > 0:
		return fmt.Sprint("delay ", w.delay)
	}
	return string(w.held)
}

// mark is what a chip shows of their state: a delay, a cross, or nothing if they are ready.
func (w weapons) mark() string {
	switch {
	case w.held == "":
		return ""
	case w.delay > 0:
		return fmt.Sprint(w.delay)
	}
	return "×"
}

func (w weapons) ink() canvas.Color {
	switch {
	case w.held == "":
		return widget.Good
	case w.delay > 0:
		return widget.Accent
	}
	return widget.Bad
}

const (
	chipGap     = 3
	chipPadding = 4
	markWidth   = 12
)

var chipText = canvas.Style{Size: 11, Bold: true, Color: widget.Bright, Align: canvas.Middle}

// drawWeapons gives each group a chip with its name or, where those would not fit, each weapon a square.
func drawWeapons(u *widget.UI, r rect, all []weapons, named bool) {
	needed := 0.0
	for _, w := range all {
		needed += w.chipWidth(u) + chipGap
	}
	if !named || needed-chipGap > r.W {
		drawSquares(u, r, all)
		return
	}
	for _, w := range all {
		w.drawChip(u, r.CutLeft(w.chipWidth(u)))
		r.CutLeft(chipGap)
	}
}

func (w weapons) label() string { return w.counted(abbreviated(w.name)) }

func (w weapons) chipWidth(u *widget.UI) float64 {
	width := u.Measure(w.label(), chipText) + 2*chipPadding
	if w.held != "" {
		width += markWidth
	}
	return width
}

func (w weapons) drawChip(u *widget.UI, chip rect) {
	if w.held == "" {
		u.Fill(chip, 3, canvas.RGB(0x2c7d46))
		u.Text(chip, w.label(), chipText)
		return
	}
	u.Fill(chip, 3, widget.Raised)
	w.drawSquare(u, chip.CutRight(markWidth))
	u.Text(chip, w.label(), chipText.In(widget.Dim))
}

func (w weapons) drawSquare(u *widget.UI, square rect) {
	const narrowestMarked = 7
	u.Fill(square, 2, w.ink())
	if w.held != "" && square.W >= narrowestMarked {
		u.Text(square, w.mark(), chipText.In(widget.OnAccent))
	}
}

func drawSquares(u *widget.UI, r rect, all []weapons) {
	total := 0
	for _, w := range all {
		total += w.count
	}
	pitch := min(markWidth+chipGap, r.W/float64(max(1, total)))
	for _, w := range all {
		for range w.count {
			square := r.CutLeft(pitch)
			square.W *= 0.85
			w.drawSquare(u, square)
		}
	}
}
