// Package sprites draws all the game's art on plain Go images.
//
// 'Mechs are solid models, and all else is signed distance fields. Each picture is computed
// at the pixel size asked for, so it is sharp at any resolution. Images are premultiplied, the
// same arguments always give the same pixels, and nothing is cached here.
//
// Hexes are flat-topped. In a mask of hexsides bit 0 is north and the rest
// follow clockwise: NE, SE, S, SW, NW.
package sprites
