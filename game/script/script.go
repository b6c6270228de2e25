// Package script runs a duel written as text.
package script

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/maps"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

type runner struct {
	roster *roster.Roster
	// folder is where the script's own paths start from.
	folder string
	setup  game.Setup
	dice   game.Dice
	// duel is nil until the first command or expectation begins it.
	duel *game.Duel
	// matched is how much of the log's text earlier expectations have passed over.
	matched int
	// takesAsides is set when a line may answer a decision that is only an aside.
	takesAsides bool
	// reached is the number of the line in hand.
	reached int
	// coming is the lines after it.
	coming []string
}

// Run plays a script to its last line. On a fault it also returns the duel so far, if one began.
//
// A script need not mention an aside: a decision put to a unit that has no attack.
// So it is first read with every aside passed, and only if that fails with its lines answering those that they can.
func Run(f textfile.File, designs *roster.Roster) (*game.Duel, error) {
	plain := newRunner(f, designs)
	err := plain.run(f)
	if err == nil || plain.duel == nil {
		return plain.duel, err
	}
	attentive := newRunner(f, designs)
	attentive.takesAsides = true
	laterErr := attentive.run(f)
	if laterErr == nil || attentive.reached > plain.reached {
		return attentive.duel, laterErr
	}
	return plain.duel, err
}

func newRunner(f textfile.File, designs *roster.Roster) *runner {
	return &runner{
		roster: designs, folder: filepath.Dir(f.Name), dice: game.Seeded(1, 0), reached: 1,
		setup: game.Setup{Sheet: maps.BuiltIn("steiner"), TimeLimit: game.DefaultTimeLimit},
	}
}

func (r *runner) run(f textfile.File) error {
	lines := f.Lines()
	for i, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		lines[i] = strings.TrimSpace(line)
	}
	for i, line := range lines {
		if line == "" {
			continue
		}
		r.reached = i + 1
		r.coming = lines[i+1:]
		if err := r.line(line); err != nil {
			return f.Fault(r.reached, err.Error())
		}
	}
	if err := r.begin(); err != nil {
		return f.Fault(r.reached, err.Error())
	}
	return nil
}

// begin starts the duel from the set-up so far, unless it has started.
func (r *runner) begin() (err error) {
	if r.duel == nil {
		r.duel, err = game.NewDuel(r.setup, r.dice)
	}
	return err
}

// do gives a command, and then passes each aside that the script does not go on to answer.
func (r *runner) do(c game.Command) error {
	_, err := r.duel.Do(c)
	for err == nil && r.duel.State().Pending.Aside && !r.answersAside() {
		_, err = r.duel.Do(game.Pass{})
	}
	return err
}

// answersAside reports whether the script's next command is one that the waiting unit can give now.
func (r *runner) answersAside() bool {
	if !r.takesAsides {
		return false
	}
	s := r.duel.State()
	for _, line := range r.coming {
		w := split(line)
		name, isCommand := strings.CutSuffix(w.next(), ":")
		if !isCommand {
			continue
		}
		if !strings.EqualFold(name, s.Name(s.Pending.Unit)) {
			return false
		}
		if w.take("still") {
			return false
		}
		c := r.parseCommand(s.Pending.Unit, w)
		return w.end() == nil && s.Check(c) == nil
	}
	return false
}

func (r *runner) line(text string) error {
	w := split(text)
	verb := w.next()
	if name, ok := strings.CutSuffix(verb, ":"); ok {
		return r.command(name, w)
	}
	verb = strings.ToLower(verb)
	switch verb {
	case "dice":
		return r.giveDice(w)
	case "expect":
		return r.expect(w.rest())
	case "refused":
		return r.refused(w.next(), w)
	case "format":
		if w.number("the format", 1, 999) > 1 {
			return errors.New("this script is for a newer version of the game")
		}
		return w.end()
	}
	step, ok := setUpSteps[verb]
	switch {
	case !ok:
		const hint = `a command starts with its MechWarrior, as in "Yates: walk FF"`
		return fmt.Errorf("%q is not a word of the notation; %s", verb, hint)
	case r.duel != nil:
		return fmt.Errorf("%q belongs before the first command", verb)
	}
	step(r, w)
	return w.end()
}

