package duel

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/advice"
	"mechduel/game/narrate"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/sheet"
	"mechduel/ui/widget"
)

// movePlanner answers the Movement Phase.
type movePlanner struct {
	baseDecider
	s       *game.State
	enemy   game.UnitID
	planner *advice.Planner
	// pinned is the mode that the player has asked for. Still leaves it to the path.
	pinned rules.Mode
	masc   bool
	// kicksLeft is the side chosen for any crates in the way.
	kicksLeft bool
	// plan is the Move, Jump or StandUp in hand, and pointed the one under the mouse. Either may be nil.
	plan, pointed game.Command
	// refusal is why the hex under the mouse cannot be reached.
	refusal error

	previews map[game.Command]*advice.Preview
	zones    []zone
}

// zone is some hexes that can be reached in one way.
type zone struct {
	hexes []maps.Hex
	color canvas.Color
}

var modeColors = map[rules.Mode]canvas.Color{
	rules.Walk: canvas.RGB(0x8ff0a0), rules.Run: canvas.RGB(0xffd866), rules.Sprint: canvas.RGB(0xff8f6b),
	rules.Evade: canvas.RGB(0xd3a6ff), rules.Jump: canvas.RGB(0x8fd8ff),
}

func newMovePlanner(base baseDecider) *movePlanner {
	s := base.state()
	m := &movePlanner{baseDecider: base, s: s}
	m.setEnemy(base.rival(s.Pending.Unit))
	u := s.Actor()
	switch {
	case u.Airborne():
		m.pinned = rules.Jump
		m.plan, _ = m.planner.Jump(u.Flight.To)
	case u.Prone && u.CanStand() == nil:
		m.plan = m.standUp()
	}
	return m
}

func (m *movePlanner) setEnemy(id game.UnitID) {
	m.enemy, m.planner, m.previews = id, advice.NewPlanner(m.s, id), map[game.Command]*advice.Preview{}
}

func (m *movePlanner) standUp() game.StandUp {
	return game.StandUp{Facing: m.planner.FacingEnemy(m.s.Actor().At.Hex)}
}

func (m *movePlanner) gait(mode rules.Mode) rules.Gait {
	return rules.Gait{Mode: mode, MASC: m.masc && mode != rules.Walk}
}

// gaits lists those that a plan may use, slowest first.
func (m *movePlanner) gaits() []rules.Gait {
	if m.pinned != rules.Still && m.pinned != rules.Jump {
		return []rules.Gait{m.gait(m.pinned)}
	}
	return []rules.Gait{m.gait(rules.Walk), m.gait(rules.Run), m.gait(rules.Sprint)}
}

func (m *movePlanner) preview(c game.Command) *advice.Preview {
	if m.previews[c] == nil {
		p, err := advice.PreviewMove(m.s, c, m.enemy)
		if err != nil {
			return nil
		}
		m.previews[c] = &p
	}
	return m.previews[c]
}

// shown is the plan to explain: the one pointed at, or else the one in hand.
func (m *movePlanner) shown() (game.Command, *advice.Preview) {
	if c := cmp.Or(m.pointed, m.plan); c != nil {
		return c, m.preview(c)
	}
	return nil, nil
}

// goal is the hex that was clicked to make a plan.
func (m *movePlanner) goal(c game.Command) maps.Hex {
	switch c := c.(type) {
	case game.Jump:
		return c.To
	case game.Move:
		if c.Charge {
			return m.s.HexOf(c.Target)
		}
		return m.preview(c).After.Actor().At.Hex
	case game.StandUp:
		return m.s.Actor().At.Hex
	}
	return maps.Hex{}
}

// planFor is what clicking a hex would plan.
func (m *movePlanner) planFor(h maps.Hex) (game.Command, error) {
	u := m.s.Actor()
	enemy, isEnemy := m.enemyIn(h)
	switch {
	case m.plan != nil && h == m.goal(m.plan):
		return m.plan, nil
	case m.pinned == rules.Jump:
		return m.planner.Jump(h)
	case h == u.At.Hex && u.Prone:
		return m.standUp(), u.CanStand()
	case h == u.At.Hex && u.Facing == m.planner.FacingEnemy(h):
		return game.Pass{}, nil
	case isEnemy && enemy == m.enemy:
		return m.closeIn()
	case isEnemy:
		return nil, rules.Refusal("click to make this the enemy that you face")
	}
	return m.planner.To(h, m.gaits())
}

