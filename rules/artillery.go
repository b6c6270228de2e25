package rules

import (
	"mechduel/maps"
	"mechduel/maps/names"
)

// Piece is a kind of artillery.
type Piece uint8

// The pieces.
const (
	LongTom Piece = iota
	Sniper
	Thumper
	ArrowIV
	Pieces
)

var pieceNames = names.Of[Piece]{"Long Tom", "Sniper", "Thumper", "Arrow IV"}

func (p Piece) String() string { return pieceNames.Name(p) }

// MarshalText writes the piece's name.
func (p Piece) MarshalText() ([]byte, error) { return pieceNames.Text(p) }

// UnmarshalText reads the piece's name.
func (p *Piece) UnmarshalText(text []byte) error { return pieceNames.Parse(p, text) }

// Reach is how many mapsheets of 17 hexes the piece can fire across.
func (p Piece) Reach() int { return [Pieces]int{LongTom: 20, Sniper: 12, Thumper: 14, ArrowIV: 5}[p] }

// Damage is what its shell does so many hexes from where it lands.
func (p Piece) Damage(hexes int) int {
	if hexes > 1 {
		return 0
	}
	return [Pieces][2]int{LongTom: {20, 10}, Sniper: {10, 5}, Thumper: {5, 2}, ArrowIV: {20, 10}}[p][hexes]
}

// ShellFlight is how many turns a shell takes from so many mapsheets away.
func ShellFlight(mapsheets int) int { return ceilDiv(mapsheets, 2) }

// MostPlotted is how many hexes a battery may have ranged on before the battle.
const MostPlotted = 5

// ArtilleryTarget is the roll for a shell to land where it was meant to. The spotter is nil if nobody watched it
// both leave and arrive; then earlier misses teach nothing.
func ArtilleryTarget(gunnery int, spotter *Pilot, watchedMisses int) Target {
	const forArtillery, usualGunnery = 7, 4
	t := Target{Base: gunnery + forArtillery}
	if spotter != nil {
		t.Modifiers = t.Modifiers.Add(ModSpotter, (spotter.Gunnery-usualGunnery)/2).Add(ModWatchedMisses, -watchedMisses)
	}
	return t
}

// OffBoardHexes is added to the range of LRMs that stand beyond the edge of the map.
const OffBoardHexes = 3

// OffBoardShot is the roll for LRMs beyond an edge to hit a unit so many hexes from that edge. It is always indirect.
func OffBoardShot(b *maps.Board, gunnery, fromEdge int, spotter, target *Mech) (roll Target, inRange bool) {
	const shortest, longest, bandHexes = 6, 21, 7
	hexes := fromEdge + OffBoardHexes
	mods := Modifiers(nil).
		Add(ModRange, 2*((hexes-1)/bandHexes)).
		Add(ModMinimumRange, max(0, shortest-hexes+1)).
		Add(ModIndirectFire, 1).
		Add(ModSpotterMovement, spotter.MovementModifier()).
		Add(ModWoods, foliageAround(b, target.Viewpoint()))
	return Target{Base: gunnery, Modifiers: target.addTargetModifiers(mods, hexes)}, hexes <= longest
}
