package gamemaster

import (
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/render"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/files"
	"mechduel/ui/inspect"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// heldRoll is one roll of a tool's, which the gamemaster may change.
type heldRoll struct {
	purpose string
	dice    rules.Roll
}

// heldDice rolls again what it rolled before, and rolls anew only beyond that.
type heldDice struct {
	fresh game.Dice
	held  []heldRoll
	used  int
}

func (h *heldDice) Roll(count int, purpose string) rules.Roll {
	if h.used == len(h.held) || h.held[h.used].purpose != purpose {
		h.held = append(h.held[:h.used], heldRoll{purpose, h.fresh.Roll(count, purpose)})
	}
	h.used++
	return h.held[h.used-1].dice
}

// generators is the career's generators, each on its own, for a gamemaster.
type generators struct {
	shell  *shell.Shell
	files  *files.Manager
	tools  []career.Tool
	chosen int
	// inputs is by name, so that tools share them.
	inputs   map[string]int
	dice     heldDice
	findings []career.Finding
	notes    string
	back     func()
}

// ShowGenerators opens the generators.
// Leaving them goes to the title screen, and calls reopen for the dialog that led here.
func (t *Tools) ShowGenerators(reopen func()) {
	g := &generators{shell: t.shell, files: t.files, tools: career.Tools(), inputs: map[string]int{}}
	g.back = func() {
		t.Links.Title()
		reopen()
	}
	for _, tool := range g.tools {
		for _, in := range tool.Inputs {
			g.inputs[in.Name] = in.Usual
		}
	}
	var err error
	g.notes, err = t.files.Library.Notes()
	g.roll()
	t.shell.Show(g)
	t.shell.Report("Your notes could not be read", err)
}

// roll runs the chosen tool with new dice.
func (g *generators) roll() {
	g.dice = heldDice{fresh: game.Seeded(g.shell.Platform.Seed(), 0)}
	g.run()
}

// run works the chosen tool's findings out again, from the dice as they lie.
func (g *generators) run() {
	var values []int
	for _, in := range g.tools[g.chosen].Inputs {
		values = append(values, g.inputs[in.Name])
	}
	g.dice.used = 0
	g.findings = g.tools[g.chosen].Run(career.Office{Dice: &g.dice, Designs: g.files.Roster}, values)
}

func (g *generators) addToNotes() {
	note := strings.ToUpper(g.tools[g.chosen].Name)
	for _, f := range g.findings {
		note += "\n" + f.Label + ": " + f.Value
	}
	var err error
	g.notes, err = g.files.Library.AddNote(note)
	g.shell.Report("The note was not kept", err)
}

const notesCaption = "NOTES · kept until you clear them"

func (g *generators) notesPanel(u *widget.UI, r rect) {
	u.Text(r.CutTop(widget.Row), notesCaption, widget.Caption)
	footer := r.CutBottom(widget.Row)
	r.CutBottom(widget.Gap)
	u.Prose("notes", r, g.notes, widget.Small.In(widget.Bright))
	u.Trailing(&footer, g.notesActions()...)
}

func (g *generators) notesActions() []widget.Action {
	export := widget.NewAction(g.shell.ExportWord(), "", func() {
		g.shell.Export("Gamemaster's notes", ".txt", []byte(g.notes+"\n"), nil)
	})
	wipe := widget.NewAction("Clear", "", func() {
		g.shell.ConfirmRemoval("Your notes", func() {
			g.shell.Report("The notes could not be cleared", g.files.Library.ClearNotes())
			g.notes, _ = g.files.Library.Notes()
		})
	})
	if g.notes == "" {
		export.Refusal = rules.Refusal("there are no notes yet")
		wipe.Refusal = export.Refusal
	}
	return []widget.Action{wipe, export}
}

// HasCompactLayout says that the screen can be laid out for a phone.
func (g *generators) HasCompactLayout() {}

func (g *generators) Frame(u *widget.UI) {
	var tabs []widget.Action
	for i, tool := range g.tools {
		tab := widget.NewAction(tool.Name, widget.NumberKey(i), func() {
			g.chosen = i
			g.roll()
		})
		tab.Selected = i == g.chosen
		tabs = append(tabs, tab)
	}
	layOut := g.wideLayout
	if u.Compact() {
		layOut = g.compactLayout
	}
	footer := layOut(u, widget.Centered(tabs))
	// In a field, Enter and Esc end the typing. They must not also throw it away.
	if u.Focused() != "" && (u.Pressed(widget.Enter) || u.Pressed(widget.Escape)) {
		u.Focus("")
	}
	back := widget.NewAction("Back", widget.Escape, g.back)
	keep := widget.NewAction("Add to the notes", "N", g.addToNotes)
	u.Trailing(&footer, back, keep, widget.NewAction("Roll again", widget.Enter, g.roll).AsPrimary())
	if !u.Compact() {
		u.Text(footer, "Click a die to turn it to its next face, or type over any result.", widget.Small)
	}
}

const generatorsTitle = "The gamemaster's generators"

// wideLayout draws all but the footer, and returns the room for that.
func (g *generators) wideLayout(u *widget.UI, tabs []widget.Action) (footer rect) {
	r := u.Bounds().Inset(2*widget.Margin, widget.Margin)
	u.Text(r.CutTop(widget.Row+widget.Gap), generatorsTitle, widget.Heading)
	footer = r.CutBottom(widget.Row + widget.Gap)
	u.Toolbar(r.CutTop(widget.Row+widget.Gap), tabs...)
	columns := r.Inset(0, widget.Margin).Columns(widget.Margin, 3, 5, 3)
	g.inputsAndDice(u, new(u.Box(columns[0])))
	g.results(u, new(u.Box(columns[1])))
	g.notesPanel(u, u.Box(columns[2]))
	return footer
}

// compactLayout is wideLayout as one page.
func (g *generators) compactLayout(u *widget.UI, tabs []widget.Action) (footer rect) {
	r := u.Bounds().Inset(widget.Gap, widget.Gap)
	footer = r.CutBottom(u.Row())
	r.CutBottom(widget.Gap)
	u.Page("generators", r, func(r *rect) {
		u.Text(r.CutTop(widget.Row), generatorsTitle, widget.Heading)
		u.Toolbars(r, widget.Row, tabs...)
		r.CutTop(widget.Margin)
		g.inputsAndDice(u, r)
		r.CutTop(widget.Margin)
		g.results(u, r)
		u.Text(r.CutTop(widget.Row), notesCaption, widget.Caption)
		u.Paragraph(r, g.notes, widget.Small.In(widget.Bright))
		u.Toolbars(r, widget.Row, widget.Centered(g.notesActions())...)
	})
	return footer
}

func (g *generators) inputsAndDice(u *widget.UI, r *rect) {
	tool := g.tools[g.chosen]
	u.Paragraph(r, tool.About, widget.Body)
	r.CutTop(widget.Margin)
	for _, in := range tool.Inputs {
		value := g.inputs[in.Name]
		if inspect.Figure(u, r, in.Name, &value, in.Low, in.High, in.Step) {
			g.inputs[in.Name] = value
			g.run()
		}
		if in.Word != nil {
			u.Text(r.CutTop(widget.Small.Leading()), narrate.Capital(in.Word(value)), widget.Small.Right())
		}
		r.CutTop(widget.Gap / 2)
	}
	g.drawDice(u, r)
}

// drawDice has a row for each roll that the tool made, but for the lots that it drew. A click turns a die.
func (g *generators) drawDice(u *widget.UI, r *rect) {
	die := u.AtLeastTarget(30)
	for i, each := range slices.Clone(g.dice.held[:g.dice.used]) {
		if each.purpose == career.Lot {
			continue
		}
		row := r.CutTop(die + widget.Gap)
		for n := len(each.dice.Faces()) - 1; n >= 0; n-- {
			face := canvas.Around(row.CutRight(die+widget.Gap).Center(), die, die)
			t := u.Hit(fmt.Sprintf("roll %d die %d", i+1, n+1), face, "", nil)
			u.Fill(face, 5, render.Paper)
			u.Text(face, fmt.Sprint(each.dice[n]), canvas.Style{Size: 18, Bold: true, Color: render.Ink, Align: canvas.Middle})
			u.FocusRing(face, t, widget.Bright)
			if t.Used {
				g.dice.held[i].dice[n] = each.dice[n]%6 + 1
				g.run()
			}
		}
		u.Text(row, narrate.Capital(each.purpose), widget.Body)
	}
}

func (g *generators) results(u *widget.UI, r *rect) {
	for i := range g.findings {
		f := &g.findings[i]
		name := fmt.Sprint("result ", i+1)
		u.Text(r.CutTop(widget.Caption.Leading()+2), strings.ToUpper(f.Label), widget.Caption)
		// A long result reads as a paragraph until it is clicked.
		if u.Measure(f.Value, widget.Body) > r.W-2*widget.Margin && u.Focused() != name {
			paragraph := r.CutTop(u.AtLeastTarget(u.ParagraphHeight(f.Value, r.W, widget.Body)))
			if u.Hit(name, paragraph, "", nil).Used {
				u.Focus(name)
			}
			u.Paragraph(&paragraph, f.Value, widget.Body)
		} else {
			u.TextField(name, r.CutTop(u.Row()), &f.Value, "", 600)
		}
		r.CutTop(widget.Margin)
	}
}
