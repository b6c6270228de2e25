package render

import (
	"fmt"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/sprites/sound"
)

// Durations, in ticks.
const (
	hexTicks     = 5
	mostMove     = 32
	turnTicks    = 10
	shotTicks    = 20
	shotGap      = 8
	mostVolley   = 64
	captionTicks = 70
	blastTicks   = 26
	flashTicks   = 44
	fallTicks    = 22
	wallTicks    = 26
)

// NewShow stages the events that led on from a state. A still show has only its captions and sounds.
func NewShow(before *game.State, records []game.Record, still bool) Show {
	st := stager{
		Show:   Show{before: before},
		still:  still,
		rows:   map[maps.Hex]int{},
		damage: make([]int, len(before.Units)),
	}
	shots := 1.0
	for i := range before.Units {
		st.where = append(st.where, before.Units[i].At.Hex)
	}
	for _, r := range records {
		if _, ok := r.Event.(game.Shot); ok {
			shots++
		}
	}
	st.gap = max(1, min(shotGap, mostVolley/shots))
	for _, r := range records {
		st.stage(r.Event)
	}
	st.tally()
	st.settled = st.next()
	if still {
		st.settled = 0
		st.reshaped = 0
		st.walks = nil
		st.gestures = nil
	}
	st.end = max(st.end, st.settled)
	return st.Show
}

type stager struct {
	Show
	still bool
	// clock is when the next thing starts, and impact when the last shot lands.
	clock, impact, gap float64
	where              []maps.Hex
	damage             []int
	rows               map[maps.Hex]int
	shooter            game.UnitID
}

// next is when whatever follows from the last thing can start.
func (st *stager) next() float64 { return max(st.clock, st.impact) }

func (st *stager) take(start, ticks float64) span {
	st.end = max(st.end, start+ticks)
	return span{start, ticks}
}

func (st *stager) add(start, ticks float64, draw func(*canvas.Canvas, *Arena, float64)) {
	if !st.still {
		st.effects = append(st.effects, effect{st.take(start, ticks), draw})
	}
}

func (st *stager) play(at float64, s sound.Cue) {
	st.cues = append(st.cues, cue{at, s})
	st.end = max(st.end, at+1)
}

func (st *stager) say(at maps.Hex, text string, color canvas.Color) {
	const mostRows = 5
	row, drift := float64(st.rows[at]), 14.0
	st.rows[at]++
	if st.still {
		drift = 0
	}
	if row < mostRows {
		st.effects = append(st.effects, effect{st.take(st.next(), captionTicks), func(c *canvas.Canvas, a *Arena, t float64) {
			Tag(c, a.Center(at).Sub(pt{Y: a.Radius()*1.55 + 34 + 22*row + drift*t}), text, 14, canvas.Fade(color, 5*(1-t)))
		}})
	}
}

// tally captions the damage that each unit has taken.
func (st *stager) tally() {
	for id, points := range st.damage {
		if points > 0 {
			st.say(st.where[id], fmt.Sprintf("%d damage", points), Amber)
		}
	}
}

func (st *stager) walk(id game.UnitID, course []maps.Hex, jumps bool) {
	start := st.next()
	ticks := min(mostMove, hexTicks*float64(len(course)+1))
	st.walks = append(st.walks, walk{span: st.take(start, ticks), unit: id, course: course, jumps: jumps})
	st.clock = start + ticks
	st.where[id] = course[len(course)-1]
	if jumps {
		st.play(start, sound.JumpJets)
		st.add(start, blastTicks, dust(course[0], 3))
		return
	}
	for at := start; at < st.clock; at += 12 {
		st.play(at, sound.Footstep)
	}
}

func (st *stager) shoot(e game.Shot, to maps.Hex) {
	w := &st.before.Units[e.Unit].Design.Mounts[e.Mount]
	if w.Family == rules.Streak && !e.Hit {
		return
	}
	if e.Unit != st.shooter && st.impact > 0 {
		st.clock = st.impact + shotTicks // so that each side's volley can be seen for itself
	}
	m := missile{from: st.where[e.Unit], to: to, weapon: w.Weapon, hit: e.Hit, hand: float64(e.Mount%2*2 - 1)}
	side, sided := map[rules.Location]float64{rules.LA: -1, rules.LT: -0.6, rules.RA: 1, rules.RT: 0.6}[w.Location]
	if sided {
		m.hand = side
	}
	st.add(st.clock, shotTicks, m.draw)
	st.play(st.clock, reports[w.Family])
	st.clock, st.impact, st.shooter = st.clock+st.gap, st.clock+shotTicks*2/3, e.Unit
	if e.Hit {
		st.burst(to, 1.2+float64(w.Salvo())/9, sound.Hit)
	}
}

var reports = map[rules.Family]sound.Cue{
	rules.PulseLaser: sound.Pulse, rules.PPC: sound.PPC, rules.Flamer: sound.Flamer, rules.MachineGun: sound.MachineGun,
	rules.Autocannon: sound.Cannon, rules.Ultra: sound.Cannon, rules.LBX: sound.Cannon, rules.Gauss: sound.Gauss,
	rules.LRM: sound.Missiles, rules.SRM: sound.Missiles, rules.Streak: sound.Missiles, rules.Narc: sound.Missiles,
}

