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

// digitKeys is how many keys there are from 1 to 9.
const digitKeys = 9

// nextAfter is the item that follows one in a list, going round; or the first, if it is not there.
func nextAfter[T comparable](list []T, item T) T {
	return list[(slices.Index(list, item)+1)%len(list)]
}

// firePlanner answers the Weapon Attack Phase.
type firePlanner struct {
	baseDecider
	s    *game.State
	fire game.Fire
	// twists is those to choose the best from: all that are open, until the player picks one.
	twists []int8
	// advised is the best trigger for the target in hand.
	advised game.Trigger
	// pointed is the trigger under the mouse, if any.
	pointed *game.Trigger
	shots   map[game.Fire]advice.Shot
	// holds is set while no shot is worth taking, and the player has picked none.
	holds bool
}

func newFirePlanner(base baseDecider) *firePlanner {
	s := base.state()
	f := &firePlanner{baseDecider: base, s: s}
	f.setTwists(s.Twists(s.Pending.Unit))
	targets := append([]game.Target{{Unit: base.rival(s.Pending.Unit)}}, s.Targets(s.Pending.Unit)...)
	first := slices.IndexFunc(targets, func(t game.Target) bool {
		return !t.Terrain() && advice.BestShot(s, s.Pending.Unit, t).Err == nil
	})
	if _, chosen := base.rivals[s.Pending.Unit]; s.Rules().Battle && (!chosen || first != 0) {
		first = slices.Index(targets, advice.BestTarget(s, s.Pending.Unit))
	}
	f.aimAt(targets[max(0, first)])
	best := f.plan(f.fire)
	f.holds = best.Err == nil && !best.Worthwhile(s, s.Pending.Unit) && base.Coach == nil
	// After an action of its own, such as an override, the choice in hand still stands.
	last, ok := base.decider.(*firePlanner)
	if ok && last.s.Pending.Unit == s.Pending.Unit && last.s.Turn == s.Turn && s.Actor().Orders.Fire == nil {
		f.fire = last.fire
		f.advised = last.advised
		f.holds = f.holds && last.holds
	}
	return f
}

// pick takes up a trigger or, where any weapons may fire, adds one weapon to those picked or takes it away.
func (f *firePlanner) pick(t game.Trigger) {
	if f.s.Rules().FreeFire && t.Single {
		f.toggle(t.Mount)
		return
	}
	f.fire.Trigger = t
	f.holds = false
}

func (f *firePlanner) setTwists(twists []int8) {
	f.twists = twists
	f.shots = map[game.Fire]advice.Shot{}
}

func (f *firePlanner) aimAt(t game.Target) {
	f.fire = advice.BestShot(f.s, f.s.Pending.Unit, t).Fire
	f.advised = f.fire.Trigger
	f.viewed = f.s.Pending.Unit
	f.holds = false
	if !t.Terrain() {
		f.rivals[f.s.Pending.Unit] = t.Unit
	}
}

// plan works a shot out, with the best of the twists allowed. It remembers the answer.
func (f *firePlanner) plan(fire game.Fire) advice.Shot {
	if _, known := f.shots[fire]; !known {
		f.shots[fire] = advice.PlanShot(f.s, f.s.Pending.Unit, fire, f.twists)
	}
	return f.shots[fire]
}

// shot is the one in hand, with another trigger.
func (f *firePlanner) shot(t game.Trigger) advice.Shot {
	fire := f.fire
	fire.Trigger = t
	return f.plan(fire)
}

// shown is the shot to explain: the one pointed at, or else the one chosen.
func (f *firePlanner) shown() advice.Shot {
	if f.pointed != nil {
		return f.shot(*f.pointed)
	}
	return f.plan(f.fire)
}

