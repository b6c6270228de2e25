package setup

import (
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// page is the room on a screen that has a title, buttons at its foot, and a record sheet at its right.
type page struct {
	main rect
	// side is for the record sheet. A compact layout has no room for one there.
	side rect
	// status is for a few words near the buttons.
	status rect
}

func layOutPage(u *widget.UI, title string, buttons ...widget.Action) page {
	const footerHeight = widget.Row + 2*widget.Gap
	p := page{main: u.Bounds().Inset(widget.Margin, widget.Margin)}
	if u.Compact() {
		p.main = u.Bounds().Inset(widget.Gap, widget.Gap)
	} else {
		p.side = p.main.CutRight(sheet.Width)
		p.main.CutRight(widget.Margin)
	}
	heading := p.main.CutTop(widget.Row)
	p.main.CutTop(widget.Gap)
	const statusWidth = 150
	if u.Compact() {
		p.status = heading.CutRight(min(statusWidth, heading.W-u.Measure(title, widget.Label)-widget.Margin))
		footer := p.main.CutBottom(u.ToolbarsHeight(p.main.W, footerHeight, buttons...))
		u.Toolbars(&footer, footerHeight, widget.Centered(buttons)...)
	} else {
		p.status = p.main.CutBottom(footerHeight)
		u.Trailing(&p.status, buttons...)
		if p.status.W < statusWidth/2 {
			p.status = heading.CutRight(statusWidth / 2)
		}
	}
	p.main.CutBottom(widget.Gap + 2)
	style := widget.Heading
	if u.Measure(title, style) > heading.W {
		style = widget.Label
	}
	u.Text(heading, title, style)
	return p
}
