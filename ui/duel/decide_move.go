package duel

import (
	"cmp"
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
	// stepped is as much of the plan's path as was stepped by key, where momentum has added the rest.
	stepped rules.Path
	// tappedPlan is the one that the last tap made, if it made one.
	tappedPlan game.Command
	// refusal is why the hex under the mouse cannot be reached.
	refusal error

	previews map[game.Command]*advice.Preview
	zones    []zone
	dangers  *advice.Survey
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
	m.enemy = id
	m.planner = advice.NewPlanner(m.s, id)
	m.previews = map[game.Command]*advice.Preview{}
	m.dangers = nil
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

// preview is what a plan would lead to, or nil if it is not allowed. It remembers the answer.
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
	case h == u.At.Hex && u.Facing == m.planner.FacingEnemy(h) && !u.Coasts():
		return game.Pass{}, nil
	case isEnemy && enemy == m.enemy:
		return m.goFor(h)
	case isEnemy:
		return nil, rules.Refusal("click to make this the enemy that you face")
	}
	return m.planner.To(h, m.gaits())
}

// goFor plans a move at the enemy: into its very hex, where troops are concerned and that can be done.
func (m *movePlanner) goFor(h maps.Hex) (game.Command, error) {
	if m.s.Actor().Design.Motive().Swarms || m.s.Units[m.enemy].Design.Motive().Swarms {
		into, err := m.planner.To(h, m.gaits())
		if err == nil {
			return into, nil
		}
	}
	return m.closeIn()
}

// closeIn plans a move toward the enemy. It sprints only if the player has asked for that.
func (m *movePlanner) closeIn() (game.Command, error) {
	gaits := m.gaits()
	return m.planner.CloseIn(gaits[:min(2, len(gaits))])
}

// adopt makes a command the plan in hand, or says why it cannot be. A Pass leaves no plan.
func (m *movePlanner) adopt(c game.Command, err error) {
	if err != nil {
		m.refuse(err)
		return
	}
	m.plan, m.pointed = c, nil
	m.stepped = ""
	if c == (game.Pass{}) {
		m.plan = nil
	}
}

func (m *movePlanner) click(h maps.Hex) {
	switch {
	case m.plan != nil && h == m.goal(m.plan):
		m.confirm()
	case m.picksFriendIn(h):
	case !m.takeAsEnemy(h):
		m.adopt(m.planFor(h))
	}
}

// picksFriendIn is chooseFriendIn, except that troops walk up to a friend that they can reach, who may carry them.
func (m *movePlanner) picksFriendIn(h maps.Hex) bool {
	boards := m.s.Actor().Design.Motive().Swarms && m.reaches(h)
	return !boards && m.chooseFriendIn(h)
}

// takeAsEnemy makes any other enemy in a hex the one to face, and reports whether there was one.
func (m *movePlanner) takeAsEnemy(h maps.Hex) bool {
	enemy, isEnemy := m.enemyIn(h)
	if !isEnemy || enemy == m.enemy || m.pinned == rules.Jump {
		return false
	}
	m.rivals[m.s.Pending.Unit] = enemy
	m.setEnemy(enemy)
	return true
}

func (m *movePlanner) choose(h maps.Hex) {
	if m.picksFriendIn(h) {
		return
	}
	m.takeAsEnemy(h)
	c, err := m.planFor(h)
	m.adopt(c, err)
	m.tappedPlan = nil
	if err == nil {
		m.tappedPlan = c
	}
}

// chosen holds for a plan's goal, and for the enemy whom a tap has planned to close in on.
func (m *movePlanner) chosen(h maps.Hex) bool {
	return m.plan != nil && (h == m.goal(m.plan) || m.plan == m.tappedPlan)
}

// pin asks for a mode, or stops asking for it, and plans the same hex again.
func (m *movePlanner) pin(mode rules.Mode) {
	if m.pinned == mode && !m.s.Actor().Airborne() {
		mode = rules.Still
	}
	m.pinned = mode
	m.replan()
}

