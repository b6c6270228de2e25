package ui

import (
	"math"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

const fanNotice = "An unofficial fan work. BattleTech, 'Mech and MechWarrior are trademarks of The Topps Company, Inc."

type titleScreen struct {
	*App
	arena render.Arena
	board maps.Board
	// lastPlayed is the file of the duel to continue, if there is one.
	lastPlayed string
}

func (a *App) showTitle() {
	t := &titleScreen{App: a, board: maps.Board{Sheet: maps.BuiltIn("steiner")}}
	for _, kind := range []maps.Terrain{maps.Wall, maps.Pylon} {
		for _, group := range []int16{2, 3, 5} {
			for _, h := range t.board.Group(kind, group) {
				cell := t.board.At(h)
				cell.Raised = true
				t.board.Set(h, cell)
			}
		}
	}
	last, _ := a.library.LastPlayed()
	t.lastPlayed = last.Name
	a.show(t)
}

func (t *titleScreen) Release() { t.arena.Release() }

func (t *titleScreen) Frame(u *widget.UI) {
	const menuWidth, pad = 470, 44
	r := u.Bounds()
	menu := r.CutLeft(menuWidth)
	t.backdrop(u, r)
	t.warnOfFragileFiles(u, r)
	menu = menu.Inset(pad, pad/2)
	small := widget.Small.In(widget.Faint)
	notice := menu.CutBottom(u.ParagraphHeight(fanNotice, menu.W, small))
	u.Paragraph(&notice, fanNotice, small)

	logo, subtitle := canvas.Style{Size: 70, Bold: true, Color: widget.Bright}, canvas.Style{Size: 40, Bold: true, Color: widget.Accent}
	const tall, rows = widget.Tall + 2, 5
	height := logo.Size + subtitle.Leading() + 2*widget.Row + rows*(tall+widget.Gap) + widget.Row + widget.Gap
	menu = canvas.Around(menu.Center(), menu.W, height)
	u.Text(menu.CutTop(logo.Size), "SOLARIS VII", logo)
	u.Text(menu.CutTop(subtitle.Leading()), "'MECH DUEL", subtitle)
	u.Text(menu.CutTop(widget.Row), "Arena combat, two and a half seconds at a time.", widget.Body.In(widget.Dim))
	menu.CutTop(widget.Row)
	u.ArrowsMoveFocus()
	item := func(label, detail string, key widget.Key, do func()) widget.Action {
		return widget.Action{Button: widget.Button{Label: label, Detail: detail, Key: key}, Do: do}
	}
	first := []widget.Action{
		item("Learn to play", "Five short lessons. No rulebook needed", "T", t.showLessons),
		item("Duel the computer", "Your Blackjack against a rookie's Shadow Hawk", "D", t.soloDuel),
		item("Career", "From nobody to champion of Solaris", "R", t.showCareers),
	}
	first[min(1, len(t.settings.Lessons))].Look = widget.Primary
	u.Grid(&menu, 1, tall, first...)
	resume := item("Continue", "The duel last played", "C", t.continueDuel)
	if t.lastPlayed == "" && !t.holdsDuel() {
		resume.Refusal = rules.Refusal("no duel has been played yet")
	}
	u.Grid(&menu, 2, tall,
		item("Quick duel", "For two at one screen", "Q", func() { t.start(t.defaultSetup()) }),
		item("New duel", "Any 'Mechs, arena and rules", "N", t.showSetup),
		resume, item("Gamemaster's table", "Maps and scenarios", "G", t.showTableDoor),
	)
	minor := []widget.Action{t.archiveAction(), item("Rules", "", widget.Help, func() { t.LookUp() }), item("Settings", "", "S", t.showSettings)}
	if t.platform.CanQuit {
		minor = append(minor, item("Quit", "", "X", func() { t.quit = true }))
	}
	for i := range minor {
		minor[i].Centered = true
	}
	menu.CutTop(widget.Gap / 2)
	u.Toolbar(menu.CutTop(widget.Row), minor...)
}

func (a *App) soloDuel() {
	setup := a.defaultSetup()
	setup.Entrants[0].Name, setup.Entrants[0].Player = "Cadet", "You"
	setup.Entrants[1].Computer.Level = game.Rookie
	setup.Entrants[1].Mech.Pilot = rules.Pilot{Gunnery: 5, Piloting: 6, Reflexes: 3}
	a.start(setup)
}

// backdrop is two 'Mechs trading fire over the stadium.
func (t *titleScreen) backdrop(u *widget.UI, r rect) {
	wide := r
	wide.W *= 1.5
	wide.X -= r.W * 0.06
	u.Clipped(r, func() {
		t.arena.Ground(u.Canvas, wide, &t.board)
		u.Fill(r, 0, canvas.Fade(widget.Backdrop, 0.35))
		size := math.Floor(min(r.W, r.H) * 0.44)
		ends := [2]pt{r.At(0.3, 0.68), r.At(0.76, 0.3)}
		heading := ends[1].Sub(ends[0]).Angle()
		muzzle := func(i int, hand float64) pt {
			angle := heading + math.Pi*float64(i)
			return ends[i].Add(canvas.Polar(size*0.36, angle)).Add(canvas.Polar(size*0.29*hand, angle+math.Pi/2))
		}
		for i, model := range []string{"WHM-6R", "MAD-3R"} {
			angle := heading + math.Pi*float64(i)
			render.Figure{Design: t.roster.Find(model), Team: game.Team(i), At: ends[i], Size: size, Legs: angle - 0.5, Torso: angle}.Draw(u.Canvas)
		}
		for i, color := range []canvas.Color{canvas.RGB(0x6cc4ff), canvas.RGB(0x5dff7a)} {
			from, to := muzzle(i, 1), ends[1-i].Lerp(muzzle(1-i, -1), 0.45)
			render.Beam(u.Canvas, from, to, 5, color)
			render.Glow(u.Canvas, from, size*0.25, color)
			render.Glow(u.Canvas, to, size*0.5, render.Amber)
		}
		const strips = 40
		fade := r.CutLeft(r.W / 5)
		for i, strip := range fade.Split(0, strips) {
			u.Fill(strip, 0, canvas.Fade(widget.Backdrop, math.Pow(1-float64(i)/strips, 1.6)))
		}
	})
}

func (t *titleScreen) warnOfFragileFiles(u *widget.UI, r rect) {
	warning := t.fragileWarning()
	if warning == "" || t.lastPlayed == "" && t.career == nil {
		return
	}
	r = r.Inset(widget.Margin, widget.Margin)
	r = u.Box(r.CutBottom(widget.Tall + widget.Margin))
	u.Trailing(&r, action("Your files", "F", t.showFolder))
	u.Paragraph(&r, warning, widget.Small.In(widget.Bright))
}

// holdsDuel reports whether a duel is still in hand, which it is even if it could not be stored.
func (t *titleScreen) holdsDuel() bool {
	_, forFun := t.stakes.(friendly)
	return forFun && t.library.HasDuel()
}

func (t *titleScreen) continueDuel() {
	if t.holdsDuel() {
		t.resume(t.fight.Duel(), t.stakes)
		return
	}
	t.load(t.lastPlayed)
}
