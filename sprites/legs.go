package sprites

// Legs are darker than the torso so that they sit below it.
const legTone = -0.4

func (m mech) legs(c canvas) {
	if m.Quad {
		m.quadLegs(c)
		return
	}
	for _, side := range bothSides {
		// One foot leads, which reads as a stride.
		leg := c.side(side).at(0, bySide(side, -2.5, 2.5))
		if m.has(birdLegs) {
			m.birdLeg(leg.at(m.width*0.3+14, 0).turned(0.1), side)
		} else {
			m.manLeg(leg.at(m.width*0.4+4, 3).turned(0.08), side)
		}
	}
	c.plate(bar(m.width*0.8+2, -4, 6, 3), frame)
	c.plate(block(10, -10, 11, 4), m.armour(legTone, 2))
	c.plate(disc(0, 0, 7), frame)
}

func (m mech) manLeg(c canvas, side float64) {
	c.plate(mirrored(4.5, -32, 7.5, -27, 7.5, -10, 6, 13, 4, 16), m.armour(legTone-0.1, 2))
	c.plate(mirrored(4.5, -32, 7.5, -27, 7.5, -25, 0.1, -25), sole)
	c.fill(bar(0.45, -32, -25, 0), ink, 0.8)
	m.legGuns(c.at(5, -14), side)
	c.plate(block(6.5, -21, 8, 3), m.armour(legTone, 2.2))
	c.plate(mirrored(2.5, -22, 5, -18, 4, -11), m.armour(legTone+0.14, 1.5))
}

func (m mech) birdLeg(c canvas, side float64) {
	m.talons(c.at(1, -15))
	c.plate(rod(vec{1, -14}, vec{1, 24}, 3.2), frame)
	m.legGuns(c.at(5, -6), side)
	c.plate(mirrored(3.5, -9, 6.5, -4, 6, 14, 3.8, 27), m.armour(legTone, 2))
	c.plate(bar(4.6, 24, 30, 2), sole)
	m.vent(c, -2.4, 13, 2.4, 21)
}

// talons draws a three-toed foot with its ankle at the origin.
func (m mech) talons(c canvas) {
	for _, angle := range [...]float64{-0.62, 0.62, 0} {
		toe := c.turned(angle)
		toe.plate(mirrored(0.8, -18, 2.7, -13, 2.7, 0), sole)
		toe.plate(block(3, -12, 0, 1), m.armour(legTone, 1.2))
	}
	c.plate(disc(0, 0, 5), frame)
}

func (m mech) quadLegs(c canvas) {
	for _, side := range bothSides {
		m.quadLeg(c.side(side).at(13, 12).turned(2.35))
		front := c.side(side).at(13, -11).turned(0.7)
		m.quadLeg(front)
		// A quad's front legs take the place of arms.
		m.battery(front.at(0, -16).turned(-0.7), m.gunsAt(bySide(side, LeftArm, RightArm)), 10, 20)
		m.legGuns(c.side(side).at(28, 24), side)
	}
	c.plate(block(17, -19, 21, 7), m.armour(legTone, 2.5))
	c.plate(disc(0, 0, 10), frame)
}

func (m mech) quadLeg(c canvas) {
	c.plate(block(7.5, -37, -23, 3.5), casing)
	c.fill(bar(0.45, -37, -31, 0), ink, 0.8)
	c.plate(bar(3.5, -28, 0, 2), frame)
	c.plate(mirrored(3.5, -31, 5.8, -27, 5, -21), m.armour(-0.1, 1.6))
	c.plate(mirrored(4.5, -19, 7, -14, 6, 0), m.armour(-0.18, 2))
}

// legGuns deals the leg weapons out to each side in turn.
func (m mech) legGuns(c canvas, side float64) {
	var mine []Gun
	for i, g := range m.gunsAt(Leg) {
		if i%2 == bySide(side, 0, 1) {
			mine = append(mine, g)
		}
	}
	m.battery(c, mine, 9, 15)
}
