package bot

import (
	"mechduel/game"
	"mechduel/rules"
)

// weights say what things are worth, in hundredths of a win. They were tuned by self-play.
type weights struct {
	// caution is what damage taken costs, against 1 for damage dealt.
	caution float64
	// heat is the share of a heat point's usual damage that spending it now forgoes.
	heat float64
	// mpLoss is the cost of a turn with no MP, aimLoss of a turn at +1 to fire, and shutdown of a turn shut down.
	mpLoss, aimLoss, shutdown float64
	// coolingDiscount is how much each turn of cooling counts, against the one before.
	coolingDiscount float64
	// recycling and ammunition are the shares of a hit that a turn's delay and the last round cost.
	recycling, ammunition float64
	// fall is being on the ground, beyond the damage.
	fall float64
	// leg is the cost of losing a leg.
	leg float64
	// closing is an MP nearer the enemy, and facing a hexside nearer to facing it.
	closing, facing float64
	// futureFire is how much the next turns' fire at that range counts.
	futureFire float64
	// firstMoveShare is how much of its attack a 'Mech that moves first can expect to keep.
	firstMoveShare float64
	// rushFear multiplies the worth of a kick that the enemy could run in to give.
	rushFear float64
	// worstCase is how surely the enemy finds its best reply.
	worstCase float64
	// melee multiplies a blow's worth; jumping and cover are added for a jump and for each point of cover.
	melee, jumping, cover float64
}

var tuned = weights{
	caution: 1.15, heat: 0.22, mpLoss: 5.3, aimLoss: 0.45, shutdown: 25, coolingDiscount: 0.8,
	recycling: 0.04, ammunition: 0.5, fall: 11.5, leg: 80, closing: 0.07, facing: 0.6, futureFire: 0.38,
	firstMoveShare: 0.45, rushFear: 1.6, worstCase: 0.8, melee: 0.9, jumping: -0.5, cover: 0,
}

// adjusted is the weights as a style, a level and some impatience bend them.
func (w weights) adjusted(style game.Style, level game.Level, impatience float64) weights {
	scale := func(leaning int, step float64) float64 { return 1 + step*float64(leaning) }
	w.caution *= scale(style.Aggression, -0.15) * (1 - 0.8*impatience)
	w.closing *= scale(style.Aggression, 0.2) * scale(style.Ambush, -0.35) * (1 + 25*impatience)
	w.futureFire *= 1 - impatience
	w.heat *= scale(style.Heat, -0.35) * (1 - 0.7*impatience)
	w.mpLoss *= scale(style.Heat, -0.25)
	w.aimLoss *= scale(style.Heat, -0.25)
	w.ammunition *= scale(style.Hoarding, 0.45) + float64(max(0, style.Hoarding))
	w.melee *= scale(style.Melee, 0.2)
	w.jumping += 1.6 * float64(style.Jumps) * (1 - impatience)
	w.cover += 0.3 * float64(style.Ambush) * (1 - impatience)
	if level == game.Rookie {
		// A rookie heads for the best shot going. It will not risk a shutdown,
		// but thinks of neither the reply nor the next turn.
		w.caution = 0
		w.heat = 0
		w.recycling = 0
		w.futureFire = 0
		w.mpLoss /= 10
		w.shutdown *= 2
		w.closing *= 5
		w.melee *= 0.8
	}
	return w
}

// forBattle bends the weights to a fight of many, where each enemy's fire is shared among friends, and to its scale.
func (w *weights) forBattle(scales *rules.Scales) {
	const shareOfFire = 0.3
	w.caution *= shareOfFire
	if scales.Standard {
		w.closing *= rules.Scale
		w.mpLoss /= 2
		w.aimLoss *= rules.Scale
		w.firstMoveShare = 0.8
		w.rushFear /= 2
	}
}
