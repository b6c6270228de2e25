package workshop

import (
	"fmt"
	"strings"

	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

// form is a column of settings, each with a line that says what it does.
type form struct {
	*Screen
	u *widget.UI
	r rect
}

const formRow = 96

// row cuts room for a control, between its caption and its explanation.
func (f *form) row(caption, about string) rect {
	room := f.r.CutTop(min(formRow, f.r.H))
	control := f.u.Captioned(room.CutTop(widget.Caption.Leading()+widget.Row), caption)
	room.CutTop(3)
	f.u.Paragraph(&room, about, widget.Small)
	return control
}

func (f *form) stepper(name string, r rect, value, low, high, step int, set func(*construct.Draft, int)) {
	chosen := value
	f.u.Stepper(name, r, &chosen, min(low, value), max(high, value), step)
	if chosen != value {
		f.set(func(d *construct.Draft) { set(d, chosen) })
	}
}

func (f *form) choice(name string, r rect, value int, set func(*construct.Draft, int), labels ...string) {
	chosen := value
	widget.Choice(f.u, name, r, &chosen, labels...)
	if chosen != value {
		f.set(func(d *construct.Draft) { set(d, chosen) })
	}
}

// toggle is a choice between the standard kind and another.
func (f *form) toggle(name string, r rect, on bool, set func(*construct.Draft, bool), labels ...string) {
	value := 0
	if on {
		value = 1
	}
	f.choice(name, r, value, func(d *construct.Draft, chosen int) { set(d, chosen == 1) }, labels...)
}

func (s *Screen) drawChassis(u *widget.UI, r rect) {
	columns := u.Box(r).Inset(widget.Gap, widget.Gap).Split(3*widget.Margin, 2)
	(&form{Screen: s, u: u, r: columns[0]}).drawFigures()
	(&form{Screen: s, u: u, r: columns[1]}).drawKinds()
}

func (f *form) drawFigures() {
	d := f.draft
	load := d.Load()
	scales := f.design.Scales()
	legs := "two legs"
	if d.Quad {
		legs = "four legs"
	}
	builder := map[rules.Tech]string{rules.InnerSphere: "An Inner Sphere", rules.Clan: "A Clan"}[d.Tech]
	about := fmt.Sprintf("%s chassis on %s. A kick does %d damage.", builder, legs, d.Tons/5)
	f.stepper("tons", f.row("TONS", about), d.Tons, construct.LeastTons, construct.MostTons, 5, (*construct.Draft).SetTons)

	about = fmt.Sprintf("An engine rated %d. With its gyro it weighs %s.", d.Rating(),
		construct.Tons(load.Engine+load.Gyro))
	f.stepper("walk", f.row("WALKING MP", about), d.Walk, 1, d.MostWalk(), 1, (*construct.Draft).SetWalk)

	jet := construct.Tons(d.TonsOf(construct.Item{Part: rules.JumpJet}))
	about = fmt.Sprintf("Each weighs %s, and adds %d hexes to a jump.", jet, scales.Hexes)
	f.stepper("jets", f.row("JUMP JETS", about), d.Jump, 0, d.Walk, 1, (*construct.Draft).SetJump)

	about = fmt.Sprintf("They shed %d heat a turn. Ten weigh nothing, and the engine holds %d without slots.",
		f.design.SinkRating(), d.Rating()/25)
	sinks := f.row("HEAT SINKS", about).Split(widget.Gap, 2)
	setCount := func(d *construct.Draft, count int) { d.SetSinks(count, d.DoubleSinks) }
	setType := func(d *construct.Draft, double bool) { d.SetSinks(d.HeatSinks, double) }
	f.stepper("sinks", sinks[0], d.HeatSinks, 10, construct.MostSinks, 1, setCount)
	f.toggle("sink type", sinks[1], d.DoubleSinks, setType, "Single", "Double")
	f.drawActuators(rules.LA)
}

func (f *form) drawKinds() {
	d := f.draft
	fitting := func(part rules.Part) func(*construct.Draft, bool) {
		return func(d *construct.Draft, fitted bool) { d.Fit(part, fitted) }
	}
	slots := d.FillerSlots(rules.EndoSteel)
	about := "An XL weighs half, but reaches into both side torsos."
	if d.Tech == rules.InnerSphere {
		about += " Losing either then loses the 'Mech."
	}
	f.toggle("engine", f.row("ENGINE", about), d.XL(), (*construct.Draft).SetXL, "Standard", "XL")
	about = fmt.Sprintf("Endo Steel weighs half, and takes %d slots.", slots)
	f.toggle("structure", f.row("STRUCTURE", about), d.Has(rules.EndoSteel), fitting(rules.EndoSteel),
		"Standard", "Endo Steel")
	about = fmt.Sprintf("Ferro-Fibrous gives more points to the ton, and takes %d slots.", slots)
	f.toggle("armor type", f.row("ARMOR", about), d.Has(rules.FerroFibrous), fitting(rules.FerroFibrous),
		"Standard", "Ferro-Fibrous")
	f.drawMyomer()
	f.drawActuators(rules.RA)
}

func (f *form) drawMyomer() {
	const standard, masc, tripleStrength = 0, 1, 2
	chosen := standard
	if f.draft.Has(rules.MASC) {
		chosen = masc
	} else if f.draft.Has(rules.TripleStrength) {
		chosen = tripleStrength
	}
	labels := []string{"Standard", "MASC"}
	about := "MASC gives a burst of speed, at some risk."
	if f.draft.Tech == rules.InnerSphere {
		labels = append(labels, "Triple-strength")
		about += " Triple-strength is faster and hits harder while hot."
	}
	f.choice("myomer", f.row("MYOMER", about), chosen, func(d *construct.Draft, kind int) {
		d.Fit(rules.MASC, kind == masc)
		d.Fit(rules.TripleStrength, kind == tripleStrength)
	}, labels...)
}

func (f *form) drawActuators(arm rules.Location) {
	if f.draft.Quad {
		return
	}
	caption := strings.ToUpper(f.draft.PartName(arm)) + " ENDS IN"
	room := f.row(caption, "Each actuator left out frees a slot, and makes punching harder.")
	set := func(d *construct.Draft, count int) { d.SetActuators(arm, count) }
	f.choice(arm.String(), room, f.draft.Actuators(arm), set, "Upper arm", "Lower arm", "Hand")
}
