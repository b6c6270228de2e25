package sound

import "math/rand/v2"

// Curves are read once a block, which is what keeps synthesis quick.
const (
	blockSize    = 32
	blockSeconds = float64(blockSize) / SampleRate
)

type block [blockSize]float64

// track is a cue being mixed.
type track struct {
	samples []float64
	random  *rand.PCG
	// pause, if set, is called often during the work.
	pause func()
}

func newTrack(seconds float64, seed uint64) *track {
	return &track{samples: make([]float64, int(seconds*SampleRate)), random: rand.NewPCG(seed, 3025)}
}

func (t *track) between(lo, hi float64) float64 {
	return lo + (hi-lo)*float64(t.random.Uint64()>>11)/(1<<53)
}

// add mixes in a layer that begins at the given second.
func (t *track) add(at float64, s source, e envelope) {
	start := min(int(at*SampleRate), len(t.samples))
	out := t.samples[start:min(start+int(e.seconds*SampleRate), len(t.samples))]
	var b block
	gain := 0.0
	for i := 0; i < len(out); i += blockSize {
		now := float64(i) / SampleRate
		if t.pause != nil && i%(128*blockSize) == 0 {
			t.pause()
		}
		s(now, &b)
		step := (e.gain(now+blockSeconds) - gain) / blockSize
		for j, v := range b[:min(blockSize, len(out)-i)] {
			gain += step
			out[i+j] += gain * v
		}
	}
}
