package sound

// Each of these layers begins at a second and dies with a time constant of tau.

// crack is the transient that starts a shot or a blow.
func (t *track) crack(at, gain, hz, tau float64) {
	t.add(at, t.noise().bandpass(steady(hz), 0.7).distorted(3), strike(gain, tau))
}

// thump is weight: a low note that drops onto its pitch.
func (t *track) thump(at, gain, hz, tau float64) {
	t.add(at, tone(glide(3.2*hz, hz, 0.022)).distorted(1.6), strike(gain, tau))
}

// blast is a burst of noise that darkens from hz as it dies.
func (t *track) blast(at, gain, hz, tau float64) {
	air := t.noise().lowpass(glide(hz, hz/12, 0.7*tau), 0.8).distorted(5)
	t.add(at, air.lowpass(glide(3*hz, hz/4, tau), 0.7), strike(gain, tau))
}

// clang is struck armour. Its partials are out of tune, and the high ones die first.
func (t *track) clang(at, gain, hz, tau float64) {
	for i, ratio := range [...]float64{1, 1.58, 2.17, 2.74, 3.49, 4.41, 5.63, 7.1, 9.3} {
		pitch := hz * ratio * t.between(0.96, 1.04)
		n := float64(i)
		t.add(at, tone(glide(pitch*1.03, pitch, 0.02)), strike(gain/(2.5+0.5*n), tau/(1+0.25*n)))
	}
}

// clatter scatters small pieces over a span of time, each softer than the last.
func (t *track) clatter(at, span, gain float64, pieces int) {
	for i := range pieces {
		k := (float64(i) + t.between(0, 1)) / float64(pieces)
		t.crack(at+k*span, gain*(1-0.8*k), t.between(900, 3500), 0.005)
		t.add(at+k*span, bell(steady(t.between(500, 1900)), 1.41, 0.2), strike(0.5*gain*(1-0.8*k), 0.022))
	}
}

// turbulence wanders between -1 and 1 about hz times a second.
func (t *track) turbulence(hz float64) source {
	return t.noise().lowpass(steady(hz), 0.7).distorted(1200 / (hz + 25))
}
