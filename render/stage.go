package render

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/sprites/model"
	"mechduel/sprites/sound"
)

// Durations, in ticks.
const (
	hexTicks       = 5
	maxMoveTicks   = 32
	turnTicks      = 10
	shotTicks      = 20
	maxShotGap     = 8
	footstepTicks  = 12
	maxVolleyTicks = 64
	captionTicks   = 70
	blastTicks     = 26
	flashTicks     = 44
	fallTicks      = 22
	recoilTicks    = 6
	wallTicks      = 26
)

// NewShow stages the events that led on from a state. A still show has only its captions and sounds.
func NewShow(before *game.State, records []game.Record, still bool) Show {
	st := stager{
		Show:        Show{before: before},
		still:       still,
		shotGap:     gapBetweenShots(records),
		volleyGap:   shotTicks * min(1, float64(game.MaxUnits)/float64(len(before.Units))),
		captionRows: map[maps.Hex]int{},
		diceRows:    map[maps.Hex]int{},
		damage:      make([]harm, len(before.Units)),
	}
	for i := range before.Units {
		st.where = append(st.where, before.Units[i].At.Hex)
	}
	for _, r := range records {
		st.stage(r.Event)
		st.beats = append(st.beats, beat{at: st.next(), event: r.Event})
	}
	for id, taken := range st.damage {
		st.captionHarm(game.UnitID(id), taken)
	}
	st.settled = st.next()
	if still {
		st.settled = 0
		st.reshaped = 0
		st.beats = nil
		st.walks = nil
		st.gestures = nil
		st.stances = nil
	}
	st.end = max(st.end, st.settled)
	return st.Show
}

// gapBetweenShots is shorter the more shots there are, so that a large volley does not drag.
func gapBetweenShots(records []game.Record) float64 {
	shots := 0.0
	for _, r := range records {
		if _, ok := r.Event.(game.Shot); ok {
			shots++
		}
	}
	return max(1, min(maxShotGap, maxVolleyTicks/(shots+1)))
}

// stager builds a Show by putting events on its timeline, one after another.
type stager struct {
	Show
	still bool
	// clock is when the next thing starts, and impact when the last shot lands.
	clock, impact float64
	shotGap       float64
	volleyGap     float64
	// where and damage are each unit's hex, and what it has taken, so far.
	where  []maps.Hex
	damage []harm
	// captionRows counts the captions stacked over each hex, and diceRows the rolls stacked under it.
	captionRows, diceRows map[maps.Hex]int
	lastShooter           game.UnitID
}

// next is when whatever follows from the last thing can start.
func (st *stager) next() float64 { return max(st.clock, st.impact) }

// reserve makes the show last long enough for a span, and returns it.
func (st *stager) reserve(start, ticks float64) span {
	st.end = max(st.end, start+ticks)
	return span{start, ticks}
}

func (st *stager) addEffect(start, ticks float64, draw drawing) {
	if !st.still {
		st.effects = append(st.effects, effect{st.reserve(start, ticks), draw})
	}
}

func (st *stager) play(at float64, s sound.Cue) {
	st.cues = append(st.cues, cue{at, s})
	st.end = max(st.end, at+1)
}

func (st *stager) walk(id game.UnitID, course []maps.Hex, jumps bool) {
	start := st.next()
	ticks := min(maxMoveTicks, hexTicks*float64(len(course)+1))
	st.walks = append(st.walks, walk{span: st.reserve(start, ticks), unit: id, course: course, jumps: jumps})
	st.clock = start + ticks
	st.where[id] = course[len(course)-1]
	if jumps {
		st.play(start, sound.JumpJets)
		st.addEffect(start, blastTicks, dust(course[0], 3))
		return
	}
	for at := start; at < st.clock && st.before.Units[id].Design.IsMech(); at += footstepTicks {
		st.play(at, sound.Footstep)
	}
}

