package sound

func jumpJets(t *track) {
	t.thump(0, 0.6, 58, 0.07)
	t.crack(0, 0.3, 1200, 0.02)
	thrust := path(0, 450, 0.45, 2300, 1.2, 900)
	t.add(0, t.noise().bandpass(thrust, 1.1).modulated(t.turbulence(70), 0.4), swell(1, 0.14, 0.5, 0.17))
	t.add(0, t.noise().lowpass(steady(210), 1.2).distorted(9), swell(0.6, 0.06, 0.55, 0.17))
	t.add(0, bell(path(0, 900, 0.55, 2700, 1.3, 1900), 0.5, 0.08), swell(0.05, 0.25, 0.4, 0.16))
}

func hydraulics(t *track) {
	const stops = 0.82
	t.clang(0, 0.3, 240, 0.04)
	t.add(0, t.noise().bandpass(steady(3800), 1.2), swell(0.35, 0.015, 0.03, 0.09))
	motor := path(0, 55, 0.25, 108, 0.7, 116, 0.9, 80)
	t.add(0.03, saw(motor.wobble(13, 0.015)).lowpass(steady(750), 3), swell(0.3, 0.12, stops-0.17, 0.03))
	t.add(0.03, tone(motor.times(9)), swell(0.05, 0.2, stops-0.25, 0.03))
	t.thump(stops, 0.7, 60, 0.06)
	t.clang(stops, 0.5, 185, 0.08)
	t.add(stops+0.05, t.noise().bandpass(glide(5200, 3000, 0.2), 1.5), swell(0.3, 0.03, 0.04, 0.08))
}

func shutdown(t *track) {
	t.crack(0, 0.5, 1800, 0.008)
	t.thump(0, 0.6, 70, 0.05)
	spin := glide(260, 22, 0.42)
	for _, detune := range [...]float64{1, 1.013} {
		t.add(0, saw(spin.times(detune)).lowpass(glide(2400, 110, 0.35), 2), swell(0.3, 0.02, 0.6, 0.25))
	}
	t.add(0, tone(spin.times(7)), swell(0.16, 0.02, 0.4, 0.25))
	t.add(0.1, t.noise().bandpass(glide(3500, 900, 0.5), 1.5), swell(0.12, 0.2, 0.2, 0.25))
	t.clang(1.05, 0.1, 150, 0.06)
}

func alarm(t *track) {
	const high, low = 932, 698
	for i, hz := range [...]float64{high, low, high, low} {
		at := 0.2 * float64(i)
		t.add(at, bell(glide(0.93*hz, hz, 0.012), 2, 0.14), swell(1, 0.008, 0.13, 0.012))
		t.add(at, saw(steady(hz/2)).lowpass(steady(2200), 0.8), swell(0.35, 0.008, 0.13, 0.012))
	}
}

func horn(t *track) {
	// An open fifth and its octave, each with a softer twin that beats against it.
	for i, hz := range [...]float64{146.8, 147.5, 220, 221.1, 293.2, 294.6} {
		reed := saw(glide(0.9*hz, hz, 0.035)).distorted(1.5).lowpass(path(0, 500, 0.09, 2300, 0.8, 1900, 1.1, 500), 1.6)
		t.add(0.006*float64(i), reed, swell(1-0.55*float64(i%2), 0.04, 0.78, 0.06))
	}
	t.add(0, t.noise().bandpass(steady(1900), 1), swell(0.35, 0.02, 0.75, 0.06))
}
