package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"slices"
	"strings"
)

// ErrNewer is the fault of a duel from a later version, which is not damaged.
var ErrNewer = errors.New("update the game to open it")

// Load reads a saved duel. It takes the state as recorded, and re-runs nothing.
func Load(name string, r io.Reader) (*Duel, error) {
	f, err := textfile.Limit(MaxSaveSize>>20).Read(name, r)
	if err != nil {
		return nil, err
	}
	first, steps, err := f.CutJSON()
	if err != nil {
		return nil, f.JSONFault("the save", err)
	}
	var head saveHead
	err = json.Unmarshal(first, &head)
	switch {
	case err != nil, head.Kind != saveKind, head.Format < 1:
		return nil, f.Fault(0, "this is not a saved duel")
	case head.Format > saveFormat:
		fault := f.Fault(0, fmt.Sprintf("this duel was saved by a newer version of the game (format %d)", head.Format))
		return nil, fmt.Errorf("%w; %w", fault, ErrNewer)
	}
	var l loader
	if err := l.begin(first); err != nil {
		return nil, f.JSONFault("the save", err)
	}
	line := strings.Count(f.Text[:len(f.Text)-len(steps)], "\n")
	for text := range strings.Lines(steps) {
		line++
		// A last line with no end is one that the machine stopped in the middle of.
		torn := !strings.HasSuffix(text, "\n") && strings.HasPrefix(text, "{") && !json.Valid([]byte(text))
		if torn || strings.TrimSpace(text) == "" {
			continue
		}
		if err := l.step([]byte(text)); err != nil {
			return nil, f.Fault(line, "the save is damaged: "+textfile.JSONCause(err))
		}
	}
	d, err := l.duel()
	if err != nil {
		return nil, f.JSONFault("the save", err)
	}
	return d, nil
}

// loader follows a save from its first object through its steps.
// States stay as frames until the end, since most are passed over.
type loader struct {
	sofar       Duel
	match       *match
	now         frame
	undo, turns []framedMoment
}

type framedMoment struct {
	savedMoment
	frame frame
}

func (l *loader) begin(data []byte) (err error) {
	var saved savedDuel
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	l.sofar.Label = saved.Label
	if l.match, err = saved.Setup.match(); err != nil {
		return err
	}
	if saved.State == nil || len(saved.State.Units) != len(l.match.Entrants) {
		return errors.New("its 'Mechs are missing")
	}
	if l.now, err = frameOf(saved.State); err != nil {
		return err
	}
	_, err = l.add(saved.savedHistory)
	return err
}

func (l *loader) step(data []byte) error {
	var step savedStep
	if err := json.Unmarshal(data, &step); err != nil {
		return err
	}
	keep, d := step.Keep, &l.sofar
	fits := within(keep.Undo, 0, len(l.undo)) && within(keep.Turns, 0, len(l.turns)) &&
		within(keep.Commands, 0, len(d.commands)) && within(keep.Events, 0, len(d.log))
	if !fits {
		return errors.New("this line does not follow from the one before")
	}
	d.Label.Played = step.Played
	l.undo = l.undo[:keep.Undo]
	l.turns = l.turns[:keep.Turns]
	d.commands = d.commands[:keep.Commands]
	d.log = d.log[:keep.Events]
	last, err := l.add(step.savedHistory)
	if err != nil {
		return err
	}
	l.now, err = last.with(step.Change)
	return err
}

// add appends some history, and returns the frame of its last moment.
func (l *loader) add(history savedHistory) (last frame, err error) {
	const mostMoments = 4 * (MaxTimeLimit + mostUndo)
	if len(l.undo)+len(l.turns)+len(history.Undo)+len(history.Turns) > mostMoments {
		return last, errors.New("its history is longer than any duel's")
	}
	d := &l.sofar
	d.Dice = history.Dice
	d.rolling = history.Rolling
	d.commands = append(d.commands, history.Commands...)
	d.log = append(d.log, history.Events...)
	last = l.now
	for i, moment := range slices.Concat(history.Undo, history.Turns) {
		if last, err = last.with(moment.Change); err != nil {
			return last, err
		}
		framed := framedMoment{savedMoment: moment, frame: last}
		if i < len(history.Undo) {
			l.undo = append(l.undo, framed)
		} else {
			l.turns = append(l.turns, framed)
		}
	}
	return last, nil
}

func (l *loader) duel() (d *Duel, err error) {
	d = &l.sofar
	d.frames = &recentFrames{}
	if d.state, err = l.now.state(); err != nil {
		return nil, err
	}
	if d.undo, err = unframe(l.undo); err != nil {
		return nil, err
	}
	if d.turns, err = unframe(l.turns); err != nil {
		return nil, err
	}
	return d, d.attachAndCheck(l.match, nil)
}

func unframe(framed []framedMoment) (moments []Moment, err error) {
	for _, m := range framed {
		moment := Moment{State: m.State, Dice: m.Dice, Commands: m.Commands, Events: m.Events}
		if moment.State == nil {
			moment.State, err = m.frame.state()
		}
		if err != nil {
			return nil, err
		}
		moments = append(moments, moment)
	}
	return moments, nil
}

func (s savedSetup) match() (*match, error) {
	ruleset, err := rulesetNamed(s.Ruleset)
	if err != nil {
		return nil, err
	}
	setup := Setup{
		Ruleset:    ruleset,
		Sheet:      s.Map,
		Options:    s.Options,
		TimeLimit:  s.TimeLimit,
		TagTeam:    s.TagTeam,
		PickStarts: s.PickStarts,
		Celsius:    s.Celsius,
		Simulated:  s.Simulated,
		Gamemaster: s.Gamemaster,
		OwnDice:    s.OwnDice,
		Mission:    s.Mission,
		Batteries:  s.Batteries,
	}
	for _, e := range s.Entrants[:min(len(s.Entrants), UnitLimit+1)] {
		for i := range e.Weapons {
			if err := e.Weapons[i].Validate(); err != nil {
				return nil, err
			}
		}
		design, err := rules.Build(e.Design, e.Weapons)
		if err != nil {
			return nil, err
		}
		e.Mech.Design = design
		entrant := Entrant{Name: e.Name, Player: e.Player, Team: e.Team, Mech: e.Mech, Computer: e.Computer}
		entrant.Mounted = e.Mounted
		setup.Entrants = append(setup.Entrants, entrant)
	}
	return newMatch(setup)
}
