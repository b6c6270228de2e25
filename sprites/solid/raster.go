package solid

import "math"

// noFace marks a pixel that shows nothing.
const noFace = -1

// depthBuffer is a mesh seen along one direction, with no perspective.
type depthBuffer struct {
	frame         basis
	width, height int
	// scale is pixels to the unit, and originX and originY are the pixel at which the origin shows.
	scale, originX, originY float64
	// nearest is how far toward the viewer each pixel's face is, and faces which face that is.
	nearest []float32
	faces   []int32
}

// project is a point's pixel, with its distance toward the viewer as Z.
func (b *depthBuffer) project(p Vec) Vec {
	seen := b.frame.measure(p)
	return Vec{b.originX + seen.X*b.scale, b.originY - seen.Y*b.scale, seen.Z}
}

// unproject is the point that shows at the middle of a pixel, at a distance toward the viewer.
func (b *depthBuffer) unproject(x, y int, distance float64) Vec {
	across := (float64(x) + 0.5 - b.originX) / b.scale
	up := (b.originY - float64(y) - 0.5) / b.scale
	return b.frame.place(Vec{across, up, distance})
}

// draw fills the buffer with those of a mesh's faces that are turned toward the viewer.
func (b *depthBuffer) draw(m Mesh) {
	b.nearest = make([]float32, b.width*b.height)
	b.faces = make([]int32, b.width*b.height)
	for i := range b.faces {
		b.nearest[i] = -math.MaxFloat32
		b.faces[i] = noFace
	}
	for i, f := range m.faces {
		if f.normal.dot(b.frame.z) <= 0 {
			continue
		}
		first := b.project(f.corners[0])
		previous := b.project(f.corners[1])
		for _, corner := range f.corners[2:] {
			next := b.project(corner)
			b.triangle(first, previous, next, int32(i))
			previous = next
		}
	}
}

// triangle draws a triangle whose corners have been projected.
func (b *depthBuffer) triangle(p, q, r Vec, face int32) {
	area := (q.X-p.X)*(r.Y-p.Y) - (r.X-p.X)*(q.Y-p.Y)
	if area == 0 {
		return
	}
	left := max(0, int(min(p.X, q.X, r.X)))
	right := min(b.width-1, int(max(p.X, q.X, r.X)))
	top := max(0, int(min(p.Y, q.Y, r.Y)))
	bottom := min(b.height-1, int(max(p.Y, q.Y, r.Y)))
	// A hair of overlap leaves no crack between neighbours.
	const hair = 1e-9
	for y := top; y <= bottom; y++ {
		down := float64(y) + 0.5 - p.Y
		for x := left; x <= right; x++ {
			across := float64(x) + 0.5 - p.X
			towardQ := (across*(r.Y-p.Y) - (r.X-p.X)*down) / area
			towardR := ((q.X-p.X)*down - across*(q.Y-p.Y)) / area
			if towardQ < -hair || towardR < -hair || towardQ+towardR > 1+hair {
				continue
			}
			distance := float32(p.Z + towardQ*(q.Z-p.Z) + towardR*(r.Z-p.Z))
			if i := y*b.width + x; distance > b.nearest[i] {
				b.nearest[i] = distance
				b.faces[i] = face
			}
		}
	}
}

// shadowMap is the mesh as the sun sees it, at so many pixels to the unit, on a square of at most some side.
func shadowMap(m Mesh, sun Vec, scale float64, largestSide int) *depthBuffer {
	b := &depthBuffer{frame: toward(sun)}
	low, high := m.boundsIn(b.frame)
	units := max(high.X-low.X, high.Y-low.Y, 1)
	side := max(2, min(largestSide, int(units*scale)))
	b.width = side
	b.height = side
	b.scale = float64(side-1) / units
	b.originX = -low.X * b.scale
	b.originY = high.Y * b.scale
	b.draw(m)
	return b
}

// hides reports whether anything lies between a point and the buffer's viewer.
func (b *depthBuffer) hides(p Vec) bool {
	// A surface must not shade itself, though its depth is known only to the nearest pixel.
	const slackPixels = 2.5
	seen := b.project(p)
	if seen.X < 0 || seen.Y < 0 || int(seen.X) >= b.width || int(seen.Y) >= b.height {
		return false
	}
	return float64(b.nearest[int(seen.Y)*b.width+int(seen.X)]) > seen.Z+slackPixels/b.scale
}
