package prop

import "mechduel/sprites/solid"

var armorPlate = paint(0x8d95a8)

// The radii of a wall's hex and of a pylon.
const wallRadius, pylonRadius = 0.99, 0.46

func (b *builder) wallCourse() {
	b.mesh.Lathe(6, shaded(armorPlate, 0.82), tier(-overlap, wallRadius), tier(Level, wallRadius))
	b.onFronts(func(face *solid.Mesh) {
		for _, x := range []float64{-0.22, 0.22} {
			face.Box(solid.V(x, -overlap, -overlap), solid.V(0.07, Level+overlap, 0.02), shaded(armorPlate, 0.66))
		}
	})
}

// capped adds the top level of something that rises from the floor, with its warning stripe.
func (b *builder) capped(sides int, radius float64) {
	b.mesh.Lathe(sides, shaded(armorPlate, 0.82), tier(-overlap, radius), tier(0.35*Level, radius))
	b.mesh.Lathe(sides, warning, tier(0.35*Level, radius), tier(0.6*Level, radius))
	b.mesh.Lathe(sides, armorPlate, tier(0.6*Level, radius), tier(0.85*Level, radius), tier(Level, radius-0.1),
		tier(Level, 0))
}

func (b *builder) wallCap() { b.capped(6, wallRadius) }

// wallPlate is a wall that lies flush with the floor.
func (b *builder) wallPlate() {
	b.mesh.Lathe(6, darkSteel, tier(0.01, 0.95), tier(0.01, 0))
	b.mesh.Lathe(6, shaded(armorPlate, 0.88), tier(0.01, 0.89), tier(0.05, 0.84), tier(0.05, 0))
}

func (b *builder) pylonCourse() {
	b.mesh.Lathe(8, shaded(armorPlate, 0.82), tier(-overlap, pylonRadius), tier(Level, pylonRadius))
}

func (b *builder) pylonCap() { b.capped(8, pylonRadius) }

func (b *builder) pylonSocket() {
	b.mesh.Lathe(8, darkSteel, tier(0, 0.68), tier(0.1, 0.62), tier(0.1, 0))
	b.mesh.Lathe(8, armorPlate, tier(0.1, pylonRadius), tier(0.13, pylonRadius-0.05), tier(0.13, 0))
}

// barrier is the strip of light along the top of the arena's wall.
func (b *builder) barrier() { b.alongSide(b.Side, block(1.03, 0.06, 0.06, light(0x4aa8ff))) }

// seats is one hex of the stands, with its spectators.
func (b *builder) seats() {
	b.slab()
	for _, at := range b.spots(int(b.Size), 0.74) {
		shirt := b.oneOf(paint(0xd9502e), paint(0x2f8fe8), paint(0xe3bd2e), paint(0xd8dce2), paint(0x6a7388))
		height := b.between(0.16, 0.22)
		fan := lathed(5, shirt, tier(0, 0.075), tier(height, 0.055), tier(height, 0))
		skin := shaded(paint(0xe0b08a), b.between(0.5, 1.05))
		fan.Lathe(5, skin, tier(height, 0.04), tier(height+0.07, 0.045), tier(height+0.1, 0))
		b.mesh.Add(fan.Moved(at))
	}
}

func (b *builder) beacon() {
	at := solid.V(0.55, 0, -0.35)
	b.mesh.Add(drum(0.75, 0.04, steel).Moved(at))
	b.mesh.Add(drum(0.16, 0.09, light(0xff6a3c)).Moved(at.Add(solid.V(0, 0.75, 0))))
}

func (b *builder) mines() {
	for _, at := range b.spots(4, 0.5) {
		mine := lathed(8, paint(0x4d5540), tier(0, 0.2), tier(0.07, 0.2), tier(0.12, 0.1), tier(0.12, 0))
		mine.Add(drum(0.16, 0.055, light(0xff4a38)))
		b.mesh.Add(mine.Moved(at))
	}
}

// limb is one that has been shot off.
func (b *builder) limb() {
	elbow := solid.V(0, 0.17, 0.2)
	arm := rod(solid.V(-0.55, 0.17, 0), elbow, 0.3, steel)
	arm.Add(rod(elbow, solid.V(0.55, 0.17, -0.05), 0.34, shaded(steel, 0.8)))
	arm.Add(drum(0.36, 0.15, darkSteel).Moved(solid.V(0, 0, 0.2)))
	arm.Add(rod(solid.V(0.55, 0.15, -0.05), solid.V(0.78, 0.12, -0.14), 0.2, tar))
	b.put(solid.Vec{}, arm)
}

// shards is armor that has been shot away, in the colour of the 'Mech that lost it.
func (b *builder) shards() {
	for _, at := range b.spots(4, 0.7) {
		shard := block(b.between(0.08, 0.2), 0.05, b.between(0.07, 0.14), b.oneOf(b.own(0.9), darkSteel))
		b.put(at.Mul(b.between(0.7, 1.1)).Add(solid.V(0, 0.03, 0)), shard.Tipped(b.between(-0.6, 0.6)))
	}
}