func (m *movePlanner) closeIn() (game.Command, error) {
	gaits := m.gaits()
	return m.planner.CloseIn(gaits[:min(2, len(gaits))])
}

func (m *movePlanner) adopt(c game.Command, err error) {
	if err != nil {
		m.refuse(err)
		return
	}
	m.plan, m.pointed = c, nil
	if c == (game.Pass{}) {
		m.plan = nil
	}
}

func (m *movePlanner) click(h maps.Hex) {
	enemy, isEnemy := m.enemyIn(h)
	switch {
	case m.plan != nil && h == m.goal(m.plan):
		m.confirm()
	case isEnemy && enemy != m.enemy && m.pinned != rules.Jump:
		m.rivals[m.s.Pending.Unit] = enemy
		m.setEnemy(enemy)
	default:
		m.adopt(m.planFor(h))
	}
}

// pin asks for a mode, or stops asking for it, and plans the same hex again.
func (m *movePlanner) pin(mode rules.Mode) {
	if m.pinned == mode && !m.s.Actor().Airborne() {
		mode = rules.Still
	}
	m.pinned = mode
	m.replan()
}

func (m *movePlanner) replan() {
	old := m.plan
	m.plan = nil
	m.pointed = nil
	m.zones = nil
	if old == nil {
		return
	}
	if move, ok := old.(game.Move); ok && !move.Charge && m.pinned != rules.Jump {
		if same, err := m.planner.Along(move.Path, m.gaits()); err == nil {
			m.plan = same
			return
		}
	}
	if c, err := m.planFor(m.goal(old)); err == nil {
		m.adopt(c, nil)
	}
}

func (m *movePlanner) prompt() string {
	u := m.s.Actor()
	switch {
	case u.Airborne():
		return "In the air. Enter flies on; click a marked hex to shift the landing."
	case m.pinned == rules.Jump && m.plan == nil:
		return "Click where to land, or move the counter with the arrows. A short hop takes the whole turn."
	case u.Prone && m.plan != nil:
		return "Prone. Enter makes the move shown, such as standing up; Space stays down and can still fire."
	case m.plan != nil:
		return "Click it again or press Enter to go. The small arrows, or {Q} and {E}, change the facing."
	}
	return "Click a hex to move there, or step with the arrow keys."
}

func (m *movePlanner) modeAction(mode rules.Mode, key widget.Key) widget.Action {
	tip := narrate.ModeEffects(&m.s.Actor().Mech, mode)
	b := widget.Button{Label: narrate.Capital(mode.String()), Key: key, Tip: tip, Selected: m.pinned == mode}
	mp, err := m.s.Allowance(m.gait(mode))
	b.Detail = fmt.Sprintf("%d MP", mp)
	b.Refusal = err
	if mode == rules.Jump {
		u := m.s.Actor()
		b.Detail, b.Refusal = fmt.Sprintf("%d hexes", u.JumpHexes(&m.s.Board)), u.CanJump(&m.s.Board)
		if u.Airborne() {
			b.Detail, b.Refusal = "in the air", nil
		}
	}
	if move, ok := m.plan.(game.Move); ok && move.Mode == mode {
		b.Selected = true
	}
	if b.Refusal == nil {
		b.Swatch = modeColors[mode]
	}
	return widget.Action{Button: b, Do: func() { m.pin(mode) }}
}

func (m *movePlanner) actions() []widget.Action {
	u := m.s.Actor()
	approach := widget.Action{
		Button: widget.Button{
			Label:   "Close in",
			Detail:  "best path",
			Key:     "C",
			Tip:     "Plan the move that gets farthest along the way to the enemy.",
			Refusal: m.planner.CanUse(m.gaits()[0]),
		},
		Do: func() {
			if m.pinned == rules.Jump {
				m.pin(rules.Jump)
			}
			m.adopt(m.closeIn())
		},
	}
	if u.Prone {
		approach = widget.Action{
			Button: widget.Button{
				Label:    "Stand up",
				Detail:   fmt.Sprint(rules.Stand.Heat(), " heat"),
				Key:      "U",
				Refusal:  u.CanStand(),
				Selected: m.plan == game.Command(m.standUp()),
			},
			Do: func() { m.adopt(m.standUp(), nil) },
		}
	}
	stay := widget.Action{
		Button: widget.Button{Label: "Stay", Detail: "and take aim", Key: widget.Space},
		Do:     func() { m.give(game.Pass{}) },
	}
	stay.Hover = func() { m.pointed = (game.Pass{}) }
	if u.Airborne() {
		stay.Name = "Stay"
		stay.Label = "Fly on"
		stay.Detail = "same facing"
		stay.Hover = nil
	}
	confirm := widget.Action{
		Button: widget.Button{Label: "MOVE", Key: widget.Enter, Look: widget.Primary, Centered: true},
		Do:     m.confirm,
	}
	if m.plan == nil {
		confirm.Refusal = cmp.Or[error](
			m.planner.CanUse(m.gait(rules.Walk)),
			rules.Refusal("plan a move first: click a hex, step with the arrows, or use Close in"),
		)
	}
	return []widget.Action{
		m.modeAction(rules.Walk, "W"),
		m.modeAction(rules.Run, "R"),
		m.modeAction(rules.Sprint, "S"),
		m.modeAction(rules.Evade, "D"),
		m.modeAction(rules.Jump, "J"),
		m.fork(approach), m.moreAction(m.extras), stay, confirm,
	}
}

