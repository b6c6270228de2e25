package lesson

import (
	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

var (
	moving          = []game.Question{game.HowToMove}
	firing          = []game.Question{game.WhatToFire}
	movingAndFiring = []game.Question{game.HowToMove, game.WhatToFire}
	brawling        = []game.Question{game.HowToMove, game.WhatToFire, game.WhetherToStrike}
)

// goTo is a step that is done once the pupil stands in a hex.
func goTo(mark maps.Hex, text string) Step {
	return Step{
		Text: text,
		Mark: mark,
		asks: moving,
		done: pupilIs(func(me, _ *game.Unit) bool { return me.At.Hex == mark && !me.Airborne() }),
	}
}

// fired is done once the pupil has made a shot that passes a test.
func fired(test func(game.Shot) bool) func(*game.State, []game.Record) bool {
	return happened(func(_ *game.State, e game.Shot) bool { return test(e) })
}

// firedA is done once the pupil has fired a weapon of some family.
func firedA(family rules.Family) func(*game.State, []game.Record) bool {
	return happened(func(s *game.State, e game.Shot) bool {
		return s.Units[e.Unit].Design.Mounts[e.Mount].Family == family
	})
}

// noReflexes ends the target's line of a script. It never wins the Initiative, so the pupil always sees where it is.
const noReflexes = " reflexes 0\n"

// All lists the lessons, in order.
func All() []*Lesson {
	return []*Lesson{
		{
			Key:     "moving",
			Title:   "Moving and facing",
			Summary: "Walk, run, and get behind somebody.",
			Moral: "Turning costs as much as walking, and the ground that you cover makes you harder to hit. " +
				"Keep your back away from the enemy.",
			script: "map blank 18 11\nhex 0903 0904 1003 is light woods\n" +
				"unit Cadet SHD-2H at 0308 facing 1 reflexes 8\nunit Target AS7-D at 1405 facing 4" + noReflexes,
			Steps: []Step{
				goTo(maps.Hex{Col: 6, Row: 6},
					"You are the red Shadow Hawk. Each hex ahead costs 1 Movement Point (MP). "+
						"Click the flagged hex to see the path, and click it again to go.",
				),
				goTo(maps.Hex{Col: 11, Row: 8},
					"Each turn of one hexside costs 1 MP too. Green hexes are a walk. "+
						"Yellow ones are a run, which spoils your aim more. Get to the flag.",
				),
				{
					Text: "A 'Mech's back has the least armor. Get to the flag behind the Atlas. " +
						"A plan ends facing the enemy, unless you change that with the small arrows, or {Q} and {E}.",
					Mark: maps.Hex{Col: 16, Row: 4},
					asks: moving,
					done: pupilIs(func(me, t *game.Unit) bool {
						return rules.AttackSide(t.At.Hex, t.Facing, me.At.Hex) == rules.Rear && me.Arc(t.At.Hex) == rules.Front
					}),
				},
			},
		},
		{
			Key:     "shooting",
			Title:   "Shooting and range",
			Summary: "Read the odds, and improve them.",
			Moral:   "Get close, and move no faster than you must. The card always shows the sum before you commit.",
			script: "map blank 26 11\nunit Cadet ENF-4R at 0306 facing 1 reflexes 8\n" +
				"unit Target AS7-D at 2406 facing 4" + noReflexes,
			Steps: []Step{
				{
					Text: "To hit, two dice must reach your Gunnery plus the modifiers. " +
						"The card adds them up for you. Read it, and press FIRE.",
					asks: firing,
					done: fired(func(game.Shot) bool { return true }),
				},
				{
					Text: "Range made that harder: the +0 to +5 columns on your record sheet give each weapon's " +
						"bands. Get within 8 hexes. Close in, {C}, plans the move for you.",
					asks: moving,
					done: pupilIs(func(me, t *game.Unit) bool { return me.At.Hex.Distance(t.At.Hex) <= 8 }),
				},
				{
					Text: "Walking adds 1 to your shots, and running 2. Standing still takes 1 off, for careful " +
						"aim. Fire until you hit, and press Stay when it is your move.",
					asks: movingAndFiring,
					done: fired(func(e game.Shot) bool { return e.Hit }),
				},
			},
		},
		{
			Key:     "delay",
			Title:   "Delay and TICs",
			Summary: "Fire weapons in groups, and wait for them.",
			Moral: "Big guns are slow. Watch the enemy's delay track too: the turns after a volley are " +
				"the time to close in.",
			script: "map blank 18 11\nunit Cadet BJ-2 at 0506 facing 1 reflexes 8\ntic Cadet A 1 3 4\n" +
				"tic Cadet C 1\nunit Target AS7-D at 1205 facing 4" + noReflexes,
			Steps: []Step{
				{
					Text: "A turn has one attack: one weapon, or one of three linked groups, the TICs. " +
						"The A, B and C boxes on your sheet show what each holds. " +
						"TIC A has a large laser and two missile racks, and C the laser alone. Pick A or C, and fire it.",
					asks: firing,
					done: firedA(rules.Laser),
				},
				{
					Text: "A laser that has fired has a counter on the delay track, at the right of your sheet. " +
						"It steps down each turn. Meanwhile, fire the missiles: TIC B.",
					asks: firing,
					done: firedA(rules.Streak),
				},
				{
					Text: "Wait, {P}, passes turns until a weapon is ready or something changes. " +
						"Use it until the lasers are ready.",
					asks: movingAndFiring,
					done: pupilIs(func(me, _ *game.Unit) bool { return me.Weapons[0].Delay == 0 }),
				},
				{
					Text: "You can change a TIC, but that takes a whole turn. " +
						"Click any A, B or C box on your sheet, then RECONFIGURE.",
					asks: moving,
					done: happened(func(_ *game.State, e game.Noted) bool { return e.What == game.Reconfigured }),
				},
			},
		},
		{
			Key:     "heat",
			Title:   "Heat",
			Summary: "Overdo it, and cool off.",
			Moral: "Your sinks set how much you can fire over time. Below 20 heat is free; from 56 you risk a " +
				"shutdown, and from 76 your ammunition.",
			script: "map blank 18 11\nhex 0507 0607 0608 is water, depth 1\n" +
				"unit Cadet WHM-6R at 0506 facing 1 piloting 1 reflexes 8\nunit Target AS7-D at 1605 facing 4" + noReflexes,
			Steps: []Step{
				{
					Text: "One PPC builds 40 heat, and you shed 18 a turn. " +
						"The scale on your sheet forecasts the result. Click one PPC on the sheet, and fire it alone.",
					asks: firing,
					done: fired(func(game.Shot) bool { return true }),
				},
				{
					Text: "Now overdo it: keep firing until your heat is 32 or more. " +
						"Watch the card's warnings as you point at each TIC.",
					asks: firing,
					done: pupilIs(func(me, _ *game.Unit) bool { return me.Heat >= 32 }),
				},
				{
					Text: "Heat slows you and spoils your aim. Hold your fire until it is under 20. " +
						"Wait, {P}, passes the turns. If it stops because a weapon is ready, press it again.",
					asks: movingAndFiring,
					done: pupilIs(func(me, _ *game.Unit) bool { return me.Heat < 20 }),
				},
			},
		},
		{
			Key:     "melee",
			Title:   "Jumping and melee",
			Summary: "Leap a wall, and put the boot in.",
			Moral: "A kick builds no heat and may knock the enemy down, so a 'Mech that is too hot to fire is " +
				"still dangerous up close.",
			script: "map blank 18 9\nhex 0801 0802 0803 0804 0805 0806 0807 0808 0809 is masonry, height 3\n" +
				"unit Cadet SHD-2H at 0605 facing 1 piloting 4 reflexes 8\nunit Target AS7-D at 1405 facing 1" + noReflexes,
			Steps: []Step{
				goTo(maps.Hex{Col: 11, Row: 5},
					"That wall is too high to climb. Press Jump, {J}, and click the flag twice. "+
						"A long jump lasts more than a turn: in the air, press MOVE to fly on.",
				),
				{
					Text: "Get into a hex next to the Atlas, facing it. Close in, {C}, will do it.",
					asks: moving,
					done: pupilIs(func(me, t *game.Unit) bool { return me.At.Hex.Distance(t.At.Hex) == 1 }),
				},
				{
					Text: "A turn has only one attack, so to strike you must Hold your fire first. " +
						"Then pick the kick, and land one.",
					asks: brawling,
					done: happened(func(_ *game.State, e game.Struck) bool { return e.Hit && e.Kind == rules.Kick }),
				},
			},
		},
		vehicleLesson(),
		standardLesson(),
	}
}
