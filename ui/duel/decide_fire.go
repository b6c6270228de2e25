package duel

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

const nextTargetKey widget.Key = "N"

// after is the item that follows one in a list, going round; or the first, if it is not there.
func after[T comparable](list []T, item T) T { return list[(slices.Index(list, item)+1)%len(list)] }

// firePlanner answers the Weapon Attack Phase.
type firePlanner struct {
	baseDecider
	s    *game.State
	fire game.Fire
	// twists is those to choose the best from: all that are open, until the player picks one.
	twists []int8
	// pointed is the trigger under the mouse, if any.
	pointed *game.Trigger
	shots   map[game.Fire]advice.Shot
	// holds is set while no shot is worth taking, and the player has picked none.
	holds bool
}

func newFirePlanner(base baseDecider) *firePlanner {
	s := base.state()
	g := &firePlanner{baseDecider: base, s: s}
	g.setTwists(s.Twists(s.Pending.Unit))
	targets := append([]game.Target{{Unit: base.rival(s.Pending.Unit)}}, s.Targets(s.Pending.Unit)...)
	first := slices.IndexFunc(targets, func(t game.Target) bool {
		return !t.Terrain() && advice.BestShot(s, s.Pending.Unit, t).Err == nil
	})
	g.aimAt(targets[max(0, first)])
	best := g.plan(g.fire)
	g.holds = best.Err == nil && !best.Worthwhile(s, s.Pending.Unit) && base.Coach == nil
	// After an action of its own, such as an override, the choice in hand still stands.
	last, ok := base.decider.(*firePlanner)
	if ok && last.s.Pending.Unit == s.Pending.Unit && last.s.Turn == s.Turn {
		g.fire = last.fire
		g.holds = g.holds && last.holds
	}
	return g
}

func (g *firePlanner) pick(t game.Trigger) { g.fire.Trigger, g.holds = t, false }

func (g *firePlanner) setTwists(twists []int8) {
	g.twists = twists
	g.shots = map[game.Fire]advice.Shot{}
}

func (g *firePlanner) aimAt(t game.Target) {
	g.fire = advice.BestShot(g.s, g.s.Pending.Unit, t).Fire
	g.holds = false
	if !t.Terrain() {
		g.rivals[g.s.Pending.Unit] = t.Unit
	}
}

func (g *firePlanner) plan(fire game.Fire) advice.Shot {
	if _, known := g.shots[fire]; !known {
		g.shots[fire] = advice.PlanShot(g.s, g.s.Pending.Unit, fire, g.twists)
	}
	return g.shots[fire]
}

func (g *firePlanner) shot(t game.Trigger) advice.Shot {
	fire := g.fire
	fire.Trigger = t
	return g.plan(fire)
}

// shown is the shot to explain: the one pointed at, or else the one chosen.
func (g *firePlanner) shown() advice.Shot {
	if g.pointed != nil {
		return g.shot(*g.pointed)
	}
	return g.plan(g.fire)
}

func (g *firePlanner) prompt() string {
	if g.fire.Target.Terrain() {
		return "The target is the " + targetName(g.s, g.fire.Target) + ". Click another, or press Space to hold fire."
	}
	if g.s.Board.At(g.s.Actor().At.Hex).Terrain == maps.Elevator && g.plan(g.fire).Err != nil {
		return "On the elevator. Ride it up or down, or press Space to go on."
	}
	if g.plan(g.fire).Volley.Sight.Blocked != "" {
		return "No line of fire. Space holds; {N}, or a click on it, targets what is in the way."
	}
	if offers := g.s.Asides(g.s.Pending.Unit); len(offers) > 0 && g.plan(g.fire).Err != nil {
		return "No shot as things stand. More, {O}, can: " + offers[0].Label + "."
	}
	if g.holds {
		return "No shot is worth its heat and ammunition. Enter holds; or pick one, and fire."
	}
	return "Pick a TIC, or one weapon on the sheet, and fire."
}