func (m *movePlanner) confirm() {
	if move, walks := m.plan.(game.Move); walks && m.meetsCrates() {
		move.KicksLeft = m.kicksLeft
		m.give(move)
		return
	}
	m.give(m.plan)
}

// meetsCrates reports whether the plan in hand walks into any.
func (m *movePlanner) meetsCrates() bool {
	move, moves := m.plan.(game.Move)
	crated := func(h maps.Hex) bool { return m.s.Board.At(h).Terrain == maps.Crates }
	return moves && move.Mode == rules.Walk && slices.ContainsFunc(m.preview(move).Course[1:], crated)
}

// fork is the button for a choice that the plan in hand leaves open, or else the usual one.
func (m *movePlanner) fork(usual widget.Action) widget.Action {
	if jump, jumps := m.plan.(game.Jump); jumps && m.preview(jump).Leap.Forks {
		jump.OtherLine = !jump.OtherLine
		button := widget.Button{
			Label:   "Other line",
			Detail:  "as direct",
			Key:     "C",
			Repeats: true,
			Tip:     "Two lines are equally direct, and end this turn over different hexes.",
		}
		return widget.Action{Button: button, Do: func() { m.later(func() { m.adopt(jump, m.s.Check(jump)) }) }}
	}
	if m.meetsCrates() {
		button := widget.Button{
			Label:   "Crates",
			Detail:  "to the right",
			Key:     "C",
			Repeats: true,
			Tip:     "Which side it kicks the crates to, if there is room there.",
		}
		if m.kicksLeft {
			button.Detail = "to the left"
		}
		return widget.Action{Button: button, Do: func() { m.kicksLeft = !m.kicksLeft }}
	}
	return usual
}

// extras lists the rarer ways to spend the Movement Phase.
func (m *movePlanner) extras() []widget.Action {
	u := m.s.Actor()
	planning := func(label, detail string, c game.Command, err error) widget.Action {
		return widget.Action{Button: widget.Button{Label: label, Detail: detail, Refusal: err}, Do: func() {
			if _, jumps := c.(game.Jump); jumps != (m.pinned == rules.Jump) {
				m.pin(rules.Jump)
			}
			m.adopt(c, nil)
		}}
	}
	charging := []rules.Gait{m.gait(rules.Walk), m.gait(rules.Run)}
	charge, chargeErr := m.planner.Charge(game.Target{Unit: m.enemy}, charging)
	ram, ramErr := m.planner.Ram(charging)
	dive, diveErr := m.planner.Jump(m.s.Units[m.enemy].At.Hex)
	if diveErr == nil && m.preview(dive).After.Actor().Orders.Strike == nil {
		diveErr = rules.Refusal(
			fmt.Sprintf("the target must be on the ground within %d hexes, a one-turn jump", u.JumpMP(&m.s.Board)),
		)
	}
	drop, dropErr := m.planner.Along(m.path().Then(rules.Drop), m.gaits())
	actions := []widget.Action{
		planning("Charge", "Run into the enemy. Takes the whole turn.", charge, chargeErr),
		planning("Death From Above", "Land on the enemy with a one-turn jump.", dive, diveErr),
		planning("Charge a structure", "Run into the nearest wall, pylon or building.", ram, ramErr),
		planning("Drop to the ground", "At the end of the move planned, or here.", drop, dropErr),
		{
			Button: widget.Button{
				Label:   "Reconfigure a TIC",
				Detail:  "Takes the whole turn.",
				Refusal: m.s.Check(game.Reconfigure{}),
			},
			Do: func() { m.decider = newTICEditor(m, rules.TICA) },
		},
	}
	if u.Design.Has(rules.MASC) {
		_, err := m.s.Allowance(rules.Gait{Mode: rules.Run, MASC: true})
		actions = append(actions, widget.Action{
			Button: widget.Button{
				Label:    "Use MASC",
				Detail:   fmt.Sprintf("Faster runs and sprints. The legs seize unless you roll %d+.", u.MASCNeed()),
				Selected: m.masc,
				Refusal:  err,
			},
			Do: func() {
				m.masc = !m.masc
				m.replan()
			},
		})
	}
	return actions
}

