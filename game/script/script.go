// Package script runs a duel written as text.
package script

import (
	"errors"
	"fmt"
	"path/filepath"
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
}

// Run plays a script to its last line. On a fault it also returns the duel so far, if one began.
func Run(f textfile.File, designs *roster.Roster) (*game.Duel, error) {
	r := &runner{
		roster: designs, folder: filepath.Dir(f.Name), dice: game.Seeded(1, 0),
		setup: game.Setup{Sheet: maps.BuiltIn("steiner"), TimeLimit: game.DefaultTimeLimit},
	}
	last := 1
	for i, line := range f.Lines() {
		line, _, _ = strings.Cut(line, "#")
		if strings.TrimSpace(line) == "" {
			continue
		}
		last = i + 1
		if err := r.line(strings.TrimSpace(line)); err != nil {
			return r.duel, f.Fault(last, err.Error())
		}
	}
	if err := r.begin(); err != nil {
		return nil, f.Fault(last, err.Error())
	}
	return r.duel, nil
}

func (r *runner) begin() (err error) {
	if r.duel == nil {
		r.duel, err = game.NewDuel(r.setup, r.dice)
	}
	return err
}

func (r *runner) line(text string) error {
	w := split(text)
	verb := w.next()
	if name, ok := strings.CutSuffix(verb, ":"); ok {
		return r.command(name, w)
	}
	switch verb = strings.ToLower(verb); verb {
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
		return fmt.Errorf("%q is not a word of the notation; a command starts with its MechWarrior, as in \"Yates: walk FF\"", verb)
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
	told, wanted := strings.ToLower(plain.Replace(log.String())), strings.ToLower(plain.Replace(text))
	at := strings.Index(told[min(r.matched, len(told)):], wanted)
	if at < 0 {
		return fmt.Errorf("the log does not go on to say %q", text)
	}
	r.matched += at + len(wanted)
	return nil
}

// refused gives a command that must be refused, for a reason that includes some text.
func (r *runner) refused(reason string, w *words) error {
	switch err := r.command(strings.TrimSuffix(w.next(), ":"), w); {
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
	id, s := r.unit(name, w), r.duel.State()
	c := r.parseCommand(id, w)
	if err := w.end(); err != nil {
		return err
	}
	if _, concedes := c.(game.Concede); !concedes && s.Result == nil && id != s.Pending.Unit {
		return fmt.Errorf("the duel is waiting for %s, in the %s phase of turn %d", s.Name(s.Pending.Unit), s.Phase, s.Turn)
	}
	_, err := r.duel.Do(c)
	return err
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
