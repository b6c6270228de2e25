package reference

// Moment is something in a duel that the announcer remarks on.
type Moment string

// The moments. Their lines hold placeholders for names: {a} is who did it, and
// {b} to whom. A line need not use all that its moment allows.
const (
	Opening        Moment = "opening"          // {a} and {b} are about to fight
	FirstBlood     Moment = "first-blood"      // {a} does the duel's first damage, to {b}
	HeadHit        Moment = "head-hit"         // {a} hits {b} in the head
	BigHit         Moment = "big-hit"          // {a} does heavy damage to {b}
	LimbOff        Moment = "limb-off"         // {b} only: loses an arm or a leg
	AmmoExplosion  Moment = "ammo-explosion"   // {b} only: its ammunition explodes
	Knockdown      Moment = "knockdown"        // {b} only: falls
	Shutdown       Moment = "shutdown"         // {b} only: its reactor shuts down
	Blackout       Moment = "blackout"         // {b} only: loses consciousness
	DeathFromAbove Moment = "death-from-above" // {a} lands on {b}
	Charge         Moment = "charge"           // {a} hits {b} with a charge
	Kick           Moment = "kick"             // {a} hits {b} with a kick
	LongShot       Moment = "long-shot"        // {a} hits {b} against long odds
	AllMiss        Moment = "all-miss"         // {a} fires at {b}, and nothing hits
	Kill           Moment = "kill"             // {a} puts {b} out of the fight; the pilot may live
	Concession     Moment = "concession"       // {b} only: concedes
	Decision       Moment = "decision"         // the judges find for {a} over {b}
	Draw           Moment = "draw"             // no placeholders
)

var calls = lazyTOML[map[Moment][]string]("announcer.toml")

// Call gives a moment's line n, modulo how many it has, so any n will do. A
// line is at most 80 characters before names go in. An unknown moment gives "".
func Call(moment Moment, n int) string {
	lines := calls()[moment]
	if len(lines) == 0 {
		return ""
	}
	return lines[(n%len(lines)+len(lines))%len(lines)]
}
