package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/mtf"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

func weaponRow(w *rules.Weapon) string {
	row := fmt.Sprintf("%d\t%s\t%d\t%d", w.Heat, w.DamageText(), w.Min, w.Delay)
	for _, last := range w.Bands {
		row += fmt.Sprintf("\t%d", last)
	}
	return row + "\n"
}

const weaponHeadings = "Heat\tDamage\tMin\tDelay\t+0\t+1\t+2\t+3\t+4\t+5\n"

func listWeapons(s *invocation, _ []string) error {
	r, err := s.roster()
	if err != nil {
		return err
	}
	text := "Weapon\tTech\t" + weaponHeadings
	for i := range r.Armory {
		w := &r.Armory[i]
		text += w.Name + "\t" + w.Tech.String() + "\t" + weaponRow(w)
	}
	return answer(s, r.Armory, text)
}

type unitJSON struct {
	Chassis     string         `json:"chassis"`
	Model       string         `json:"model"`
	Tech        rules.Tech     `json:"tech"`
	Era         int            `json:"era"`
	Tons        int            `json:"tons"`
	Walk        int            `json:"walk"`
	Jump        int            `json:"jump"`
	HeatSinks   int            `json:"heat_sinks"`
	DoubleSinks bool           `json:"double_sinks"`
	Quad        bool           `json:"quad"`
	Armor       map[string]int `json:"armor"`
	Weapons     []mountJSON    `json:"weapons"`
	Unsupported []string       `json:"unsupported"`
	Kind        string         `json:"kind"`
	Weight      float64        `json:"weight"`
	BV          int            `json:"bv"`
	Cost        int            `json:"cost"`
	Rating      int            `json:"rating"`
	Flaws       []string       `json:"flaws"`
	Motion      rules.Motion   `json:"motion,omitempty"`
	Troopers    int            `json:"troopers,omitempty"`
	Bay         int            `json:"bay,omitempty"`
	Uncertain   []string       `json:"uncertain"`
}

type mountJSON struct {
	Name     string     `json:"name"`
	Tech     rules.Tech `json:"tech"`
	Location string     `json:"location"`
	Rear     bool       `json:"rear"`
}

func describe(d *rules.Design) unitJSON {
	figures := construct.Appraise(d)
	u := unitJSON{
		Chassis:     d.Chassis,
		Model:       d.Model,
		Tech:        d.Tech,
		Era:         d.Era,
		Tons:        d.Tons,
		Walk:        d.Walk,
		Jump:        d.Jump,
		HeatSinks:   d.HeatSinks,
		DoubleSinks: d.DoubleSinks,
		Quad:        d.Quad,
		Armor:       map[string]int{},
		Weapons:     []mountJSON{},
		Unsupported: append([]string{}, d.Unsupported...),
		Kind:        d.Kind.String(),
		Motion:      d.Motion,
		Troopers:    d.Troopers,
		Bay:         d.Bay,
		Weight:      figures.Weight,
		BV:          figures.BV,
		Cost:        figures.Cost,
		Rating:      roster.Rating(d),
		Flaws:       []string{},
		Uncertain:   append([]string{}, figures.Doubts...),
	}
	for _, flaw := range figures.Flaws {
		u.Flaws = append(u.Flaws, flaw.String())
	}
	for _, at := range d.HitLocations() {
		u.Armor[d.Section(at).Code] = d.Plate[at]
		if d.Section(at).RearArmor {
			u.Armor[at.String()+"R"] = d.RearPlate[at]
		}
	}
	for _, m := range d.Mounts {
		where := d.Section(m.Location).Code
		u.Weapons = append(u.Weapons, mountJSON{Name: m.Name, Tech: m.Tech, Location: where, Rear: m.Rear})
	}
	return u
}

func listUnits(flags *pflag.FlagSet) action {
	named := flags.String("kind", "mech", "the `KIND`: mech, vehicle, infantry, exoskeleton or emplacement")
	return func(s *invocation, _ []string) error {
		var kind rules.Kind
		if err := kind.UnmarshalText([]byte(*named)); err != nil {
			return usageError{err}
		}
		return listKind(s, kind)
	}
}

