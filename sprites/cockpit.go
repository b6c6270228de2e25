package sprites

// cockpit draws the head, or the glazing of a 'Mech that has none.
func (m mech) cockpit(c canvas) {
	switch m.head {
	case canopy:
		c = c.at(0, 4-m.nose)
		m.battery(c.at(7, 9), m.gunsAt(Head), 6, 12)
		pane := mirrored(2, 0, 4.6, 4, 5, 11, 3, 14).grow(0.6)
		c.plate(pane.grow(1), frame)
		c.plate(pane, m.glass())
		if m.detailed {
			c.fill(bar(5.3, 5.6, 6.3, 0), ink, 0.8)
			c.fill(bar(0.3, 6, 14.5, 0), ink, 0.8)
		}
		glint(c, -2, 3.5)
	case slit:
		c = c.at(0, 5-m.nose)
		m.battery(c.at(8, 9), m.gunsAt(Head), 6, 12)
		pane := polygon(-3.5, 0, 3.5, 0, 7.5, 5, 6.5, 9, 2.5, 6.5, -2.5, 6.5, -6.5, 9, -7.5, 5)
		c.plate(pane.grow(0.9), frame)
		c.plate(pane, m.glass())
		glint(c, -2.5, 2)
	case saucer:
		m.drawHead(c.at(0, -m.nose-2))
	default:
		m.drawHead(c.at(0, -m.nose*0.5).zoomed(1.12))
	}
}

// drawHead draws a head that stands clear of the torso, centred on the origin.
func (m mech) drawHead(c canvas) {
	m.battery(c.at(7.5, 0), m.gunsAt(Head), 6, 13)
	if m.head != saucer {
		c.fill(bar(8.8, -7, 9.5, 5), ink, 0.55)
	}
	switch m.head {
	case skull:
		bone := material{color: ivory, bevel: 7, curved: true, gloss: 0.3, wear: 0.05, lift: 3}
		c.plate(block(5.2, -14, -4, 1.6), bone)
		c.plate(disc(0, -0.5, 9.6), bone)
		for _, side := range bothSides {
			s := c.side(side)
			s.fill(polygon(1, -7.6, 5.6, -6.8, 7, -2.2, 1.6, -4).grow(0.4), ink, 1)
			s.haze(disc(4, -5.2, 1.2), 0.7, hexColor(0xff4a2a), 1)
			s.fill(box(0.9, -13.8, 1.5, -10.8, 0), ink, 0.8)
			s.fill(box(3.1, -13.4, 3.7, -10.5, 0), ink, 0.8)
		}
	case bubble:
		c.plate(bar(8.5, -10, 9, 7), m.shell(0.15, 4))
		dome := m.glass()
		dome.bevel = 6
		c.plate(bar(6.2, -10.5, 4, 6), dome)
		m.seam(c, bar(6, -2, -2, 0))
	case saucer:
		c.plate(disc(0, 0, 11.5), m.shell(0.05, 7))
		c.plate(disc(0, 0, 9.8).within(bar(12, -12, -1, 0)), m.glass())
		c.plate(disc(0, 2.4, 6), m.shell(0.2, 6))
	case oneEye:
		c.plate(disc(0, 0, 8.6), m.shell(0.2, 7))
		c.plate(disc(0, -6.5, 5.2), frame)
		c.plate(disc(0, -6.7, 3.9), m.glass())
	case helmet:
		c.plate(bar(9.3, -1.5, 4, 1), casing)
		c.plate(mirrored(2.5, -12, 6.6, -7.5, 7, 0), m.glass())
		c.plate(mirrored(0.5, -4.5, 6.2, -1.2, 6.2, 4, 3, 7).grow(1), m.shell(0.22, 5))
	default:
		c.plate(block(7.6, -11.5, 7.5, 3), m.armour(0, 1.5))
		c.plate(mirrored(4.2, -10.8, 6.7, -8, 6.7, -2), m.glass())
		c.plate(block(6.6, -2.8, 7, 1.8), m.armour(0.25, 1.5))
		m.seam(c, bar(2.6, 0.2, 4, 0.8))
	}
	if m.head != skull {
		glint(c, -2, -7.8)
	}
	if m.has(crest) {
		c.plate(mirrored(0.3, -3, 1.6, 2, 1, 12), material{color: ivory, bevel: 1, lift: 2})
	}
}

func glint(c canvas, x, y float64) { c.haze(disc(x, y, 1.1), 1, white, 0.95) }
