// Package workshop is the screen on which a 'Mech or a vehicle is built or customised.
package workshop

import (
	"strings"

	"mechduel/game/roster"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/rules/livery"
	"mechduel/ui/files"
	"mechduel/ui/paintshop"
	"mechduel/ui/sheet"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type (
	pt   = canvas.Pt
	rect = canvas.Rect
)

// Links is where the workshop leads.
type Links struct {
	// Use takes the saved design on, by a button with a label.
	Use      func(*rules.Design)
	UseLabel string
	Back     func()
	// PickStock lets the player choose a design, beginning at one, and then comes back.
	PickStock func(from *rules.Design, picked func(*rules.Design))
}

type tab uint8

const (
	partsTab tab = iota
	chassisTab
	armorTab
	ticsTab
	duelTab
)

// Screen is one visit to the workshop.
type Screen struct {
	shell *shell.Shell
	files *files.Manager
	links Links

	work
	undone, done []work
	// lastEdit names the field that was last typed in, whose letters are undone together.
	lastEdit string
	// design and figures follow from the draft.
	design  *rules.Design
	figures construct.Appraisal
	// saved is the design as it was last saved or opened, which the next save may replace.
	saved *rules.Design
	// paint is the paint dialog's to change.
	paint livery.Livery

	tab    tab
	parts  partsView
	sheet  sheet.Sheet
	trials trials
	// refit is nil unless the design is for a 'Mech that somebody owns.
	refit *refit
}

// work is what undo goes back through.
type work struct {
	draft construct.Draft
	// stock is the design that it is compared with, or nil.
	stock *rules.Design
	// touched is set once it has been changed.
	touched bool
}

// Open goes on with the work that was last left, or else offers a start.
func Open(sh *shell.Shell, userFiles *files.Manager, links Links) {
	s := show(sh, userFiles, links)
	if !s.touched {
		s.showStarts()
	}
}

// Customise opens the workshop on a 'Mech or a vehicle.
func Customise(sh *shell.Shell, userFiles *files.Manager, links Links, d *rules.Design) {
	switch d.Kind {
	case rules.MechKind:
		show(sh, userFiles, links).startFrom(d)
	case rules.VehicleKind:
		showVehicle(sh, userFiles, links, d)
	default:
		sh.Say("The workshop builds 'Mechs and vehicles, and the " + d.Name() + " is neither.")
	}
}

func show(sh *shell.Shell, userFiles *files.Manager, links Links) *Screen {
	const usualTons = 50
	s := &Screen{shell: sh, files: userFiles, links: links}
	s.draft = construct.Bare(rules.InnerSphere, usualTons, false)
	left, err := userFiles.Library.Unfinished()
	if left != nil {
		s.work = work{draft: construct.TakeApart(left), stock: userFiles.Roster.StockOf(left), touched: true}
	}
	s.refresh()
	sh.Show(s)
	sh.Report("Your unfinished design could not be read", err)
	return s
}

// refresh works out all that follows from the draft.
func (s *Screen) refresh() {
	design, err := s.draft.Design(s.files.Roster.Armory)
	if err != nil {
		panic(err) // every draft makes a design, and a test holds the workshop's edits to that
	}
	s.design = design
	s.figures = s.draft.Appraise()
	s.paint = s.draft.Paint
	s.parts.reset(&s.draft)
	s.trials.stop()
}

// edit makes a change that can be undone, or says why it cannot be made. It reports whether it was.
func (s *Screen) edit(change func(d *construct.Draft) error) bool {
	next := s.work
	next.draft = s.draft.Clone()
	next.touched = true
	if err := change(&next.draft); err != nil {
		s.shell.Say(widget.Sentence(err.Error()))
		return false
	}
	s.advance(next)
	return true
}

// set is edit for a change that cannot be refused.
func (s *Screen) set(change func(d *construct.Draft)) {
	s.edit(func(d *construct.Draft) error {
		change(d)
		return nil
	})
}

func (s *Screen) advance(next work) {
	s.done = append(s.done, s.work)
	s.undone = nil
	s.moveTo(next)
}

func (s *Screen) moveTo(w work) {
	s.work = w
	s.lastEdit = ""
	s.refresh()
	if err := s.keepUnfinished(); err != nil {
		s.shell.Warn(widget.Sentence("your work could not be kept: " + err.Error()))
	}
}

func (s *Screen) keepUnfinished() error {
	if s.refit != nil {
		return nil
	}
	if !s.touched {
		return s.files.Library.DropUnfinished()
	}
	return s.files.Library.KeepUnfinished(s.design)
}

// historyAction moves one step from one list of work to the other. What is now in hand joins that.
func historyAction[W any](label string, key widget.Key, from, to *[]W, now *W, moveTo func(W)) widget.Action {
	action := widget.NewAction(label, key, func() {
		last := len(*from) - 1
		w := (*from)[last]
		*from = (*from)[:last]
		*to = append(*to, *now)
		moveTo(w)
	})
	action.Look = widget.Flat
	action.Repeats = true
	if len(*from) == 0 {
		action.Refusal = rules.Refusal("there is nothing to " + strings.ToLower(label))
	}
	return action
}

// nameFields edits a design's two names, and returns the name of any field that was typed in.
func nameFields(u *widget.UI, r rect, chassis, model *string) (typed string) {
	const longestName = 40
	fields := r.Split(widget.Gap, 2)
	typing := u.Focused() == "chassis" || u.Focused() == "model"
	if typing && (u.Pressed(widget.Enter) || u.Pressed(widget.Escape)) {
		u.Focus("")
	}
	if u.TextField("chassis", fields[0], chassis, "Chassis", longestName) {
		typed = "chassis"
	}
	if u.TextField("model", fields[1], model, "Model", longestName) {
		typed = "model"
	}
	return typed
}

// Tick follows the gauntlet.
func (s *Screen) Tick(bool) bool { return s.trials.tick() }

// Release stops the gauntlet.
func (s *Screen) Release() { s.trials.stop() }

// Frame draws the screen, and handles the player's input.
func (s *Screen) Frame(u *widget.UI) {
	const summaryWidth = 300
	if s.paint != s.draft.Paint {
		paint := s.paint
		s.set(func(d *construct.Draft) { d.Paint = paint })
	}
	r := u.Bounds().Inset(widget.Margin, widget.Margin)
	summary := r.CutRight(summaryWidth)
	r.CutRight(widget.Margin)
	s.drawHeader(u, r.CutTop(widget.Row))
	r.CutTop(widget.Margin)
	tabs := r.CutTop(widget.Row)
	r.CutTop(widget.Gap + 2)
	footer := r.CutBottom(widget.Row + 2*widget.Gap)
	r.CutBottom(widget.Gap + 2)
	s.drawTabs(u, tabs)
	switch s.tab {
	case partsTab:
		s.drawParts(u, r)
	case chassisTab:
		s.drawChassis(u, r)
	case armorTab:
		s.drawArmor(u, r)
	case ticsTab:
		s.drawTICs(u, r)
	case duelTab:
		s.drawTrials(u, r)
	}
	s.drawFooter(u, footer)
	s.drawSummary(u, summary)
	s.drawDragged(u)
}

func (s *Screen) drawHeader(u *widget.UI, r rect) {
	u.Flow(&r, "Workshop  ", widget.Heading)
	u.Trailing(&r,
		widget.NewAction("Paint", "P", func() { paintshop.Show(s.shell, s.design, 0, &s.paint) }),
		historyAction("Undo", "Ctrl+Z", &s.done, &s.undone, &s.work, s.moveTo),
		historyAction("Redo", "Ctrl+Y", &s.undone, &s.done, &s.work, s.moveTo),
	)
	chassis, model := s.draft.Chassis, s.draft.Model
	typed := nameFields(u, r, &chassis, &model)
	if typed == "" {
		return
	}
	continues := typed == s.lastEdit
	s.set(func(d *construct.Draft) { d.Chassis, d.Model = chassis, model })
	if continues {
		s.done = s.done[:len(s.done)-1]
	}
	s.lastEdit = typed
}

func (s *Screen) drawTabs(u *widget.UI, r rect) {
	var actions []widget.Action
	for i, each := range []struct {
		label string
		key   widget.Key
	}{{"Parts", "W"}, {"Chassis", "C"}, {"Armor", "A"}, {"TICs", "T"}, {"In a duel", "D"}} {
		action := widget.NewAction(each.label, each.key, func() { s.tab = tab(i) })
		action.Selected = s.tab == tab(i)
		actions = append(actions, action)
	}
	u.Toolbar(r, widget.Centered(actions)...)
}

func (s *Screen) drawFooter(u *widget.UI, r rect) {
	if s.refit != nil {
		s.drawRefitFooter(u, r)
		return
	}
	use := widget.NewAction(s.links.UseLabel, "Ctrl+U", func() { s.save(s.links.Use) })
	u.Trailing(&r,
		widget.NewAction("New…", "N", s.showStarts).WithTip("Start from a stock 'Mech, a bare chassis or a code."),
		widget.NewAction("Share…", "H", func() { showSharing(s.shell, s.design) }).WithTip("As a code, a link or a file."),
		widget.NewAction("Back", widget.Escape, s.links.Back).WithTip("Your work is kept."),
		s.saveAction().WithTip("Put it in your roster."),
		use.AsPrimary().WithTip("Save it, and take it into a duel."),
	)
	if s.files.Roster.Holds(s.design) {
		u.Text(r, "It is in your roster.", widget.Small)
	} else if s.touched {
		u.Text(r, "Kept as unfinished work.", widget.Small)
	}
}

func (s *Screen) drawTICs(u *widget.UI, r rect) {
	mech := rules.NewMech(s.design, rules.DefaultPilot())
	design := s.design
	s.sheet.Draw(u, r.CutLeft(sheet.Width), sheet.View{
		Mech:   &mech,
		Cursor: -1,
		Note:   "Tick A, B or C to link a weapon",
		Link: func(mount int, tic rules.TIC) {
			s.set(func(d *construct.Draft) { d.Link(design, mount, tic) })
		},
	})
	r.CutLeft(2 * widget.Margin)
	automatic := widget.NewAction("Set them for me", "", func() { s.set(func(d *construct.Draft) { d.OwnTICs = false }) })
	if !s.draft.OwnTICs {
		automatic.Refusal = rules.Refusal("they are set for you until you tick one")
	}
	u.Trailing(new(r.CutBottom(widget.Row)), automatic)
	s.drawHeat(u, r)
}

func ratingOf(d *rules.Design) float64 { return float64(roster.Rating(d)) }