func (f *firePlanner) prompt() string {
	shot := f.plan(f.fire)
	offers := slices.Concat(f.s.Asides(f.s.Pending.Unit), f.s.SpecialAttacks(f.s.Pending.Unit))
	switch {
	case f.compact && shot.Err == nil && f.chosen(f.tapped):
		return "Tap it again to fire."
	case f.fire.Target.Terrain():
		target := "The target is the " + targetName(f.s, f.fire.Target) + "."
		return f.worded(target+" Click another, or press Space to hold fire.", target)
	case f.s.Board.At(f.s.Actor().At.Hex).Terrain == maps.Elevator && shot.Err != nil:
		return f.worded("On the elevator. Ride it up or down, or press Space to go on.", "Ride the elevator, or Hold.")
	case shot.Volley.Sight.Blocked != "":
		return f.worded("No line of fire. Space holds; {N}, or a click on it, targets what is in the way.",
			"No line of fire. Hold, or tap the cover.")
	case len(offers) > 0 && shot.Err != nil:
		return "No shot as things stand. More" + f.worded(", {O},", "") + " can: " + offers[0].Label + "."
	case f.s.Rules().FreeFire && !f.holds:
		return f.worded("Click a target, tick weapons on the sheet, and fire.", "Tap a target, and fire.")
	case len(f.s.Actor().Weapons) == 1 && !f.holds:
		return "Pick a target, and fire."
	case f.holds:
		return f.worded("No shot is worth its heat and ammunition. Enter holds; or pick one, and fire.",
			"No shot is worth its heat. Hold, or fire.")
	}
	return f.worded("Pick a TIC, or one weapon on the sheet, and fire.", "Pick a TIC or a weapon, and fire.")
}

func (f *firePlanner) keys(u *widget.UI) {
	f.pointed = nil
	count := len(f.s.Actor().Weapons)
	for n := range min(digitKeys, count) {
		if u.Pressed(widget.NumberKey(n)) {
			f.pick(game.OneWeapon(n))
		}
	}
	at := f.cursor()
	switch {
	case f.s.Rules().FreeFire && (u.Pressed(widget.Down) || u.Pressed(widget.Up)):
	case count > 0 && u.Pressed(widget.Down):
		f.pick(game.OneWeapon((at + 1) % count))
	case count > 0 && u.Pressed(widget.Up):
		f.pick(game.OneWeapon((max(0, at) + count - 1) % count))
	case f.holds && u.Pressed(widget.Space):
		f.give(game.Pass{})
	case u.Pressed("Q"):
		f.twist(turnedFrom(f.s.Actor(), f.plan(f.fire).Twist, -1))
	case u.Pressed("E"):
		f.twist(turnedFrom(f.s.Actor(), f.plan(f.fire).Twist, 1))
	case !f.s.Rules().FreeFire && u.Pressed(nextTargetKey): // otherwise it has a button
		f.nextTarget()
	}
}

// turnedFrom is a twist one hexside further. A torso stops at its limit, and a turret goes round.
func turnedFrom(u *game.Unit, twist, by int8) int8 {
	if u.Design.IsMech() {
		return max(-1, min(1, twist+by))
	}
	const leftmost = -2
	return int8(maps.Facing(twist-leftmost).Turn(int(by))) + leftmost
}

func (f *firePlanner) nextTarget() { f.aimAt(nextAfter(f.targets(), f.fire.Target)) }

// cursor is the weapon picked to fire alone, or -1.
func (f *firePlanner) cursor() int {
	if f.fire.Trigger.Single {
		return f.fire.Trigger.Mount
	}
	return -1
}

// targets is all that the key steps through: enemies, their cover, and then any terrain in sight.
func (f *firePlanner) targets() []game.Target {
	id := f.s.Pending.Unit
	targets := f.s.Targets(id)
	from := f.s.Actor().At.Hex
	const farthest = 30
	for radius := range farthest {
		for h := range from.Ring(radius + 1) {
			c := f.s.Board.At(h)
			t := game.AtHex(h)
			if f.s.Actor().Orders.AtTerrain && c.Targetable() && !slices.Contains(targets, t) && f.s.Sees(id, t) {
				targets = append(targets, t)
			}
		}
	}
	return targets
}

func (f *firePlanner) twist(to int8) {
	if err := f.s.Check(game.Twist{Hexsides: to}); err != nil {
		f.refuse(err)
		return
	}
	f.setTwists([]int8{to})
}

// targetIn is the enemy or the terrain in a hex, if there is any that can be fired at.
func (f *firePlanner) targetIn(h maps.Hex) (game.Target, bool) {
	if enemy, ok := f.enemyIn(h); ok {
		return game.Target{Unit: enemy}, true
	}
	return game.AtHex(h), f.s.Board.At(h).Targetable()
}

