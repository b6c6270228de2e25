package bot

import "mechduel/game"

// weights say what things are worth, in hundredths of a win. They were tuned by self-play.
type weights struct {
	// caution is what damage taken costs, against 1 for damage dealt.
	caution float64
	// heat is the share of a heat point's usual damage that spending it now forgoes.
	heat float64
	// slowness is a turn with no MP, blur a turn at +1 to fire, and shutdown a turn of that.
	slowness, blur, shutdown float64
	// foresight is how much each turn of cooling counts, against the one before.
	foresight float64
	// recycling and ammunition are the shares of a hit that a turn's delay and the last round cost.
	recycling, ammunition float64
	// fall is being on the ground, beyond the damage.
	fall float64
	// leg is the loss of one.
	leg float64
	// pull is an MP nearer the enemy, and facing a hexside nearer to facing it.
	pull, facing float64
	// outlook is how much the next turns' fire at that range counts.
	outlook float64
	// hope is how much of its attack a 'Mech that moves first can expect to keep, and dread how much of a rush it expects.
	hope, dread float64
	// worstCase is how surely the enemy finds its best reply.
	worstCase float64
	// melee multiplies a blow's worth; jumping and cover are added for a jump and for each point of cover.
	melee, jumping, cover float64
}

var tuned = weights{
	caution: 1.15, heat: 0.22, slowness: 5.3, blur: 0.45, shutdown: 25, foresight: 0.8,
	recycling: 0.04, ammunition: 0.5, fall: 11.5, leg: 80, pull: 0.07, facing: 0.6, outlook: 0.38,
	hope: 0.45, dread: 1.6, worstCase: 0.8, melee: 0.9, jumping: -0.5, cover: 0,
}

// leaning is the weights as a style, a level and some impatience bend them.
func (w weights) leaning(style game.Style, level game.Level, impatience float64) weights {
	scale := func(leaning int, step float64) float64 { return 1 + step*float64(leaning) }
	w.caution *= scale(style.Aggression, -0.15) * (1 - 0.8*impatience)
	w.pull *= scale(style.Aggression, 0.2) * scale(style.Ambush, -0.35) * (1 + 25*impatience)
	w.outlook *= 1 - impatience
	w.heat *= scale(style.Heat, -0.35) * (1 - 0.7*impatience)
	w.slowness *= scale(style.Heat, -0.25)
	w.blur *= scale(style.Heat, -0.25)
	w.ammunition *= scale(style.Hoarding, 0.45) + float64(max(0, style.Hoarding))
	w.melee *= scale(style.Melee, 0.2)
	w.jumping += 1.6 * float64(style.Jumps) * (1 - impatience)
	w.cover += 0.3 * float64(style.Ambush) * (1 - impatience)
	if level == game.Rookie {
		// A rookie heads for the best shot going. It will not risk a shutdown, but thinks of neither the reply nor the next turn.
		w.caution = 0
		w.heat = 0
		w.recycling = 0
		w.outlook = 0
		w.slowness = w.slowness / 10
		w.shutdown = 2 * w.shutdown
		w.pull = 5 * w.pull
		w.melee = 0.8 * w.melee
	}
	return w
}
