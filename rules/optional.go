package rules

// The figures of the book's optional rules.
const (
	// FeedbackDamage is the hit that an exploding PPC deals its own location.
	FeedbackDamage = 10
	// CookOffNeed is the roll that keeps a ruined weapon from setting off its ammunition.
	CookOffNeed = 6
)

// FeedbackNeed is the saving roll for a PPC fired without its field inhibitor.
func FeedbackNeed(w *Weapon, hexes int) int { return w.Min - hexes }

// OverrideNeed is the Override Roll for firing a weapon before it is ready.
func OverrideNeed(state WeaponState) int { return 2 + int(state.Delay) + int(state.Premature) }

// OverrideHeat is a shot's heat, built once more for each turn left on its delay.
func OverrideHeat(heat Heat, state WeaponState) Heat { return heat * Heat(1+state.Delay) }

// FeedingBin is a bin that feeds a weapon and can explode, or -1.
func (m *Mech) FeedingBin(mount int) int {
	if bin := m.binToFeed(mount, false); bin >= 0 && m.Blast(bin) > 0 {
		return bin
	}
	return -1
}
