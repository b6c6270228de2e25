package sound

func hit(t *track) {
	t.crack(0, 1, 2800, 0.012)
	t.thump(0, 0.6, 90, 0.04)
	t.blast(0, 0.5, 3000, 0.04)
	t.clang(0, 0.8, 340, 0.08)
	t.clatter(0.07, 0.2, 0.12, 4)
}

func critical(t *track) {
	t.crack(0, 1, 3400, 0.025)
	t.thump(0, 0.8, 62, 0.09)
	t.clang(0, 0.9, 520, 0.18)
	// Metal tears, and something inside shorts and blows.
	tear := saw(glide(820, 240, 0.2)).modulated(t.turbulence(120), 1).bandpass(steady(1700), 2)
	t.add(0.03, tear.distorted(5), swell(0.35, 0.03, 0.08, 0.1))
	t.blast(0.12, 0.7, 3200, 0.1)
	t.add(0.15, t.sparks(glide(400, 30, 0.2)).bandpass(steady(5000), 2), swell(0.6, 0.02, 0.2, 0.2))
}

func explosion(t *track) {
	t.crack(0, 0.9, 1700, 0.03)
	t.thump(0, 1, 40, 0.25)
	t.blast(0, 1, 3400, 0.3)
	t.blast(0.13, 0.6, 2200, 0.2)
	t.blast(0.31, 0.4, 1700, 0.24)
	t.add(0, t.noise().lowpass(steady(130), 1).modulated(t.turbulence(14), 0.6), swell(4, 0.1, 0.2, 0.35))
	t.add(0.05, t.sparks(glide(300, 20, 0.3)).bandpass(steady(1500), 0.9), strike(0.7, 0.45))
	t.clatter(0.45, 0.75, 0.1, 9)
}

func punch(t *track) {
	const lands = 0.13
	t.add(0, t.noise().bandpass(path(0, 250, lands, 1200), 2), swell(0.8, lands, 0, 0.015))
	t.crack(lands, 0.9, 1500, 0.02)
	t.thump(lands, 1, 54, 0.1)
	t.blast(lands, 0.6, 1900, 0.06)
	t.clang(lands, 1, 165, 0.15)
	t.clatter(lands+0.04, 0.25, 0.2, 5)
}

func footstep(t *track) {
	t.thump(0, 1, 48, 0.06)
	t.blast(0, 0.45, 900, 0.05)
	t.clang(0.012, 0.22, 140, 0.06)
	t.add(0.06, t.noise().bandpass(glide(3200, 2000, 0.1), 2), swell(0.07, 0.04, 0, 0.04))
}

func fall(t *track) {
	groan := saw(path(0, 130, 0.3, 70).wobble(19, 0.05)).bandpass(path(0, 800, 0.3, 420), 5)
	t.add(0, groan, swell(0.9, 0.12, 0.08, 0.04))
	// A knee, the body, and then an arm.
	for _, part := range [...]struct{ at, gain, hz float64 }{{0.16, 0.4, 210}, {0.34, 1, 112}, {0.6, 0.4, 260}} {
		t.crack(part.at, 0.6*part.gain, 1300, 0.02)
		t.thump(part.at, part.gain, 30+part.hz/8, 0.16*part.gain)
		t.blast(part.at, 0.8*part.gain, 1700, 0.2*part.gain)
		t.clang(part.at, 0.7*part.gain, part.hz, 0.16)
	}
	t.clatter(0.4, 0.75, 0.17, 11)
}
