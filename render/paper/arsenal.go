package paper

import (
	"fmt"
	"slices"

	"mechduel/game/record"
	"mechduel/rules"
)

const (
	tightestRow, usualRow, tallestRow = 3.1, 4.6, 5.6

	weaponsHeading = 6.6
	ammoHeading    = 3.6
	ammoRowHeight  = 4.6
	ammoColumns    = 3
	// maxShotPips is what fits in two lines. More shots than that are counted down in writing.
	maxShotPips    = 30
	oneLineOfShots = 2.9
)

// arsenal is the weapons and ammunition that share the top of a page.
type arsenal struct {
	design  *rules.Design
	weapons []weaponRow
	ammo    []ammoRow
}

func (a arsenal) empty() bool { return len(a.weapons)+len(a.ammo) == 0 }

func (a arsenal) ammoHeight() float64 {
	if len(a.ammo) == 0 {
		return 0
	}
	return ammoHeading + ammoRowHeight*float64(ceilDiv(len(a.ammo), ammoColumns))
}

func (a arsenal) height(row float64) float64 {
	return weaponsHeading + row*float64(len(a.weapons)) + a.ammoHeight()
}

// split is what fits in some height, weapons first, and what is left over.
func (a arsenal) split(height float64) (first, rest arsenal) {
	first = a
	for !first.empty() && first.height(tightestRow) > height {
		if len(first.ammo) > 0 {
			first.ammo = first.ammo[:len(first.ammo)-1]
		} else {
			first.weapons = first.weapons[:len(first.weapons)-1]
		}
	}
	return first, arsenal{a.design, a.weapons[len(first.weapons):], a.ammo[len(first.ammo):]}
}

// weaponColumns is a row of the weapons table, cut up.
type weaponColumns struct {
	name                        box
	tics, figures, bands, track box
}

var figureTitles = [...]string{"Where", "Heat", "Damage", "Min", "Delay"}

// columns has no room for TICs or a delay track at the standard scale.
func (a arsenal) columns(row box) (c weaponColumns) {
	c.tics = row.cutLeft(0)
	if !a.standard() {
		c.tics = row.cutLeft(16.5)
		c.track = row.cutRight(24)
	}
	c.bands = row.cutRight(51)
	c.figures = row.cutRight(52)
	c.name = row.inset(1.5, 0)
	return c
}

func (a arsenal) standard() bool { return a.design.Scales().Standard }

func (a arsenal) figureTitles() []string {
	if a.standard() {
		return figureTitles[:len(figureTitles)-1]
	}
	return figureTitles[:]
}

func (d *document) arsenal(b box, a arsenal, note string, continued bool) {
	if len(a.ammo) > 0 {
		d.ammunition(b.cutBottom(a.ammoHeight()), a.ammo)
	}
	if continued {
		note = "Continued on the next page. " + note
	}
	d.weaponTitles(b.cutTop(weaponsHeading), a, note)
	// Room to spare becomes empty lines, so that a light 'Mech's rows are not stretched.
	count := max(len(a.weapons), int(b.h/tallestRow+0.5))
	for i, row := range b.rows(count) {
		if i%2 == 1 {
			d.fill(row, wash)
		}
		if i < len(a.weapons) {
			d.weapon(row, a, a.weapons[i])
		}
	}
	c := a.columns(b)
	for _, group := range []box{c.tics, c.figures, c.bands} {
		d.line(group.right(), b.y, group.right(), b.bottom(), ruled)
	}
	d.underline(b, ink)
}

func (d *document) weaponTitles(b box, a arsenal, note string) {
	d.fill(b, shade)
	over := a.columns(b.cutTop(b.h * 0.47))
	c := a.columns(b)

	d.text(over.name.union(over.figures), note, aside.in(red))
	d.text(over.bands, "LAST HEX OF EACH RANGE BAND", label.aligned(centered))

	d.text(c.name, "Weapon", heading)
	title := heading.aligned(centered)
	for i, cell := range c.figures.columns(len(a.figureTitles()), 0) {
		d.text(cell, figureTitles[i], title)
	}
	bands := record.Bands(a.design)
	for i, cell := range c.bands.columns(len(bands), 0) {
		d.text(cell, fmt.Sprint("+", bands[i].Modifier), title)
	}
	if a.standard() {
		return
	}
	d.text(over.tics, "TIC", label.aligned(centered))
	d.text(over.track, "DELAY TRACK", label.aligned(centered))
	for tic, cell := range c.tics.columns(int(rules.TICs), 0) {
		d.text(cell, rules.TIC(tic).String(), title)
	}
	for i, cell := range c.track.columns(rules.MaxDelay, 0) {
		d.text(cell, fmt.Sprint(rules.MaxDelay-i), title)
	}
}

