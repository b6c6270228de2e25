package rules

// Variant holds the figures that an optional rule may change.
type Variant struct {
	// EngineHeat is added each turn for each of the first two engine hits.
	EngineHeat Heat
	// AirbornePenalty is added to the +3 for jumping, on a turn that ends in the air.
	AirbornePenalty int
	// PhysicalDelay is the turns that a 'Mech waits between physical attacks.
	PhysicalDelay int8
	// Chill is the extra heat that the cold takes away each turn.
	Chill Heat
	// StandardCover sights along the centre line only, and resolves partial cover on the Punch table.
	StandardCover bool
	// LevelRamps counts a 'Mech on a ramp as level with its opponent, for physical attacks.
	LevelRamps bool
	// NearestWorksLifts makes an order to a lift free, and good only from the nearest 'Mech.
	NearestWorksLifts bool
	// Clarified is the House campaign's reading of punches, charges, explosions and Piloting Rolls.
	Clarified bool
}

// ByTheBook is the duel as printed.
func ByTheBook() Variant { return Variant{EngineHeat: 20, AirbornePenalty: 2} }

// Chill is the extra heat shed at a temperature: 1 for each ten degrees, or part, below -30.
func Chill(celsius int) Heat { return Heat(ceilDiv(max(0, -30-celsius), 10)) }
