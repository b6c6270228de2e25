package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mechduel/game/record"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const (
	// printedRows is how many weapons the printed sheet has room for. More scroll.
	printedRows = 11
	boxSize     = 15
)

// weaponColumns is a row of the weapons grid, cut up.
type weaponColumns struct {
	tics, figures, bands, track []rect
	name                        rect
	// fire takes the place of the TICs, where there are none.
	fire rect
}

func cutColumns(r rect, m *rules.Mech) (c weaponColumns) {
	if m.AtStandardScale() {
		c.fire = r.CutLeft(30)
		c.bands = r.CutRight(114).Split(0, len(record.Bands(m.Design)))
		c.figures = r.CutRight(108).Split(0, len(figureTitles(m)))
		c.name = r
		return c
	}
	c.tics = r.CutLeft(54).Split(0, int(rules.TICs))
	c.track = r.CutRight(54).Split(0, rules.MaxDelay)
	r.CutRight(2)
	c.bands = r.CutRight(138).Split(0, 6)
	c.figures = r.CutRight(91).Columns(0, 22, 26, 20, 23)
	r.CutLeft(3)
	c.name = r
	return c
}

func figureTitles(m *rules.Mech) []string {
	if m.AtStandardScale() {
		return []string{"Ht", "Dm", "Mn"}
	}
	return []string{"Ht", "Dm", "Mn", "Dly"}
}

// columnTitles heads the TICs, the figures and the range bands.
func columnTitles(m *rules.Mech) (titles []string) {
	if !m.AtStandardScale() {
		titles = []string{"A", "B", "C"}
	}
	titles = append(titles, figureTitles(m)...)
	for _, band := range record.Bands(m.Design) {
		titles = append(titles, band.Title)
	}
	return titles
}

// fireBox is ticked for a weapon that is to fire, where any may.
func fireBox(u *widget.UI, cell rect, v View, mount int) {
	box := canvas.Around(cell.Center(), boxSize, boxSize)
	u.Fill(box, 3, render.Blank)
	u.Stroke(box, 3, 1, render.Ink)
	if slices.Contains(v.Picked, mount) {
		u.Tick(box.Center(), 9, render.Ink)
	}
}

// weapons draws the grid of weapons and the line of ammunition, and cuts them off r.
func weapons(u *widget.UI, r *rect, v View) {
	count := len(v.Mech.Weapons)
	shown := min(count, printedRows)
	rowHeight := max(18, min(22, (r.H-350)/float64(max(1, shown))))
	titles := r.CutTop(17)
	grid := r.CutTop(rowHeight * float64(shown))
	if count > printedRows {
		grid.W += widget.Gap + 2 // the scroll bar goes in the margin
	}
	c := cutColumns(titles, v.Mech)
	if v.Mech.AtStandardScale() {
		u.Text(c.fire, "Fire", heading)
	}
	captions := columnTitles(v.Mech)
	u.Text(c.name, "WEAPON", heading)
	for i, cell := range slices.Concat(c.tics, c.figures, c.bands) {
		u.Text(cell, captions[i], heading.Centered())
	}
	for i, cell := range c.track {
		u.Text(cell, fmt.Sprint(rules.MaxDelay-i), heading.Centered())
	}
	u.Explain(titles, func() widget.Card {
		if v.Mech.AtStandardScale() {
			return widget.Card{Text: "Ht: heat. Dm: damage. Mn: minimum range.\n" +
				"Sht, Med, Lng: the last hex of short range, medium (+2) and long (+4)."}
		}
		return widget.Card{
			Text: "A, B, C: the TICs that each weapon fires with.\nHt: heat. Dm: damage. Mn: minimum range.\n" +
				"Dly: its Delay, the turns it waits after firing.\n+0 to +5: the last hex of each range band.\n" +
				"3, 2, 1: the delay track. A weapon with no counter is ready.",
		}
	})
	u.Scroll("weapons", grid, rowHeight*float64(count), func(rows rect) {
		for mount := range count {
			row := rows.CutTop(rowHeight)
			if mount == v.Cursor {
				u.Reveal("weapons", mount, row)
			}
			weaponRow(u, row, v, mount)
		}
	})
	ammunition(u, r, v)
}

func weaponRow(u *widget.UI, row rect, v View, mount int) {
	c := cutColumns(row, v.Mech)
	w := &v.Mech.Design.Mounts[mount]
	body := row
	if len(c.tics) > 0 {
		body.CutLeft(c.name.X - row.X - 2)
	}
	held := touchWeapon(u, row, body, v, mount)
	if v.Mech.AtStandardScale() {
		fireBox(u, c.fire.Inset(3, 0), v, mount)
	}
	for tic := range rules.TIC(len(c.tics)) {
		box := canvas.Around(c.tics[tic].Center(), boxSize, boxSize)
		if ticBox(u, c.tics[tic], box, v, mount, tic) {
			u.Tick(box.Center(), 9, render.Blank)
		}
	}
	style := weaponStyle(held)
	weaponName(u, c.name, v.Mech, mount, style)
	style = style.Centered()
	figures := v.figures().WeaponFigures(mount)
	for i, cell := range c.figures {
		u.Text(cell, figures[i], style)
	}
	rangeBands(u, c.bands, v.Mech.Design, w.Weapon, v.Range, held == "", style)
	delayTrack(u, c.track, w.Delay, int(v.Mech.Weapons[mount].Delay))
}