// replan keeps the plan's path, or failing that its goal, after a change of mode.
func (m *movePlanner) replan() {
	old := m.plan
	m.plan = nil
	m.pointed = nil
	m.zones = nil
	m.dangers = nil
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
		return m.worded("In the air. Enter flies on; click a marked hex to shift the landing.",
			"In the air. Fly on, or tap a new landing.")
	case m.pinned == rules.Jump && m.plan == nil && u.AtStandardScale():
		return m.worded("Click where to land, or move the counter with the arrows.", "Tap where to land.")
	case m.pinned == rules.Jump && m.plan == nil:
		return m.worded("Click where to land, or move the counter with the arrows. A short hop takes the whole turn.",
			"Tap where to land.")
	case u.Prone && m.plan != nil:
		return m.worded("Prone. Enter makes the move shown, such as standing up; Space stays down and can still fire.",
			"Prone. MOVE as shown, or Stay down.")
	case u.Hull.Overturned:
		return "On its back. It can only try to right itself."
	case m.plan == nil && u.Momentum.Binds:
		return m.momentumPrompt()
	case m.plan == nil && len(m.choices) > 0:
		return m.worded("Click a hex to move there, or another of your units to move it first.",
			"Tap a hex, or another unit.")
	case m.plan == nil:
		return m.worded("Click a hex to move there, or step with the arrow keys.", "Tap a hex to plan a move.")
	case m.compact && !m.chosen(m.tapped):
		return "MOVE as shown, or tap another hex."
	}
	return m.worded("Click it again or press Enter to go. The small arrows, or {Q} and {E}, change the facing.",
		"Tap it again to go.")
}

// reachZones is the hexes in reach, by the slowest gait that gets there. One-turn jumps are a zone of their own.
func (m *movePlanner) reachZones() []zone {
	if m.zones != nil {
		return m.zones
	}
	u := m.s.Actor()
	if m.pinned == rules.Jump {
		all := m.planner.JumpHexes()
		hops := slices.DeleteFunc(slices.Clone(all), func(h maps.Hex) bool {
			return u.Airborne() || u.AtStandardScale() || u.At.Hex.Distance(h) > u.JumpMP(&m.s.Board)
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

// reaches reports whether a hex is marked as within reach.
func (m *movePlanner) reaches(h maps.Hex) bool {
	return slices.ContainsFunc(m.reachZones(), func(z zone) bool { return slices.Contains(z.hexes, h) })
}

func (m *movePlanner) marks(u *widget.UI, pointed maps.Hex) {
	wash := 0.17
	if m.overlay.kind != noOverlay {
		wash = 0 // two sets of tints could not be told apart
	}
	if m.overlay.kind == threatOverlay {
		m.drawThreat(u)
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
		sees := p.After.Sees(m.s.Pending.Unit, game.Target{Unit: m.enemy})
		m.arena.SightLine(u.Canvas, after.At.Hex, m.s.Units[m.enemy].At.Hex, sees)
		m.drawDeadZone(u, after)
		m.drawMishap(u, p)
	}
	m.arena.Trail(u.Canvas, p.Course, canvas.Fade(cmp.Or(modeColors[after.Moved.Mode], canvas.White), opacity+0.15))
	if jump, ok := c.(game.Jump); ok {
		m.arena.JumpCounter(u.Canvas, jump.To, after.Team)
	}
	m.arena.Ghost(u.Canvas, after, opacity)
	for _, risk := range p.Risks {
		foot := m.arena.Center(risk.Hex).Add(pt{Y: m.arena.Radius() * 0.8})
		render.Tag(u.Canvas, foot, narrate.Percent(risk.Odds()), tagSize, safetyColor(risk.Odds()))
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
		v.Forecast = after.HeatForecast(m.s.Pending.Unit, 0)
		v.Range = after.Actor().At.Hex.Distance(m.s.Units[m.enemy].At.Hex)
	}
	v.LinkRefusal = m.s.Check(game.Reconfigure{})
	v.Link = func(mount int, tic rules.TIC) {
		m.later(func() {
			editor := newTICEditor(m, tic)
			editor.toggle(mount, tic)
			m.decider = editor
		})
	}
}