func (g *firePlanner) keys(u *widget.UI) {
	g.pointed = nil
	count := len(g.s.Actor().Weapons)
	for n := range min(9, count) {
		if u.Pressed(widget.Key(fmt.Sprint(n + 1))) {
			g.pick(game.OneWeapon(n))
		}
	}
	at := g.cursor()
	switch {
	case count > 0 && u.Pressed(widget.Down):
		g.pick(game.OneWeapon((at + 1) % count))
	case count > 0 && u.Pressed(widget.Up):
		g.pick(game.OneWeapon((max(0, at) + count - 1) % count))
	case g.holds && u.Pressed(widget.Space):
		g.give(game.Pass{})
	case u.Pressed("Q"):
		g.twist(max(-1, g.plan(g.fire).Twist-1))
	case u.Pressed("E"):
		g.twist(min(1, g.plan(g.fire).Twist+1))
	case u.Pressed(nextTargetKey):
		g.aimAt(after(g.targets(), g.fire.Target))
	}
}

func (g *firePlanner) cursor() int {
	if g.fire.Trigger.Single {
		return g.fire.Trigger.Mount
	}
	return -1
}

// targets is all that the key steps through: enemies, their cover, and then any terrain in sight.
func (g *firePlanner) targets() []game.Target {
	id := g.s.Pending.Unit
	targets := g.s.Targets(id)
	from := g.s.Actor().At.Hex
	const farthest = 30
	for radius := range farthest {
		for h := range from.Ring(radius + 1) {
			c := g.s.Board.At(h)
			t := game.AtHex(h)
			if g.s.Actor().Orders.AtTerrain && c.Targetable() && !slices.Contains(targets, t) && g.s.Sees(id, t) {
				targets = append(targets, t)
			}
		}
	}
	return targets
}

func (g *firePlanner) twist(to int8) {
	if err := g.s.Check(game.Twist{Hexsides: to}); err != nil {
		g.refuse(err)
		return
	}
	g.setTwists([]int8{to})
}

func (g *firePlanner) click(h maps.Hex) {
	target := game.AtHex(h)
	cell := g.s.Board.At(h)
	if enemy, ok := g.enemyIn(h); ok {
		target = game.Target{Unit: enemy}
	} else if !cell.Targetable() {
		return
	}
	if target != g.fire.Target {
		g.aimAt(target)
	}
}

func (g *firePlanner) ticAction(tic rules.TIC) widget.Action {
	trigger := game.Trigger{TIC: tic}
	shot := g.shot(trigger)
	b := widget.Button{
		Label:    "TIC " + tic.String(),
		Key:      widget.Key(tic.String()),
		Selected: g.fire.Trigger == trigger && !g.holds,
		Refusal:  shot.Err,
	}
	b.Detail = fmt.Sprintf("%d/%d · %d heat", shot.Volley.Firing(), len(g.s.Actor().Linked(tic)), shot.Volley.Heat())
	return widget.Action{Button: b, Do: func() { g.pick(trigger) }, Hover: func() { g.pointed = &trigger }}
}

func (g *firePlanner) actions() []widget.Action {
	id := g.s.Pending.Unit
	shot := g.plan(g.fire)
	aim := game.TakeAim{Target: g.fire.Target}
	careful := widget.Button{
		Label:   "Careful aim",
		Detail:  fmt.Sprintf("hold for −%d", g.s.AimIfTaken(id, g.fire.Target)),
		Key:     "M",
		Refusal: g.s.Check(aim),
		Tip: fmt.Sprintf("Hold fire and aim: one easier for each turn, up to −%d. ", rules.MaxCarefulAim) +
			"If you stand still and fire, this turn is already counted.",
	}
	if careful.Refusal != nil {
		careful.Detail = "not now"
	}
	twist := widget.Button{
		Label:   "Twist",
		Detail:  twistWord(shot.Twist),
		Key:     "T",
		Tip:     "Free. The best twist is picked for you, unless you choose: {Q} is left, and {E} right.",
		Refusal: g.s.Check(game.Twist{}),
	}
	twist.Repeats = true
	hold := g.holdButton()
	fire := widget.Button{Label: "FIRE", Key: widget.Enter, Look: widget.Primary, Centered: true, Refusal: shot.Err}
	if g.holds {
		hold.Key = widget.Enter
		hold.Look = widget.Primary
		fire.Key, fire.Look = "", widget.Normal
	}
	return []widget.Action{
		g.ticAction(rules.TICA), g.ticAction(rules.TICB), g.ticAction(rules.TICC),
		{Button: careful, Do: func() { g.give(aim) }},
		{Button: twist, Do: func() { g.twist((shot.Twist+2)%3 - 1) }},
		g.moreAction(g.extras),
		{Button: hold, Do: func() { g.give(game.Pass{}) }},
		{
			Button: fire,
			Do:     func() { g.give(g.twistThen(shot.Twist, g.fire)...) },
		},
	}
}