// touchWeapon makes the body of a weapon's row a control, and tints the row. It returns why the weapon cannot fire.
func touchWeapon(u *widget.UI, row, body rect, v View, mount int) (held rules.Refusal) {
	held = v.Mech.Ready(mount)
	if v.Held != nil {
		held = v.Held(mount)
	}
	var t widget.Touch
	if v.Pick != nil {
		t = u.HitAs(widget.Control{
			Name:  fmt.Sprint("weapon ", mount+1),
			Role:  widget.ButtonRole,
			Label: "Pick the " + spokenName(v.Mech, mount),
			Value: widget.OnOrOff(slices.Contains(v.Picked, mount)),
		}, body, nil)
		if t.Used {
			v.Pick(mount)
		}
	}
	if t.Hovered && v.Hover != nil {
		v.Hover(mount)
	} else {
		u.Explain(body, func() widget.Card { return weaponCard(v.Mech, mount, held) })
	}
	if slices.Contains(v.Picked, mount) {
		u.Fill(row.Inset(-3, 0), 0, render.Marker)
	} else if t.Hovered {
		u.Fill(row.Inset(-3, 0), 0, render.PaperEdge)
	}
	return held
}

func spokenName(m *rules.Mech, mount int) string {
	w := &m.Design.Mounts[mount]
	return w.Name + ", " + m.Design.PartName(w.Location)
}

// weaponStyle is faint for a weapon that cannot fire.
func weaponStyle(held rules.Refusal) canvas.Style {
	style := canvas.Style{Size: 13, Color: render.Ink}
	if held != "" {
		style.Color = canvas.Fade(render.Ink, 0.5)
	}
	return style
}

// weaponName is struck through once the weapon is destroyed.
func weaponName(u *widget.UI, r rect, m *rules.Mech, mount int, style canvas.Style) {
	w := &m.Design.Mounts[mount]
	width := u.Text(r, shortName(u, r.W, style, w.Name, record.PlaceOf(m.Design, w)+marks(m.Weapons[mount])), style)
	if m.WeaponOut(mount) {
		u.Fill(rect{X: r.X, Y: r.Center().Y, W: width, H: 1.5}, 0, render.RedInk)
	}
}

// rangeBands draws the last hex of each band, and marks the one that the target is in: in green if it can be fired at.
func rangeBands(
	u *widget.UI, cells []rect, d *rules.Design, w *rules.Weapon, distance int, canFire bool, style canvas.Style,
) {
	band, _ := w.Band(distance)
	for i, column := range record.Bands(d) {
		last := w.Bands[column.Modifier]
		look := style
		hasTarget := distance > 0 && column.Modifier == band
		if hasTarget && canFire {
			u.Fill(cells[i].Inset(0, 1), 3, render.GreenInk)
			look = style.Strong().In(render.Blank)
		} else if hasTarget {
			u.Fill(cells[i].Inset(0, 1), 3, render.PaperEdge)
		}
		u.Text(cells[i], record.Dash(last), look)
	}
}

var settingMarks = map[rules.Setting]string{
	rules.DoubleRate:  " ×2",
	rules.ClusterShot: " CL",
	rules.InfernoShot: " INF",
	rules.HeatShot:    " HT",
}

// marks is the shorthand for how a weapon has been set.
func marks(w rules.WeaponState) string {
	text := settingMarks[w.Setting]
	if w.Overridden || w.Uninhibited || w.HotLoad != rules.NotOrdered || w.Jammed {
		text += " !"
	}
	return text
}

// abbreviations are tried in this order.
var abbreviations = []struct{ long, short string }{
	{rules.NotModelled, ""},
	{"Medium", "Med"},
	{"Double Heat", "Dbl Heat"},
	{"Triple-Strength Myomer", "TSM"},
	{"Targeting", "Targ."},
	{"Machine Gun", "MG"},
	{"Streak SRM", "Streak"},
	{" Rifle", ""},
	{"-X AC", "-X"},
	{"Pulse Laser", "Pulse"},
	{" Laser", " L."},
	{" (cluster)", " CL"},
	{" (rear)", " (R)"},
	{" (turret)", " (T)"},
	{" (narc)", " N"},
	{" (half)", " ½"},
	{" (inferno)", " INF"},
	{" (one-shot)", " OS"},
	{"Ultra AC", "UAC"},
	{"Ammo", "Am."},
}

// shortName shortens a name, a word at a time, until it and its suffix fit.
func shortName(u *widget.UI, width float64, style canvas.Style, name, suffix string) string {
	for _, each := range abbreviations {
		if u.Measure(name+suffix, style) > width {
			name = strings.Replace(name, each.long, each.short, 1)
		}
	}
	return name + suffix
}

