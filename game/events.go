package game

import (
	"mechduel/maps"
	"mechduel/maps/names"
	"mechduel/rules"
)

// Event is something that happened.
type Event interface {
	eventName() string
	// Subjects lists the units that the event names. NoUnit fills the gaps.
	Subjects() [2]UnitID
}

// KindOf is an event's word, as JSON has it.
func KindOf(e Event) string { return e.eventName() }

// Record is an event and its turn. Set-up counts as part of turn 1.
type Record struct {
	Turn  int
	Event Event
}

// eventKinds has one of each, for reading saves.
var eventKinds = kinds[Event]{
	kind[Event, Initiative](),
	kind[Event, Placed](),
	kind[Event, Moved](),
	kind[Event, Shot](),
	kind[Event, TerrainShot](),
	kind[Event, Struck](),
	kind[Event, Rolled](),
	kind[Event, Counted](),
	kind[Event, HitLocation](),
	kind[Event, Damaged](),
	kind[Event, CriticalRoll](),
	kind[Event, Critical](),
	kind[Event, Severed](),
	kind[Event, Exploded](),
	kind[Event, Wounded](),
	kind[Event, Fell](),
	kind[Event, Displaced](),
	kind[Event, Heated](),
	kind[Event, Noted](),
	kind[Event, Hydraulics](),
	kind[Event, TerrainChanged](),
	kind[Event, Retired](),
	kind[Event, Result](),
	kind[Event, LaidOut](),
	kind[Event, Found](),
	kind[Event, Detonated](),
	kind[Event, Lifted](),
	kind[Event, Ruled](),
	kind[Event, Afflicted](),
	kind[Event, Shelled](),
}

// Of names the unit that an event is about.
type Of struct {
	Unit UnitID `json:"unit"`
}

// Subjects is the one unit.
func (o Of) Subjects() [2]UnitID { return [2]UnitID{o.Unit, NoUnit} }

// Between names an attacker and its target.
type Between struct {
	Unit   UnitID `json:"unit"`
	Target UnitID `json:"target"`
}

// Subjects is the two units.
func (b Between) Subjects() [2]UnitID { return [2]UnitID{b.Unit, b.Target} }

// Arena marks an event that is about no unit.
type Arena struct{}

// Subjects is nobody.
func (Arena) Subjects() [2]UnitID { return [2]UnitID{NoUnit, NoUnit} }

// Throw is 2D6 against a target number. There are no dice where none could change the outcome.
type Throw struct {
	Base      int             `json:"base"`
	Modifiers rules.Modifiers `json:"modifiers"`
	Need      int             `json:"need"`
	Roll      int             `json:"roll"`
	Dice      rules.Roll      `json:"dice"`
}

// Initiative is one unit's roll. Round counts the rerolls of a tie.
type Initiative struct {
	Of
	Phase    Phase      `json:"phase"`
	Dice     rules.Roll `json:"dice"`
	Reflexes int        `json:"reflexes"`
	Total    int        `json:"total"`
	// Opens is set on the first roll of each round.
	Opens bool `json:"opens,omitempty"`
	Round int  `json:"round,omitempty"`
}

// Placed is a unit taking its start.
type Placed struct {
	Of
	Hex    maps.Hex    `json:"hex"`
	Facing maps.Facing `json:"facing"`
}

// Moved is a unit's movement for the turn.
type Moved struct {
	Of
	Mode   rules.Mode  `json:"mode"`
	From   maps.Hex    `json:"from"`
	To     maps.Hex    `json:"to"`
	Facing maps.Facing `json:"facing"`
	// Hexes is what counts toward the target movement modifier.
	Hexes int        `json:"hexes"`
	MP    int        `json:"mp"`
	Via   []maps.Hex `json:"via,omitempty"`
	// Bound is the destination of a jump that has not yet landed.
	Bound maps.Hex `json:"bound,omitzero"`
	Prone bool     `json:"prone,omitempty"`
}

// Shot is one weapon's to-hit roll against a unit.
type Shot struct {
	Between
	Mount  int    `json:"mount"`
	Weapon string `json:"weapon"`
	Range  int    `json:"range"`
	Throw
	Hit     bool          `json:"hit"`
	Setting rules.Setting `json:"setting,omitempty"`
}

