package ui

import (
	"image"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

// player works the real screens as a person would: by pointing, clicking and pressing keys.
type player struct {
	testing.TB
	*App
	store store.Dir
	mouse image.Point
	// inputs counts clicks and key presses.
	inputs int
}

func newPlayer(t testing.TB) *player { return playerIn(t, store.Dir(t.TempDir())) }

func playerIn(t testing.TB, files store.Dir) *player {
	seed := uint64(0)
	p := &player{TB: t, store: files, App: New(Platform{Files: files, Seed: func() uint64 {
		seed++
		return seed
	}})}
	t.Cleanup(p.Close)
	p.Tick()
	return p
}

// playerAt begins at the end of a script.
func playerAt(t testing.TB, lines ...string) *player {
	d, err := script.Run(textfile.File{Name: "script", Text: strings.Join(lines, "\n")}, roster.Open(nil))
	if err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t)
	p.fights.Play(d)
	p.Tick()
	return p
}

func (p *player) state() *game.State { return p.fights.Screen().Duel().State() }

func (p *player) control(name string) (widget.Control, bool) {
	controls := p.shell.UI.Controls()
	if i := slices.IndexFunc(controls, func(c widget.Control) bool { return c.Name == name }); i >= 0 {
		return controls[i], true
	}
	return widget.Control{}, false
}

// live reports whether a control is there, and is not grey.
func (p *player) live(name string) bool {
	c, ok := p.control(name)
	return ok && c.Refusal == ""
}

func (p *player) pointAt(at pt) {
	p.mouse = image.Pt(int(at.X*p.shell.UI.Scale), int(at.Y*p.shell.UI.Scale))
	p.Tick(widget.Input{Mouse: p.mouse})
}

func (p *player) clickAt(at pt) {
	p.pointAt(at)
	p.Tick(widget.Input{Mouse: p.mouse, Held: true, Pressed: true})
	p.Tick(widget.Input{Mouse: p.mouse, Released: true})
	p.inputs++
}

func (p *player) bounds(name string) rect {
	p.Helper()
	c, ok := p.control(name)
	if !ok || c.Bounds.W == 0 || c.Bounds.H == 0 {
		p.Fatalf("no control called %q shows, among %v", name, p.shell.UI.Texts())
	}
	return c.Bounds
}

func (p *player) click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.clickAt(p.bounds(name).Center())
	}
}

func hex(label string) maps.Hex {
	h, _ := maps.ParseHex(label)
	return h
}

func (p *player) clickHex(h maps.Hex) { p.clickAt(p.fights.Screen().HexCenter(h)) }

func (p *player) press(keys ...widget.Key) {
	for _, key := range keys {
		in := widget.Input{Mouse: p.mouse, Key: key}
		if len(key) == 1 {
			in.Typed = strings.ToLower(string(key))
		}
		p.Tick(in)
		p.inputs++
	}
}

func (p *player) write(text string) { p.Tick(widget.Input{Mouse: p.mouse, Typed: text}) }

// wait lets any animation finish.
func (p *player) wait() {
	for p.Tick() || p.fights.Showing() && !p.shell.Covered() && p.fights.Screen().Busy() {
		runtime.Gosched()
	}
}

func (p *player) shows(text string) bool {
	words := strings.Fields(strings.Join(p.shell.UI.Texts(), " "))
	return strings.Contains(strings.Join(words, " "), text)
}

func (p *player) mustShow(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.Fatalf("the screen does not show %q, among %q", text, p.shell.UI.Texts())
		}
	}
}

// mustShowInAPath is mustShow for part of a path, which is wrapped wherever the temporary folder's name leaves it.
func (p *player) mustShowInAPath(part string) {
	p.Helper()
	if !strings.Contains(strings.Join(p.shell.UI.Texts(), ""), part) {
		p.Fatalf("the screen does not show %q, among %q", part, p.shell.UI.Texts())
	}
}

// doubleClick clicks twice in one place, wherever that leaves the second click.
func (p *player) doubleClick(name string) {
	p.Helper()
	p.click(name)
	p.Tick(widget.Input{Mouse: p.mouse, Held: true, Pressed: true, Again: true})
	p.Tick(widget.Input{Mouse: p.mouse, Released: true})
}

// restart is the same player after closing the game and opening it again.
func (p *player) restart() *player {
	p.Close()
	return playerIn(p.TB, p.store)
}

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// selectedRow is the number of a list's selected row, or -1 if that does not show.
func (p *player) selectedRow(list string) int {
	for _, c := range p.shell.UI.Controls() {
		number, inList := strings.CutPrefix(c.Name, list+" ")
		if inList && c.Role == widget.RowRole && c.Value == "on" {
			row, _ := strconv.Atoi(number)
			return row
		}
	}
	return -1
}
