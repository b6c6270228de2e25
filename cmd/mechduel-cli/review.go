package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/maps/textfile"
)

// reviewed is a review as JSON. Dice and Choices have a figure for each turn that was finished.
type reviewed struct {
	Chances  []float64 `json:"chances"`
	Dice     []float64 `json:"dice"`
	Choices  []float64 `json:"choices"`
	Rough    bool      `json:"rough"`
	Mistakes []mistake `json:"mistakes"`
}

type mistake struct {
	Turn   int         `json:"turn"`
	Unit   game.UnitID `json:"unit"`
	Loss   float64     `json:"loss"`
	Played string      `json:"played"`
	Better string      `json:"better"`
	Why    string      `json:"why"`
}

func reviewDuel(s *invocation, args []string) error {
	file, err := os.Open(args[0])
	if err != nil {
		return &textfile.Error{File: args[0], Cause: textfile.Cause(err)}
	}
	defer func() { _ = file.Close() }() // it was only read
	d, err := game.Load(args[0], file)
	if err != nil {
		return err
	}
	r := review.Run(context.Background(), d.SeenBy(game.Actor{}), nil)
	return answer(s, reviewAsJSON(d, r), reviewAsText(d, r))
}

func reviewAsJSON(d *game.Duel, r review.Review) reviewed {
	rounded := func(chance float64) float64 { return math.Round(chance*1000)/1000 + 0 } // adding 0 unsigns a zero
	out := reviewed{Chances: []float64{}, Dice: []float64{}, Choices: []float64{}, Mistakes: []mistake{}, Rough: r.Rough}
	for turn := range d.Turns() {
		out.Chances = append(out.Chances, rounded(r.ChanceAt(turn)))
	}
	for _, turn := range r.Turns {
		out.Dice = append(out.Dice, rounded(turn.Dice))
		out.Choices = append(out.Choices, rounded(turn.Choices))
	}
	for _, team := range d.State().Setup().Teams() {
		for _, m := range r.Mistakes(team) {
			out.Mistakes = append(out.Mistakes, mistake{
				Turn:   m.State.Turn,
				Unit:   m.State.Pending.Unit,
				Loss:   rounded(m.Loss()),
				Played: m.Did(),
				Better: m.Better(),
				Why:    m.Reason(),
			})
		}
	}
	return out
}

func reviewAsText(d *game.Duel, r review.Review) string {
	if len(r.Turns) == 0 {
		return "No turn has been finished, so there is nothing to review.\n"
	}
	setup := d.State().Setup()
	var text strings.Builder
	fmt.Fprintf(&text, "Turn\t%s's chance\tDice\tChoices\n", narrate.Side(setup, r.Team))
	for i, turn := range r.Turns {
		const row = "%d\t%s\t%s\t%s\n"
		fmt.Fprintf(&text, row, i+1, narrate.Percent(turn.Chance), review.Points(turn.Dice), review.Points(turn.Choices))
	}
	dice, choices := r.Totals()
	fmt.Fprintf(&text, "In all\t%s\t%s\t%s\n", narrate.Percent(r.Last), review.Points(dice), review.Points(choices))
	for _, caveat := range r.Caveats() {
		text.WriteString("\n" + caveat + "\n")
	}
	for _, team := range setup.Teams() {
		if len(r.Mistakes(team)) > 0 {
			fmt.Fprintf(&text, "\n%s's costliest decisions:\n", narrate.Side(setup, team))
		}
		for _, m := range r.Mistakes(team) {
			const lines = "  Turn %d, %s: %s.\n    Better: %s, since %s.\n"
			fmt.Fprintf(&text, lines, m.State.Turn, review.Points(-m.Loss()), m.Did(), m.Better(), m.Reason())
		}
	}
	return text.String()
}