func (r *runner) giveDice(w *words) error {
	dice := &r.dice
	if r.duel != nil {
		dice = &r.duel.Dice
	}
	for _, face := range w.rest() {
		switch {
		case face >= '1' && face <= '6':
			dice.Give(rules.Die(face - '0'))
		case face != ' ' && face != ',':
			return fmt.Errorf("a die shows 1 to 6, not %q", face)
		}
	}
	return nil
}

// expect finds some text in the log, after whatever was last expected.
func (r *runner) expect(text string) error {
	if err := r.begin(); err != nil {
		return err
	}
	var log strings.Builder
	for _, line := range narrate.Lines(r.duel.State(), r.duel.Log()) {
		log.WriteString(line.String() + "\n")
	}
	plain := strings.NewReplacer("−", "-", "→", "->")
	told := strings.ToLower(plain.Replace(log.String()))
	for _, wanted := range r.wordings(text) {
		wanted = strings.ToLower(plain.Replace(wanted))
		if at := strings.Index(told[min(r.matched, len(told)):], wanted); at >= 0 {
			r.matched += at + len(wanted)
			return nil
		}
	}
	return fmt.Errorf("the log does not go on to say %q", text)
}

var locationCode = regexp.MustCompile(`\b(HD|[CLR]T|[LR][AL])\b`)

// wordings lists some text as written, and with the notation's words for a hex or a location put as the log puts them.
func (r *runner) wordings(text string) []string {
	all := []string{text}
	var cell maps.Cell
	before, legend, found := strings.Cut(text, ": ")
	if found && cell.UnmarshalText([]byte(legend)) == nil {
		all = append(all, before+": "+cell.Describe())
	}
	for _, e := range r.setup.Entrants {
		all = append(all, locationCode.ReplaceAllStringFunc(text, func(code string) string {
			var at rules.Location
			_ = at.UnmarshalText([]byte(code)) // the pattern admits no other
			return e.Mech.Design.PartName(at)
		}))
	}
	return all
}

// refused gives a command that must be refused, for a reason that includes some text.
func (r *runner) refused(reason string, w *words) error {
	err := r.command(strings.TrimSuffix(w.next(), ":"), w)
	switch {
	case err == nil:
		return errors.New("the command was not refused")
	case !strings.Contains(err.Error(), reason):
		return fmt.Errorf("the command was refused for another reason: %w", err)
	}
	return nil
}

func (r *runner) command(name string, w *words) error {
	if err := r.begin(); err != nil {
		return err
	}
	if r.setup.Gamemaster && strings.EqualFold(name, "GM") {
		return r.ruling(w)
	}
	id := r.unit(name, w)
	s := r.duel.State()
	c := r.parseCommand(id, w)
	if err := w.end(); err != nil {
		return err
	}
	_, concedes := c.(game.Concede) // which anyone may do out of turn
	_, handsOver := c.(game.HandOver)
	if s.Check(game.Choose{Unit: id}) == nil && !concedes && !handsOver {
		if err := r.do(game.Choose{Unit: id}); err != nil {
			return err
		}
		s = r.duel.State()
	}
	if !concedes && !handsOver && s.Result == nil && id != s.Pending.Unit {
		return fmt.Errorf("the duel is waiting for %s, in the %s phase of turn %d", s.Name(s.Pending.Unit), s.Phase, s.Turn)
	}
	return r.do(c)
}

// unit finds a MechWarrior by name.
func (r *runner) unit(name string, w *words) game.UnitID {
	for i, e := range r.setup.Entrants {
		if strings.EqualFold(e.Name, name) {
			return game.UnitID(i)
		}
	}
	w.fail(fmt.Errorf("no unit is called %q", name))
	return 0
}
