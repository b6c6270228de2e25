package sprites

// hullOutlines holds the right half of each hull as x, y pairs: x as a share
// of the width, y of the nose (negative) or the tail.
var hullOutlines = [...][]float64{
	slab:   {0.36, -1, 0.46, -0.82, 0.9, -0.82, 1, -0.55, 1, 0.62, 0.8, 1},
	wedge:  {0.22, -1, 0.48, -0.74, 1, -0.42, 1, 0.45, 0.58, 1},
	barrel: {0.35, -1, 0.78, -0.8, 1, -0.32, 1, 0.35, 0.8, 0.82, 0.4, 1},
	egg:    {0.2, -1, 0.52, -0.82, 0.85, -0.4, 1, 0.08, 0.9, 0.62, 0.5, 1},
	bullet: {0.2, -1, 0.44, -0.86, 0.58, -0.58, 0.6, -0.34, 1, -0.24, 1, 0.72, 0.74, 1},
	crab:   {0.38, -1, 0.82, -0.72, 1, -0.1, 0.92, 0.42, 0.45, 1},
}

func (m mech) hullShape() shape {
	if m.hull == drum {
		return disc(0, 0, m.width)
	}
	const rounding = 1.5
	unit := hullOutlines[m.hull]
	xy := make([]float64, len(unit))
	for i := 0; i < len(unit); i += 2 {
		length := m.tail
		if unit[i+1] < 0 {
			length = m.nose
		}
		xy[i] = unit[i] * (m.width - rounding)
		xy[i+1] = unit[i+1] * (length - rounding)
	}
	return mirrored(xy...).grow(rounding)
}

// body draws the torso's armour.
func (m mech) body(c canvas) {
	hull := m.hullShape()
	switch m.hull {
	case drum:
		c.plate(hull, m.shell(-0.1, 7))
		c.plate(hull.grow(-5), m.shell(0.05, 16))
		m.seam(c, disc(0, 0, 8))
		c.fill(bar(2, 0, m.width-5, 0), ivory, 0.85)
	case egg, bullet, crab:
		m.fuselage(c, hull)
	default:
		m.chest(c, hull)
	}
}

// chest armours an upright 'Mech: two side torsos and a raised centre.
func (m mech) chest(c canvas, hull shape) {
	c.plate(hull, m.armour(-0.35, 2))
	inner := m.width * 0.38
	for _, side := range bothSides {
		s := c.side(side)
		s.plate(hull.within(box(inner, -50, 50, m.tail*0.4, 0)), m.armour(-0.03, 2.6))
		m.vent(s, inner+1.5, m.tail*0.4+1.8, m.width*0.72, m.tail*0.8)
		m.seam(s, box(inner+4, -m.nose*0.3, m.width-4.5, m.tail*0.4-4.2, 0.8))
		m.rivets(s, inner+5.3, -m.nose*0.3+1.3, m.width-5.8, -m.nose*0.3+1.3)
	}
	centre := mirrored(inner*0.55, -m.nose-1, inner+0.5, -m.nose*0.6, inner+0.5, m.tail*0.45, inner*0.65, m.tail+0.5)
	c.plate(centre, m.armour(0.06, 2.2))
	m.spine(c, 6, m.tail-2)
}

// fuselage armours a 'Mech whose body is slung forward like an aircraft's.
func (m mech) fuselage(c canvas, hull shape) {
	c.plate(hull, m.shell(-0.08, 8))
	inner := m.width * 0.42
	for _, side := range bothSides {
		s := c.side(side)
		s.plate(hull.within(box(inner+1.5, -m.nose*0.2, 50, m.tail*0.72, 0)), m.armour(-0.06, 2))
		m.vent(s, inner+4, m.tail*0.15, m.width*0.8, m.tail*0.52)
		m.seam(s, rod(vec{0, -m.nose * 0.5}, vec{m.width * 0.54, -m.nose * 0.42}, 0))
	}
	centre := mirrored(inner*0.55, -m.nose*0.42, inner, -m.nose*0.2, inner, m.tail*0.7, inner*0.6, m.tail+1)
	c.plate(centre, m.armour(0.1, 2.2))
	m.spine(c, -m.nose*0.24, m.tail*0.45)
	m.vent(c, -inner*0.45, m.tail*0.55, inner*0.45, m.tail-2)
}

// spine paints the centre line: a stripe, or chevrons on a Clan machine.
func (m mech) spine(c canvas, y0, y1 float64) {
	if !m.Clan {
		c.fill(bar(1.7, y0, y1, 0), ivory, 0.85)
		return
	}
	for y := y0; y < y1-4; y += 4.5 {
		c.fill(polygon(0, y, 4.2, y+3, 4.2, y+5.2, 0, y+2.2, -4.2, y+5.2, -4.2, y+3), ivory, 0.9)
	}
}

