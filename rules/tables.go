package rules

import (
	"slices"

	"mechduel/maps"
	"mechduel/maps/names"
)

// Side is the direction that an attack comes from, and so its column on a table.
type Side uint8

// The four columns.
const (
	Front Side = iota
	Rear
	Left
	Right
)

var sideNames = names.Of[Side]{"front", "rear", "left", "right"}

func (s Side) String() string { return sideNames.Name(s) }

// MarshalText writes the side's word.
func (s Side) MarshalText() ([]byte, error) { return sideNames.Text(s) }

// UnmarshalText reads the side's word.
func (s *Side) UnmarshalText(text []byte) error { return sideNames.Parse(s, text) }

// AttackSide is the side of a 'Mech that faces an attacker. On a corner the
// defender gets the one nearer its front.
func AttackSide(target maps.Hex, facing maps.Facing, attacker maps.Hex) Side {
	return SideAt(target.Bearing(facing, attacker))
}

// SideAt is the side of a 'Mech that lies at a bearing from its facing.
func SideAt(bearing maps.Bearing) Side {
	b := bearing.Degrees()
	switch {
	case b <= 90 || b >= 270:
		return Front
	case b <= 150:
		return Right
	case b >= 210:
		return Left
	}
	return Rear
}

// Table is a hit location table.
type Table uint8

// The three tables.
const (
	BodyTable Table = iota
	PunchTable
	KickTable
)

// Dice is how many dice the table takes.
func (t Table) Dice() int {
	if t == BodyTable {
		return 2
	}
	return 1
}

// Name is the table and column as the log gives them: "front", "punch left".
func (t Table) Name(column Side) string {
	return [...][4]string{
		{"front", "rear", "left", "right"},
		{"punch front", "punch rear", "punch left", "punch right"},
		{"kick front", "kick rear", "kick left", "kick right"},
	}[t][column]
}

// hitTables is by table, then front or rear, left and right, then roll.
var hitTables = [3][3][]Location{
	BodyTable: {
		{2: CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD},
		{2: LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD},
		{2: RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD},
	},
	PunchTable: {{1: LA, LT, CT, RT, RA, HD}, {1: LT, LT, CT, LA, LA, HD}, {1: RT, RT, CT, RA, RA, HD}},
	KickTable:  {{1: RL, RL, RL, LL, LL, LL}, {1: LL, LL, LL, LL, LL, LL}, {1: RL, RL, RL, RL, RL, RL}},
}

// Location reads the table. A floating hit rolls for a critical even through armor.
func (t Table) Location(column Side, roll int) (at Location, floating bool) {
	return hitTables[t][max(column, Rear)-Rear][roll], t == BodyTable && roll == 2
}

var (
	clusterColumns = []int{2, 4, 5, 6, 10, 15, 20}
	clusterTable   = [13][7]int{
		2: {1, 1, 1, 2, 3, 5, 6}, {1, 2, 2, 2, 3, 5, 6}, {1, 2, 2, 3, 4, 6, 9}, {1, 2, 3, 3, 6, 9, 12},
		{1, 2, 3, 4, 6, 9, 12}, {1, 3, 3, 4, 6, 9, 12}, {2, 3, 3, 4, 6, 9, 12}, {2, 3, 4, 5, 8, 12, 16},
		{2, 3, 4, 5, 8, 12, 16}, {2, 4, 5, 6, 10, 15, 20}, {2, 4, 5, 6, 10, 15, 20},
	}
)

// ClusterHits is how many of a flight hit. A flight thinned by an anti-missile
// system uses the nearest column, the smaller on a tie.
func ClusterHits(flight, roll int) int {
	column, exact := slices.BinarySearch(clusterColumns, min(flight, 20))
	if !exact && column > 0 && flight-clusterColumns[column-1] <= clusterColumns[column]-flight {
		column--
	}
	return min(flight, clusterTable[min(max(roll, 2), 12)][column])
}

// Criticals reads the critical hit table for a location.
func Criticals(at Location, roll int) (count int, blownOff bool) {
	switch {
	case roll == 12 && !at.Torso():
		return 0, true
	case roll >= 8:
		return (roll - 6) / 2, false
	}
	return 0, false
}

// PilotDead is the number of hits that kills a MechWarrior.
const PilotDead = 6

// ConsciousnessNeed is the roll to stay conscious with 1 to 5 hits.
func ConsciousnessNeed(hits int) int { return [...]int{0, 3, 5, 7, 10, 11, 13}[hits] }

// FallDirection reads the 1D6 of a fall: the turn to the right, and the side that hits the ground.
func FallDirection(die int) (hexsides int, side Side) {
	return die - 1, [...]Side{Front, Right, Right, Rear, Left, Left}[die-1]
}

// FallDamage is the damage of falling so many levels.
func FallDamage(tons, levels int, intoWater bool) int {
	damage := Tenth(tons) * (levels + 1)
	if intoWater {
		return ceilDiv(damage, 2)
	}
	return damage
}

// SkidDamage is the damage of sliding so many hexes after a fall.
func SkidDamage(tons, hexes int) int { return ceilDiv(Tenth(tons), 2) * hexes }

// Tenth is a tenth of a tonnage or CF, rounded up.
func Tenth(n int) int { return ceilDiv(n, 10) }

func ceilDiv(n, by int) int { return (n + by - 1) / by }

// thresholdsReached counts the thresholds, given in rising order, that n has reached.
func thresholdsReached(n int, thresholds ...int) int {
	reached, _ := slices.BinarySearch(thresholds, n+1)
	return reached
}

// CriticalSlot reads a roll for a slot, from 0: one die in a location of six,
// or one for the block and one within it in a location of twelve.
func CriticalSlot(dice Roll) int {
	if dice[1] == 0 {
		return int(dice[0]) - 1
	}
	slot := int(dice[1]) - 1
	if lowerBlock := dice[0] > 3; lowerBlock {
		slot += 6
	}
	return slot
}