// timing draws a weapon's TICs and its delay track.
func (d *document) timing(c weaponColumns, w weaponRow) {
	side := min(3.4, c.tics.h-0.7)
	for tic, cell := range c.tics.columns(int(rules.TICs), 0) {
		d.checkbox(cell.middle(side, side), w.state.TICs.Has(rules.TIC(tic)))
	}
	for i, cell := range c.track.columns(rules.MaxDelay, 0) {
		// Only the boxes that the weapon's delay reaches are drawn.
		step := rules.MaxDelay - i
		if w.Mount == nil || step <= max(w.Delay, int(w.state.Delay)) {
			d.checkbox(cell.middle(cell.w-1.4, side), false)
		}
		if step == int(w.state.Delay) {
			x, y := cell.center()
			d.pip(x, y, side*0.34, true)
		}
	}
}

func (d *document) weapon(row box, a arsenal, w weaponRow) {
	c := a.columns(row)
	if !a.standard() {
		d.timing(c, w)
	}
	figures := c.figures.columns(len(a.figureTitles()), 0)
	bands := c.bands.columns(len(record.Bands(a.design)), 0)
	if w.Mount == nil {
		for _, cell := range slices.Concat(figures, bands) {
			d.line(cell.x, cell.y, cell.x, cell.bottom(), ruled)
		}
		return
	}
	textStyle := entry.sized(min(9, row.h*2.2))
	d.strikeOutIf(c.name, w.title(), textStyle.strong(), w.out)
	textStyle = textStyle.aligned(centered)
	for i, text := range append([]string{w.where}, w.figures[:len(figures)-1]...) {
		d.text(figures[i], text, textStyle)
	}
	for i, band := range record.Bands(a.design) {
		d.text(bands[i], record.Dash(w.Bands[band.Modifier]), textStyle)
	}
}

// title is the weapon's name, and how it has been set.
func (w weaponRow) title() string {
	switch {
	case w.state.Spent:
		return w.Name + " (spent)"
	case w.OneShot:
		return w.Name + " (one-shot)"
	case w.state.Setting != rules.Normal:
		return fmt.Sprintf("%s (%s)", w.Name, w.state.Setting)
	}
	return w.Name
}

func (d *document) checkbox(b box, ticked bool) {
	d.fill(b, white)
	d.frame(b, hairline, ink)
	if ticked {
		d.pen(stroke*1.2, ink)
		d.pdf.MoveTo(b.x+b.w*0.2, b.y+b.h*0.52)
		d.pdf.LineTo(b.x+b.w*0.42, b.y+b.h*0.76)
		d.pdf.LineTo(b.x+b.w*0.82, b.y+b.h*0.22)
		d.pdf.DrawPath("D")
	}
}

func (d *document) ammunition(b box, bins []ammoRow) {
	const nameShare, columnGap = 0.44, 3
	title := b.cutTop(ammoHeading)
	title.cutTop(0.8)
	d.text(title, "AMMUNITION", label)
	rows := b.rows(ceilDiv(len(bins), ammoColumns))
	for i, bin := range bins {
		cell := rows[i/ammoColumns].columns(ammoColumns, columnGap)[i%ammoColumns]
		d.underline(cell, ruled)
		d.strikeOutIf(cell.cutLeft(cell.w*nameShare), bin.name, entry.sized(7), bin.out)
		cell.cutLeft(1)
		shots := bin.shots
		switch {
		case shots.full > maxShotPips:
			d.text(cell, fmt.Sprintf("%d of %d left", shots.full-shots.lost, shots.full), entry.sized(7))
		case shots.full <= maxShotPips/2:
			d.pips(cell.middle(cell.w, oneLineOfShots), shots)
		default:
			d.pips(cell.inset(0, 0.3), shots)
		}
	}
}
