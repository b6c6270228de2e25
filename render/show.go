package render

import (
	"fmt"
	"math"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/rules"
)

// Durations, in ticks of a sixtieth of a second.
const (
	hexTicks     = 4
	mostMove     = 26
	shotTicks    = 16
	shotGap      = 6
	mostVolley   = 54
	captionTicks = 60
	blastTicks   = 28
)

// span is when something plays.
type span struct{ start, ticks int }

// progress is 0 before the span, 1 after it, and in between while it plays.
func (s span) progress(now int) float64 { return max(0, min(1, float64(now-s.start)/float64(s.ticks))) }
func (s span) playing(now int) bool     { return now >= s.start && now < s.start+s.ticks }

type walk struct {
	span
	unit game.UnitID
	// course begins with the hex that it leaves.
	course []maps.Hex
	jumps  bool
}

type missile struct {
	span
	from, to maps.Hex
	family   rules.Family
	hit      bool
}

type blast struct {
	span
	at   maps.Hex
	size float64
}

type caption struct {
	span
	at    maps.Hex
	text  string
	color canvas.Color
	// row keeps captions over one hex apart.
	row int
}

// Show plays the events of one command. The zero Show has nothing to play.
type Show struct {
	now, end int
	before   *game.State
	// settled is when the units stop being drawn as they were before.
	settled  int
	walks    []walk
	missiles []missile
	blasts   []blast
	captions []caption
}

// Playing reports whether there is more to see.
func (sh *Show) Playing() bool { return sh.now < sh.end }

// Moving reports whether the units have yet to reach where they now are.
func (sh *Show) Moving() bool { return sh.now < sh.settled }

// Tick moves the show on.
func (sh *Show) Tick() { sh.now++ }

// Skip ends the show.
func (sh *Show) Skip() { *sh = Show{} }

// NewShow stages the events that led on from a state.
func NewShow(before *game.State, records []game.Record) Show {
	st := stager{Show: Show{before: before}, rows: map[maps.Hex]int{}, damage: make([]int, len(before.Units))}
	shots := 1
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
	st.settled = max(st.clock, st.impact)
	return st.Show
}

type stager struct {
	Show
	// clock is when the next thing starts, and impact when the last shot lands.
	clock, impact, gap int
	where              []maps.Hex
	damage             []int
	rows               map[maps.Hex]int
}

func (st *stager) take(start, ticks int) span {
	st.end = max(st.end, start+ticks)
	return span{start, ticks}
}

func (st *stager) say(at maps.Hex, text string, color canvas.Color) {
	st.captions = append(st.captions, caption{st.take(max(st.clock, st.impact), captionTicks), at, text, color, st.rows[at]})
	st.rows[at]++
}

// tally captions the damage that each unit has taken since the last tally.
func (st *stager) tally() {
	for id, points := range st.damage {
		if points > 0 {
			st.say(st.where[id], fmt.Sprintf("%d damage", points), Amber)
		}
		st.damage[id] = 0
	}
}

func (st *stager) walk(id game.UnitID, course []maps.Hex, jumps bool) {
	st.clock = max(st.clock, st.impact)
	ticks := min(mostMove, hexTicks*(len(course)+1))
	st.walks = append(st.walks, walk{st.take(st.clock, ticks), id, course, jumps})
	st.clock, st.where[id] = st.clock+ticks, course[len(course)-1]
}

func (st *stager) shoot(e game.Shot, to maps.Hex) {
	family := st.before.Units[e.Unit].Design.Mounts[e.Mount].Family
	if family == rules.Streak && !e.Hit {
		return
	}
	st.missiles = append(st.missiles, missile{st.take(st.clock, shotTicks), st.where[e.Unit], to, family, e.Hit})
	if st.clock, st.impact = st.clock+st.gap, st.clock+shotTicks*2/3; e.Hit {
		st.burst(to, 2.4)
	}
}

func (st *stager) burst(at maps.Hex, size float64) {
	st.blasts = append(st.blasts, blast{st.take(max(st.clock, st.impact), blastTicks), at, size})
}

var notedCaptions = map[game.Happening]string{game.ShutDown: "shutdown", game.BlackedOut: "blacks out", game.Restarted: "restarts"}