func (st *stager) shoot(e game.Shot, to maps.Hex) {
	mount := &st.before.Units[e.Unit].Design.Mounts[e.Mount]
	if mount.Family == rules.Streak && !e.Hit {
		return // a Streak does not fire without a lock
	}
	if mount.Family == rules.Tool {
		st.swingTool(e, to)
		return
	}
	if e.Unit != st.lastShooter && st.impact > 0 {
		st.clock = st.impact + st.volleyGap // so that each unit's volley can be seen for itself
	}
	fired := shot{
		from:   st.where[e.Unit],
		to:     to,
		weapon: asSeen(mount.Weapon),
		hit:    e.Hit,
		side:   muzzleSide(mount.Location, e.Mount),
	}
	st.addEffect(st.clock, shotTicks, fired.draw)
	st.play(st.clock, firingSounds[fired.weapon.Family])
	st.hold(e.Unit, model.Recoiling, st.clock)
	st.impact = st.clock + shotTicks*2/3
	st.clock += st.shotGap
	st.lastShooter = e.Unit
	st.showDice(e, to)
	if e.Hit {
		st.burst(to, 0.7+float64(mount.Salvo())/14, sound.Hit)
		st.addEffect(st.next(), blastTicks*2/3, sparks(to))
	}
}

// hold has a unit take a stance for a moment.
func (st *stager) hold(id game.UnitID, how model.Stance, start float64) {
	ticks := float64(fallTicks / 2)
	if how == model.Recoiling {
		ticks = recoilTicks
	}
	st.stances = append(st.stances, stance{span: st.reserve(start, ticks), unit: id, Stance: how})
}

// muzzleSide is where a mount's shots leave the 'Mech, from -1 on its left to 1 on its right.
// Mounts outside the arms and side torsos take turns.
func muzzleSide(at rules.Location, mount int) float64 {
	switch {
	case at == rules.LA:
		return -1
	case at == rules.LT:
		return -0.6
	case at == rules.RT:
		return 0.6
	case at == rules.RA:
		return 1
	case mount%2 == 0:
		return -1
	default:
		return 1
	}
}

// firingSounds leaves out the families that make the zero cue, a laser's.
var firingSounds = map[rules.Family]sound.Cue{
	rules.PulseLaser: sound.Pulse,
	rules.PPC:        sound.PPC,
	rules.Flamer:     sound.Flamer,
	rules.MachineGun: sound.MachineGun,
	rules.Autocannon: sound.Cannon,
	rules.Ultra:      sound.Cannon,
	rules.LBX:        sound.Cannon,
	rules.Gauss:      sound.Gauss,
	rules.LRM:        sound.Missiles,
	rules.SRM:        sound.Missiles,
	rules.Streak:     sound.Missiles,
	rules.Narc:       sound.Missiles,
}

// burst stages a fireball, of a size in hex radii, and its sound.
func (st *stager) burst(at maps.Hex, size float64, s sound.Cue) {
	st.addEffect(st.next(), blastTicks+2*size, fireball(at, size, len(st.effects)))
	st.play(st.next(), s)
}

func (st *stager) gesture(id game.UnitID, toward maps.Hex, s sound.Cue) {
	start := st.next()
	when := st.reserve(start, fallTicks)
	st.gestures = append(st.gestures, gesture{span: when, unit: id, from: st.where[id], toward: toward})
	st.clock = start + fallTicks
	st.impact = 0
	st.play(start+fallTicks/2, s)
}

func (st *stager) strike(e game.Struck) {
	to := e.Hex
	if e.Target != game.NoUnit {
		to = st.where[e.Target]
	}
	how := model.Punching
	if e.Kind == rules.Kick || e.Kind == rules.DeathFromAbove {
		how = model.Kicking
	}
	st.hold(e.Unit, how, st.next()+fallTicks/4)
	if !e.Hit {
		st.gesture(e.Unit, to, sound.Footstep)
		st.caption(st.where[e.Unit], e.Kind.String()+" misses", chalk)
		return
	}
	st.gesture(e.Unit, to, sound.Punch)
	st.addEffect(st.clock-fallTicks/2, blastTicks, sparks(to))
}

