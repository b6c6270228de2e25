package life

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/sprites"
	"mechduel/ui/widget"
)

// The teams whose colours a portrait takes, where it has no paint of its own.
const (
	playerTeam   game.Team = 0
	opponentTeam game.Team = 1
	dealerTeam   game.Team = 7
)

// DrawFace draws the face of the player, or of anybody else in a career, as the years and the player have left it.
func DrawFace(u *widget.UI, r rect, c *career.Career, name string) {
	const greyingAge = 35
	sitter := sprites.Sitter{Name: name}
	paint := c.Livery().OrSide(int(dealerTeam))
	if name == career.You {
		sitter = sprites.Sitter{Name: c.Warrior.Name, Old: c.Age() >= greyingAge}
		sitter.Scarred = c.Warrior.Traits&rules.Injuries != 0
		paint = c.Livery().OrSide(int(playerTeam))
	}
	if p := c.Person(name); p != nil {
		sitter.Old = c.AgeOf(p) >= greyingAge
		sitter.Scarred = p.Memory.Savaged > 0
		sitter.Mood = map[career.Feeling]int{career.Friendly: 1, career.Bitter: -1, career.Sworn: -1}[c.FeelingOf(p)]
		paint = c.LiveryOf(p.Fighter).OrSide(int(opponentTeam))
	}
	sitter.Jacket, sitter.Trim = paint.Main.RGBA(), paint.Trim.RGBA()
	render.Face(u.Canvas, r, sitter)
}

// face draws somebody's at the left of r, and cuts it off r.
func (s *Screen) face(u *widget.UI, r *rect, name string) {
	DrawFace(u, r.CutLeft(r.H).Inset(3, 3), s.career, name)
	r.CutLeft(widget.Gap + 2)
}

// nameOf is a rival's name, or the player's.
func (s *Screen) nameOf(name string) string {
	if name == career.You {
		return s.career.Warrior.Name
	}
	return name
}

// ridePortrait is one of the player's 'Mechs, with its damage.
func (s *Screen) ridePortrait(ride career.Ride) render.Portrait {
	portrait := render.PortraitOf(&s.career.Machine(ride).Mech, playerTeam)
	portrait.Paint = s.career.PaintOf(ride)
	return portrait
}

func (s *Screen) fighterPortrait(f career.Fighter) render.Portrait {
	c := s.career
	return render.Portrait{Design: c.Design(f.Model), Team: opponentTeam, Paint: c.LiveryOf(f), FacesLeft: true}
}

// cutPortrait draws a 'Mech at the left of r, and cuts it off r.
func cutPortrait(u *widget.UI, r *rect, p render.Portrait) {
	p.Draw(u.Canvas, r.CutLeft(r.H))
	r.CutLeft(widget.Gap)
}

func crest(u *widget.UI, r *rect, stable string) {
	render.Crest(u.Canvas, r.CutLeft(r.H).Center(), r.H-widget.Gap, stable)
	r.CutLeft(widget.Margin)
}

func nameAndTons(d *rules.Design) string { return fmt.Sprintf("%s · %d t", d.Name(), d.Tons) }

func skillsOf(p rules.Pilot) string {
	text := fmt.Sprintf("Gunnery %d, Piloting %d", p.Gunnery, p.Piloting)
	if p.Traits != 0 {
		text += ", " + p.Traits.String()
	}
	return text
}
