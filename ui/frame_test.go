package ui

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"mechduel/game"
	"mechduel/game/muster"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// inWindow runs benchmarks inside the game loop, where drawing is really issued.
type inWindow struct{ steps chan func() }

func (w inWindow) Update() error {
	step, more := <-w.steps
	if !more {
		return ebiten.Termination
	}
	step()
	return nil
}

func (inWindow) Draw(*ebiten.Image)         {}
func (inWindow) Layout(int, int) (int, int) { return 64, 64 }

// window is nil unless MECHDUEL_BENCH_WINDOW asks for one.
var window *inWindow

func TestMain(m *testing.M) {
	if os.Getenv("MECHDUEL_BENCH_WINDOW") == "" {
		os.Exit(m.Run())
	}
	window = &inWindow{make(chan func())}
	code := 1
	go func() {
		code = m.Run()
		close(window.steps)
	}()
	if err := ebiten.RunGame(window); err != nil {
		panic(err)
	}
	os.Exit(code)
}

// benchmarkFrames times the game's own work on a frame, Update and issuing Draw,
// and leaves out the graphics driver's, which falls between frames.
func benchmarkFrames(b *testing.B, p *player, input func(frame int) widget.Input) {
	if window == nil {
		b.Skip("set MECHDUEL_BENCH_WINDOW=1, and run it with a display")
	}
	const warmUp = 30
	size := image.Pt(1440, 900)
	p.Resize(size, 1)
	p.Tick()
	screen := ebiten.NewImage(size.X, size.Y)
	done := make(chan bool)
	var painter canvas.Painter
	b.StopTimer()
	for frame := range warmUp + b.N {
		window.steps <- func() {
			if frame >= warmUp {
				b.StartTimer()
			}
			if p.Tick(input(frame)) {
				painter.Paint(screen, p.shell.UI.Canvas)
			}
			b.StopTimer()
			done <- true
		}
		<-done
	}
}

func quickDuel(b *testing.B) *player {
	p := newPlayer(b)
	p.click("Quick duel")
	return p
}

// sweep takes the mouse back and forth over the hexes round the acting 'Mech.
func sweep(p *player) func(int) widget.Input {
	return func(frame int) widget.Input {
		at := p.fights.Screen().HexCenter(p.state().Actor().At.Hex)
		return widget.Input{Mouse: image.Pt(int(at.X)-100+frame*29%200, int(at.Y)-100+frame*7%200)}
	}
}

func drag(frame int) widget.Input {
	return widget.Input{Mouse: image.Pt(400+frame%20*8, 300), Held: true, Pressed: frame == 0}
}

func BenchmarkFramePlanning(b *testing.B) {
	p := quickDuel(b)
	benchmarkFrames(b, p, sweep(p))
}

func BenchmarkFramePanning(b *testing.B) { benchmarkFrames(b, quickDuel(b), drag) }

// hugeDuel is on the Practice Ground laid out to more than ten times its area.
func hugeDuel(b *testing.B) *player {
	p := newPlayer(b)
	usual := maps.BuiltIn("practice")
	plan := *usual
	plan.Width, plan.Height = 104, 60
	p.lobby.Draft.Sheet = maps.NewSheet(plan, func(h maps.Hex) maps.Cell {
		c := usual.At(maps.Hex{Col: (h.Col-1)%32 + 1, Row: (h.Row-1)%18 + 1})
		if c.Group != 0 {
			c.Group += 10 * ((h.Col-1)/32 + 4*((h.Row-1)/18))
		}
		return c
	})
	p.fights.Start(p.lobby.Draft)
	p.Tick()
	p.press("+", "+", "+", "+")
	return p
}

func BenchmarkFramePlanningOnAHugeMap(b *testing.B) {
	p := hugeDuel(b)
	benchmarkFrames(b, p, sweep(p))
}

func BenchmarkFramePanningOnAHugeMap(b *testing.B) {
	benchmarkFrames(b, hugeDuel(b), func(frame int) widget.Input {
		// From side to side, so that new ground keeps coming into view.
		along := frame * 12 % 1600
		return widget.Input{Mouse: image.Pt(50+min(along, 1600-along), 300), Held: true, Pressed: frame == 0}
	})
}

// BenchmarkFramePlaying gives a command every third of a second, so most frames are animation.
func BenchmarkFramePlaying(b *testing.B) {
	const framesApart = 20
	keys := []widget.Key{"C", widget.Enter, widget.Enter, widget.Space, "R"}
	benchmarkFrames(b, quickDuel(b), func(frame int) (in widget.Input) {
		if frame%framesApart == 0 {
			in.Key = keys[frame/framesApart%len(keys)]
		}
		return in
	})
}

func BenchmarkStart(b *testing.B) {
	files := store.Dir(b.TempDir())
	for b.Loop() {
		New(Platform{Files: files}).Tick()
	}
}

// largestBattle has 24 units a side, at the standard scale, and waits for a person to move one.
func largestBattle(b *testing.B) *player {
	p := newPlayer(b)
	order := muster.Order{Mix: muster.CombinedArms, Units: game.MostPerSide, Measure: muster.Tonnage, Budget: 1000}
	force := muster.Make(p.files.Roster, order, 1)
	setup := game.Setup{Ruleset: game.StandardBattle(), Sheet: maps.BuiltIn("practice"), TimeLimit: 30}
	p.fights.Start(muster.Battle(setup, force, force))
	p.wait()
	return p
}

func BenchmarkFramePlanningInTheLargestBattle(b *testing.B) {
	p := largestBattle(b)
	benchmarkFrames(b, p, sweep(p))
}

func BenchmarkFramePanningInTheLargestBattle(b *testing.B) {
	benchmarkFrames(b, largestBattle(b), drag)
}
