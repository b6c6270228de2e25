// Command mechduel is the game, in a window or in a browser. Any arguments are
// saved duels, careers, scenarios or designs to open, or folders or zips of them.
package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/sprites"
	"mechduel/ui"
)

func main() {
	size := pflag.String("size", "", "the window's size, as `WIDTHxHEIGHT`")
	seed := pflag.Uint64("seed", 0, "roll the same dice as last time that this `NUMBER` was given")
	version := pflag.Bool("version", false, "print the version, and stop")
	pflag.Parse()
	if *version {
		fmt.Println("mechduel", game.Version)
		return
	}
	width, height := fittingSize()
	if *size != "" {
		const leastWidth, leastHeight = 320, 180
		_, err := fmt.Sscanf(*size, "%dx%d", &width, &height)
		if err != nil || width < leastWidth || height < leastHeight {
			fmt.Fprintln(os.Stderr, "mechduel: --size takes a width and a height, such as 1280x720")
			os.Exit(2)
		}
	}

	p := platform()
	p.Seed = rand.Uint64
	if pflag.CommandLine.Changed("seed") {
		p.Seed = func() uint64 {
			*seed++
			return *seed
		}
	}
	p.Sound = newSpeaker()
	p.Odds = true
	app := ui.New(p)
	allClear := watchForCrashes()
	followLinks(app)
	for _, path := range pflag.Args() {
		app.Open(ui.OnDisk(path))
	}

	ebiten.SetWindowTitle(ui.Title)
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(min(width, 960), min(height, 540), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{sprites.Icon(32), sprites.Icon(128)})
	ebiten.SetScreenClearedEveryFrame(false)
	window := &ui.Window{App: app, Announce: announce, LastKey: lastKey}
	mirror(window)
	followTouches(window)
	err := ebiten.RunGame(window)
	if !errors.Is(err, ui.ErrCrashed) {
		app.Close()
	}
	allClear()
	if err != nil {
		fail(explain(err))
		os.Exit(1)
	}
}

// fittingSize is the size that the game looks best at, or less on a small screen.
func fittingSize() (width, height int) {
	width, height = 1440, 900
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 && (w < width || h < height) {
			return min(w, 1280), min(h, 720)
		}
	}
	return width, height
}
