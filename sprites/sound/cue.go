// Package sound synthesises all the game's sounds as mono PCM.
//
// Each cue is layered from oscillators and filtered noise. The same cue always
// gives the same samples, nothing is cached, and no audio device is opened.
package sound

import "strconv"

// SampleRate is the number of samples to the second.
const SampleRate = 44100

// Cue is one sound.
type Cue uint8

// The cues. Those from Cheer on are the crowd, and last up to three
// seconds; the rest last less than one and a half.
const (
	Laser Cue = iota
	Pulse
	PPC
	Cannon
	Gauss
	MachineGun
	Missiles
	Flamer
	Hit
	Critical
	Explosion
	Punch
	Footstep
	JumpJets
	Fall
	Hydraulics
	Shutdown
	Alarm
	Click
	Dice
	Horn // the start or end of a bout
	Cheer
	Gasp
	Roar
	Boo
	Murmur // swells and fades, so that overlapping plays make a steady bed
	Cues   // how many there are
)

var recipes = [Cues]struct {
	name    string
	seconds float64
	level   float64 // loudness at its loudest, in dB below full scale
	reverb  float64 // how much of the arena is heard
	play    func(*track)
}{
	Laser:      {"Laser", 0.85, -19, 0.2, laser},
	Pulse:      {"Pulse", 0.8, -19, 0.2, pulse},
	PPC:        {"PPC", 1.35, -17, 0.28, ppc},
	Cannon:     {"Cannon", 1.2, -17, 0.3, cannon},
	Gauss:      {"Gauss", 1.25, -17, 0.3, gauss},
	MachineGun: {"MachineGun", 0.95, -21, 0.18, machineGun},
	Missiles:   {"Missiles", 1.35, -19, 0.22, missiles},
	Flamer:     {"Flamer", 1.2, -21, 0.15, flamer},
	Hit:        {"Hit", 0.6, -21, 0.18, hit},
	Critical:   {"Critical", 1.1, -18, 0.25, critical},
	Explosion:  {"Explosion", 1.48, -15, 0.3, explosion},
	Punch:      {"Punch", 0.95, -18, 0.22, punch},
	Footstep:   {"Footstep", 0.45, -30, 0.12, footstep},
	JumpJets:   {"JumpJets", 1.35, -21, 0.18, jumpJets},
	Fall:       {"Fall", 1.45, -18, 0.28, fall},
	Hydraulics: {"Hydraulics", 1.35, -24, 0.2, hydraulics},
	Shutdown:   {"Shutdown", 1.45, -22, 0.15, shutdown},
	Alarm:      {"Alarm", 1, -22, 0.08, alarm},
	Click:      {"Click", 0.06, -36, 0, click},
	Dice:       {"Dice", 0.6, -29, 0.04, dice},
	Horn:       {"Horn", 1.48, -18, 0.4, horn},
	Cheer:      {"Cheer", 2.6, -22, 0.6, cheer},
	Gasp:       {"Gasp", 1.7, -24, 0.6, gasp},
	Roar:       {"Roar", 2.95, -19, 0.6, roar},
	Boo:        {"Boo", 2.4, -23, 0.6, boo},
	Murmur:     {"Murmur", 2.95, -33, 0.7, murmur},
}

// String returns the name of the cue's constant.
func (c Cue) String() string {
	if c >= Cues {
		return "Cue(" + strconv.Itoa(int(c)) + ")"
	}
	return recipes[c].name
}

// Synthesize returns a cue as mono PCM at SampleRate, or nil if there is no
// such cue. The cues are balanced against each other: play all at one volume.
func Synthesize(c Cue) []int16 { return SynthesizeWith(c, func() {}) }

// SynthesizeWith is Synthesize, with many calls to pause in which other work can be done.
func SynthesizeWith(c Cue, pause func()) []int16 {
	if c >= Cues {
		return nil
	}
	r := recipes[c]
	t := newTrack(r.seconds, uint64(c))
	t.pause = pause
	r.play(t)
	pause()
	reverberate(t.samples, r.reverb)
	pause()
	return master(t.samples, r.level)
}