// TerrainShot is one weapon's to-hit roll against what stands in a hex.
type TerrainShot struct {
	Shot
	Hex maps.Hex `json:"hex"`
}

// Struck is a physical attack's to-hit roll. Hex is set when the target is terrain.
type Struck struct {
	Between
	Hex maps.Hex `json:"hex,omitzero"`
	rules.Blow
	Throw
	Hit bool `json:"hit"`
}

// Rolled is any other roll against a target number.
type Rolled struct {
	Of
	// For is Purpose in words.
	For     string  `json:"for"`
	Purpose Purpose `json:"-"`
	Throw
	Passed bool `json:"passed"`
	// Piloting is set for a Piloting Roll.
	Piloting bool `json:"piloting,omitempty"`
}

// Counted is a roll read off a table: missiles that hit, or were shot down.
type Counted struct {
	Of
	What  string     `json:"what"`
	Dice  rules.Roll `json:"dice"`
	Bonus int        `json:"bonus,omitempty"`
	Count int        `json:"count"`
	OutOf int        `json:"out_of,omitempty"`
}

// HitLocation is a roll on a hit location table. Covered is set when cover hides the location.
type HitLocation struct {
	Of
	Table    string         `json:"table"`
	Roll     int            `json:"roll"`
	Dice     rules.Roll     `json:"dice"`
	Location rules.Location `json:"location"`
	// Section is the location's code, for any kind but a 'Mech. Damaged, CriticalRoll and Severed have it too.
	Section string `json:"section,omitempty"`
	Covered bool   `json:"covered,omitempty"`
}

// Damaged is damage marked off one location. Rolled is set where the event before names it.
type Damaged struct {
	Of
	rules.Impact
	Section string `json:"section,omitempty"`
	Rolled  bool   `json:"rolled,omitempty"`
}

// CriticalRoll is a roll on the critical hit table.
type CriticalRoll struct {
	Of
	Location rules.Location `json:"location"`
	Dice     rules.Roll     `json:"dice"`
	Count    int            `json:"count"`
	BlownOff bool           `json:"blown_off,omitempty"`
	Section  string         `json:"section,omitempty"`
}

// Critical is a roll for a critical slot. Part is empty if the slot is rolled again.
type Critical struct {
	Of
	Location rules.Location `json:"location"`
	Dice     rules.Roll     `json:"dice"`
	Slot     int            `json:"slot"`
	Part     string         `json:"part,omitempty"`
}

// Severed is the loss of a location: destroyed, or flooded.
type Severed struct {
	Of
	Location rules.Location `json:"location"`
	Flooded  bool           `json:"flooded,omitempty"`
	Section  string         `json:"section,omitempty"`
}

// Afflicted is what a hit does to a vehicle or an emplacement, beyond its points. A critical hit has a die.
type Afflicted struct {
	Of
	Effect rules.Effect `json:"effect"`
	Dice   rules.Roll   `json:"dice"`
	// Spared is set when it has no crew for that to harm.
	Spared bool `json:"spared,omitempty"`
}

func (Afflicted) eventName() string { return "effect" }

// Exploded is ammunition or a weapon going up.
type Exploded struct {
	Of
	What     string         `json:"what"`
	Location rules.Location `json:"location"`
	Damage   int            `json:"damage"`
}

// Wounded is a hit on a MechWarrior. Hits is the new total.
type Wounded struct {
	Of
	Cause string `json:"cause"`
	Hits  int    `json:"hits"`
}

// Fell is a fall.
type Fell struct {
	Of
	Hex    maps.Hex    `json:"hex"`
	Levels int         `json:"levels"`
	Dice   rules.Roll  `json:"dice"`
	Side   rules.Side  `json:"side"`
	Facing maps.Facing `json:"facing"`
	Damage int         `json:"damage"`
	// Wall is the part of the damage that is for striking a tunnel's wall.
	Wall int `json:"wall,omitempty"`
}

// Displaced is a unit changing hex outside its own move. How is a verb: "is pushed", "skids".
type Displaced struct {
	Of
	How  string   `json:"how"`
	From maps.Hex `json:"from"`
	To   maps.Hex `json:"to"`
}

