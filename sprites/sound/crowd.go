package sound

// A crowd is sections of voices. Those in a section share a mouth, which
// costs a few filters a section instead of a few for every voice.
const sections, voices = 9, 5

// shout is what a crowd calls out.
type shout struct {
	formants [3]curve // the vowel, in Hz
	pitch    curve    // a man's, in Hz
	breath   float64  // how much of it is noise
	maxLag   float64  // how late the slowest section joins in
	// Its envelope, as for swell.
	rise, hold, tau float64
}

// speedup is how much faster than life a crowd is synthesised, before it is
// slowed down. Voices have little treble to lose, and the work shrinks as much.
const speedup = 4

func (c curve) spedUp() curve { return func(t float64) float64 { return speedup * c(speedup*t) } }

func (t *track) crowd(s shout) {
	tape := &track{samples: make([]float64, len(t.samples)/speedup+blockSize), random: t.random, pause: t.pause}
	for i, hz := range s.formants {
		s.formants[i] = hz.spedUp()
	}
	for i := range sections {
		// Smaller throats raise the formants a little and the pitch a lot.
		small := float64(i) / (sections - 1)
		throats := t.throats(s.pitch.times(0.85+1.1*small*small), s.breath)
		mouth := vowel(throats, s.formants, 0.88+0.32*small).modulated(t.turbulence(3*speedup), 0.6)
		rise := s.rise * t.between(0.7, 1.4)
		hold := s.hold * t.between(0.6, 1.2)
		tape.add(t.between(0, s.maxLag)/speedup, mouth, swell(1, rise/speedup, hold/speedup, s.tau/speedup))
	}
	throughout := envelope{gain: steady(1), seconds: float64(len(t.samples)) / SampleRate}
	t.add(0, slowed(tape.samples).lowpass(steady(4000), 0.7), throughout)
	t.add(0, t.noise().bandpass(steady(260), 0.8), swell(0.4, 1.5*s.rise, s.hold, s.tau))
}

// slowed plays a sped-up recording back at the speed of life.
func slowed(tape []float64) source {
	n := 0
	return func(_ float64, b *block) {
		for i := range b {
			from := tape[n/speedup]
			to := tape[n/speedup+1]
			b[i] = from + (to-from)*float64(n%speedup)/speedup
			n++
		}
	}
}

// throats is breath and several voices, no two in tune or in time, all sped up.
func (t *track) throats(pitch curve, breath float64) source {
	var phase, detune, drift, late [voices]float64
	for i := range voices {
		phase[i] = t.between(0, 1)
		detune[i] = t.between(0.78, 1.28)
		late[i] = t.between(-0.1, 0.2)
	}
	air := t.noise()
	return func(now float64, b *block) {
		air(now, b)
		for i := range b {
			b[i] *= 0.8 * breath
		}
		gain := 0.9 * (1 - breath)
		for v := range voices {
			// A wandering pitch is what tells a voice from an organ pipe.
			drift[v] = 0.98*drift[v] + t.between(-0.01, 0.01)
			p := phase[v]
			step := speedup * pitch(speedup*now-late[v]) * detune[v] * (1 + drift[v]) / SampleRate
			for i := range b {
				p += step
				if p >= 1 {
					p--
				}
				b[i] += gain * (p - 0.5)
			}
			phase[v] = p
		}
	}
}

// vowel passes a source through three formants side by side.
func vowel(s source, formants [3]curve, size float64) source {
	var in, out block
	replay := source(func(_ float64, b *block) { *b = in })
	var bands [3]source
	for i, hz := range formants {
		bands[i] = replay.bandpass(hz.times(size), 5+2*float64(i))
	}
	return func(now float64, b *block) {
		s(now, &in)
		*b = block{}
		for i, gain := range [...]float64{1, -0.7, 0.22} { // alternate signs fill the dips between them
			bands[i](now, &out)
			for j, x := range out {
				b[j] += gain * x
			}
		}
	}
}

func (t *track) applause(at, gain, hold float64) {
	for _, hz := range [...]float64{1100, 1700, 2600} {
		t.add(at, t.sparks(steady(70)).bandpass(steady(hz), 2.5), swell(gain, 0.5, hold, 0.35))
	}
}

func (t *track) whistle(at, hz float64) {
	pitch := path(0, 0.7, 0.12, 1, 0.3, 1.04, 0.55, 0.75).times(hz).wobble(7, 0.008)
	t.add(at, tone(pitch), swell(0.16, 0.08, 0.25, 0.06))
}

// cheer is "yay".
func cheer(t *track) {
	t.crowd(shout{
		formants: [3]curve{path(0, 450, 0.3, 720, 1.8, 560), path(0, 2000, 0.3, 1500, 1.8, 1850), steady(2650)},
		pitch:    path(0, 190, 0.35, 275, 1.1, 260, 2.2, 190),
		breath:   0.5, maxLag: 0.25, rise: 0.25, hold: 0.85, tau: 0.38,
	})
	t.applause(0.25, 1.1, 1)
	t.whistle(0.4, 2500)
	t.whistle(1.05, 2900)
}

// gasp is a sharp breath in, and then "oh".
func gasp(t *track) {
	breathIn := vowel(t.noise(), [3]curve{glide(600, 950, 0.15), glide(1300, 1800, 0.15), steady(2900)}, 1)
	t.add(0, breathIn, swell(4, 0.12, 0.06, 0.06))
	t.crowd(shout{
		formants: [3]curve{path(0, 700, 0.8, 430), path(0, 1200, 0.8, 780), steady(2500)},
		pitch:    path(0, 190, 0.3, 240, 1.1, 135),
		breath:   0.6, maxLag: 0.15, rise: 0.35, hold: 0.15, tau: 0.25,
	})
}

// roar is "aah" from the whole stadium, with feet stamping under it.
func roar(t *track) {
	t.crowd(shout{
		formants: [3]curve{path(0, 560, 0.5, 790, 2.6, 640), path(0, 1000, 0.5, 1280, 2.6, 1100), steady(2600)},
		pitch:    path(0, 140, 0.6, 225, 1.6, 215, 2.8, 150),
		breath:   0.55, maxLag: 0.25, rise: 0.4, hold: 1.25, tau: 0.42,
	})
	t.add(0, t.noise().lowpass(steady(140), 1).modulated(t.turbulence(8), 0.7), swell(1.8, 0.5, 1.1, 0.4))
	t.applause(0.7, 0.9, 1.1)
	t.whistle(0.9, 2700)
}

func boo(t *track) {
	t.crowd(shout{
		formants: [3]curve{glide(230, 330, 0.08), glide(560, 720, 0.08), steady(1000)},
		pitch:    path(0, 118, 0.3, 142, 1.2, 132, 2.1, 100),
		breath:   0.25, maxLag: 0.35, rise: 0.22, hold: 1.05, tau: 0.28,
	})
}

// murmur is low talk: three crowds, each wandering between vowels at its own pace.
func murmur(t *track) {
	for _, hz := range [...]float64{2.3, 3.1, 4.3} {
		t.crowd(shout{
			formants: [3]curve{steady(470).wobble(hz, 0.3), steady(1250).wobble(0.7*hz, 0.3), steady(2400)},
			pitch:    steady(112).wobble(0.4*hz, 0.1),
			breath:   0.45, maxLag: 0.2, rise: 0.4, hold: 2.2, tau: 0.4,
		})
	}
}
