// Package solid draws flat-shaded solids on plain Go images, with a depth buffer, a sun and its shadows.
//
// X runs to the right, Y up, and Z toward the viewer. The same arguments always give the same pixels.
package solid

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float64 }

// V is the vector with some coordinates.
func V(x, y, z float64) Vec { return Vec{X: x, Y: y, Z: z} }

// Add is a moved by b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub is the way from b to a.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Mul is a scaled.
func (a Vec) Mul(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }

// Times is a scaled along each axis by b.
func (a Vec) Times(b Vec) Vec { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }

// Lerp is the point a share t of the way from a to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.Add(b.Sub(a).Mul(t)) }

func (a Vec) dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

func (a Vec) cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

func (a Vec) unit() Vec {
	length := math.Sqrt(a.dot(a))
	if length == 0 {
		return a
	}
	return a.Mul(1 / length)
}

// basis is three directions at right angles.
type basis struct{ x, y, z Vec }

// toward is the basis whose z points in a direction, and whose x is as near to the right as it can be.
func toward(direction Vec) basis {
	z := direction.unit()
	right := Vec{X: 1}
	if math.Abs(z.X) > 0.9 {
		right = Vec{Z: 1}
	}
	x := right.Sub(z.Mul(right.dot(z))).unit()
	return basis{x: x, y: z.cross(x), z: z}
}

// measure is a point's coordinates in the basis.
func (b basis) measure(p Vec) Vec { return Vec{p.dot(b.x), p.dot(b.y), p.dot(b.z)} }

// place is the point that has some coordinates in the basis.
func (b basis) place(p Vec) Vec { return b.x.Mul(p.X).Add(b.y.Mul(p.Y)).Add(b.z.Mul(p.Z)) }