func (st *stager) hydraulics(e game.Hydraulics) {
	if e.Group == 0 || e.Ruined {
		return
	}
	kind := maps.Wall
	if e.Pylons {
		kind = maps.Pylon
	}
	start := st.next()
	hexes := st.before.Board.Group(kind, int16(e.Group))
	st.addEffect(start, wallTicks, rising(hexes, kind, e.Raised))
	for _, h := range hexes {
		st.addEffect(start, wallTicks+10, dust(h, 2))
	}
	st.play(start, sound.Hydraulics)
	if e.Raised {
		st.clock = start + wallTicks
	}
	st.reshaped = st.next()
}

var notedCaptions = map[game.Happening]string{
	game.ShutDown:    "shutdown",
	game.BlackedOut:  "blacks out",
	game.Restarted:   "restarts",
	game.KnockedDown: "knocked down",
	game.Swarmed:     "swarms it",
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
		st.addEffect(st.clock-fallTicks/2, blastTicks, dust(e.Hex, 4))
		st.caption(e.Hex, "falls", Alarm)
	case game.Shelled:
		st.shell(e)
	case game.Hydraulics:
		st.hydraulics(e)
	case game.Lifted:
		st.play(st.next(), sound.Hydraulics)
	case game.TerrainChanged:
		if e.Destroyed {
			st.burst(e.Hex, 4, sound.Explosion)
			st.reshaped = st.next() + blastTicks/3
		}
	case game.Detonated:
		st.burst(e.Hex, 4, sound.Explosion)
		st.reshaped = st.next() + blastTicks/3
	case game.Noted:
		st.stageNote(e)
	case game.Result:
		st.play(st.next()+blastTicks, sound.Horn)
		st.reserve(st.next(), 2*captionTicks)
	default:
		st.stageDamage(event)
	}
}

func (st *stager) stageNote(e game.Noted) {
	if text := notedCaptions[e.What]; text != "" {
		st.caption(st.where[e.Unit], text, chalk)
	}
	switch e.What {
	case game.ShutDown:
		st.play(st.next(), sound.Shutdown)
	case game.Twisted, game.Traversed:
		st.clock = st.next() + turnTicks
	default:
	}
}

// stageDamage stages the events in which a unit comes to harm, and ignores any other.
func (st *stager) stageDamage(event game.Event) {
	switch e := event.(type) {
	case game.Damaged:
		st.damage[e.Unit].add(e)
		st.hold(e.Unit, model.Recoiling, st.next())
		st.flashes = append(st.flashes, flash{span: st.reserve(st.next(), flashTicks), unit: e.Unit, at: e.Location})
	case game.Critical:
		if e.Part != "" {
			st.caption(st.where[e.Unit], e.Part+" hit", Alarm)
			st.play(st.next(), sound.Critical)
		}
	case game.Afflicted:
		if !e.Spared {
			st.caption(st.where[e.Unit], e.Effect.String(), Alarm)
		}
	case game.Severed:
		u := &st.before.Units[e.Unit]
		st.caption(st.where[e.Unit], u.Design.PartName(e.Location)+" lost", Alarm)
		isLimb := e.Location >= rules.LA && u.Design.IsMech()
		if isLimb && !e.Flooded {
			st.addEffect(st.next(), 2*blastTicks, flyingLimb(st.where[e.Unit], u, e.Location))
		}
	case game.Exploded:
		st.burst(st.where[e.Unit], 6, sound.Explosion)
	case game.Heated:
		u := &st.before.Units[e.Unit]
		if u.EffectsOf(e.After).Shutdown > u.EffectsOf(e.Before).Shutdown {
			st.play(st.next(), sound.Alarm)
		}
	case game.Retired:
		st.retire(e)
	}
}
