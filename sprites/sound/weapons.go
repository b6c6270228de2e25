package sound

func laser(t *track) {
	t.crack(0, 0.35, 5000, 0.008)
	pitch := glide(2300, 430, 0.09)
	for _, detune := range [...]float64{0.992, 1.009} {
		beam := saw(pitch.times(detune).wobble(47, 0.015)).lowpass(glide(7000, 1400, 0.2), 2)
		t.add(0, beam, swell(0.3, 0.004, 0.2, 0.065))
	}
	t.add(0, bell(glide(190, 105, 0.1), 2, 0.25), swell(0.3, 0.01, 0.22, 0.06))
	t.add(0.02, t.noise().bandpass(glide(7000, 3500, 0.3), 3), swell(0.3, 0.05, 0.15, 0.09))
}

func pulse(t *track) {
	for i := range 4 {
		at := 0.088 * float64(i)
		pitch := 1 - 0.035*float64(i)
		t.crack(at, 0.2, 5500, 0.004)
		t.add(at, bell(glide(3000, 620, 0.024).times(pitch), 0.5, 0.22), swell(0.6, 0.002, 0.02, 0.022))
		t.thump(at, 0.3, 130, 0.025)
	}
}

func ppc(t *track) {
	const fire = 0.14
	t.add(0, bell(path(0, 260, 1.4*fire, 2400), 1.5, 0.2), swell(0.25, fire, 0, 0.01))
	t.crack(fire, 1, 3800, 0.03)
	t.thump(fire, 0.8, 52, 0.16)
	t.blast(fire, 0.4, 2500, 0.2)
	arc := saw(glide(900, 70, 0.07)).modulated(t.turbulence(90), 1).bandpass(glide(3600, 600, 0.22), 1.5)
	t.add(fire, arc.distorted(6), strike(0.7, 0.22))
	t.add(fire, t.sparks(glide(700, 25, 0.2)).bandpass(steady(4200), 1.2), strike(0.6, 0.35))
}

func cannon(t *track) {
	t.crack(0, 1, 2200, 0.016)
	t.thump(0, 1, 68, 0.1)
	t.blast(0, 1, 3000, 0.15)
	t.add(0.03, t.noise().lowpass(steady(170), 0.9), swell(1.5, 0.05, 0, 0.25))
	// The breech cycles.
	t.crack(0.42, 0.1, 1800, 0.008)
	t.clang(0.5, 0.13, 390, 0.05)
}

func gauss(t *track) {
	const fire = 0.2
	t.add(0, saw(path(0, 140, 1.5*fire, 1900)).bandpass(path(0, 500, fire, 3600), 2), swell(0.4, fire, 0, 0.006))
	t.crack(fire, 1.3, 5200, 0.014)
	t.thump(fire, 1, 64, 0.08)
	t.clang(fire, 0.4, 790, 0.2)
	t.add(fire, t.noise().bandpass(glide(7000, 700, 0.13), 5).distorted(4), strike(0.8, 0.16))
	t.add(fire, tone(glide(4200, 180, 0.035)), strike(0.5, 0.06))
}

func machineGun(t *track) {
	for i := range 8 {
		at := 0.066*float64(i) + t.between(0, 0.005)
		gain := t.between(0.8, 1)
		t.crack(at, gain, t.between(1900, 2700), 0.007)
		t.blast(at, 0.7*gain, 3200, 0.02)
		t.thump(at, 0.6*gain, 95, 0.018)
	}
	t.clatter(0.3, 0.42, 0.07, 6)
}

func missiles(t *track) {
	for i := range 5 {
		at := 0.095*float64(i) + t.between(0, 0.02)
		pitch := t.between(0.85, 1.15)
		t.crack(at, 0.45, 1400, 0.01)
		t.thump(at, 0.5, 80*pitch, 0.035)
		away := path(0, 700, 0.08, 2900, 0.75, 800).times(pitch)
		t.add(at, t.noise().bandpass(away, 3.5), swell(1.1, 0.04, 0.03, 0.17))
	}
	t.add(0, t.noise().lowpass(steady(320), 0.8).modulated(t.turbulence(45), 0.7), swell(1.2, 0.1, 0.35, 0.2))
}

func flamer(t *track) {
	t.crack(0, 0.2, 4000, 0.005)
	t.thump(0.04, 0.3, 55, 0.08)
	flame := t.noise().lowpass(path(0, 200, 0.16, 1500, 0.6, 900, 1, 250), 0.9).modulated(t.turbulence(24), 0.8)
	t.add(0.02, flame.distorted(3), swell(1, 0.1, 0.48, 0.13))
	t.add(0, t.noise().bandpass(steady(4800), 1), swell(0.13, 0.03, 0.5, 0.06))
	t.add(0.1, t.sparks(steady(55)).bandpass(steady(2400), 1.5), swell(0.5, 0.1, 0.55, 0.15))
}