func listKind(s *invocation, kind rules.Kind) error {
	r, err := s.roster()
	if err != nil {
		return err
	}
	var units []unitJSON
	text := "Model\tChassis\tTech\tEra\tTons\tWalk\tJump\tWeapons\n"
	for _, e := range r.OfKind(kind) {
		units = append(units, describe(e.Design))
		text += fmt.Sprintf("%s\t%s\t%s\t%d\t", e.Model, e.Chassis, e.Tech, e.Era)
		text += fmt.Sprintf("%d\t%d\t%d\t%s\n", e.Tons, e.Walk, e.Jump, e.Armament())
	}
	return answer(s, units, text)
}

func showUnit(flags *pflag.FlagSet) action {
	asDesign := flags.Bool("design", false, "write it as a design file, to edit")
	asCode := flags.Bool("code", false, "write it as a short code, which can stand for a UNIT")
	asMTF := flags.Bool("mtf", false, "write it as a MegaMek .mtf file")
	return func(s *invocation, args []string) error {
		if *asDesign && *asMTF || *asCode && (*asDesign || *asMTF) {
			return usageError{errors.New("give only one of --design, --mtf and --code")}
		}
		d, err := s.design(args[0])
		if err != nil {
			return err
		}
		if *asCode {
			code, err := roster.Code(d)
			return cmp.Or(err, s.print(code+"\n"))
		}
		if *asMTF && !d.IsMech() {
			return fmt.Errorf("an .mtf file holds only a 'Mech, and the %s is a %s", d.Name(), d.Kind.Noun())
		}
		if *asMTF {
			return s.print(string(mtf.Write(d)))
		}
		if *asDesign {
			data, err := roster.WriteDesign(d)
			if err != nil {
				return err
			}
			return s.print(string(data))
		}
		return answer(s, describe(d), unitText(d))
	}
}

func unitText(d *rules.Design) string {
	text := fmt.Sprintf("%s: %s, %d tons, walk %d, jump %d, sheds %d heat a turn",
		d.Name(), d.Tech, d.Tons, d.Walk, d.Jump, d.SinkRating())
	if !d.IsMech() {
		text = fmt.Sprintf("%s: %s, %s", d.Name(), d.Tech, narrate.Figures(d))
	}
	text += "\n\nLocation\tArmor\tRear\tStructure\n"
	for _, at := range d.HitLocations() {
		rear := ""
		if d.Section(at).RearArmor {
			rear = fmt.Sprint(d.RearPlate[at])
		}
		text += fmt.Sprintf("%s\t%d\t%s\t%d\n", d.PartName(at), d.Plate[at], rear, d.Structure[at])
	}
	text += "\n#\tWeapon\tWhere\t" + weaponHeadings
	for i := range d.Mounts {
		m := &d.Mounts[i]
		text += fmt.Sprintf("%d\t%s\t%s\t%s", i+1, m.Name, d.WhereIs(m), weaponRow(m.Weapon))
	}
	figures := construct.Appraise(d)
	text += fmt.Sprintf("\n%s used, Battle Value %d, rating %d, %d C-bills: %s\n",
		construct.Tons(figures.Weight), figures.BV, roster.Rating(d), figures.Cost, figures.Verdict())
	for _, flaw := range figures.Flaws {
		text += flaw.String() + "\n"
	}
	if caveat := figures.Caveat(); caveat != "" {
		text += caveat + "\n"
	}
	for _, remark := range roster.Remarks(d) {
		text += "\n" + strings.TrimSuffix(remark, ".") + "\n"
	}
	return text
}

func listOptions(s *invocation, _ []string) error {
	text := ""
	for _, o := range game.Options() {
		text += o.Name + "\t" + o.Summary + "\n"
	}
	for _, p := range game.Presets() {
		if len(p.Options) > 0 {
			text += p.Name + "\tA preset: " + strings.Join(p.Options, " and ") + ".\n"
		}
	}
	return answer(s, game.Options(), text)
}
