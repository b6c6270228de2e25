// Package film makes pictures of a duel to be shared: its highlight as a GIF, and all of it as one web page.
// It needs no window, and may run on any goroutine.
package film

import (
	"fmt"
	"image"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/game/task"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/render/terrain"
)

// Progress is told how much of the work is done, from 0 to 1.
type Progress func(share float64)

// studio draws a duel's turns in the Broadcast view.
type studio struct {
	duel   *game.Duel
	size   image.Point
	canvas *canvas.Canvas
	raster canvas.Rasterizer
	arena  render.Arena
}

func newStudio(d *game.Duel, size image.Point) *studio {
	st := &studio{duel: d, size: size, canvas: canvas.New()}
	st.arena.Tilt(true)
	st.arena.Crowded = d.State().Rules().Battle
	return st
}

// scene is one turn, staged.
type scene struct {
	turn          int
	before, after *game.Duel
	show          render.Show
}

func (st *studio) stage(turn int) *scene {
	sc := &scene{turn: turn, before: st.duel.Until(turn), after: st.duel.Until(turn + 1)}
	sc.show = render.NewShow(sc.before.State(), review.Events(st.duel, turn), false)
	return sc
}

// ticks is how long the scene plays.
func (sc *scene) ticks() (count int) {
	for show := sc.show; show.Playing(); show.Advance(1) {
		count++
	}
	return count
}

// frame points the camera at where the units stand in some states.
func (st *studio) frame(view canvas.Rect, states ...*game.State) {
	var fighters []maps.Position
	for _, s := range states {
		for i := range s.Units {
			if u := &s.Units[i]; u.Placed() && !u.Why.LeavesMap() && (states[0].Units[i].Out == "" || len(s.Units) == 2) {
				fighters = append(fighters, u.At)
			}
		}
	}
	last := states[len(states)-1]
	st.arena.Floor = 0
	for _, at := range fighters {
		st.arena.Floor = max(st.arena.Floor, terrain.FloorOf(last.Board.Sheet, at.Level))
	}
	st.arena.Survey(view, &last.Board)
	st.arena.FrameFight(fighters, false)
	st.arena.Watch(fighters)
}

// begin starts a picture, and gives its room.
func (st *studio) begin() canvas.Rect {
	task.Yield()
	st.canvas.Reset(st.size, 1)
	st.canvas.Fill(st.canvas.Bounds(), 0, render.Night)
	return st.canvas.Bounds()
}

// drawScene draws a scene as far as its show has got.
func (st *studio) drawScene(view canvas.Rect, sc *scene) {
	s := sc.after.State()
	log := sc.after.Log()
	board := sc.show.Board(&s.Board)
	st.canvas.Clipped(view, func() {
		st.arena.Scar(s, log, len(log)-sc.show.Untold())
		st.arena.Survey(view, board)
		st.arena.Ground(st.canvas, view, board)
		st.arena.Units(st.canvas, s.Units, &sc.show)
	})
}

// Title says who fought: "Red against Blue".
func Title(setup *game.Setup) string {
	var sides []string
	for _, team := range setup.Teams() {
		sides = append(sides, narrate.Side(setup, team))
	}
	return strings.Join(sides, " against ")
}

func turnOf(turn, turns int) string { return fmt.Sprintf("Turn %d of %d", turn, turns) }
