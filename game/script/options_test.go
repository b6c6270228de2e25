package script

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/maps/textfile"
)

// In these scripts a semicolon ends a line, and a line that begins + or - is only for the option on, or off.
const (
	quadAnd   = "map blank 14 14; unit A SCP-1N at 0507; "
	adjacent  = "dice 11 66; A: still; B: still; A: hold; B: hold; "
	quadKicks = quadAnd + "unit B AS7-D at 0506; " + adjacent
	// The Atlas faces away, and is kicked in its right leg: 41 armor. A Scorpion's kick is 55 / 5.
	hitsLeg = "dice 66 1 "
)

var houseRules = map[string][]string{
	// 55 tons: an arm has 9 structure, and a leg 13.
	"quad-forelegs": {
		quadAnd + "unit B HBK-4G at 0504 facing 3; dice 11 66; A: still; B: still; A: hold; dice 66 46 22; B: fire 3; " +
			"+expect structure 9 -> 0; -expect structure 13 -> 3",
	},
	"quad-arcs": {
		"map blank 14 14; unit A testdata/legs.toml at 0507; unit B AS7-D at 0907; dice 11 66; A: still; B: still; " +
			"+A: fire 1; +expect declares Medium Laser; -refused \"waiting for B\" A: fire 1",
		"map blank 14 14; unit A testdata/legs.toml at 0507; unit B AS7-D at 0511; dice 11 66; A: still; B: still; " +
			"+A: fire 2; +expect declares Small Laser; -refused \"waiting for B\" A: fire 2",
	},
	// A PPC's first band ends at 12.
	"quad-height": {
		"map blank 20 20; unit A SCP-1N at 0515; unit B AS7-D at 0502 facing 3; dice 11 66; " +
			"-refused \"house rule\" A: rise; +A: rise; A: still; B: still; A: fire 1; B: fire tic A; " +
			"+expect PPC, range 13, needs 4:; +expect target raised -1; " +
			"-expect PPC, range 13, needs 4 (4, range +1, careful aim -1)",
		quadAnd + "unit B AS7-D at 0502 facing 3; dice 11 66; +A: duck; A: still; B: still; A: hold; B: fire tic A; " +
			"+expect target ducked +1; -expect range 5, needs",
	},
	"quad-lash-out": {
		quadAnd + "unit B AS7-D at 0606 team 1; unit C AS7-D at 0406 team 1 heat 200; dice 11 55 66; A: still; B: still; " +
			"C: still; +pass-to strike; -pass-to strike; -refused \"house rule\" A: lash-out at B; +dice 66 3 66 3; " +
			"+A: lash-out at B; +pass-to move; +expect lash-out at B, needs 6 (5, lash-out -1, two targets +2); " +
			"+expect 6 damage; +expect lash-out at C; +expect striking with two legs",
	},
	"quad-mines": {
		"map blank 14 14; hex 0506 is clear, mines; unit A SCP-1N at 0507; unit B AS7-D at 1212; dice 11 66; " +
			"dice 23 66 34; A: walk F; +expect needs 5: [2][3] yes; +expect [3][4] Center torso, 6 damage; " +
			"-expect needs 7: [2][3] no",
		// Two thirds of a Goliath's 80 tons is 53, which rounds to 55. A 12 is the head, and is rolled again.
		"map blank 14 14; hex 0506 is clear, vibrabomb 55; unit A GOL-1H at 0508; unit B AS7-D at 1212; " +
			"dice 11 66 66 34; A: walk FF; +expect in 0506 (set to 55 tons, and it feels 55); " +
			"+expect [3][4] Center torso, 10 damage; -expect 1 hex away (set to 55 tons, and it feels 80)",
	},
	"quad-woods": {
		"map blank 14 14; hex 0506 is heavy woods; unit A SCP-1N at 0507; unit B AS7-D at 1212; dice 11 66; A: walk F; " +
			"+expect (4 MP); -expect (3 MP)",
	},
	"quad-rough": {
		"map blank 14 14; hex 0506 is rough; unit A SCP-1N at 0507; unit B AS7-D at 1212; dice 11 66; A: walk F; " +
			"+expect (1 MP); -expect (2 MP)",
	},
	"quad-mule-kick": {
		quadAnd + "unit B AS7-D at 0508 facing 3; dice 11 66; A: still; B: still; pass-to strike; " +
			"-refused \"house rule\" A: mule-kick; +dice 66 1 1; +A: mule-kick; +pass-to move; " +
			"+expect needs 4 (5, mule kick -2, kicking behind +1); +expect 11 damage (armor 41 -> 30); " +
			"+expect 11 damage (armor 30 -> 19); +expect striking with two legs",
	},
	"quad-rear-twice": {
		quadKicks + "-refused \"house rule\" A: double-kick; +dice 66 1 11; +A: double-kick; +pass-to move; " +
			"+expect hit. [1] Right leg, 11 damage; +expect [1][1] miss; +expect missing a kick",
	},
	"quad-rear-double": {
		quadKicks + "-refused \"house rule\" A: stomp; +" + hitsLeg + "; +A: stomp; +pass-to move; " +
			"+expect 22 damage (armor 41 -> 19)",
	},
	// A kick of 11, and a charge of one hex: 55 / 10, rounded up.
	"quad-rear-charge": {
		quadKicks + "-refused \"house rule\" A: trample; +dice 66 33 33 33 45; +A: trample; +pass-to move; " +
			"+expect trample, needs 5; +expect 5 damage; +expect 5 damage; +expect 5 damage; +expect 2 damage; " +
			"+expect B is forced from 0506 to 0505",
		// Backing up is no run-up: the same 17, where two hexes forward would make it 22.
		"map blank 14 14; unit A SCP-1N at 0505; unit B AS7-D at 0503 facing 3; dice 11 66; A: walk BB; B: walk FFF; " +
			"A: hold; B: hold; -refused \"house rule\" A: trample; +dice 66 33 33 33 45; +A: trample; +pass-to move; " +
			"+expect 5 damage; +expect 5 damage; +expect 5 damage; +expect Left leg, 2 damage; +expect B is forced",
	},
	"quad-turrets": {
		"map blank 14 14; unit A SCP-1T at 0503; unit B HBK-4G at 0509; dice 11 66; A: still; B: still; " +
			"-refused \"waiting for B\" A: fire 1; +A: fire 1; +dice 11 66 33 11 56 4 45; +B: fire 1; " +
			"+expect a hit on the turret, needs 10: [5][6] yes; +expect turret locks; +expect is wrecked in the turret",
	},
	"quad-turtling": {
		"map blank 14 14; hex 0506 is rubble; unit A SCP-1N at 0507 piloting 8; unit B LCT-1V at 1414 facing 3; " +
			"dice 11 66; dice 11 1 34 34 66 +11; A: walk F; +expect stuck on its back; dice 11 66; pass-to move; " +
			"+refused \"on its back\" A: walk L; +dice 66; A: stand; +expect rolls over; -expect stands up",
	},
	"quirks": {
		"map blank 14 14; unit A CPLT-C1 at 0507; unit B AS7-D at 0506; " + adjacent +
			"+refused \"no fists\" A: punch LA; -A: punch LA",
		"map blank 14 14; unit A ZEU-6S at 0507; unit B AS7-D at 0506 facing 3; " + adjacent +
			"dice 66 3; A: punch RA; pass-to move; +expect 10 damage; " +
			"-expect 8 damage",
		"map blank 14 14; unit A HBK-4G at 0507; unit B DRG-5N at 0506; " + adjacent +
			hitsLeg + "66; A: kick LL; pass-to move; " +
			"+expect being kicked, needs 4 (5, steady stance -1); -expect being kicked, needs 5:",
		"map blank 9 50; unit A MAD-3R at 0550; unit B DRG-5N at 0501; dice 11 66; A: still; B: still; A: fire 1; " +
			"pass-to move; +expect range +4, careful aim -1, squat profile +1); -expect range +4, careful aim -1)",
		"map blank 30 14; unit A RFL-3N at 0507 facing 1; unit B SDR-5V at 2807; dice 11 66; A: still; B: jump 1207; " +
			"A: fire 1; pass-to move; +expect anti-air tracking -2, elusive jumper +1); -expect target jumped +1)",
		"map blank 14 14; hex 0506 0505 is rough; unit A JVN-10N at 0507; unit B AS7-D at 1212; dice 11 66 66; " +
			"A: run FF; +expect broken ground, needs 4 (5, top heavy -1); -expect runs 2 hexes",
		quadAnd + "unit B AS7-D at 1212; dice 11 66; A: walk LLFRRR; +expect (4 MP); -expect (6 MP)",
		"map blank 14 14; unit A QKD-4G at 0507; armor A LL 0; unit B AS7-D at 1212; dice 11 66; " +
			"+refused \"more than the 4 MP\" A: walk FFFFF; -A: walk FFFFF",
		"map blank 14 14; unit A QKD-4G at 0503; unit B AS7-D at 0509; dice 11 66; A: still; B: still; A: twist forward; " +
			"+A: fire 1; -refused \"out of arc\" A: fire 1",
		"map blank 14 14; unit A PNT-9R at 0507; unit B AS7-D at 0506 facing 3; " + adjacent +
			"dice 66 3 66; A: punch RA; pass-to move; +expect PPC runs hotter; " +
			"-expect 4 damage",
		"map blank 14 14; unit A HBK-4G at 0507; unit B MAD-3R at 0504; dice 11 66; A: still; B: still; A: fire 1; " +
			"dice 66 34 66 1; pass-to move; +expect waist seizes; -expect 5 damage",
		"map blank 14 14; unit A HBK-4G at 0507; unit B ASN-21 at 0504 facing 3; dice 11 66; A: still; B: still; " +
			"A: fire 1; dice 66 44 66; pass-to move; +expect SRM 2 feed jams; -expect 5 damage",
		"map blank 14 14; unit A ON1-K at 0507 heat 80; unit B AS7-D at 0514 facing 3; dice 11 66; A: still; B: still; " +
			"dice 66 11; pass-to move; +expect poor launcher cooling, needs 4: [1][1] failed; -expect avoiding shutdown",
	},
}

