package league

import (
	"bytes"
	"encoding/json"
	"testing"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
)

func TestEveryChangeDoesTheSameAfterItHasBeenSent(t *testing.T) {
	direct, sent := enrol(t, Knockout, 3), enrol(t, Knockout, 3)
	terms := direct.Terms
	terms.Name = "Renamed"
	terms.Format = Swiss
	terms.SwissRounds = 3
	terms.Match.Sheet = maps.BuiltIn("jungle")
	terms.Match.Limits = game.Limits{Era: game.Era3050, Tons: 80}
	newcomer := direct.Recruit(designs.Find("HBK-4G"))
	newcomer.Name = "D"
	newcomer.Level = game.Veteran
	newcomer.Pilot = rules.Pilot{Gunnery: 0, Piloting: 2, Reflexes: 7}
	newcomer.Reputation = 0
	edited := newcomer
	edited.ID = 1
	edited.Name = "E"
	result := Result{Source: Played, Winner: new(Blue), Margin: game.Marginal, Reason: "conceded", Turns: 9, Class: 4}
	result.Showings = [2]Showing{{Mech: "X", Tons: 20, GaveUp: true}, {Mech: "Y", Tons: 30, Wear: 2, Performance: -1}}
	for _, change := range []Change{
		SetTerms{terms}, Join{newcomer}, Edit{edited}, Remove{2}, Reseed{[]MemberID{4, 1, 3}}, Begin{}, Undraw{}, Begin{},
		Remount{Member: 3, Design: designs.Find("JR7-D"), Paint: newcomer.Paint}, Withdraw{4}, Reinstate{4},
		Start{Duel: Duel{File: "here"}}, Conclude{Result: result}, Clear{}, Record{Winner: new(Blue), Walkover: true},
		Record{Fixture: 2, Winner: new(Red), Margin: game.Decisive, Wear: [2]rules.Wear{1, -2}, Performance: [2]int{5, -3}},
		Record{Fixture: 4},
	} {
		order, err := OrderFor(change)
		text, _ := json.Marshal(order)
		received, readErr := changeIn(text)
		if err != nil || readErr != nil {
			t.Fatalf("%s: %v, %v", text, err, readErr)
		}
		direct.do(change)
		sent.do(received)
		if !bytes.Equal(direct.written(), sent.written()) {
			t.Fatalf("%s gives\n%s\nand not\n%s", text, sent.written(), direct.written())
		}
	}
}

func changeIn(text []byte) (Change, error) {
	var order Order
	if err := json.Unmarshal(text, &order); err != nil {
		return nil, err
	}
	return order.Change(designs)
}

func FuzzOrder(f *testing.F) {
	for _, text := range []string{
		`{"do":"record","fixture":1,"winner":"red","margin":"decisive","conditions":[1,2]}`,
		`{"do":"join","name":"Z","design":"BJ-2","pilot":{"gunnery":1},"paint":"#102030 #405060 bands"}`,
		`{"do":"conclude","result":{"source":"played","winner":"draw","class":1,"red":{"tons":20},"blue":{"tons":20}}}`,
		`{"do":"terms","terms":"name='x'\nsystem='swiss'"}`, `{"do":"reseed","seeds":[2,1]}`, `{"do":"withdraw","member":1}`,
		`{"do":"remount","member":2,"design":"AS7-D"}`, `{"do":"start","fixture":1,"file":"a"}`,
	} {
		f.Add([]byte(text))
	}
	underWay := begun(f, Swiss, 4)
	underWay.do(Start{Duel: Duel{File: "here"}})
	leagues := []League{enrol(f, RoundRobin, 2).League, begun(f, Knockout, 3).League, underWay.League}
	f.Fuzz(func(t *testing.T, text []byte) {
		change, err := changeIn(text)
		if err != nil {
			return
		}
		for _, l := range leagues {
			c := &club{TB: t, dice: game.Seeded(1, 0)}
			c.League, err = l.Apply(change, &c.dice)
			if err != nil {
				continue
			}
			if _, err := Write(File{League: c.League}); err == nil {
				c.mustBeSound()
				c.mustReadBack()
			}
		}
	})
}