func (g *firePlanner) holdButton() widget.Button {
	id := g.s.Pending.Unit
	b := widget.Button{Label: "Hold", Detail: fmt.Sprint("heat to ", g.s.HeatForecast(id, 0)), Key: widget.Space}
	if len(g.s.StrikeTargets(id)) > 0 {
		b.Detail = "to strike"
		b.Tip = "A turn has one attack. Hold fire, and you may make a physical attack instead."
	}
	return b
}

func (g *firePlanner) extras() []widget.Action {
	aimed := widget.Button{
		Label: "Aimed shot",
		Detail: fmt.Sprintf("High, low, left or right for +%[1]d; at a weapon "+
			"or a part for +%[1]d.", rules.AimedPenalty),
		Selected: g.fire.Aim != rules.AimedShot{},
	}
	if g.fire.Target.Terrain() {
		aimed.Refusal = rules.Refusal("only a shot at a 'Mech can be aimed")
	}
	actions := []widget.Action{
		{Button: aimed, Do: func() { g.popup = g.aimDialog }},
		{
			Button: widget.Button{Label: "Next target", Detail: "Or click an enemy, wall, pylon, building or wood."},
			Do:     func() { g.aimAt(after(g.targets(), g.fire.Target)) },
		},
	}
	for _, offered := range g.s.FireSwitches() {
		on := offered.In(&g.fire)
		toggle := widget.NewAction(offered.Label, "", func() { *on = !*on }).WithDetail(offered.Detail)
		toggle.Selected = *on
		actions = append(actions, toggle)
	}
	return actions
}

func (g *firePlanner) marks(u *widget.UI, _ maps.Hex) {
	shot := g.shown()
	actor := *g.s.Actor()
	to := g.s.HexOf(g.fire.Target)
	g.arena.ForwardArc(u.Canvas, actor.At.Hex, actor.Facing.Turn(int(shot.Twist)))
	g.arena.SightLine(u.Canvas, actor.At.Hex, to, shot.Volley.Sight.Blocked == "")
	g.arena.Reticle(u.Canvas, to)
	if obstacle := shot.Volley.Sight.Obstacle; obstacle != (maps.Hex{}) {
		g.arena.Rim(u.Canvas, obstacle, widget.Bad)
	}
}

func (g *firePlanner) card() (widget.Card, bool) { return shotCard(g.s, g.shown()), true }

func (g *firePlanner) adjust(v *sheet.View) {
	shot := g.shown()
	v.Picked, v.Cursor, v.Range = g.fire.Trigger.Mounts(v.Mech), g.cursor(), shot.Volley.Sight.Range
	v.Note = "Click a weapon to fire it alone"
	if g.holds && g.pointed == nil {
		v.Picked = nil
	} else if shot.Err == nil {
		v.Forecast = shot.Heat
	}
	v.Held = func(mount int) rules.Refusal {
		if err := g.shot(game.OneWeapon(mount)).Err; err != nil {
			return rules.Refusal(err.Error())
		}
		return ""
	}
	v.Pick = func(mount int) { g.pick(game.OneWeapon(mount)) }
	v.Hover = func(mount int) { g.pointed = new(game.OneWeapon(mount)) }
}
