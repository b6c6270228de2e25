package roster

import (
	"fmt"

	"mechduel/game"
	"mechduel/rules"
	"mechduel/rules/construct"
)

// Admit says why a match's limits bar a design, if they do.
func Admit(limits game.Limits, d *rules.Design) error {
	if limits == (game.Limits{}) {
		return nil
	}
	figures := construct.Appraise(d)
	bar := func(why string, values ...any) error {
		return rules.Refusal("the " + d.Name() + " " + fmt.Sprintf(why, values...))
	}
	switch {
	case limits.Legal && len(figures.Flaws) > 0:
		return bar("is not a legal design")
	case limits.Legal && len(figures.Doubts) > 0:
		return bar("cannot be shown to be legal, since its %s is not modelled", figures.Doubts[0])
	case limits.Era != game.AnyEra && d.Tech == rules.Clan:
		return bar("is a Clan design")
	case limits.Era == game.Era3025 && isAfter3025(d):
		return bar("is not of 3025")
	case limits.Tons > 0 && d.Tons > limits.Tons:
		return bar("weighs %d tons, and the limit is %d", d.Tons, limits.Tons)
	case limits.BV > 0 && figures.BV > limits.BV:
		return bar("has a Battle Value of %d, and the limit is %d", figures.BV, limits.BV)
	case limits.Rating > 0 && Rating(d) > limits.Rating:
		return bar("has a rating of %d, and the limit is %d", Rating(d), limits.Rating)
	}
	return nil
}

func isAfter3025(d *rules.Design) bool {
	return Entry{Design: d}.Advanced() || d.IsMech() && new(construct.TakeApart(d)).Advanced()
}
