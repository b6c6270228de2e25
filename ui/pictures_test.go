package ui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"mechduel/game/settings"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// BenchmarkArenaPictures draws each arena in the Broadcast view, at the start and after some turns, for a person to
// look at. It writes them to the folder that MECHDUEL_PICTURES names.
func BenchmarkArenaPictures(b *testing.B) {
	folder := os.Getenv("MECHDUEL_PICTURES")
	if window == nil || folder == "" {
		b.Skip("set MECHDUEL_BENCH_WINDOW=1 and MECHDUEL_PICTURES, and run it with a display")
	}
	const turns = 5
	for _, arena := range maps.Keys() {
		b.Run(arena, func(b *testing.B) {
			p := newPlayer(b)
			p.Resize(image.Pt(1440, 900), 1)
			p.ChangeSettings(func(s *settings.Settings) {
				s.SheetFolded = true
				s.Hints = false
				s.Announcer = false
			})
			p.lobby.UseSheet(maps.BuiltIn(arena))
			p.fights.Start(p.lobby.Draft)
			p.playUntilTurn(1)
			p.photograph(filepath.Join(folder, arena+"-start.png"))
			p.playUntilTurn(turns)
			p.photograph(filepath.Join(folder, arena+"-later.png"))
		})
	}
}

// playUntilTurn follows the suggestions.
func (p *player) playUntilTurn(turn int) {
	for p.wait(); p.state().Turn < turn && p.state().Result == nil; {
		if p.live("Suggest") {
			p.act("K", "K")
		} else {
			p.act(widget.Enter)
		}
	}
}

func (p *player) photograph(path string) {
	size := p.shell.UI.Bounds().At(1, 1).Mul(p.shell.UI.Scale)
	picture := image.NewRGBA(image.Rect(0, 0, int(math.Round(size.X)), int(math.Round(size.Y))))
	screen := ebiten.NewImage(picture.Rect.Dx(), picture.Rect.Dy())
	var painter canvas.Painter
	for unfinished := true; unfinished; {
		done := make(chan bool)
		window.steps <- func() {
			painter.Paint(screen, p.shell.UI.Canvas)
			screen.ReadPixels(picture.Pix)
			done <- painter.Unfinished()
		}
		unfinished = <-done
	}
	var encoded bytes.Buffer
	if err := errors.Join(png.Encode(&encoded, picture), os.WriteFile(path, encoded.Bytes(), 0o600)); err != nil {
		p.Fatal(err)
	}
}

// photographIfAsked writes the frame to the folder that MECHDUEL_PICTURES names, if there is a window to draw in.
func (p *player) photographIfAsked(caption string) {
	folder := os.Getenv("MECHDUEL_PICTURES")
	if window == nil || folder == "" {
		return
	}
	size := p.shell.UI.Bounds()
	name := fmt.Sprintf("%s %.0fx%.0f %03d %s.png", p.Name(), size.W, size.H, p.inputs, caption)
	p.photograph(filepath.Join(folder, strings.ReplaceAll(name, "/", " ")))
}
