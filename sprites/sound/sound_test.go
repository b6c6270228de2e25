package sound

import (
	"math"
	"slices"
	"sync"
	"testing"
)

var all = sync.OnceValue(func() (pcm [Cues][]int16) {
	for c := range Cues {
		pcm[c] = Synthesize(c)
	}
	return pcm
})

// peak is the largest sample, as a share of full scale.
func peak(pcm []int16) float64 {
	return max(float64(slices.Max(pcm)), -float64(slices.Min(pcm))) / math.MaxInt16
}

func floats(pcm []int16) []float64 {
	samples := make([]float64, len(pcm))
	for i, v := range pcm {
		samples[i] = float64(v) / math.MaxInt16
	}
	return samples
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

// spectrum is the level in dB of each half octave from 60 Hz up, against the whole.
func spectrum(pcm []int16) (bands [16]float64) {
	samples := floats(pcm)
	total := 0.0
	for i := range bands {
		play := source(func(now float64, b *block) { copy(b[:], samples[int(math.Round(now*SampleRate)):]) })
		hz := steady(60 * math.Pow(2, float64(i)/2))
		band := play.bandpass(hz, 3).bandpass(hz, 3)
		var b block
		for n := range len(samples) / blockSize {
			band(float64(n)*blockSeconds, &b)
			for _, x := range b {
				bands[i] += x * x
			}
		}
		total += bands[i]
	}
	for i, energy := range bands {
		bands[i] = max(decibels(math.Sqrt(energy/total)), -40)
	}
	return bands
}

func TestCuesAreTheRightLength(t *testing.T) {
	for c := range Cues {
		shortest, longest := 0.02, 1.5
		if c >= Cheer {
			shortest, longest = 1.5, 3
		}
		if s := float64(len(all()[c])) / SampleRate; s < shortest || s >= longest {
			t.Errorf("%v lasts %.2f s", c, s)
		}
	}
}

func TestCuesStartAndEndInSilence(t *testing.T) {
	for c := range Cues {
		pcm := all()[c]
		start := peak(pcm[:3])
		end := peak(pcm[len(pcm)-SampleRate/200:])
		if start > 0.002 || end > 0.002 {
			t.Errorf("%v starts at %.4f and ends at %.4f", c, start, end)
		}
		if peak(pcm[:min(len(pcm), SampleRate/4)]) < peak(pcm)/10 {
			t.Errorf("%v is slow to be heard", c)
		}
	}
}

func TestCuesAreCentredAndDoNotClip(t *testing.T) {
	for c := range Cues {
		if p := peak(all()[c]); p < 0.05 || p > 0.9 {
			t.Errorf("%v peaks at %.2f", c, p)
		}
		samples := floats(all()[c])
		sum := 0.0
		for _, x := range samples {
			sum += x
		}
		if offset := sum / float64(len(samples)); math.Abs(offset) > 0.001 {
			t.Errorf("%v is off centre by %.4f", c, offset)
		}
	}
}

func TestFrequentCuesAreQuietAndTheRestAreEven(t *testing.T) {
	for c := range Cues {
		softest, loudest := -26.0, -14.0
		if c == Click || c == Footstep || c == Dice || c == Murmur {
			softest, loudest = -40, -28
		}
		if level := decibels(loudness(floats(all()[c]))); level < softest || level > loudest {
			t.Errorf("%v is at %.1f dB", c, level)
		}
	}
}

func TestCuesAreRepeatable(t *testing.T) {
	for c := range Cues {
		if !slices.Equal(Synthesize(c), all()[c]) {
			t.Errorf("%v changed", c)
		}
	}
}

func TestCuesDifferInSpectrum(t *testing.T) {
	var spectra [Cues][16]float64
	for c := range Cues {
		spectra[c] = spectrum(all()[c])
		for other := range c {
			widest := 0.0
			for i, level := range spectra[c] {
				widest = max(widest, math.Abs(level-spectra[other][i]))
			}
			if widest < 3 {
				t.Errorf("%v and %v are within %.1f dB in every band", c, other, widest)
			}
		}
	}
}

func TestEveryCueHasItsOwnName(t *testing.T) {
	seen := map[string]bool{"": true}
	for c := range Cues {
		if seen[c.String()] {
			t.Errorf("cue %d is called %q", c, c)
		}
		seen[c.String()] = true
	}
}

func TestUnknownCueIsSilent(t *testing.T) {
	if c := Cue(200); Synthesize(c) != nil || Synthesize(Cues) != nil || c.String() != "Cue(200)" {
		t.Errorf("%v passes for a cue", c)
	}
}

func BenchmarkSynthesize(b *testing.B) {
	for c := range Cues {
		b.Run(c.String(), func(b *testing.B) {
			for b.Loop() {
				Synthesize(c)
			}
		})
	}
}
