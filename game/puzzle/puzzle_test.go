package puzzle

import (
	"fmt"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/bot"
)

func TestThereAreSixtyOfEveryThemeAndGrade(t *testing.T) {
	keys := map[string]bool{}
	themes := map[Theme]int{}
	grades := map[Grade]int{}
	for _, p := range All() {
		keys[p.Key()] = true
		themes[p.Theme]++
		grades[p.Grade]++
	}
	if len(keys) < 60 || len(keys) != len(All()) || len(themes) != int(Themes) || len(grades) != 3 {
		t.Errorf("%d keys for %d puzzles; by theme %v, and by grade %v", len(keys), len(All()), themes, grades)
	}
}

// If a change in the rules or the network fails this, mine the puzzles again.
func TestAMasterSolvesEachAndItsLikeliestWrongAnswerFails(t *testing.T) {
	for number, p := range All() {
		t.Run(fmt.Sprint(number+1), func(t *testing.T) {
			d, err := p.Position()
			if err != nil {
				t.Fatal(err)
			}
			s := d.State()
			// The master is not told the solution.
			found := bot.Advise(s, game.Master).Commands
			if s.Seat().Taken() || !Settles(s, found) || !Settles(s, Commands(p.Tempting)) {
				t.Fatal("a player could not give these answers")
			}
			if v := p.Judge(s, found); v.Mark != Solved {
				t.Errorf("the master's answer: %s", v.Remark)
			}
			v := p.Judge(s, Commands(p.Tempting))
			if v.Mark == Solved || v.Solution.Chance-v.Answer.Chance < leastMargin {
				t.Errorf("the wrong answer: %s", v.Remark)
			}
			if strings.Contains(v.Explanation, "“") {
				t.Errorf("it has no words of its own for something: %s", v.Explanation)
			}
		})
	}
}

func TestATwistAloneSettlesNothing(t *testing.T) {
	for _, p := range All() {
		d, _ := p.Position()
		twist := game.Twist{Hexsides: 1}
		if s := d.State(); s.Pending.Question == game.WhatToFire && s.Check(twist) == nil {
			if Settles(s, []game.Command{twist}) || !Settles(s, []game.Command{twist, game.Pass{}}) {
				t.Error("a twist is taken for an answer, or holding fire after it is not")
			}
			return
		}
	}
	t.Error("no puzzle is about firing")
}
