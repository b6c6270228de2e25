package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/reference"
	"mechduel/ui/widget"
)

// listener is a player who has only what a screen reader is given.
type listener struct {
	*player
	heard widget.Readout
	// updates counts the readouts given.
	updates int
}

func (p *player) listen() *listener {
	l := &listener{player: p}
	p.MirrorTo(func(readout widget.Readout) {
		l.heard = readout
		l.updates++
	})
	l.settle()
	return l
}

// settle waits until the mirror has caught up.
func (l *listener) settle() {
	l.wait()
	for range 30 {
		l.Tick()
	}
}

func (l *listener) find(label string) (widget.Control, bool) {
	i := slices.IndexFunc(l.heard.Items, func(c widget.Control) bool { return strings.HasPrefix(c.Label, label) })
	if i < 0 {
		return widget.Control{}, false
	}
	return l.heard.Items[i], true
}

func (l *listener) item(label string) widget.Control {
	l.Helper()
	c, found := l.find(label)
	if !found {
		var labels []string
		for _, each := range l.heard.Items {
			labels = append(labels, each.Label)
		}
		l.Fatalf("nothing is labelled %q, among %q", label, labels)
	}
	return c
}

func (l *listener) assist(kind widget.AssistKind, label, value string) {
	l.Helper()
	l.Tick(widget.Input{Assist: widget.Assist{Control: l.item(label).Name, Kind: kind, Value: value}})
	l.settle()
}

func (l *listener) activate(labels ...string) {
	l.Helper()
	for _, label := range labels {
		l.assist(widget.AssistPress, label, "")
	}
}

func (l *listener) mustPreview(words string) {
	l.Helper()
	if !strings.Contains(l.heard.Preview, words) {
		l.Fatalf("the preview is %q, with no %q", l.heard.Preview, words)
	}
}

func TestADuelCanBePlayedUnseen(t *testing.T) {
	for _, compact := range []bool{false, true} {
		p := playerAt(t, faceToFace...)
		if compact {
			p.holdPhone(phoneSizes[0])
		}
		l := p.listen()
		l.item("Wilson's Marauder is in hex 0503 (clear), facing south, 12 hexes north of Yates.")
		if move := l.item("MOVE"); !strings.HasPrefix(move.Refusal, "Plan a move first") {
			t.Errorf("MOVE is %+v", move)
		}
		l.activate("Step forward", "Turn right", "Step forward")
		l.mustPreview("Walk to 0613 · 3 of 4 MP")
		l.mustPreview("facing north-east")
		l.assist(widget.AssistSet, "Choose a hex", "0512")
		l.mustPreview("Walk to 0512")
		l.activate("Jump", "Land one hex farther north")
		l.mustPreview("Jump to 0511")
		l.activate("MOVE")
		if last := l.heard.Log[len(l.heard.Log)-1]; !strings.Contains(last.Text, "0511") {
			t.Errorf("the log ends %q", last.Text)
		}
		if !strings.HasPrefix(l.heard.Prompt, "Turn 1, Wilson to move.") {
			t.Errorf("the prompt is %q", l.heard.Prompt)
		}
		for l.state().Result == nil {
			l.answerUnseen()
		}
		if l.heard.Dialog == "" {
			t.Errorf("the result is not told, after %q", l.heard.Prompt)
		}
	}
}

// answerUnseen closes in and attacks where it can, and otherwise does the least.
func (l *listener) answerUnseen() {
	l.Helper()
	if l.state().Pending.Question == game.HowToMove {
		if c, found := l.find("Close in"); found && c.Refusal == "" {
			l.activate("Close in")
		}
	}
	for _, label := range []string{"MOVE", "FIRE", "STRIKE", "GO ON", "Stay", "Fly on", "Hold"} {
		if c, found := l.find(label); found && c.Refusal == "" {
			l.activate(label)
			return
		}
	}
	l.activate("Suggest", "Do that")
}

func TestAScreenReaderFillsInTheSetUp(t *testing.T) {
	l := newPlayer(t).listen()
	l.activate("New duel", "With a GM")
	l.assist(widget.AssistSet, "name 1", "Ada\n<b>")
	l.assist(widget.AssistSet, "gunnery 1", "99")
	first := l.lobby.Draft.Entrants[0]
	if first.Name != "Ada<b>" || first.Mech.Pilot.Gunnery != game.MaxSkill || l.item("With a GM").Value != "on" {
		t.Errorf("it is %q, of gunnery %d", first.Name, first.Mech.Pilot.Gunnery)
	}

	l.activate("Limits")
	if _, underneath := l.find("With a GM"); underneath || l.heard.Dialog != "Limits on each design" {
		t.Errorf("the dialog is %q, and what is under it is heard: %v", l.heard.Dialog, underneath)
	}
	l.item("The Blackjack BJ-2 is within them.")

	l.activate("Done", "Blackjack BJ-2")
	isRow := func(c widget.Control) bool { return c.Role == widget.RowRole }
	firstRow := func() widget.Control { return l.heard.Items[slices.IndexFunc(l.heard.Items, isRow)] }
	before := firstRow()
	l.activate("Later in the list")
	if firstRow().Name == before.Name || !strings.Contains(firstRow().Label, "rating") {
		t.Errorf("the list began with %q, and now with %q", before.Label, firstRow().Label)
	}
}

func TestAScreenReaderPicksARowAndHearsItsText(t *testing.T) {
	l := newPlayer(t).listen()
	l.activate("Rules")
	third := reference.Search("")[2]
	l.Tick(widget.Input{Assist: widget.Assist{Control: "entry 2"}})
	l.settle()
	if row := l.selectedRow("entry"); row != 2 {
		t.Errorf("row %d is selected", row)
	}
	l.item(strings.Join(strings.Fields(third.Text[0]), " "))
}

func TestTheMirrorIsUpdatedOnlyOnChangeAndSeldomInAnAnimation(t *testing.T) {
	l := playerAt(t, faceToFace...).listen()
	before := l.updates
	for tick := range 120 {
		l.pointAt(l.bounds("Menu").At(float64(tick%10)/10, 0.5))
	}
	if l.updates != before {
		t.Errorf("with nothing new to say, it was updated %d times", l.updates-before)
	}
	// Each new hex has a new preview, but two seconds have room for only 8 updates.
	for tick := range 120 {
		l.pointAt(l.fights.Screen().HexCenter(hex([]string{"0511", "0512", "0513", "0514"}[tick%4])))
	}
	if updates := l.updates - before; updates == 0 || updates > 8 {
		t.Errorf("it was updated %d times", updates)
	}
}

// BenchmarkMirror times a frame of a duel that is only drawn, and one that is also put into words.
func BenchmarkMirror(b *testing.B) {
	for _, narrated := range []bool{false, true} {
		b.Run(fmt.Sprint("narrated=", narrated), func(b *testing.B) {
			p := quickDuel(b)
			for b.Loop() {
				if narrated {
					p.MirrorTo(func(widget.Readout) {})
				}
				p.shell.Redraw()
				p.Tick()
			}
		})
	}
}