// Heated is a unit's heat for the turn. Sunk is its sinks' full rating.
type Heated struct {
	Of
	Before rules.Heat `json:"before"`
	Built  rules.Heat `json:"built"`
	Sunk   rules.Heat `json:"sunk"`
	After  rules.Heat `json:"after"`
}

// Happening is a kind of Noted event.
type Happening uint8

// The happenings.
const (
	MovesFirst Happening = iota
	AttacksFirst
	Twisted
	Aimed
	LostAim
	Declared
	CalledOff
	Dropped
	StoodUp
	RodeWall
	ShutDown
	Restarted
	BlackedOut
	Woke
	Reconfigured
	WeaponSet
	WeaponLost
	EjectionOrdered
	Ejected
	ClubTaken
	ClubBroke
	HipsSeized
	PodAttached
	SetAlight
	Scorched
	Overrode
	InhibitorSet
	HotLoaded
	TaggedIn
	Warned
	ChangedHeight
	Turtled
	RolledOver
	MovedCrate
	TookLift
	CollarHit
	Traversed
	CaughtInTheOpen
	KnockedDown
	FlewInto
	ChangedAltitude
	Embarked
	Alighted
	Swarmed
	ToreAt
	Scored
	Coasted
	Overturned
	Righted
)

var happeningNames = names.Of[Happening]{
	"moves first", "attacks first", "twisted", "aimed", "lost aim", "declared", "called off", "dropped", "stood up",
	"rode wall", "shut down", "restarted", "blacked out", "woke", "reconfigured", "weapon set", "weapon lost",
	"ejection ordered", "ejected", "club taken", "club broke", "hips seized", "pod attached", "set alight", "scorched",
	"overrode", "inhibitor set", "hot-loaded", "tagged in", "warned",
	"changed height", "turtled", "rolled over", "moved a crate", "took a lift", "collar hit",
	"traversed", "caught in the open", "knocked down", "flew into", "changed altitude", "embarked", "alighted",
	"swarmed", "tore at", "scored", "coasted", "overturned", "righted",
}

// MarshalText writes the happening in words.
func (h Happening) MarshalText() ([]byte, error) { return happeningNames.Text(h) }

// UnmarshalText reads the happening in words.
func (h *Happening) UnmarshalText(text []byte) error { return happeningNames.Parse(h, text) }

// Noted is a happening that needs no dice and at most a few words of detail.
type Noted struct {
	Of
	What   Happening `json:"what"`
	Detail string    `json:"detail,omitempty"`
}

// Retired is a unit leaving the fight.
type Retired struct {
	Of
	// Reason is Why in words.
	Reason string       `json:"reason"`
	Why    rules.Reason `json:"-"`
}

// Result is the end of the duel. Winner is nil in a draw.
type Result struct {
	Arena
	Winner *Team `json:"winner"`
	// Reason is Why in words.
	Reason string       `json:"reason"`
	Why    rules.Reason `json:"-"`
	// Margin is By in words: "decisive", "marginal" or empty.
	Margin string `json:"margin,omitempty"`
	By     Margin `json:"-"`
}

func (Initiative) eventName() string   { return "initiative" }
func (Placed) eventName() string       { return "placed" }
func (Moved) eventName() string        { return "move" }
func (Shot) eventName() string         { return "shot" }
func (TerrainShot) eventName() string  { return "terrain_shot" }
func (Struck) eventName() string       { return "physical" }
func (Rolled) eventName() string       { return "roll" }
func (Counted) eventName() string      { return "count" }
func (HitLocation) eventName() string  { return "hit_location" }
func (Damaged) eventName() string      { return "damage" }
func (CriticalRoll) eventName() string { return "critical_roll" }
func (Critical) eventName() string     { return "critical" }
func (Severed) eventName() string      { return "severed" }
func (Exploded) eventName() string     { return "explosion" }
func (Wounded) eventName() string      { return "wound" }
func (Fell) eventName() string         { return "fall" }
func (Displaced) eventName() string    { return "displaced" }
func (Heated) eventName() string       { return "heat" }
func (Noted) eventName() string        { return "note" }
func (Retired) eventName() string      { return "out" }
func (Result) eventName() string       { return "result" }