// backpack draws what hangs behind the torso: jump jets or a radiator.
func (m mech) backpack(c canvas) {
	for _, side := range bothSides {
		s := c.side(side).at(m.width*0.42, m.tail)
		if m.has(wings) {
			s.plate(polygon(0, -6, 9, -8, 19, 13, 14, 14, 2, 4), m.armour(-0.08, 1.6))
			s.fill(polygon(16.2, 8, 18.4, 12.6, 14.2, 13.4, 11.4, 11), ivory, 0.85)
		}
		if m.Jets {
			s.plate(bar(4.4, -6, 5, 2), frame)
			s.plate(disc(0, 4.5, 4.4), material{color: steel.lit(-0.2), bevel: 1.4, lift: 1.5})
			s.fill(disc(0, 4.5, 2.9), ink, 1)
			s.haze(disc(0, 4.5, 1.4), 1.2, ember, 0.95)
		}
	}
	if !m.Jets {
		c.plate(block(m.width*0.52, m.tail-6, m.tail+5.5, 2), casing)
		m.vent(c, -m.width*0.38, m.tail+0.8, m.width*0.38, m.tail+4.3)
	}
}

// buriedGuns draws the small torso weapons, whose muzzles show past the armour.
func (m mech) buriedGuns(c canvas) {
	hull := m.hullShape()
	mounts := [...]struct {
		place Place
		x     float64
	}{{LeftTorso, -m.width * 0.68}, {RightTorso, m.width * 0.68}, {Center, 0}}
	for _, mount := range mounts {
		_, guns := split(m.gunsAt(mount.place), Gun.bulky)
		// Step back from the nose until the hull is met.
		front := -m.nose
		for front < 0 && hull.dist(vec{mount.x, front}) > 0 {
			front++
		}
		if mount.place == Center && m.head == saucer {
			front -= 12
		}
		m.battery(c.at(mount.x, front+6), guns, 12, min(15, front+6-muzzleLimit))
	}
}

// roofFittings draws the big torso weapons and the fittings that ride on the armour.
func (m mech) roofFittings(c canvas) {
	for _, side := range bothSides {
		s := c.side(side)
		guns, _ := split(m.gunsAt(bySide(side, LeftTorso, RightTorso)), Gun.bulky)
		m.roofGuns(s.at(max(m.width*0.8, 14), 0), guns)
		if m.has(baffles) {
			s.plate(polygon(10, -15, 13, -12, 13.5, 9, 10, 6), material{color: ivory.lit(-0.1), bevel: 1, lift: 2.5})
		}
		// At map size aerials would pass for guns and muddle which end is the front.
		if m.has(aerials) && m.detailed {
			s.fill(rod(vec{5, m.tail * 0.5}, vec{9, m.tail + 9}, 0.5), ink, 0.9)
			s.fill(rod(vec{5, m.tail * 0.5}, vec{9, m.tail + 9}, 0.15), steel, 0.9)
			s.plate(disc(5, m.tail*0.5, 1.6), frame)
		}
	}
	centre, _ := split(m.gunsAt(Center), Gun.bulky)
	m.roofGuns(c.at(0, 10).zoomed(0.85), centre)
	if m.has(searchlight) {
		lamp := c.at(-m.width*0.8, -3)
		lamp.plate(block(5.5, -6, 6, 1.5), casing)
		lamp.plate(bar(4.4, -8, -3, 1.5), material{color: hexColor(0xfff2b0), bevel: 2, curved: true, gloss: 1})
	}
	if m.has(radar) {
		c.plate(mirrored(3, 4, 17, 8, 17, 12, 3, 11), material{color: steel, bevel: 1.3, lift: 3})
		c.plate(disc(0, 8, 3), frame)
	}
}

// roofGuns mounts weapons on top of the torso, each in a housing.
func (m mech) roofGuns(c canvas, guns []Gun) {
	racks, barrels := split(guns, Gun.launcher)
	if len(barrels) > 0 {
		w := min(batteryWidth(barrels), 17)/2 + 2
		// The biggest cannon get a great hump of armour.
		front := -6 - w - max(w-7.5, 0)*4
		m.battery(c.at(0, -6), barrels, 17, 38)
		c.plate(block(w, front, 8+w, 2.2), m.armour(0.16, 2.2))
		m.vent(c, -w+3.2, w-1, w-3.2, w+4.5)
		c.fill(bar(w-0.3, front+4.5, front+7, 0), ivory, 0.85)
		m.rivets(c, -w+3.2, front+9.5, w-3.2, front+9.5)
		m.seam(c, bar(w-3, front+12, w-3, 0.5))
		c = c.at(0, 9).zoomed(0.8)
	}
	if m.has(bigRacks) {
		c = c.at(2, 0).zoomed(1.2)
	}
	m.battery(c.at(0, 8), racks, 19, 30)
}