// ticBox makes a cell a control, and draws a box in it for the caller to mark. It reports whether that is linked.
func ticBox(u *widget.UI, cell, box rect, v View, mount int, tic rules.TIC) (linked bool) {
	var t widget.Touch
	if v.Link != nil {
		t = u.HitAs(widget.Control{
			Name:  fmt.Sprint("TIC ", tic, " ", mount+1),
			Role:  widget.CheckboxRole,
			Label: "TIC " + tic.String() + ", " + spokenName(v.Mech, mount),
			Value: widget.OnOrOff(v.Mech.Weapons[mount].TICs.Has(tic)),
		}, cell, v.LinkRefusal)
		if t.Used {
			v.Link(mount, tic)
		}
	}
	linked = v.Mech.Weapons[mount].TICs.Has(tic)
	if linked {
		u.Fill(box, 3, render.Ink)
	} else {
		u.Fill(box, 3, render.Blank)
		u.Stroke(box, 3, 1, render.Ink)
	}
	if t.Focused || t.Hovered && v.LinkRefusal == nil {
		u.Stroke(box.Inset(-2, -2), 4, 2, canvas.RGB(0xd67c00))
	}
	return linked
}

// delayTrack draws the boxes that the weapon's delay uses, and its indicator counter.
func delayTrack(u *widget.UI, cells []rect, delay, left int) {
	for i, cell := range cells {
		box := canvas.Around(cell.Center(), boxSize+2, boxSize+2)
		number := rules.MaxDelay - i
		if number > delay {
			u.Fill(box, 3, canvas.Fade(render.Ink, 0.09))
			continue
		}
		u.Fill(box, 3, render.Blank)
		u.Stroke(box, 3, 1, render.Ink)
		if number == left {
			render.Indicator(u.Canvas, box.Center(), box.W)
		}
	}
}

func weaponCard(m *rules.Mech, mount int, held rules.Refusal) widget.Card {
	w := &m.Design.Mounts[mount]
	state := m.Weapons[mount]
	card := widget.Card{Title: spokenName(m, mount)}
	card.Add("Status", cmp.Or(string(held), "ready"), plain)
	card.Add("Most damage", fmt.Sprint(w.Salvo()), plain)
	if m.Design.IsMech() {
		card.Add("Heat", fmt.Sprint(w.Heat+state.ExtraHeat), plain)
	}
	if !m.AtStandardScale() {
		card.Add("Turns between shots", fmt.Sprint(w.Delay), plain)
	}
	card.Add("Longest range", fmt.Sprint(slices.Max(w.Bands[:])), plain)
	if w.Shots > 0 && !w.OneShot {
		card.Add("Shots left", fmt.Sprint(m.ShotsLeft(w.Weapon)), plain)
	}
	noteIf := func(applies bool, text string) {
		if applies {
			card.Text += text + " "
		}
	}
	noteIf(w.Rear, "Fires into the rear arc.")
	noteIf(w.OneShot, "Has a single salvo.")
	noteIf(state.Setting != rules.Normal, "Set to "+state.Setting.String()+".")
	noteIf(w.InTurret, record.Sheet{Mech: m}.TurretNote(mount))
	noteIf(state.Jammed, "Its feed has jammed.")
	noteIf(state.Overridden, "Its delay is overridden.")
	noteIf(state.Uninhibited, "Its field inhibitor is off.")
	noteIf(state.HotLoad != rules.NotOrdered, "Hot-loaded.")
	return card
}

// shotsLeft lists the ammunition, with bins of the same kind added together.
func shotsLeft(m *rules.Mech) string {
	var parts []string
	for i, bin := range m.Design.Bins {
		alike := func(other rules.Bin) bool { return other.Weapon == bin.Weapon && other.Munition == bin.Munition }
		if slices.IndexFunc(m.Design.Bins, alike) < i {
			continue
		}
		name := bin.Weapon.Name
		if bin.Munition != rules.Standard {
			name += " " + bin.Munition.String()
		}
		shots := fmt.Sprint(m.ShotsOf(bin.Weapon, bin.Munition))
		if m.Ammo[i].Eject == rules.UnderWay {
			shots = "ejecting"
		}
		parts = append(parts, name+": "+shots)
	}
	if len(parts) == 0 {
		return "No ammunition carried"
	}
	return "Shots · " + strings.Join(parts, " · ")
}

// ammunition draws a line of the shots left, and cuts it off r.
func ammunition(u *widget.UI, r *rect, v View) {
	text := shotsLeft(v.Mech)
	row := r.CutTop(20)
	u.Explain(row, func() widget.Card { return widget.Card{Text: text + "\n" + v.Note} })
	row.CutLeft(u.Text(row, text, aside) + widget.Margin)
	if u.Measure(v.Note, aside) <= row.W {
		u.Text(row, v.Note, aside.Right())
	}
}
