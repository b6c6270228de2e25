package construct

import (
	"math"

	"mechduel/rules"
)

// speedFactor multiplies the offensive half of a Battle Value.
func speedFactor(mobility int) float64 {
	return math.Round(100*math.Pow(1+float64(mobility-5)/10, 1.2)) / 100
}

// firepower is the value of some items' weapons and ammunition, where heat is no limit.
func (d *Draft) firepower() (value float64) {
	guns := d.guns()
	for _, g := range guns {
		value += g.value
	}
	return value + d.ammunitionValue(guns)
}

// vehicleValue is a 'Mech's method with no heat, gyro or explosions, and with a factor for the way that it moves.
func vehicleValue(design *rules.Design, d *Draft) int {
	flank := divideUp(3*design.Walk, 2)
	modifier := movementModifier(flank)
	if design.Motion == rules.VTOL {
		modifier++
	}
	structure := design.Points() - plating(design)
	defense := 2.5*float64(plating(design)) + 1.5*float64(structure) + d.defensiveGear()
	defense *= chassisTypes[design.Motion].toughness * (1 + float64(modifier)/10)
	offense := (d.firepower() + float64(design.Tons)/2) * speedFactor(flank)
	return int(math.Round(defense + offense))
}

// otherValue is our own estimate for troops and emplacements, on the same lines.
func otherValue(design *rules.Design) int {
	const perDamageAndHex, immobile = 1.5, 0.5
	design = design.Stock()
	defense := 2.5*float64(plating(design)) + 1.5*float64(design.Points()-plating(design))
	offense := carriedBy(design).firepower()
	for _, w := range design.Mounts {
		if w.Family == rules.SmallArms || w.Family == rules.Tool {
			reach := max(1, w.Bands[len(w.Bands)-1]/rules.Scale)
			offense += perDamageAndHex * float64(w.Damage*(reach+1)) / float64(1+w.Delay) * rules.Scale
		}
	}
	if design.Kind == rules.EmplacementKind {
		defense *= immobile
	}
	mobility := max(design.Walk, design.Jump)
	defense *= 1 + float64(movementModifier(mobility))/10
	return int(math.Round(defense + offense*speedFactor(mobility)))
}

// skillFactors is in hundredths, by Gunnery and then Piloting.
var skillFactors = [9][9]int{
	{242, 231, 221, 210, 193, 175, 168, 159, 150},
	{221, 211, 202, 192, 176, 160, 154, 146, 138},
	{193, 185, 176, 168, 154, 140, 135, 128, 121},
	{166, 158, 151, 144, 132, 120, 116, 110, 104},
	{138, 132, 126, 120, 110, 100, 95, 90, 85},
	{131, 119, 113, 108, 99, 90, 86, 81, 77},
	{124, 112, 107, 102, 94, 85, 81, 77, 72},
	{117, 106, 101, 96, 88, 80, 76, 72, 68},
	{110, 99, 95, 90, 83, 75, 71, 68, 64},
}

// WithSkills is a Battle Value once a pilot's or a crew's skills are counted.
func WithSkills(value int, p rules.Pilot) int {
	row := func(skill int) int { return max(0, min(len(skillFactors)-1, skill)) }
	return (value*skillFactors[row(p.Gunnery)][row(p.Piloting)] + 50) / 100
}
