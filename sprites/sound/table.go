package sound

func click(t *track) {
	t.crack(0, 0.4, 3800, 0.0015)
	t.add(0, tone(glide(1900, 1350, 0.004)), strike(1, 0.005))
	t.add(0, tone(steady(420)), strike(0.4, 0.007))
}

// dice bounces two dice, each landing sooner and softer than the time before.
func dice(t *track) {
	for die, hz := range [...]float64{2100, 2650} {
		at := 0.037 * float64(die)
		gap := 0.12
		gain := 1.0
		for range 8 {
			face := hz * t.between(0.88, 1.12)
			t.crack(at, 0.5*gain, 3500, 0.002)
			t.add(at, bell(steady(face), 1.62, 0.1), strike(0.6*gain, 0.004))
			t.add(at, t.noise().bandpass(steady(520), 4), strike(3*gain, 0.01))
			at += gap * t.between(0.8, 1.2)
			gap *= 0.75
			gain *= 0.76
		}
	}
}
