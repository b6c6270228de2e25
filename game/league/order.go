package league

import (
	"cmp"
	"errors"
	"fmt"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/maps/textfile"
	"mechduel/rules"
	"mechduel/rules/livery"
)

// Order is a Change as a server is sent it. Do says which, and each uses only some of the rest.
type Order struct {
	Do      string    `json:"do"`
	Member  MemberID  `json:"member,omitempty"`
	Fixture FixtureID `json:"fixture,omitempty"`
	// Terms is the file of a league that has them.
	Terms string     `json:"terms,omitempty"`
	Seeds []MemberID `json:"seeds,omitempty"`

	Name string `json:"name,omitempty"`
	// Design is a roster model or a design's code.
	Design     string            `json:"design,omitempty"`
	Paint      livery.Livery     `json:"paint,omitzero"`
	Computer   game.Level        `json:"computer,omitempty"`
	Pilot      *rules.Pilot      `json:"pilot,omitempty"`
	Reputation *rules.Reputation `json:"reputation,omitempty"`

	// Winner and Margin are in a file's words.
	Winner      string        `json:"winner,omitempty"`
	Margin      string        `json:"margin,omitempty"`
	Walkover    bool          `json:"walkover,omitempty"`
	Conditions  [2]rules.Wear `json:"conditions,omitzero"`
	Performance [2]int        `json:"performance,omitzero"`

	// File and Result are those of a duel that the organiser runs on their own device.
	File   string         `json:"file,omitempty"`
	Result *writtenResult `json:"result,omitempty"`
}

// OrderFor words a change.
func OrderFor(change Change) (Order, error) {
	switch c := change.(type) {
	case SetTerms:
		text, err := Write(File{League: League{Terms: c.Terms}})
		return Order{Do: "terms", Terms: string(text)}, err
	case Join:
		return memberOrder("join", c.Member)
	case Edit:
		return memberOrder("edit", c.Member)
	case Remount:
		code, err := roster.Code(c.Design)
		return Order{Do: "remount", Member: c.Member, Design: code, Paint: c.Paint}, err
	case Remove:
		return Order{Do: "remove", Member: c.Member}, nil
	case Withdraw:
		return Order{Do: "withdraw", Member: c.Member}, nil
	case Reinstate:
		return Order{Do: "reinstate", Member: c.Member}, nil
	case Reseed:
		return Order{Do: "reseed", Seeds: c.Order}, nil
	case Begin:
		return Order{Do: "begin"}, nil
	case Undraw:
		return Order{Do: "undraw"}, nil
	case Clear:
		return Order{Do: "clear", Fixture: c.Fixture}, nil
	case Start:
		return Order{Do: "start", Fixture: c.Fixture, File: c.Duel.File}, nil
	case Conclude:
		return Order{Do: "conclude", Fixture: c.Fixture, Result: writeResult(&c.Result)}, nil
	case Record:
		return Order{
			Do:          "record",
			Fixture:     c.Fixture,
			Winner:      winnerWord(c.Winner),
			Margin:      c.Margin.String(),
			Walkover:    c.Walkover,
			Conditions:  c.Wear,
			Performance: c.Performance,
		}, nil
	}
	return Order{}, fmt.Errorf("%T has no order", change)
}

func memberOrder(do string, m Member) (Order, error) {
	code, err := roster.Code(m.Design)
	return Order{
		Do:         do,
		Member:     m.ID,
		Name:       m.Name,
		Design:     code,
		Paint:      m.Paint,
		Computer:   m.Level,
		Pilot:      &m.Pilot,
		Reputation: &m.Reputation,
	}, err
}

// Change reads the order.
func (o Order) Change(designs *roster.Roster) (Change, error) {
	switch o.Do {
	case "terms":
		f, err := Read(textfile.File{Name: "the terms", Text: textfile.Clean([]byte(o.Terms))}, designs)
		return SetTerms{f.Terms}, err
	case "join":
		m, err := o.member(designs)
		return Join{m}, err
	case "edit":
		m, err := o.member(designs)
		return Edit{m}, err
	case "remount":
		m, err := o.member(designs)
		return Remount{Member: m.ID, Design: m.Design, Paint: m.Paint}, err
	case "remove":
		return Remove{o.Member}, nil
	case "withdraw":
		return Withdraw{o.Member}, nil
	case "reinstate":
		return Reinstate{o.Member}, nil
	case "reseed":
		return Reseed{o.Seeds}, nil
	case "begin":
		return Begin{}, nil
	case "undraw":
		return Undraw{}, nil
	case "clear":
		return Clear{o.Fixture}, nil
	case "start":
		return Start{Fixture: o.Fixture, Duel: Duel{File: o.File}}, nil
	case "conclude":
		return o.conclude()
	case "record":
		return o.record()
	}
	return nil, fmt.Errorf("a league has no change called %.40q", o.Do)
}

func (o Order) member(designs *roster.Roster) (m Member, err error) {
	m = Member{
		ID:         o.Member,
		Name:       o.Name,
		Paint:      o.Paint,
		Pilot:      rules.DefaultPilot(),
		Level:      o.Computer,
		Reputation: *cmp.Or(o.Reputation, new(newcomersReputation())),
	}
	if p := o.Pilot; p != nil {
		m.Pilot = rules.Pilot{Gunnery: p.Gunnery, Piloting: p.Piloting, Reflexes: p.Reflexes}
	}
	if roster.HasCode(o.Design) {
		m.Design, err = roster.ReadCode(o.Design, designs.Armory)
	} else {
		m.Design, err = writtenMember{Model: o.Design}.design(designs)
	}
	return m, err
}

func (o Order) conclude() (Change, error) {
	if o.Result == nil {
		return nil, errors.New("a duel is concluded with its result")
	}
	r, err := o.Result.result()
	r.Source = Played
	return Conclude{Fixture: o.Fixture, Result: *r}, err
}

func (o Order) record() (Change, error) {
	r, err := writtenResult{Source: Typed.String(), Winner: o.Winner, Margin: o.Margin}.result()
	return Record{
		Fixture:     o.Fixture,
		Winner:      r.Winner,
		Margin:      r.Margin,
		Walkover:    o.Walkover,
		Wear:        o.Conditions,
		Performance: o.Performance,
	}, err
}
