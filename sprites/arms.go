package sprites

// arm draws one arm. The origin is at the side of the torso and +x is outward.
func (m mech) arm(c canvas, side float64, gone Missing) {
	if m.Quad {
		return
	}
	if bySide(side, gone.LeftArm, gone.RightArm) {
		stump(c)
		return
	}
	axes, guns := split(m.gunsAt(bySide(side, LeftArm, RightArm)), func(g Gun) bool { return g.Kind == Hatchet })
	c.plate(box(-4, -4, 10, 5, 2), frame)
	if len(axes) > 0 {
		hatchet(c.at(11, -18))
	}
	switch m.arms {
	case turretArms:
		m.turretArm(c, guns)
	case podArms:
		m.podArm(c.at(14, 0), guns)
	case clawArms:
		m.clawArm(c.at(9, 0), guns)
	default:
		m.forearm(c.at(10.5, 0), guns, bySide(side, m.LeftHand, m.RightHand))
		if side == left && m.has(shield) {
			c.plate(polygon(17, -33, 21.5, -27, 21.5, -7, 17, -3), material{color: steel, bevel: 1.4, lift: 2})
		}
		m.shoulder(c.at(9.5, 1))
	}
}

// stump is the torn socket of a lost arm.
func stump(c canvas) {
	socket := polygon(-3, -7, 4, -6, 2.5, -3, 7, -1, 3.5, 1.5, 6, 5, 2, 5, -3, 8)
	c.plate(socket, material{color: gunmetal.lit(-0.4), bevel: 1})
	c.plate(rod(vec{2, 2}, vec{8, 6}, 0.6), material{color: amber, bevel: 0.5})
	c.haze(disc(3, -1, 1.4), 1.3, ember, 1)
}

func (m mech) forearm(c canvas, guns []Gun, hand bool) {
	c.plate(bar(4.2, -14, 0, 2), frame)
	if hand {
		fist := c.at(-1, -25)
		fist.plate(box(-7, -3.5, -2, 2, 1.5), casing)
		fist.plate(block(5, -7, 3, 1.8), casing)
		for x := -2.4; x < 3; x += 2.4 {
			fist.fill(box(x-0.25, -7, x+0.25, -2.5, 0), ink, 0.75)
		}
	} else {
		m.battery(c.at(0, -16), guns, 15, -16-muzzleLimit)
	}
	c.plate(mirrored(4.2, -24, 6.2, -21, 6.8, -13, 5, -10), m.armour(-0.1, 1.8))
	m.seam(c, bar(6, -19, -19, 0))
	if hand {
		m.battery(c.at(2.5, -11), guns, 12, -11-muzzleLimit)
	}
}

func (m mech) shoulder(c canvas) {
	var pad shape
	mat := m.armour(0.08, 2.6)
	switch m.arms {
	case roundArms:
		pad = bar(10.3, -11.5, 12, 9.5)
		mat = m.shell(0.06, 8)
	case flaredArms:
		pad = polygon(-9, -8, 4, -11, 11, -15, 11, 15, 3, 12, -9, 9)
	default:
		pad = block(10, -11, 12, 3)
	}
	c.plate(pad, mat)
	c.fill(pad.grow(-0.5).within(box(2.6, -20, 5.8, 20, 0)), ivory, 0.85)
	m.seam(c, box(-6, -4.5, 0.5, 5.5, 1))
	m.rivets(c, -4.7, -3.2, -4.7, 4.2)
}

func (m mech) podArm(c canvas, guns []Gun) {
	c.plate(rod(vec{-8, 4}, vec{1, 4}, 3.2), frame)
	m.battery(c.at(0, -19), guns, 14, -19-muzzleLimit)
	pod := mirrored(4.5, -27, 7, -22, 7.5, -6, 5, 6, 2.5, 9).grow(0.5)
	c.plate(pod, m.shell(0.03, 5))
	c.fill(pod.grow(-0.4).within(bar(9, -20, -17, 0)), ivory, 0.85)
	m.vent(c, -2.6, -9, 2.6, 0)
	m.seam(c, bar(7.4, -13, -13, 0))
	c.plate(box(-15, -4, -6, 11, 3), m.armour(-0.05, 1.8))
}

func (m mech) turretArm(c canvas, guns []Gun) {
	racks, barrels := split(guns, Gun.launcher)
	if len(racks) > 0 {
		c = c.at(11, 0)
		m.battery(c.at(0, -8), barrels, 14, 22)
		if m.has(bigRacks) {
			c = c.at(min(1.5, 23.5-m.width), 0).zoomed(1.35)
		}
		m.battery(c.at(0, 9), racks, 16, 30)
		return
	}
	w := min(max(batteryWidth(barrels)/2+1.5, 5.5), 9)
	length := 4 + w*0.9
	c = c.at(w+2.5, 0)
	m.battery(c.at(0, 3-length), barrels, 15, 3-length-muzzleLimit)
	c.plate(block(w, -length, length+1, 2.6), m.armour(0.06, 2))
	c.fill(bar(w-0.3, 3.5-length, 6.3-length, 0), ivory, 0.85)
	m.vent(c, 3-w, 1, w-3, length-2.5)
}

func (m mech) clawArm(c canvas, guns []Gun) {
	c.plate(rod(vec{-2, 4}, vec{2, -12}, 4), frame)
	m.battery(c.at(0, -18), guns, 9, 20)
	pincer := polygon(3, -20, 9.5, -20, 10, -32, 3, -45, 5.2, -32)
	for _, side := range bothSides {
		c.side(side).plate(pincer, material{color: steel, bevel: 1.4, lift: 2})
	}
	c.plate(mirrored(7, -27, 10, -22, 8.5, -11, 4, -6), m.armour(0.04, 2.4))
	c.fill(bar(8.6, -21, -18, 0), ivory, 0.85)
	c.plate(box(-9, -3, 5, 12, 5), m.shell(0, 5))
}