// runWith runs such a script. Its extra word pass-to passes until some question is asked.
// runWith plays a script with an option on or off. Dice after a + are given only when it is on.
func runWith(text, option string, on bool) error {
	r := &runner{
		roster: designs,
		folder: ".",
		dice:   game.Seeded(1, 0),
		setup:  game.Setup{TimeLimit: game.DefaultTimeLimit},
	}
	own, other := "-", "+"
	if on {
		r.setup.Options = []string{option}
		own, other = "+", "-"
	}
	for line := range strings.SplitSeq(text, "; ") {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, other) || line == "" {
			continue
		}
		line = strings.TrimPrefix(line, own)
		if strings.HasPrefix(line, "dice") {
			before, extra, _ := strings.Cut(line, "+")
			line = before
			if on {
				line += extra
			}
		}
		if question, passes := strings.CutPrefix(line, "pass-to "); passes {
			if err := passTo(r.duel, question); err != nil {
				return err
			}
		} else if err := r.line(line); err != nil {
			return textfile.File{Name: line}.Fault(0, err.Error()+told(r))
		}
	}
	return r.duel.State().Validate()
}

// passTo passes until the duel asks some question, or is over. For "move", it must be the first move of a turn.
func passTo(d *game.Duel, question string) error {
	for {
		s := d.State()
		laterMove := question == "move" && s.Next > 0
		if s.Result != nil || s.Pending.Question.String() == question && !laterMove {
			return nil
		}
		if _, err := d.Do(game.Pass{}); err != nil {
			return err
		}
	}
}