func (f *firePlanner) click(h maps.Hex) {
	if f.chooseFriendIn(h) {
		return
	}
	if target, ok := f.targetIn(h); ok && target != f.fire.Target {
		f.aimAt(target)
	}
}

// choose also takes up a shot that was not thought worth it.
func (f *firePlanner) choose(h maps.Hex) {
	f.click(h)
	f.holds = f.holds && !f.chosen(h)
}

func (f *firePlanner) chosen(h maps.Hex) bool {
	target, ok := f.targetIn(h)
	return ok && target == f.fire.Target && h != maps.Hex{}
}

func (f *firePlanner) confirm() {
	shot := f.plan(f.fire)
	if shot.Err != nil {
		f.refuse(shot.Err)
		return
	}
	f.give(f.twistThen(shot.Twist, f.fire)...)
}

func (f *firePlanner) ticAction(tic rules.TIC) widget.Action {
	trigger := game.Trigger{TIC: tic}
	shot := f.shot(trigger)
	detail := fmt.Sprintf("%d/%d · %d heat", shot.Volley.Firing(), len(f.s.Actor().Linked(tic)), shot.Volley.Heat())
	if !f.s.Actor().Design.IsMech() {
		detail = fmt.Sprintf("%d of %d", shot.Volley.Firing(), len(f.s.Actor().Linked(tic)))
	}
	pick := widget.NewAction("TIC "+tic.String(), widget.Key(tic.String()), func() { f.pick(trigger) })
	pick.Selected = f.fire.Trigger == trigger && !f.holds
	pick.Hover = func() { f.pointed = &trigger }
	return pick.WithDetail(detail).Unless(shot.Err)
}

func (f *firePlanner) actions() []widget.Action {
	shot := f.plan(f.fire)
	hold := f.holdAction()
	fire := confirmAction("FIRE", f.confirm).Unless(shot.Err)
	if f.holds {
		hold.Key, hold.Look = widget.Enter, widget.Primary
		fire.Key, fire.Look = "", widget.Normal
	}
	actions := f.offerActions(f.s.SpecialAttacks(f.s.Pending.Unit))
	actions = actions[:min(len(actions), mostOfferButtons)]
	actions = append(actions, f.triggerActions(shot)...)
	if f.s.Actor().Design.IsMech() || f.s.Actor().Design.HasTurretOnTop() {
		actions = append(actions, f.twistAction(shot.Twist))
	}
	return append(actions, f.moreAction(f.extras), hold, fire)
}

// triggerActions is the ways to choose what fires.
func (f *firePlanner) triggerActions(shot advice.Shot) []widget.Action {
	switch {
	case f.s.Rules().FreeFire:
		return f.freeFireActions(shot)
	case len(f.s.Actor().Weapons) == 1:
		return []widget.Action{f.carefulAimAction()}
	}
	return []widget.Action{f.ticAction(rules.TICA), f.ticAction(rules.TICB), f.ticAction(rules.TICC), f.carefulAimAction()}
}

func (f *firePlanner) carefulAimAction() widget.Action {
	bonus := f.s.AimIfTaken(f.s.Pending.Unit, f.fire.Target)
	aim := f.commandAction("Careful aim", fmt.Sprintf("hold for −%d", bonus), game.TakeAim{Target: f.fire.Target})
	aim.Key = "M"
	aim.Tip = fmt.Sprintf("Hold fire and aim: one easier for each turn, up to −%d. ", rules.MaxCarefulAim) +
		"If you stand still and fire, this turn is already counted."
	if aim.Refusal != nil {
		aim.Detail = "not now"
	}
	return aim
}

// twistAction steps through the twists: left, forward, right, and round again.
func (f *firePlanner) twistAction(now int8) widget.Action {
	next := nextAfter(slices.Sorted(slices.Values(f.s.Actor().Design.Body().Twists())), now)
	label := "Twist"
	if !f.s.Actor().Design.IsMech() {
		label = "Turret"
	}
	twist := widget.NewAction(label, "T", func() { f.twist(next) }).
		WithDetail(game.TwistWord(now)).
		WithTip("Free. The best twist is picked for you, unless you choose: {Q} is left, and {E} right.").
		Unless(f.s.Check(game.Twist{}))
	twist.Repeats = true
	return twist
}