func (m *movePlanner) reachZones() []zone {
	if m.zones != nil {
		return m.zones
	}
	u := m.s.Actor()
	if m.pinned == rules.Jump {
		all := m.planner.JumpHexes()
		hops := slices.DeleteFunc(slices.Clone(all), func(h maps.Hex) bool {
			return u.Airborne() || u.At.Hex.Distance(h) > u.JumpMP(&m.s.Board)
		})
		m.zones = []zone{{all, modeColors[rules.Jump]}, {hops, canvas.White}}
		return m.zones
	}
	var nearer []maps.Hex
	for _, g := range m.gaits() {
		hexes := slices.DeleteFunc(m.planner.Hexes(g), func(h maps.Hex) bool { return slices.Contains(nearer, h) })
		m.zones = append(m.zones, zone{hexes, modeColors[g.Mode]})
		nearer = append(nearer, hexes...)
	}
	return m.zones
}

func (m *movePlanner) marks(u *widget.UI, pointed maps.Hex) {
	wash := 0.17
	if m.overlay.kind != noOverlay {
		wash = 0 // two sets of tints could not be told apart
	}
	for _, z := range m.reachZones() {
		m.arena.Region(u.Canvas, z.hexes, z.color, wash)
	}
	if pointed != (maps.Hex{}) {
		m.pointed, m.refusal = m.planFor(pointed)
		if m.refusal != nil {
			m.pointed = nil
		}
	}
	if m.pointed != nil && m.pointed != m.plan {
		m.drawPlan(u, m.pointed, 0.45)
	}
	if m.plan != nil {
		m.drawPlan(u, m.plan, 0.85)
	}
}

func (m *movePlanner) drawPlan(u *widget.UI, c game.Command, opacity float64) {
	p := m.preview(c)
	if p == nil {
		return
	}
	after := p.After.Actor()
	if shown, _ := m.shown(); shown == c {
		m.arena.SightLine(
			u.Canvas,
			after.At.Hex,
			m.s.Units[m.enemy].At.Hex,
			p.After.Sees(m.s.Pending.Unit, game.Target{Unit: m.enemy}),
		)
		m.deadZone(u, after)
	}
	m.arena.Trail(u.Canvas, p.Course, canvas.Fade(cmp.Or(modeColors[after.Moved.Mode], canvas.White), opacity+0.15))
	if jump, ok := c.(game.Jump); ok {
		m.arena.JumpCounter(u.Canvas, jump.To, after.Team)
	}
	m.arena.Ghost(u.Canvas, after, opacity)
	for _, risk := range p.Risks {
		render.Tag(
			u.Canvas,
			m.arena.Center(risk.Hex).Add(pt{Y: m.arena.Radius() * 0.8}),
			percent(risk.Odds()),
			10.5,
			oddsColor(risk.Odds()-0.3),
		)
	}
}

func (m *movePlanner) card() (widget.Card, bool) {
	if c, p := m.shown(); p != nil {
		return moveCard(m.s, p, c, m.enemy), true
	}
	if m.refusal != nil {
		return widget.Card{Text: widget.Sentence(m.refusal.Error())}, true
	}
	return widget.Card{}, false
}

func (m *movePlanner) adjust(v *sheet.View) {
	if m.plan != nil {
		after := m.preview(m.plan).After
		v.Forecast, v.Range = after.HeatForecast(
			m.s.Pending.Unit,
			0,
		), after.Actor().At.Hex.Distance(
			m.s.Units[m.enemy].At.Hex,
		)
	}
	v.LinkRefusal = m.s.Check(game.Reconfigure{})
	v.Link = func(mount int, tic rules.TIC) {
		m.later(func() {
			r := newTICEditor(m, tic)
			r.toggle(mount, tic)
			m.decider = r
		})
	}
}
