package sheet

import (
	"fmt"
	"strings"

	"mechduel/game/record"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// DrawWhole draws the sheet in a form that suits a finger and a narrow screen. It is as tall as it needs to be,
// and is cut off r, which should scroll.
func (s *Sheet) DrawWhole(u *widget.UI, r *rect, v View) {
	contents := func(r *rect) {
		r.CutTop(widget.Gap)
		narrowHeader(u, r, v)
		divider(u, r)
		for mount := range v.Mech.Weapons {
			tallWeaponRow(u, r.CutTop(tallRowHeight), v, mount)
		}
		u.Paragraph(r, shotsLeft(v.Mech), aside)
		u.Speak(shotsLeft(v.Mech))
		if v.Note != "" {
			u.Paragraph(r, v.Note, aside)
		}
		remarks(u, r, v)
		divider(u, r)
		if v.Mech.Design.IsMech() {
			s.tabs(u, r.CutTop(widget.Target))
			s.narrowPage(u, r, v)
		} else {
			narrowHull(u, r, v)
		}
		r.CutTop(widget.Gap)
	}
	paper := r.CutTop(u.HeightOf(r.W-2*widget.Gap, contents))
	u.Fill(paper, widget.Corner, render.Paper)
	u.Unspoken(func() { contents(new(paper.Inset(widget.Gap, 0))) })
	speak(u, v)
}

func narrowHeader(u *widget.UI, r *rect, v View) {
	columns := r.CutTop(entry.Leading()).Split(widget.Gap, 2)
	nameField(u, columns[0], v)
	designField(u, columns[1], v.Mech.Design)
	u.Paragraph(r, speeds(v), aside)
}

// narrowPage is the page that is open.
func (s *Sheet) narrowPage(u *widget.UI, r *rect, v View) {
	const diagramHeight, heatWidth = 300, 170
	if s.page == slotsPage {
		narrowSlots(u, r, v.Mech)
		return
	}
	diagrams := r.CutTop(diagramHeight)
	heat(u, diagrams.CutRight(heatWidth), v)
	doll(u, diagrams.Inset(0, widget.Gap), v, s.page == structurePage)
	systems(u, r.CutTop(systemsHeight), v.figures().Systems())
	pilot(u, r.CutTop(pilotHeight), v.Mech.Pilot)
}

// narrowSlotRows is the locations in each row of the narrow page of critical slots.
var narrowSlotRows = [][]rules.Location{
	{rules.LT, rules.CT, rules.RT}, {rules.LA, rules.HD, rules.RA}, {rules.LL, rules.RL},
}

func narrowSlots(u *widget.UI, r *rect, m *rules.Mech) {
	for _, locations := range narrowSlotRows {
		most := 0
		for _, at := range locations {
			most = max(most, len(m.Design.Layout[at]))
		}
		row := r.CutTop(float64(most+1)*slotHeight + widget.Gap)
		for i, column := range row.Split(widget.Gap, len(locations)) {
			locationSlots(u, &column, slotHeight, m, locations[i])
		}
	}
}

const tallRowHeight = 58

// tallWeaponRow has the TIC boxes at its left and, beside them, lines for the name, the figures and the ranges.
func tallWeaponRow(u *widget.UI, row rect, v View, mount int) {
	const trackWidth, tallBoxSize = rules.MaxDelay * (boxSize + 3), 30
	w := &v.Mech.Design.Mounts[mount]
	body := row
	// Boxes that cannot be ticked need no more room than shows them.
	boxWidth := float64(widget.Target)
	if v.Link == nil {
		boxWidth = tallBoxSize + 4
	}
	var tics []rect
	if !v.Mech.AtStandardScale() {
		tics = body.CutLeft(float64(rules.TICs)*boxWidth).Split(0, int(rules.TICs))
	}
	held := touchWeapon(u, row, body, v, mount)
	u.Fill(rect{X: row.X, Y: row.Bottom() - 1, W: row.W, H: 1}, 0, render.PaperEdge)
	for tic := range rules.TIC(len(tics)) {
		box := canvas.Around(tics[tic].Center(), tallBoxSize, tallBoxSize)
		letter := entry.Strong().Centered().In(render.FaintInk)
		if ticBox(u, tics[tic], box, v, mount, tic) {
			letter.Color = render.Blank
		}
		u.Text(box, tic.String(), letter)
	}

	body = body.Inset(2, 2)
	style := weaponStyle(held)
	top := body.CutTop(body.H / 3)
	if v.Mech.AtStandardScale() {
		fireBox(u, top.CutRight(boxSize+widget.Gap), v, mount)
	} else {
		delayTrack(u, top.CutRight(trackWidth).Split(0, rules.MaxDelay), w.Delay, int(v.Mech.Weapons[mount].Delay))
	}
	weaponName(u, top, v.Mech, mount, style.Strong())
	figures := v.figures().WeaponFigures(mount)
	var labelled []string
	for i, title := range figureTitles(v.Mech) {
		labelled = append(labelled, title+" "+figures[i])
	}
	u.Text(body.CutTop(body.H/2), strings.Join(labelled, " · "), aside)
	u.Flow(&body, "To ", aside)
	rangeBands(u, body.Split(0, len(record.Bands(v.Mech.Design))), v.Mech.Design, w.Weapon, v.Range, held == "",
		style.Centered())
}

// speeds is the tonnage, and how far each way of moving goes.
func speeds(v View) string {
	d := v.Mech.Design
	var parts []string
	if d.IsMech() || d.Kind == rules.VehicleKind {
		parts = append(parts, fmt.Sprintf("%d t", d.Tons))
	}
	for _, mode := range record.GaitsOf(d) {
		parts = append(parts, fmt.Sprint(d.ModeName(mode), " ", v.figures().Speed(mode)))
	}
	text := strings.Join(parts, " · ")
	if v.Mech.Design.Jump > 0 {
		text += fmt.Sprint(" · jump ", v.figures().Jump())
	}
	return text
}
