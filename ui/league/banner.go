package league

import (
	"fmt"
	"strings"

	"mechduel/game/league"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

var titleStyle = canvas.Style{Size: 32, Bold: true, Color: widget.Bright}

// drawBanner has the league's name, how far it has got, and who leads. It cuts that off r.
func (v view) drawBanner(r *rect) {
	const wideHeight = 104
	height := float64(wideHeight)
	if v.u.Compact() {
		height = v.u.Row() + 2*widget.Gap
	}
	banner := r.CutTop(height)
	render.Skyline(v.u.Canvas, banner)
	v.u.Fill(banner, 0, canvas.Fade(widget.Backdrop, 0.55))
	if v.u.Compact() {
		v.drawCompactBanner(banner.Inset(widget.Margin, widget.Gap))
		return
	}
	banner = banner.Inset(2*widget.Margin, widget.Margin)
	v.drawLeader(&banner)
	v.drawProgress(&banner)
	v.u.Text(banner.CutTop(banner.H*0.6), v.Name, titleStyle)
	v.u.Flow(&banner, v.Describe(), widget.Label)
	banner.CutLeft(widget.Margin)
	words, bad := v.whereKept()
	v.u.Text(banner, words, widget.Label.In(statusColor(bad)))
}

func (v view) drawCompactBanner(r rect) {
	v.u.Trailing(&r, widget.NewAction("Menu", widget.Escape, v.showMenu))
	status, bad := v.whereKept()
	if !bad {
		status = strings.TrimSuffix(v.Progress()+" · "+status, " · ")
	}
	drawTwoLines(v.u, r, v.Name, widget.Label, status, widget.Small.In(statusColor(bad)))
}

func statusColor(bad bool) canvas.Color {
	if bad {
		return widget.Bad
	}
	return widget.Accent
}

// cutTile draws a panel at the right of the banner, and returns the room inside it.
func (v view) cutTile(r *rect, width float64) rect {
	tile := r.CutRight(width)
	r.CutRight(widget.Gap)
	v.u.Fill(tile, widget.Corner, canvas.Fade(widget.Backdrop, 0.82))
	return tile.Inset(widget.Margin, widget.Gap)
}

func (v view) drawProgress(r *rect) {
	const width = 190
	if !v.Begun() || v.Over() {
		return
	}
	decided, all := v.decided()
	tile := v.cutTile(r, width)
	v.u.Text(tile.CutBottom(widget.Small.Leading()), fmt.Sprintf("%d of %d fixtures decided", decided, all), widget.Small)
	bar := tile.CutBottom(widget.Margin).Inset(0, widget.Gap/2)
	v.u.Fill(bar, widget.Gap/2, widget.Lit)
	bar.W *= float64(decided) / float64(all)
	v.u.Fill(bar, widget.Gap/2, widget.Accent)
	v.u.Text(tile, v.Progress(), widget.Heading)
}

// decided counts the fixtures that are not byes, with those that a Swiss league has yet to draw.
func (now snapshot) decided() (decided, all int) {
	for _, f := range now.Fixtures {
		if !f.Bye {
			all++
		}
		if f.Result != nil {
			decided++
		}
	}
	stillIn := 0
	for _, m := range now.Members {
		if !m.Withdrawn {
			stillIn++
		}
	}
	return decided, all + (now.Rounds()-now.RoundsDrawn())*(stillIn/2)
}

func (v view) drawLeader(r *rect) {
	const width = 290
	decided, _ := v.decided()
	caption := "CHAMPION"
	switch {
	case v.Over():
	case decided == 0 || v.Format == league.Knockout:
		return
	default:
		caption = "LEADER"
	}
	leader := v.table.Standings[0]
	tile := v.cutTile(r, width)
	portrait := tile.CutRight(tile.H).Inset(-widget.Gap, -widget.Gap)
	if v.Over() {
		render.Glow(v.u.Canvas, portrait.Center(), 1.6*portrait.H, canvas.Fade(widget.Accent, 0.5))
	}
	drawPortrait(v.u, portrait, leader.Member, league.Blue)
	v.u.Text(tile.CutTop(widget.Caption.Leading()), caption, widget.Caption.In(widget.Accent))
	v.u.Text(tile.CutBottom(widget.Small.Leading()), leader.Design.Name(), widget.Small)
	v.u.Text(tile, leader.Name, fitted(v.u, leader.Name, tile.W, widget.Heading))
}
