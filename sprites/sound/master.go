package sound

import "math"

// ceiling is the most any sample reaches, as a share of full scale.
const ceiling = 0.89

// master brings a mix to a loudness in dB, limits its peaks and fades its ends.
func master(samples []float64, level float64) []int16 {
	gain := math.Pow(10, level/20) / loudness(samples)
	for i, x := range samples {
		samples[i] = saturate(x * gain)
	}
	// Limiting a lopsided wave shifts its centre, so the offset goes afterwards.
	rumble := highpass(25)
	peak := ceiling
	for i, x := range samples {
		samples[i] = rumble(x)
		peak = max(peak, math.Abs(samples[i]))
	}
	pcm := make([]int16, len(samples))
	last := float64(len(samples) - 1)
	for i, x := range samples {
		fade := ease(float64(i)/blockSize) * ease((last-float64(i))/(0.22*last))
		pcm[i] = int16(math.Round(x * fade * ceiling / peak * math.MaxInt16))
	}
	return pcm
}

// loudness is the RMS of the loudest 150 ms, discounting bass as the ear does.
func loudness(samples []float64) float64 {
	const window = SampleRate * 15 / 100
	var recent [window]float64
	ear := highpass(200)
	sum := 0.0
	most := 0.0
	for i, x := range samples {
		x = ear(x)
		sum += x*x - recent[i%window]
		recent[i%window] = x * x
		most = max(most, sum)
	}
	return math.Sqrt(most / window)
}

// highpass returns a one-pole filter, to be fed a sample at a time.
func highpass(hz float64) func(float64) float64 {
	k := 1 - math.Exp(-2*math.Pi*hz/SampleRate)
	low := 0.0
	return func(x float64) float64 {
		low += k * (x - low)
		return x - low
	}
}
