package narrate

import (
	"fmt"
	"strings"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

// tell adds the words for one event.
func (t *teller) tell(event game.Event) {
	switch e := event.(type) {
	case game.Initiative:
		t.initiative(e)
	case game.Placed:
		t.line().name(e.Unit).say(fmt.Sprintf(" starts in %s, facing %s.", e.Hex, e.Facing))
	case game.Moved:
		t.moved(e)
	case game.Shot:
		t.shot(e, maps.Hex{})
	case game.TerrainShot:
		t.shot(e.Shot, e.Hex)
	case game.Struck:
		t.line().name(e.Unit).say(" tries a "+t.design(e.Unit).BlowName(e.Kind)).at(e.Target, e.Hex)
		t.say(", ").throw(e.Throw, e.Hit, "hit", "miss")
		t.victim = e.Target
	case game.Rolled:
		t.rolled(e)
	case game.Counted:
		t.counted(e)
	case game.Fell:
		t.fell(e)
	case game.Displaced:
		t.line().name(e.Unit).say(fmt.Sprintf(" %s from %s to %s.", e.How, e.From, e.To))
	case game.Heated:
		t.heated(e)
	case game.Noted:
		t.noted(e)
	case game.Hydraulics:
		t.hydraulics(e)
	case game.TerrainChanged:
		t.terrain(e)
	case game.LaidOut:
		t.laidOut(e)
	case game.Found:
		t.found(e)
	case game.Detonated:
		t.detonated(e)
	case game.Lifted:
		t.line().say(fmt.Sprintf("The elevator in %s comes to level %d.", e.Hex, e.Level))
	case game.Ruled:
		t.line().as(Strong, "The gamemaster").say(" " + e.What + ".")
	case game.Shelled:
		t.shelled(e)
	case game.Retired:
		if e.Why.IsEscape() {
			t.line().name(e.Unit).as(Strong, " leaves the map: it "+e.Reason+".")
			return
		}
		t.line().name(e.Unit).as(Bad, " is out: "+e.Reason+".")
	case game.Result:
		t.line().as(Strong, Verdict(t.setup, e)+" ("+e.Reason+").")
	default:
		t.harm(event)
	}
}

// Verdict says who won, and by how much.
func Verdict(setup *game.Setup, r game.Result) string {
	switch {
	case r.Winner == nil && setup.Rules().Battle:
		return "The battle is a draw"
	case r.Winner == nil:
		return "The duel is a draw"
	case r.Margin == "":
		return Side(setup, *r.Winner) + " wins"
	}
	return Side(setup, *r.Winner) + " wins a " + r.Margin + " victory"
}

func (t *teller) initiative(e game.Initiative) {
	switch {
	case !e.Opens && len(t.setup.Entrants) > 2 && (!t.setup.Rules().Battle || len(t.setup.Teams()) > 2):
		t.say(", ")
	case !e.Opens:
		t.say(" against ")
	case e.Round > 0:
		t.say(". A tie; again: ")
	case e.Phase == game.SetUpPhase:
		t.line().say("For first pick in the set-up: ")
	default:
		t.line().say("Initiative: ")
	}
	t.nameOrSide(e.Unit).say(" ").dice(e.Dice)
	if !t.setup.Rules().Scales.Standard {
		t.as(Quiet, fmt.Sprintf(" +%d = %d", e.Reflexes, e.Total))
	}
}

var modeVerbs = map[rules.Mode]string{
	rules.Walk: "walks", rules.Run: "runs", rules.Sprint: "sprints", rules.Evade: "evades", rules.Jump: "jumps",
}

// moveVerb is how a unit of some design gets about in a mode.
func moveVerb(d *rules.Design, mode rules.Mode) string {
	switch {
	case d.Motion == rules.VTOL && mode == rules.Walk:
		return "flies"
	case d.Kind == rules.VehicleKind && mode == rules.Walk:
		return "cruises"
	case d.Kind == rules.VehicleKind && mode == rules.Run:
		return "flanks"
	case d.Motive().Swarms && mode == rules.Walk:
		return "moves"
	}
	return modeVerbs[mode]
}

func (t *teller) moved(e game.Moved) {
	t.line().name(e.Unit)
	d := t.design(e.Unit)
	verb := moveVerb(d, e.Mode)
	hexes := Count(len(e.Via), "hex", "hexes")
	switch {
	case e.Mode == rules.Still && e.Prone:
		t.say(" stays down.")
	case e.Mode == rules.Still && d.Kind == rules.VehicleKind:
		t.say(" stays where it is.")
	case e.Mode == rules.Still:
		t.say(" stands still.")
	case e.Mode == rules.Stand:
		t.say(" tries to stand.")
	case e.Bound != maps.Hex{} && len(e.Via) == 0:
		t.say(fmt.Sprintf(" jumps up over %s.", e.Bound))
	case e.Bound != maps.Hex{}:
		t.say(fmt.Sprintf(" jumps %s to %s, and is in the air, bound for %s.", hexes, e.To, e.Bound))
	case e.Mode == rules.Jump && e.From == e.To && e.Hexes == 0:
		t.say(fmt.Sprintf(" lands in %s, facing %s.", e.To, e.Facing))
	case e.Mode == rules.Jump:
		t.say(fmt.Sprintf(" jumps %s and lands in %s, facing %s.", hexes, e.To, e.Facing))
	case len(e.Via) == 0:
		t.say(fmt.Sprintf(" stays in %s", e.To)).as(Quiet, fmt.Sprintf(" (%s, %d MP)", d.ModeName(e.Mode), e.MP)).say(".")
	default:
		t.say(fmt.Sprintf(" %s %s to %s", verb, hexes, e.To)).as(Quiet, fmt.Sprintf(" (%d MP)", e.MP)).say(".")
	}
}

// at names an attack's target, unless there is only one that it could be.
func (t *teller) at(target game.UnitID, hex maps.Hex) {
	switch {
	case target == game.NoUnit:
		t.say(" at hex " + hex.String())
	case len(t.setup.Entrants) > 2:
		t.say(" at ").name(target)
	}
}

func (t *teller) shot(e game.Shot, hex maps.Hex) {
	weapon := e.Weapon
	failure := "miss"
	if e.Setting != rules.Normal {
		weapon += " (" + e.Setting.String() + ")"
	}
	if t.setup.Entrants[e.Unit].Mech.Design.Mounts[e.Mount].Family == rules.Streak {
		failure = "no lock"
	}
	t.line().name(e.Unit).say(" fires "+weapon).at(e.Target, hex)
	t.say(fmt.Sprintf(", range %d, ", e.Range)).throw(e.Throw, e.Hit, "hit", failure)
	t.victim = e.Target
}

func (t *teller) rolled(e game.Rolled) {
	t.line().name(e.Unit)
	if e.Piloting && t.design(e.Unit).Kind == rules.VehicleKind {
		t.say(" makes a Driving Roll for " + e.For + ", ")
	} else if e.Piloting {
		t.say(" makes a Piloting Roll for " + e.For + ", ")
	} else {
		t.say(" rolls for " + e.For + ", ")
	}
	if e.Unit == game.NoUnit || e.Unwelcome() {
		t.throw(e.Throw, e.Passed, "yes", "no")
		if e.Unwelcome() {
			// Making this roll is bad news, so the tones are the other way round.
			spans := t.lines[len(t.lines)-1].Spans
			answer := &spans[len(spans)-2] // before the full stop
			answer.Tone = Good
			if e.Passed {
				answer.Tone = Bad
			}
		}
	} else {
		t.throw(e.Throw, e.Passed, "passed", "failed")
	}
}

func (t *teller) counted(e game.Counted) {
	if e.Unit == game.NoUnit {
		t.line().dice(e.Dice).say(" " + e.What + ".")
		return
	}
	t.more().dice(e.Dice)
	if e.Bonus != 0 {
		t.as(Quiet, fmt.Sprintf(" %+d", e.Bonus))
	}
	t.say(fmt.Sprintf(" %d", e.Count))
	if e.OutOf > 0 {
		t.say(fmt.Sprintf(" of %d", e.OutOf))
	}
	t.say(" " + e.What + ".")
}

// fallSides names what a 'Mech lands on.
var fallSides = [...]string{rules.Front: "face", rules.Rear: "back", rules.Left: "left side", rules.Right: "right side"}

func (t *teller) fell(e game.Fell) {
	t.line().name(e.Unit).as(Bad, " falls")
	if e.Levels > 0 {
		t.say(" " + Count(e.Levels, "level", "levels"))
	}
	side := fallSides[e.Side]
	if !t.design(e.Unit).IsMech() && e.Side <= rules.Rear {
		side = e.Side.String()
	}
	t.say(" in " + e.Hex.String() + ": ").dice(e.Dice).say(fmt.Sprintf(" on its %s, for %d damage.", side, e.Damage))
	if e.Wall > 0 {
		t.as(Quiet, fmt.Sprintf(" The tunnel wall does %d of that.", e.Wall))
	}
	t.victim = e.Unit
}

func (t *teller) heated(e game.Heated) {
	if _, again := t.last.(game.Heated); again {
		t.say(", ")
	} else {
		t.line().say("Heat: ")
	}
	t.name(e.Unit).as(Quiet, fmt.Sprintf(" %d + %d − %d → ", e.Before, e.Built, e.Sunk))
	if t.setup.Rules().Scales.HeatEffects(e.After) == (rules.HeatEffects{}) {
		t.say(fmt.Sprint(e.After))
	} else {
		t.as(Bad, fmt.Sprint(e.After))
	}
}

// notes has the words for each happening, after the MechWarrior's name. A $ stands for its detail.
var notes = map[game.Happening]Span{
	game.MovesFirst:      {Text: " moves first."},
	game.AttacksFirst:    {Text: " attacks first."},
	game.Twisted:         {Text: " twists $."},
	game.Aimed:           {Text: " takes careful aim (−$)."},
	game.LostAim:         {Text: " loses careful aim."},
	game.Declared:        {Text: " declares $."},
	game.CalledOff:       {Text: " calls off $."},
	game.Dropped:         {Text: " drops to the ground."},
	game.StoodUp:         {Text: " stands up."},
	game.RodeWall:        {Text: " rides the wall up."},
	game.ShutDown:        {Text: " shuts down.", Tone: Bad},
	game.Restarted:       {Text: " restarts the reactor.", Tone: Good},
	game.BlackedOut:      {Text: " blacks out.", Tone: Bad},
	game.Woke:            {Text: " wakes.", Tone: Good},
	game.Reconfigured:    {Text: " reconfigures $."},
	game.WeaponSet:       {Text: " sets the $."},
	game.WeaponLost:      {Text: "'s $.", Tone: Bad},
	game.EjectionOrdered: {Text: " begins to eject the $ ammunition."},
	game.Ejected:         {Text: " has ejected the $ ammunition."},
	game.ClubTaken:       {Text: " picks up a $ as a club."},
	game.ClubBroke:       {Text: "'s tree splinters."},
	game.HipsSeized:      {Text: "'s MASC fails, and the hips seize.", Tone: Bad},
	game.PodAttached:     {Text: " now carries a Narc pod."},
	game.SetAlight:       {Text: " is covered in burning gel.", Tone: Bad},
	game.Scorched:        {Text: " gains 2 heat."},
	game.Overrode:        {Text: " overrides the delay on the $."},
	game.InhibitorSet:    {Text: " switches a PPC's field inhibitor $."},
	game.HotLoaded:       {Text: " has hot-loaded the $."},
	game.Warned:          {Text: " is warned by the beacons: the next hex is out of bounds.", Tone: Bad},
	game.ChangedHeight:   {Text: " now stands $."},
	game.Turtled:         {Text: " is stuck on its back.", Tone: Bad},
	game.RolledOver:      {Text: " rolls over, and is prone.", Tone: Good},
	game.MovedCrate:      {Text: " $."},
	game.TookLift:        {Text: " is nearest the lift in $, and has control."},
	game.CollarHit:       {Text: "'s collar $."},
	game.Traversed:       {Text: " turns its turret $."},
	game.CaughtInTheOpen: {Text: " is in the open, and takes double.", Tone: Bad},
	game.KnockedDown:     {Text: " is knocked down.", Tone: Bad},
	game.FlewInto:        {Text: " slips into what stands in $, and crashes.", Tone: Bad},
	game.ChangedAltitude: {Text: " $."},
	game.Embarked:        {Text: " boards $."},
	game.Alighted:        {Text: " is on the ground in $."},
	game.Swarmed:         {Text: " is all over $.", Tone: Strong},
	game.ToreAt:          {Text: " tears at the armor of $."},
	game.Scored:          {Text: " $.", Tone: Strong},
	game.Coasted:         {Text: " is too fast to stop, and coasts at $ speed."},
	game.Overturned:      {Text: " rolls right over.", Tone: Bad},
	game.Righted:         {Text: " is the right way up again.", Tone: Good},
	game.TaggedIn:        {Text: " comes into the fight.", Tone: Strong},
}

func (t *teller) noted(e game.Noted) {
	_, afterMove := t.last.(game.Moved)
	switch {
	case e.What == game.MovesFirst || e.What == game.AttacksFirst:
		t.say(". ")
	case t.last != nil && t.last.Subjects()[0] == e.Unit && !afterMove:
		t.more()
	default:
		t.line()
	}
	note := notes[e.What]
	switch {
	case e.What == game.MovesFirst:
		t.nameOrSide(e.Unit).say(note.Text)
		return
	case e.What == game.Woke && !t.design(e.Unit).IsMech():
		note.Text = "'s crew comes round."
	case e.What == game.CaughtInTheOpen:
		t.victim = e.Unit
	}
	t.name(e.Unit).as(note.Tone, strings.Replace(note.Text, "$", e.Detail, 1))
}

// listing reports whether the present line is a list of several units' figures, which nothing joins.
func (t *teller) listing() bool {
	if note, ok := t.last.(game.Noted); ok {
		return note.What == game.MovesFirst || note.What == game.AttacksFirst
	}
	_, heat := t.last.(game.Heated)
	return heat
}
