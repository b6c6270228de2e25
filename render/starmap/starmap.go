// Package starmap draws a campaign's worlds, as one side knows them.
package starmap

import (
	"math"

	"mechduel/game/campaign"
	"mechduel/render"
	"mechduel/render/canvas"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

var (
	space   = canvas.RGB(0x080b12)
	ink     = canvas.RGB(0xdfe4ee)
	unheld  = canvas.RGB(0x8a93a3)
	chosen  = canvas.RGB(0xf2a833)
	hostile = canvas.RGB(0xff7d66)
)

// Camera is the part of the map that shows. Its zero value shows all.
type Camera struct {
	// Center is in parsecs. Zoom multiplies the scale at which all would fit.
	Center pt
	Zoom   float64
}

// mostZoom is the nearest that the camera comes.
const mostZoom = 4

// Map is one picture of a campaign.
type Map struct {
	Campaign *campaign.Campaign
	Bounds   rect
	Camera   Camera
	// Selected and Pointed may be NoWorld.
	Selected, Pointed campaign.WorldID
	// Labels has a few characters for each world that has forces to show.
	Labels map[campaign.WorldID]Label
	// Battles lists the worlds where one waits.
	Battles []campaign.WorldID
}

// Label is the forces on a world: the viewer's own, and what it knows of others'.
type Label struct {
	Own, Others string
	HasShips    bool
}

// reach is how far the farthest world is from the middle, across or down, in parsecs.
func (m *Map) reach() float64 {
	reach := 1
	for _, w := range m.Campaign.Worlds {
		reach = max(reach, w.X, -w.X, w.Y, -w.Y)
	}
	return float64(reach)
}

// scale is in units to the parsec.
func (m *Map) scale() float64 {
	const margin = 30
	return max(1, m.Camera.Zoom) * max(margin, min(m.Bounds.W, m.Bounds.H)/2-margin) / m.reach()
}

func (m *Map) place(parsecs pt) pt {
	return m.Bounds.Center().Add(parsecs.Sub(m.Camera.Center).Mul(m.scale()))
}

func position(w *campaign.World) pt { return pt{X: float64(w.X), Y: float64(w.Y)} }

// At is where a world is drawn.
func (m *Map) At(id campaign.WorldID) pt { return m.place(position(&m.Campaign.Worlds[id])) }

// Under is the world that a click at a point would choose, or NoWorld.
func (m *Map) Under(p pt) campaign.WorldID {
	nearest, least := campaign.NoWorld, 34.0
	for id := range campaign.WorldID(len(m.Campaign.Worlds)) {
		if distance := m.At(id).Sub(p).Len(); distance < least && m.Bounds.Contains(p) {
			nearest, least = id, distance
		}
	}
	return nearest
}

// Toward is the world that lies next from one in some direction, or the same if there is none.
func (m *Map) Toward(from campaign.WorldID, direction pt) campaign.WorldID {
	best, least := from, math.Inf(1)
	for id := range campaign.WorldID(len(m.Campaign.Worlds)) {
		way := m.At(id).Sub(m.At(from))
		along := way.X*direction.X + way.Y*direction.Y
		across := math.Abs(way.X*direction.Y - way.Y*direction.X)
		if along > across/2 && along+2*across < least {
			best, least = id, along+2*across
		}
	}
	return best
}

// Steered is the camera after a drag of some units, and a zoom by some factor.
func (m *Map) Steered(drag pt, factor float64) Camera {
	next := Camera{Center: m.Camera.Center.Sub(drag.Mul(1 / m.scale()))}
	next.Zoom = max(1, min(mostZoom, max(1, m.Camera.Zoom)*factor))
	room := m.reach() * (1 - 1/next.Zoom)
	next.Center = pt{X: max(-room, min(room, next.Center.X)), Y: max(-room, min(room, next.Center.Y))}
	return next
}

// Showing is the camera moved to have a world in view.
func (m *Map) Showing(id campaign.WorldID) Camera {
	const margin = 40
	if m.Bounds.Inset(margin, margin).Contains(m.At(id)) {
		return m.Camera
	}
	return m.Steered(m.Bounds.Center().Sub(m.At(id)), 1)
}

// Color is that of a side's worlds.
func Color(side campaign.SideID) canvas.Color {
	if side < 0 {
		return unheld
	}
	return render.TeamText(side.Team())
}

// Draw draws the map.
func (m *Map) Draw(c *canvas.Canvas) {
	c.Clipped(m.Bounds, func() {
		m.drawSpace(c)
		m.drawRoutes(c)
		m.drawMoves(c)
		for id := range campaign.WorldID(len(m.Campaign.Worlds)) {
			m.drawWorld(c, id)
		}
		m.drawNames(c)
	})
}