func told(r *runner) (log string) {
	if r.duel != nil {
		for _, line := range narrate.Lines(r.duel.State(), r.duel.Log()) {
			log += "\n" + line.String()
		}
	}
	return log
}

func TestEachHouseRuleOnAndOff(t *testing.T) {
	for _, o := range game.Options() {
		if o.ForQuads() && len(houseRules[o.Name]) == 0 {
			t.Errorf("%s has no test", o.Name)
		}
		for i, text := range houseRules[o.Name] {
			for _, on := range []bool{true, false} {
				if err := runWith(text, o.Name, on); err != nil {
					t.Errorf("%s %d, on %v: %v", o.Name, i, on, err)
				}
			}
		}
	}
}

const onOlympiad = "map olympiad; "

var olympiadRules = map[string]string{
	"walls": onOlympiad + "unit A AS7-D at 0909 facing 1; unit B AS7-D at 3511; dice 11 66; " +
		"refused \"change level\" A: walk F",
	"roof holes": onOlympiad + "unit A SHD-2H at 1609 level 4 facing 3; unit B AS7-D at 3511; dice 11 66; " +
		"refused \"change level\" A: walk F; A: jump 1610; expect lands in 1610; dice 11 66; pass-to move; A: walk F; " +
		"expect walks 1 hex",
	"round roofs": onOlympiad + "unit A SDR-5V at 1805; unit B AS7-D at 3511; dice 11 66; " +
		"refused \"slide off\" A: jump 1803",
	"flat roofs": onOlympiad + "unit A SDR-5V at 0412; unit B AS7-D at 3511; dice 11 66; A: jump 0415; " +
		"expect lands in 0415",
	// The first tank has taken 5, so the second's 10 sets it off. B is 2 hexes from the one, and 3 from the other.
	"tanks": onOlympiad + "hex 0902 is pressure tank, height 2, cf 10; unit A HBK-4G at 0910; unit B AS7-D at 1105; " +
		"dice 11 66; A: watch-terrain; A: still; B: still; A: fire 3 at 0904; dice 66; pass-to move; " +
		"expect tank in 0904 explodes; expect 5 damage; expect 5 damage; expect 5 damage; expect 5 damage; " +
		"expect tank in 0902 takes 10; expect tank in 0902 explodes; expect 20 or more damage",
	// 100 tons hold, and 30 more do not.
	"silo": onOlympiad + "unit A SDR-5V at 0409; unit B AS7-D at 0404 level 4; dice 11 66; A: jump 0406; " +
		"expect silo's roof; expect A falls 4 levels; expect B falls 4 levels",
	"ramps": onOlympiad + "unit A AS7-D at 1211 facing 0; unit B AS7-D at 1210; dice 11 66; A: still; B: still; " +
		"pass-to strike; dice 66 1; A: kick LL; pass-to move; expect Right leg, 20 damage",
	"lifts": onOlympiad + "unit A AS7-D at 1909; unit B AS7-D at 1814; dice 11 66; A: elevator 1908 up; " +
		"refused \"only one lift\" A: elevator 2008 up; A: walk F; B: elevator 2008 up; B: still; " +
		"expect A is nearest the lift in 1908; expect elevator in 1908 comes to level 4; " +
		"expect B is nearest the lift in 2008",
	"one lift each": onOlympiad + "unit A AS7-D at 1909; unit B AS7-D at 2011; dice 11 66; A: elevator 1908 up; " +
		"A: still; B: elevator 2008 up; B: still; expect A is nearest the lift in 1908; " +
		"expect B is nearest the lift in 2008; expect elevator in 2008 comes to level 4",
	"a lift ignores the farther": onOlympiad + "unit A AS7-D at 1910; unit B AS7-D at 3511; dice 11 66; A: still; " +
		"B: elevator 1908 up; B: still; expect A is nearest the lift in 1908; dice 11 66; pass-to move; A: walk FF; " +
		"expect walks 2 hexes to 1908",
	"bridge": onOlympiad + "unit A AS7-D at 2210 level 4 facing 2; unit B AS7-D at 0211; dice 11 66; A: walk FLF; " +
		"expect walks 2 hexes to 2410",
	"kicking crates": "map blank 9 9; hex 0505 is crates, cf 10; unit A AS7-D at 0506; unit B AS7-D at 0101; " +
		"dice 11 66; A: walk FF; expect (2 MP); expect kicks the crates aside, to 0604",
	"running through crates": "map blank 9 9; hex 0505 is crates, cf 10; unit A AS7-D at 0506; unit B AS7-D at 0101; " +
		"dice 11 66 66 66; A: run FF; expect trampling a crate; expect trampling a crate; expect are smashed",
	"landing on crates": "map blank 9 9; hex 0505 is crates, cf 10; unit A SDR-5V at 0508; unit B AS7-D at 0101; " +
		"dice 11 66 11; A: jump 0505; expect are smashed; expect trampling a crate; expect A falls",
	"crates as cover": "map blank 9 9; hex 0504 is crates, cf 5; unit A HBK-4G at 0509; unit B AS7-D at 0503; " +
		"dice 11 66; A: still; B: still; A: fire 1; pass-to move; expect partial cover +3",
	// An Atlas walks 3, and has 2 left.
	"carrying a crate": "map blank 9 12; hex 0508 is crates, cf 5; unit A AS7-D at 0509; " +
		"unit B HBK-4G at 0502 facing 3; dice 11 66 66; A: crate lift; refused \"only walk\" A: run F; " +
		"refused \"more than the 2 MP\" A: walk FFF; A: walk FF; B: still; dice 66 34; B: fire 1; " +
		"expect takes 5 on the crate",
	"girders": "map blank 9 9; hex 0505 is girders; unit A AS7-D at 0505; unit B AS7-D at 0101; dice 11 66; " +
		"A: pick-up; expect picks up a girder",
}

func TestEachOlympiadRule(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(olympiadRules)) {
		if err := runWith(olympiadRules[name], "", false); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