func (st *stager) burst(at maps.Hex, size float64, s sound.Cue) {
	st.add(st.next(), blastTicks+2*size, fireball(at, size, len(st.effects)))
	st.play(st.next(), s)
}

func (st *stager) gesture(id game.UnitID, toward maps.Hex, s sound.Cue) {
	start := st.next()
	st.gestures = append(st.gestures, gesture{span: st.take(start, fallTicks), unit: id, toward: toward})
	st.clock, st.impact = start+fallTicks, 0
	st.play(start+fallTicks/2, s)
}

func (st *stager) strike(e game.Struck) {
	to := e.Hex
	if e.Target != game.NoUnit {
		to = st.where[e.Target]
	}
	if !e.Hit {
		st.gesture(e.Unit, to, sound.Footstep)
		st.say(st.where[e.Unit], e.Kind.String()+" misses", chalk)
		return
	}
	st.gesture(e.Unit, to, sound.Punch)
	st.add(st.clock-fallTicks/2, blastTicks, sparks(to))
}

func (st *stager) hydraulics(e game.Hydraulics) {
	kind := maps.Wall
	start := st.next()
	if e.Pylons {
		kind = maps.Pylon
	}
	if e.Group == 0 || e.Ruined {
		return
	}
	hexes := st.before.Board.Group(kind, int16(e.Group))
	st.add(start, wallTicks, rising(hexes, kind, e.Raised))
	for _, h := range hexes {
		st.add(start, wallTicks+10, dust(h, 2))
	}
	st.play(start, sound.Hydraulics)
	if e.Raised {
		st.clock = start + wallTicks
	}
	st.reshaped = st.next()
}

var notedCaptions = map[game.Happening]string{
	game.ShutDown:   "shutdown",
	game.BlackedOut: "blacks out",
	game.Restarted:  "restarts",
}

func (st *stager) stage(event game.Event) {
	switch e := event.(type) {
	case game.Moved:
		if len(e.Via) > 0 {
			st.walk(e.Unit, append([]maps.Hex{e.From}, e.Via...), e.Mode == rules.Jump)
		} else if e.Mode != rules.Still {
			st.clock = st.next() + turnTicks
		}
	case game.Displaced:
		st.walk(e.Unit, []maps.Hex{e.From, e.To}, false)
	case game.Shot:
		st.shoot(e, st.where[e.Target])
	case game.TerrainShot:
		st.shoot(e.Shot, e.Hex)
	case game.Struck:
		st.strike(e)
	case game.Fell:
		st.gesture(e.Unit, maps.Hex{}, sound.Fall)
		st.add(st.clock-fallTicks/2, blastTicks, dust(e.Hex, 4))
		st.say(e.Hex, "falls", Alarm)
	case game.Hydraulics:
		st.hydraulics(e)
	case game.Lifted:
		st.play(st.next(), sound.Hydraulics)
	case game.TerrainChanged:
		if e.Destroyed {
			st.burst(e.Hex, 4, sound.Explosion)
			st.reshaped = st.next() + blastTicks/3
		}
	case game.Noted:
		if text := notedCaptions[e.What]; text != "" {
			st.say(st.where[e.Unit], text, chalk)
		}
		switch e.What {
		case game.ShutDown:
			st.play(st.next(), sound.Shutdown)
		case game.Twisted:
			st.clock = st.next() + turnTicks
		default:
		}
	case game.Result:
		st.play(st.next()+blastTicks, sound.Horn)
		st.take(st.next(), 2*captionTicks)
	default:
		st.harm(event)
	}
}

func (st *stager) harm(event game.Event) {
	switch e := event.(type) {
	case game.Damaged:
		st.damage[e.Unit] += e.Armor + e.Structure
		st.flashes = append(st.flashes, flash{span: st.take(st.next(), flashTicks), unit: e.Unit, at: e.Location})
	case game.Critical:
		if e.Part != "" {
			st.say(st.where[e.Unit], e.Part+" hit", Alarm)
			st.play(st.next(), sound.Critical)
		}
	case game.Severed:
		u := &st.before.Units[e.Unit]
		st.say(st.where[e.Unit], u.Design.PartName(e.Location)+" lost", Alarm)
		if e.Location >= rules.LA && !e.Flooded {
			st.add(st.next(), 2*blastTicks, flyingLimb(st.where[e.Unit], u, e.Location))
		}
	case game.Exploded:
		st.burst(st.where[e.Unit], 6, sound.Explosion)
	case game.Heated:
		u := &st.before.Units[e.Unit]
		if u.EffectsOf(e.After).Shutdown > u.EffectsOf(e.Before).Shutdown {
			st.play(st.next(), sound.Alarm)
		}
	case game.Retired:
		if e.Why != rules.Conceded {
			st.burst(st.where[e.Unit], 5, sound.Explosion)
			st.clock = st.next() + blastTicks/2
			st.add(st.clock, 2*captionTicks, dust(st.where[e.Unit], 6))
		}
	}
}