func (st *stager) stage(event game.Event) {
	switch e := event.(type) {
	case game.Moved:
		if len(e.Via) > 0 {
			st.walk(e.Unit, append([]maps.Hex{e.From}, e.Via...), e.Mode == rules.Jump)
		}
	case game.Displaced:
		st.walk(e.Unit, []maps.Hex{e.From, e.To}, false)
	case game.Shot:
		st.shoot(e, st.where[e.Target])
	case game.TerrainShot:
		st.shoot(e.Shot, e.Hex)
	case game.Struck:
		if !e.Hit {
			st.say(st.where[e.Unit], e.Kind.String()+" misses", chalk)
		} else if e.Target != game.NoUnit {
			st.burst(st.where[e.Target], 3)
		}
	case game.Damaged:
		st.damage[e.Unit] += e.Armor + e.Structure
	case game.Critical:
		if e.Part != "" {
			st.say(st.where[e.Unit], e.Part+" hit", Alarm)
		}
	case game.Severed:
		st.say(st.where[e.Unit], st.before.Units[e.Unit].Design.PartName(e.Location)+" lost", Alarm)
	case game.Exploded:
		st.burst(st.where[e.Unit], 8)
	case game.Fell:
		st.say(e.Hex, "falls", Alarm)
	case game.TerrainChanged:
		if e.Destroyed {
			st.burst(e.Hex, 5)
		}
	case game.Noted:
		if text := notedCaptions[e.What]; text != "" {
			st.say(st.where[e.Unit], text, chalk)
		}
	}
}

// pose is a unit's figure at this moment of the show.
func (sh *Show) pose(a *Arena, id game.UnitID, u *game.Unit) Figure {
	f := a.figure(u)
	if sh.now >= sh.settled || !sh.before.Units[id].Placed() {
		return f
	}
	was := a.figure(&sh.before.Units[id])
	f.Wrecked, f.Prone, f.Lost, f.Tint = was.Wrecked, was.Prone, was.Lost, was.Tint
	for _, w := range sh.walks {
		t := w.progress(sh.now)
		if w.unit != id || t == 1 {
			continue
		}
		along := t * float64(len(w.course)-1)
		from, to := a.Center(w.course[int(along)]), a.Center(w.course[int(along)+1])
		f.At = from.Lerp(to, along-math.Floor(along))
		if w.jumps {
			f.Lift = max(was.Lift+(f.Lift-was.Lift)*t, math.Sin(t*math.Pi))
		} else if heading := to.Sub(from).Angle(); len(w.course) > 2 && math.Cos(heading-f.Legs) > -0.9 {
			f.Legs, f.Torso = heading+0.12*math.Sin(along*2*math.Pi), heading
		}
		break
	}
	return f
}

func (sh *Show) effects(c *canvas.Canvas, a *Arena) {
	r := a.Radius()
	for i, m := range sh.missiles {
		if m.playing(sh.now) {
			m.draw(c, a, m.progress(sh.now), float64(i%2*2-1))
		}
	}
	for _, b := range sh.blasts {
		if t := b.progress(sh.now); b.playing(sh.now) {
			Glow(c, a.Center(b.at), r*b.size*(0.6+t), canvas.Fade(canvas.RGB(0xffa040), 1-t))
		}
	}
	const mostRows = 5
	for _, each := range sh.captions {
		if t := each.progress(sh.now); each.playing(sh.now) && each.row < mostRows {
			at := a.Center(each.at).Sub(pt{Y: r*1.55 + 34 + 22*float64(each.row) + 14*t})
			Tag(c, at, each.text, 14, canvas.Fade(each.color, 5*(1-t)))
		}
	}
}

// draw shows a shot in flight. A miss goes wide, to one hand or the other.
func (m missile) draw(c *canvas.Canvas, a *Arena, t, hand float64) {
	r, from, to := a.Radius(), a.Center(m.from), a.Center(m.to)
	heading := to.Sub(from).Angle()
	across := canvas.Polar(r*hand, heading+math.Pi/2)
	if from = from.Add(across.Mul(0.45)).Add(canvas.Polar(r*0.7, heading)); !m.hit {
		to = to.Add(across.Mul(1.3)).Add(canvas.Polar(r*2.5, heading))
	}
	flown, fade := min(1, t*1.5), math.Sin(t*math.Pi)
	Glow(c, from, r*1.6, canvas.Fade(Amber, 1-t*2))
	switch m.family {
	case rules.Laser, rules.PulseLaser, rules.TAG:
		Beam(c, from, to, max(2, r/8), canvas.Fade(canvas.RGB(0x5dff7a), 2*fade))
	case rules.PPC:
		Beam(c, from.Lerp(to, max(0, flown-0.4)), from.Lerp(to, flown), max(3, r/4), canvas.Fade(canvas.RGB(0x6cc4ff), 2*fade))
	case rules.LRM, rules.SRM, rules.Streak, rules.Narc:
		for i := range 3 {
			path := func(t float64) pt {
				return from.Lerp(to, t).Add(across.Mul(math.Sin(t*math.Pi) * (0.5*float64(i) - 0.2)))
			}
			c.Line(path(max(0, flown-0.15)), path(flown), 2, canvas.Fade(chalk, 0.6*fade))
			Glow(c, path(flown), r*0.9, canvas.Fade(Amber, 2*fade))
		}
	default:
		Beam(c, from.Lerp(to, max(0, flown-0.12)), from.Lerp(to, flown), max(2, r/7), canvas.Fade(Amber, 3*fade))
	}
}
