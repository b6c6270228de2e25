package campaign

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/force"
	"mechduel/rules"
)

// Result is how a battle ended.
type Result struct {
	Winner Role
	// Units is in the order of the battle's entrants, and Fired has the rounds that each of its batteries used.
	Units []Ending
	Fired []int
	// ByHand is set for a battle that was played elsewhere, and typed in.
	ByHand bool
}

// Ending is how one unit came out of a battle.
type Ending struct {
	rules.Mech
	// Why is NoReason for one that was still fighting.
	Why rules.Reason
}

// ResultOf is that of a battle which the engine has finished. A draw goes to the defender.
func ResultOf(b *Battle, s *game.State) Result {
	r := Result{Winner: Defending}
	if winner := s.Result.Winner; winner != nil && *winner == b.Sides[Attacking].Team() {
		r.Winner = Attacking
	}
	for i := range s.Units {
		r.Units = append(r.Units, Ending{Mech: s.Units[i].Mech, Why: s.Units[i].Why})
	}
	for _, gun := range s.Guns {
		r.Fired = append(r.Fired, gun.Fired)
	}
	return r
}

// worthless reports whether nothing can be salvaged: it blew up, took three engine hits, or is beyond reach.
func (e *Ending) worthless() bool {
	gone := []rules.Reason{
		rules.AmmunitionExploded, rules.FuelExploded, rules.Burned, rules.Sank, rules.Crashed, rules.Crushed,
		rules.WipedOut, rules.Demolished, rules.LostWithCarrier, rules.Drowned,
	}
	burntOut := e.Design.IsMech() && e.PartHits(rules.Engine) >= 3
	return burntOut || slices.Contains(gone, e.Why) || slices.Contains(gone, e.WreckedBy())
}

// crewLives reports whether the pilot walked away. A MechWarrior ejects; a vehicle's crew goes with it.
func (e *Ending) crewLives() bool {
	if e.Design.IsMech() {
		return e.Pilot.Hits < rules.PilotDead && !e.Lost.Has(rules.HD) && e.PartHits(rules.Cockpit) == 0
	}
	return !e.worthless() && e.WreckedBy() != rules.CrewKilled
}

// leftBehind reports whether the unit is still on the field, and cannot leave it.
func (e *Ending) leftBehind() bool {
	cooled := e.Clone()
	cooled.Heat = 0
	return !e.Why.IsEscape() && (e.WreckedBy() != rules.NoReason || e.Pilot.Unconscious || !canMove(&cooled))
}

// toll is what one side lost in a battle.
type toll struct{ destroyed, captured, disabled int }

// Conclude takes a battle's result, and goes on to whatever follows it.
func (c *Campaign) Conclude(b *Battle, r Result) error {
	a := c.assaultOn(b.World)
	if a == nil || a.Battle == nil || a.Battle.Number != b.Number || c.Viewer != Nobody {
		return refusal("that battle is no longer waiting to be fought")
	}
	if err := c.checkResult(b, r); err != nil {
		return err
	}
	var tolls [len(Roles)]toll
	endings, fired := r.Units, r.Fired
	for _, role := range Roles {
		f := b.Forces[role]
		for i, id := range f.Units {
			c.bringBack(a, role, r.Winner, c.Unit(id), &endings[i], &tolls[role])
		}
		endings = endings[len(f.Units):]
		for i, id := range f.Support {
			c.spendRounds(c.Unit(id), fired[i])
		}
		fired = fired[len(f.Support):]
	}
	for i, id := range b.Forces[Defending].Unfinished {
		f := &c.Factories[id]
		if endings[i].WreckedBy() != rules.NoReason {
			f.Queue[c.unfinished(f)].Done = 0
		}
	}
	c.Tally.Battles++
	c.logBattle(b, r, tolls)
	a.Battle = nil
	if a.Raid != nil {
		a.Raid = a.Raid.after(r.Winner)
	}
	c.advanceAssaults()
	return nil
}

