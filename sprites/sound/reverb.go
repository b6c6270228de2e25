package sound

// echo is a delay line.
type echo struct {
	line  []float64
	at    int
	muted float64 // what comes out, with its treble absorbed
}

func newEcho(samples int) echo { return echo{line: make([]float64, samples)} }

func (e *echo) push(x float64) {
	e.line[e.at] = x
	e.at++
	if e.at == len(e.line) {
		e.at = 0
	}
}

// smear is an allpass filter: it turns one reflection into many.
func (e *echo) smear(x float64) float64 {
	y := e.line[e.at] - 0.6*x
	e.push(x + 0.6*y)
	return y
}

// reverberate adds the arena: four walls that each reflect into all the others.
func reverberate(samples []float64, wet float64) {
	// Prime lengths keep the reflections from piling up into a pitch.
	walls := [...]echo{newEcho(1553), newEcho(2129), newEcho(2833), newEcho(3571)}
	seats := [...]echo{newEcho(149), newEcho(379), newEcho(613)}
	const kept, treble = 0.68, 0.45
	for i, x := range samples {
		for j := range seats {
			x = seats[j].smear(x)
		}
		sum := 0.0
		for j := range walls {
			w := &walls[j]
			w.muted += treble * (w.line[w.at] - w.muted)
			sum += w.muted / 2
		}
		for j := range walls {
			walls[j].push(x + kept*(walls[j].muted-sum))
		}
		samples[i] += wet * sum
	}
}
