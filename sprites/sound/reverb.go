package sound

// delayLine gives back each sample a fixed time after it is pushed.
type delayLine struct {
	line   []float64
	at     int
	damped float64 // what comes out, with its treble absorbed
}

func newDelayLine(samples int) delayLine { return delayLine{line: make([]float64, samples)} }

func (e *delayLine) push(x float64) {
	e.line[e.at] = x
	e.at++
	if e.at == len(e.line) {
		e.at = 0
	}
}

// allpass turns one reflection into many.
func (e *delayLine) allpass(x float64) float64 {
	y := e.line[e.at] - 0.6*x
	e.push(x + 0.6*y)
	return y
}

// reverberate adds the arena: four walls that each reflect into all the others.
func reverberate(samples []float64, wet float64) {
	// Prime lengths keep the reflections from piling up into a pitch.
	walls := [...]delayLine{newDelayLine(1553), newDelayLine(2129), newDelayLine(2833), newDelayLine(3571)}
	seats := [...]delayLine{newDelayLine(149), newDelayLine(379), newDelayLine(613)}
	const kept, treble = 0.68, 0.45
	for i, x := range samples {
		for j := range seats {
			x = seats[j].allpass(x)
		}
		sum := 0.0
		for j := range walls {
			w := &walls[j]
			w.damped += treble * (w.line[w.at] - w.damped)
			sum += w.damped / 2
		}
		for j := range walls {
			walls[j].push(x + kept*(walls[j].damped-sum))
		}
		samples[i] += wet * sum
	}
}