// checkResult refuses one whose units are not the battle's.
func (c *Campaign) checkResult(b *Battle, r Result) error {
	var models []string
	for _, id := range slices.Concat(b.Forces[Attacking].Units, b.Forces[Defending].Units) {
		models = append(models, c.Unit(id).Model)
	}
	for _, id := range b.Forces[Defending].Unfinished {
		f := &c.Factories[id]
		models = append(models, f.Queue[c.unfinished(f)].Model)
	}
	fits := func(model string, e Ending) bool {
		e.Design = c.Model(model).Design
		entrant := game.Entrant{Mech: e.Mech}
		return entrant.Validate() == nil
	}
	support := len(b.Forces[Attacking].Support) + len(b.Forces[Defending].Support)
	if r.Winner > Defending || len(r.Fired) != support || !slices.EqualFunc(models, r.Units, fits) {
		return refusal("that result is of other units than this battle's")
	}
	return nil
}

// bringBack puts one unit's battle on the books.
func (c *Campaign) bringBack(a *Assault, role, winner Role, u *Unit, e *Ending, t *toll) {
	b := a.Battle
	// Raiders leave the field, even when they win.
	holdsField := role == winner && !b.IsRaid || role == Defending && b.IsRaid
	captor := b.Sides[role.Opponent()]
	if holdsField {
		captor = Nobody
	}
	if !e.crewLives() {
		u.Pilot = Pilot{}
	}
	demolished := !holdsField && c.Model(u.Model).IsDefense()
	if e.worthless() || demolished {
		t.destroyed++
		c.dismount(u, captor)
		c.removeUnits(u.ID)
		return
	}
	c.keepDamage(u, &e.Mech)
	if e.leftBehind() && !holdsField {
		t.captured++
		c.takePrize(u, captor, b.World)
		return
	}
	c.reload(u, &c.Sides[u.Side].Stores)
	if c.Unfit(u) != "" {
		t.disabled++
	}
	// One that has left by another edge than its own cannot fall back on the next site.
	scattered := e.Why == rules.ForcedOut || e.Why == rules.SkiddedOut
	u.Away = u.Away || scattered
	if role != winner || e.Why.IsEscape() {
		a.Disengaged = append(slices.Clip(a.Disengaged), u.ID)
	}
}

// spendRounds takes what a unit fired from off the board out of its bins or, for artillery, out of the stores.
func (c *Campaign) spendRounds(u *Unit, rounds int) {
	model := c.Model(u.Model)
	stores := &c.Sides[u.Side].Stores
	if model.IsArtillery {
		perTon := [rules.Pieces]float64{rules.LongTom: 5, rules.Sniper: 10, rules.Thumper: 20, rules.ArrowIV: 5}[model.Piece]
		stores.Ammunition = max(0, stores.Ammunition-force.HalfTonsUp(float64(rounds)/perTon))
		return
	}
	m := c.Sheet(u)
	for mount, w := range m.Design.Mounts {
		owed := int16(max(0, min(rounds, game.MostRounds)))
		for i, bin := range m.Design.Bins {
			if w.Family == rules.LRM && !m.WeaponOut(mount) && bin.Weapon.Name == w.Name {
				taken := min(owed, m.Ammo[i].Shots)
				m.Ammo[i].Shots -= taken
				owed -= taken
			}
		}
	}
	c.keepDamage(u, &m)
	c.reload(u, stores)
}

func (c *Campaign) logBattle(b *Battle, r Result, tolls [len(Roles)]toll) {
	text := fmt.Sprintf("%s beats %s at %s.", c.Name(b.Sides[r.Winner]), c.Name(b.Sides[r.Winner.Opponent()]), c.Place(b))
	for _, role := range Roles {
		t := tolls[role]
		const wording = " Of %s's %d: %d destroyed, %d captured, %d disabled."
		text += fmt.Sprintf(wording, c.Name(b.Sides[role]), len(b.Forces[role].Units), t.destroyed, t.captured, t.disabled)
	}
	if r.ByHand {
		text += " The result was entered by hand."
	}
	told := setOf(b.Sides[:]...)
	for _, id := range c.SideIDs() {
		if told.Has(c.Banner(id)) {
			told |= setOf(id)
		}
	}
	c.tell(told, b.World, "%s", text)
}

// The measures. A unit that is PutOut can be salvaged, and one that is Destroyed cannot.
const (
	Unhurt Wear = iota
	LightlyHit
	HeavilyHit
	PutOut
	Destroyed
	Wears
)
