package film

import (
	"bytes"
	"context"
	"image"
	"image/gif"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/review"
	"mechduel/game/task"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
)

// A highlight's size and timing. Delays are in hundredths of a second.
const (
	highlightWidth, highlightHeight = 640, 400
	frameDelay                      = 6
	ticksPerFrame                   = 2.4 // a little slower than in play
	mostFrames                      = 90
	firstDelay, lastDelay           = 70, 220
)

const errNoTurns = rules.Refusal("no turn has been finished")

// Highlight is the duel's best turn, as an animated GIF.
func Highlight(ctx context.Context, d *game.Duel, progress Progress) ([]byte, error) {
	turn := review.Highlight(d)
	if turn == 0 {
		return nil, errNoTurns
	}
	st := newStudio(d, image.Pt(highlightWidth, highlightHeight))
	sc := st.stage(turn)
	ticks := float64(sc.ticks())
	step := max(ticksPerFrame, ticks/mostFrames)
	var frames []*image.RGBA
	for shown := 0.0; shown < ticks+step; shown += step {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		view := st.begin()
		caption := view.CutBottom(30)
		if shown == 0 {
			st.frame(view, sc.before.State(), sc.after.State())
		}
		st.drawScene(view, sc)
		st.drawCaption(caption, sc)
		frames = append(frames, st.raster.Paint(st.canvas))
		sc.show.Advance(step)
		progress(0.9 * shown / (ticks + step))
	}
	animation := animate(frames)
	animation.Delay[0] = firstDelay
	animation.Delay[len(frames)-1] = lastDelay
	var file bytes.Buffer
	err := gif.EncodeAll(&file, animation)
	return file.Bytes(), err
}

// drawCaption names the turn or, once the last blow has landed, the winner.
func (st *studio) drawCaption(r canvas.Rect, sc *scene) {
	s := sc.after.State()
	r = r.Inset(10, 0)
	brand := canvas.Style{Size: 13, Bold: true, Color: render.Amber}
	r.CutRight(st.canvas.Text(r, "SOLARIS VII: 'MECH DUEL", brand.Right()) + 10)
	words := turnOf(sc.turn, len(st.duel.Turns())) + " · " + s.Setup().Sheet.Name
	if s.Result != nil && sc.show.Untold() == 0 {
		words = narrate.Verdict(s.Setup(), *s.Result) + ": " + s.Result.Reason
	}
	st.canvas.Text(r, words, canvas.Style{Size: 14, Color: canvas.White})
}

// animate gives the frames one palette, and keeps of each only what differs from the one before.
func animate(frames []*image.RGBA) *gif.GIF {
	colors := choosePalette(frames)
	animation := &gif.GIF{}
	animation.Config = image.Config{ColorModel: colors.Palette, Width: frames[0].Rect.Dx(), Height: frames[0].Rect.Dy()}
	showing := make([]uint8, len(frames[0].Pix)/4)
	for _, frame := range frames {
		task.Yield()
		changes := image.NewPaletted(frame.Rect, colors.Palette)
		for i := range changes.Pix {
			if index := colors.indexOf(frame.Pix[4*i:]); index != showing[i] {
				changes.Pix[i] = index
				showing[i] = index
			}
		}
		animation.Image = append(animation.Image, changes)
		animation.Delay = append(animation.Delay, frameDelay)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	return animation
}