func (f *firePlanner) holdAction() widget.Action {
	id := f.s.Pending.Unit
	hold := widget.NewAction("Hold", widget.Space, f.pass)
	switch {
	case f.s.Actor().Orders.Fire != nil:
		return hold.WithDetail("the rest")
	case !f.s.Actor().Design.IsMech():
		return hold.WithDetail("no attack")
	case len(f.s.StrikeTargets(id)) > 0 && !f.s.Rules().FreeFire:
		const tip = "A turn has one attack. Hold fire, and you may make a physical attack instead."
		return hold.WithDetail("to strike").WithTip(tip)
	}
	return hold.WithDetail(fmt.Sprint("heat to ", f.s.HeatForecast(id, 0)))
}

// extras lists the rarer ways to change a shot.
func (f *firePlanner) extras() []widget.Action {
	aimed := widget.NewAction("Aimed shot", "", func() { f.popup = f.aimDialog })
	const penalties = "High, low, left or right for +%[1]d; at a weapon or a part for +%[1]d."
	aimed.Detail = fmt.Sprintf(penalties, rules.AimedPenalty)
	aimed.Selected = f.fire.Aim != rules.AimedShot{}
	if f.s.Rules().FreeFire {
		aimed.Detail = "At one location of an immobile 'Mech, or with a targeting computer."
	}
	if f.fire.Target.Terrain() || !f.s.Units[f.fire.Target.Unit].Design.IsMech() {
		aimed.Refusal = rules.Refusal("only a shot at a 'Mech can be aimed")
	}
	next := widget.NewAction("Next target", "", f.nextTarget)
	next.Detail = "Or click an enemy, wall, pylon, building or wood."
	actions := slices.Concat([]widget.Action{aimed, next}, f.spotterActions())
	actions = append(actions, f.offerActions(f.s.SpecialAttacks(f.s.Pending.Unit))...)
	for _, offered := range f.s.FireSwitches() {
		on := offered.In(&f.fire)
		toggle := widget.NewAction(offered.Label, "", func() { *on = !*on }).WithDetail(offered.Detail)
		toggle.Selected = *on
		actions = append(actions, toggle)
	}
	return actions
}

func (f *firePlanner) marks(u *widget.UI, _ maps.Hex) {
	shot := f.shown()
	actor := *f.s.Actor()
	to := f.s.HexOf(f.fire.Target)
	if !actor.Design.Motive().Swarms {
		f.arena.ForwardArc(u.Canvas, actor.At.Hex, actor.Facing.Turn(int(shot.Twist)))
	}
	f.arena.SightLine(u.Canvas, actor.At.Hex, to, shot.Volley.Sight.Blocked == "")
	f.arena.Reticle(u.Canvas, to)
	if obstacle := shot.Volley.Sight.Obstacle; obstacle != (maps.Hex{}) {
		f.arena.Rim(u.Canvas, obstacle, widget.Bad)
	}
}

func (f *firePlanner) card() (widget.Card, bool) { return shotCard(f.s, f.shown()), true }

func (f *firePlanner) adjust(v *sheet.View) {
	shot := f.shown()
	v.Picked = f.fire.Trigger.Mounts(v.Mech)
	v.Cursor = f.cursor()
	v.Range = shot.Volley.Sight.Range
	v.Note = f.worded("Click", "Tap") + " a weapon to fire it alone"
	if f.s.Rules().FreeFire {
		v.Note = f.worded("Click", "Tap") + " a weapon to tick it"
	}
	if f.holds && f.pointed == nil {
		v.Picked = nil
	} else if shot.Err == nil {
		v.Forecast = shot.Heat
	}
	v.Held = func(mount int) rules.Refusal {
		if err := f.shot(game.OneWeapon(mount)).Err; err != nil {
			return rules.Refusal(err.Error())
		}
		return ""
	}
	v.Pick = func(mount int) { f.pick(game.OneWeapon(mount)) }
	v.Hover = func(mount int) { f.pointed = new(game.OneWeapon(mount)) }
}
