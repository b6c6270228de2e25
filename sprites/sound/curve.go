package sound

import "math"

// curve is a gain or a frequency as a function of seconds since a layer began.
type curve func(t float64) float64

func steady(v float64) curve { return func(float64) float64 { return v } }

// glide starts at from and settles on to, with a time constant of tau.
func glide(from, to, tau float64) curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/tau) }
}

// path eases through time, value pairs, and holds its value beyond either end.
func path(points ...float64) curve {
	return func(t float64) float64 {
		for i := 2; i < len(points); i += 2 {
			if t < points[i] {
				k := ease((t - points[i-2]) / (points[i] - points[i-2]))
				return points[i-1] + k*(points[i+1]-points[i-1])
			}
		}
		return points[len(points)-1]
	}
}

func (c curve) times(k float64) curve { return func(t float64) float64 { return k * c(t) } }

// wobble adds vibrato, depth being a share of the value.
func (c curve) wobble(hz, depth float64) curve {
	return func(t float64) float64 { return c(t) * (1 + depth*sine(hz*t)) }
}

// envelope is the gain of a layer over its life.
type envelope struct {
	gain    curve
	seconds float64
}

// strike starts at once and dies away with a time constant of tau.
func strike(peak, tau float64) envelope { return swell(peak, 0, 0, tau) }

// swell rises, holds, and then dies away with a time constant of tau.
func swell(peak, rise, hold, tau float64) envelope {
	rise = max(rise, 1e-4)
	return envelope{func(t float64) float64 {
		if t < rise+hold {
			return peak * ease(t/rise)
		}
		return peak * math.Exp((rise+hold-t)/tau)
	}, rise + hold + 7*tau}
}

// ease runs smoothly from 0 to 1 as x does.
func ease(x float64) float64 {
	switch {
	case x <= 0:
		return 0
	case x >= 1:
		return 1
	}
	return x * x * (3 - 2*x)
}

// sine takes its angle in turns. It is within 0.1% of math.Sin, and quicker.
func sine(turns float64) float64 {
	x := 1 - 2*(turns-math.Floor(turns))
	y := 4 * x * (1 - math.Abs(x))
	return y * (0.775 + 0.225*math.Abs(y))
}

// saturate is a soft clipper: nearly straight near 0, and never beyond 1.
func saturate(x float64) float64 { return x / math.Sqrt(1+x*x) }
