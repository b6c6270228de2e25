package sound

import "math"

// source fills in the next block of a signal, now seconds after it began.
// It keeps state, so each layer needs its own.
type source func(now float64, b *block)

// tone is a sine wave.
func tone(hz curve) source { return bell(hz, 0, 0) }

// bell is a sine wave whose phase is bent by another at ratio times its pitch.
func bell(hz curve, ratio, depth float64) source {
	phase := 0.0
	return func(now float64, b *block) {
		step := hz(now) / SampleRate
		for i := range b {
			phase += step
			b[i] = sine(phase + depth*sine(phase*ratio))
		}
	}
}

// saw is a sawtooth wave, its jump rounded off so that it does not alias.
func saw(hz curve) source {
	phase := 0.5
	return func(now float64, b *block) {
		step := hz(now) / SampleRate
		for i := range b {
			phase += step
			if phase >= 1 {
				phase--
			}
			b[i] = 2*phase - 1
			if phase < step {
				x := 1 - phase/step
				b[i] += x * x
			} else if phase > 1-step {
				x := 1 - (1-phase)/step
				b[i] -= x * x
			}
		}
	}
}

// noise is white.
func (t *track) noise() source {
	state := t.random.Uint64()
	return func(_ float64, b *block) {
		for i := range b {
			state = state*6364136223846793005 + 1442695040888963407 // a linear congruential generator
			b[i] = float64(int32(state>>32)) / (1 << 31)
		}
	}
}

// sparks is silence broken by random impulses, so many to the second.
func (t *track) sparks(rate curve) source {
	return func(now float64, b *block) {
		*b = block{}
		if t.between(0, 1) < rate(now)*blockSeconds {
			b[int(t.between(0, blockSize))] = t.between(-8, 8)
		}
	}
}

// filter is a state-variable filter, which stays stable while it is swept.
func (s source) filter(hz curve, q, lowGain, bandGain float64) source {
	var z1, z2 float64
	return func(now float64, b *block) {
		s(now, b)
		g := math.Tan(math.Pi * hz(now) / SampleRate)
		a1 := 1 / (1 + g*(g+1/q))
		a2, a3 := g*a1, g*g*a1
		s1, s2 := z1, z2
		for i, x := range b {
			band := a1*s1 + a2*(x-s2)
			low := s2 + a2*s1 + a3*(x-s2)
			s1, s2 = 2*band-s1, 2*low-s2
			b[i] = lowGain*low + bandGain*band
		}
		z1, z2 = s1, s2
	}
}

func (s source) lowpass(hz curve, q float64) source  { return s.filter(hz, q, 1, 0) }
func (s source) bandpass(hz curve, q float64) source { return s.filter(hz, q, 0, 1/q) }

// distorted overdrives a source, adding the harmonics that let a small speaker suggest bass.
func (s source) distorted(gain float64) source {
	return func(now float64, b *block) {
		s(now, b)
		for i, x := range b {
			b[i] = saturate(gain * x)
		}
	}
}

// modulated varies the loudness by another signal.
func (s source) modulated(by source, depth float64) source {
	var m block
	return func(now float64, b *block) {
		s(now, b)
		by(now, &m)
		for i := range b {
			b[i] *= 1 + depth*m[i]
		}
	}
}
