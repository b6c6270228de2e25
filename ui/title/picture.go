package title

import (
	"math"
	"slices"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// picture is a moment of a duel in the stadium, as the Broadcast view shows one.
type picture struct {
	arena render.Arena
	state game.State
	log   []game.Record
	show  render.Show
	// waited is set once a frame has gone by without the picture.
	waited bool
}

const shooter, target game.UnitID = 0, 1

func newPicture(designs *roster.Roster) *picture {
	p := &picture{}
	p.arena.Tilt(true)
	p.arena.Unlabelled = true
	p.state.Board = stadium()
	place := func(model string, team game.Team, at maps.Hex, facing maps.Facing) {
		mech := rules.NewMech(designs.Find(model), rules.DefaultPilot())
		mech.At.Hex = at
		mech.Facing = facing
		p.state.Units = append(p.state.Units, game.Unit{Mech: mech, Team: team})
	}
	place("WHM-6R", 0, maps.Hex{Col: 13, Row: 6}, 2)
	place("MAD-3R", 1, maps.Hex{Col: 19, Row: 6}, 4)
	p.stageShot()
	return p
}

// stadium has some of its walls and pylons up.
func stadium() maps.Board {
	board := maps.Board{Sheet: maps.BuiltIn("steiner")}
	for _, kind := range []maps.Terrain{maps.Wall, maps.Pylon} {
		for _, group := range []int16{2, 4} {
			for _, h := range board.Group(kind, group) {
				cell := board.At(h)
				cell.Raised = true
				board.Set(h, cell)
			}
		}
	}
	return board
}

// stageShot stops the show just as a PPC's bolt lands, after an exchange that has left its marks.
func (p *picture) stageShot() {
	const landing = 14 // ticks
	between := game.Between{Unit: shooter, Target: target}
	shot := game.Shot{Between: between, Weapon: "PPC", Hit: true}
	shot.Need = 7
	shot.Dice = rules.Roll{5, 4}
	isPPC := func(m rules.Mount) bool { return m.Family == rules.PPC }
	shot.Mount = slices.IndexFunc(p.state.Units[shooter].Design.Mounts, isPPC)
	damage := game.Damaged{Of: game.Of{Unit: target}, Impact: rules.Impact{Location: rules.RT, Armor: 10}}
	p.show = render.NewShow(&p.state, []game.Record{{Event: shot}, {Event: damage}}, false)
	p.show.Advance(landing)
	for _, earlier := range []game.Event{game.Shot{Between: between}, damage, damage, damage} {
		p.log = append(p.log, game.Record{Event: earlier})
	}
}

func (p *picture) draw(u *widget.UI, r rect) {
	const hexesAcross = 10
	if u.Late != nil && !p.waited {
		// In a window, the menu does not wait for the art.
		p.waited = true
		u.Unsettled = true
		return
	}
	u.Clipped(r, func() {
		p.arena.Survey(r, &p.state.Board)
		p.arena.CloseUp(maps.Hex{Col: 16, Row: 3}, r.W/hexesAcross/1.5)
		p.arena.Scar(&p.state, p.log, len(p.log))
		p.arena.Ground(u.Canvas, r, &p.state.Board)
		p.arena.Units(u.Canvas, p.state.Units, &p.show)
		fadeIn(u, r.CutLeft(r.W/6))
	})
}

// fadeIn blends the picture's left edge into the backdrop.
func fadeIn(u *widget.UI, r rect) {
	const strips = 40
	for i, strip := range r.Split(0, strips) {
		u.Fill(strip, 0, canvas.Fade(widget.Backdrop, math.Pow(1-float64(i)/strips, 1.6)))
	}
}
