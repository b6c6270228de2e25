package sheet

import (
	"strings"

	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// facts lists what a unit that is not a 'Mech has in place of heat and systems, and cuts that off r.
func facts(u *widget.UI, r *rect, v View) {
	for _, fact := range v.figures().Facts() {
		style := entry
		if fact.Amiss {
			style = entry.Strong().In(render.RedInk)
		}
		r.CutTop(widget.Gap)
		u.Text(r.CutTop(heading.Leading()), strings.ToUpper(fact.Name), heading.In(render.FaintInk))
		u.Paragraph(r, fact.Value, style)
	}
}

// narrowHull is the lower part of such a unit's narrow sheet.
func narrowHull(u *widget.UI, r *rect, v View) {
	const diagramHeight = 260
	diagram := r.CutTop(diagramHeight)
	doll(u, canvas.Around(diagram.Center(), min(diagram.W, diagramHeight), diagramHeight), v, false)
	facts(u, r, v)
}
