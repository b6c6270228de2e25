package plate

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/game/crowd"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// CrowdWidth is the room that the crowd's meter takes between two plates.
const CrowdWidth = 140

// Crowd is the meter of the spectators' favour.
type Crowd struct {
	crowd.Meter
	Setup *game.Setup
}

// Mood says whom the crowd is with.
func (c Crowd) Mood() string {
	favorite, has := c.Favorite()
	switch {
	case c.Restless:
		return "is restless"
	case has:
		return "is with " + c.nameOf(favorite)
	default:
		return "is divided"
	}
}

// nameOf is a side's one fighter, or else its colour.
func (c Crowd) nameOf(team game.Team) string {
	var names []string
	for _, e := range c.Setup.Entrants {
		if e.Team == team {
			names = append(names, e.Name)
		}
	}
	if len(names) == 1 {
		return names[0]
	}
	return team.String()
}

// Draw draws the meter, with its words if r is as tall as a plate.
func (c Crowd) Draw(u *widget.UI, r rect) {
	const barHeight = 7
	u.Explain(r, c.card)
	if r.H >= Height(0) {
		r = canvas.Around(r.Center(), r.W-widget.Gap, 44)
		u.Text(r.CutTop(16), "THE CROWD", widget.Caption.Centered())
		u.Text(r.CutBottom(18), c.Mood(), widget.Small.Centered().In(widget.Bright))
	}
	bar := canvas.Around(r.Center(), r.W, min(r.H, barHeight))
	shares := make([]float64, len(c.Teams))
	for i, team := range c.Teams {
		shares[i] = c.Share(team)
	}
	for i, part := range bar.Columns(2, shares...) {
		u.Fill(part, 2, render.TeamColor(c.Teams[i]))
	}
}

func (c Crowd) card() widget.Card {
	card := widget.Card{Title: "The crowd " + c.Mood(), Text: crowd.Rule}
	for _, team := range c.Teams {
		var reasons []string
		for deed, points := range c.Favor[team] {
			if points != 0 {
				reasons = append(reasons, fmt.Sprintf("%s %+d", crowd.Deed(deed), points))
			}
		}
		told := cmp.Or(strings.ReplaceAll(strings.Join(reasons, ", "), "-", "−"), "nothing yet")
		card.Add(narrate.Capital(c.nameOf(team)), told, render.TeamText(team))
	}
	return card
}
