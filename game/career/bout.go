package career

import (
	"cmp"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/world"
	"mechduel/maps"
	"mechduel/maps/generate"
	"mechduel/rules"
	"mechduel/rules/livery"
)

func (c *Career) entrant(f Fighter, team game.Team) game.Entrant {
	mech := rules.NewMech(c.Design(f.Model), f.Pilot)
	mech.Paint = c.LiveryOf(f)
	return game.Entrant{
		Name:     f.Name,
		Player:   f.Seat.Level.String(),
		Team:     team,
		Mech:     mech,
		Computer: f.Seat,
	}
}

func sheetNamed(name string) *maps.Sheet {
	if sheet := maps.BuiltIn(name); sheet != nil {
		return sheet
	}
	return generate.Named(name)
}

const boutTurns = 120

// Setup is the duel that an offer would be. The player is unit 0, and the opponent unit 1.
func (c *Career) Setup(o *Offer) game.Setup {
	sheet := *sheetNamed(o.Map)
	sheet.Name = o.Venue
	own := game.Entrant{Name: c.Warrior.Name, Player: "You", Mech: c.Machine(c.Now.Ride).Mech.Clone()}
	own.Mech.Pilot = c.Pilot()
	own.Mech.Paint = c.PaintOf(c.Now.Ride)
	setup := game.Setup{
		Sheet:     &sheet,
		Entrants:  []game.Entrant{own, c.entrant(o.Opponent, 1)},
		Options:   c.Options,
		TimeLimit: boutTurns,
		TagTeam:   len(o.Seconds) > 0,
	}
	for team, f := range o.Seconds {
		setup.Entrants = append(setup.Entrants, c.entrant(f, game.Team(team)))
	}
	return setup
}

// Livery is the paint of the player's stable. It is zero without one.
func (c *Career) Livery() livery.Livery {
	switch {
	case c.Outfit != nil:
		return c.Outfit.Paint
	case c.Patron != nil:
		return world.LiveryOf(c.Patron.Stable)
	}
	return livery.Livery{}
}

// PaintOf is what a ride wears: any paint that the workshop gave it, and otherwise the stable's.
func (c *Career) PaintOf(ride Ride) livery.Livery {
	return cmp.Or(c.Machine(ride).Design.Paint, c.Livery())
}

// CanFight says why the month's offers cannot be taken up, if they cannot.
func (c *Career) CanFight() error {
	if len(c.Now.Offers) == 0 {
		return rules.Refusal("no bout is on offer")
	}
	return cmp.Or(c.Machine(c.Now.Ride).Unfit(), c.checkIdle())
}

// Fight begins one of the month's offers.
func (c *Career) Fight(index int) error {
	if err := c.CanFight(); err != nil {
		return err
	}
	setup := bot.Prepare(c.Setup(&c.Now.Offers[index]))
	highByte := uint64(c.office().lot(mostLots))
	lowByte := uint64(c.office().lot(mostLots))
	bout, err := game.NewDuel(setup, game.Seeded(highByte<<8|lowByte, uint64(c.Bouts)))
	if err != nil {
		return err
	}
	c.Bout = bout
	c.accept(index)
	return nil
}

// accept books an offer, and hands over as much of its stake as there is still money for.
func (c *Career) accept(index int) {
	offer := c.Now.Offers[index]
	offer.Stake = min(offer.Stake, c.CBills)
	c.CBills -= offer.Stake
	c.Booked = &offer
	c.Report = nil
}

// PlayOut has the computer finish a bout, with any person's seat played at some level. The duel given is unchanged.
func PlayOut(bout game.Duel, level game.Level) (*game.Duel, error) {
	d := bout.Fork()
	for s := d.State(); s.Result == nil; s = d.State() {
		var c game.Command = game.Concede{Unit: s.Pending.Unit}
		personGivesUp := !s.Seat().Taken() && s.Pending.Question == game.HowToMove && bot.Hopeless(s, s.Pending.Unit)
		if !personGivesUp {
			c = bot.At(cmp.Or(s.Seat().Level, level)).Choose(s)
		}
		if _, err := d.Do(c); err != nil {
			return d, err
		}
	}
	return d, nil
}
