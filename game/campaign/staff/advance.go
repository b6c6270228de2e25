package staff

import (
	"errors"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/bot"
	"mechduel/game/campaign"
	"mechduel/game/task"
)

var planningDuties = []campaign.Duty{campaign.ProductionDuty, campaign.ContractsDuty, campaign.MovementDuty}

// Begin starts a campaign, with the staff's choice of starting forces in each person's queues.
func Begin(terms campaign.Terms, seats []campaign.Seat, seed uint64) (*campaign.Campaign, error) {
	c, err := campaign.New(terms, seats, seed)
	if err != nil {
		return nil, err
	}
	return c, FollowStandingOrders(c)
}

// Advance plays for the computer and carries out the steps, until a person is needed or the next turn has begun.
// It calls stepped after each step.
func Advance(c *campaign.Campaign, stepped func()) error {
	for {
		if err := playStep(c); err != nil || !c.Proceed() {
			return err
		}
		switch c.Step {
		case campaign.Planning:
			return FollowStandingOrders(c)
		case campaign.Repairing:
			if err := proposeSalvage(c); err != nil {
				return err
			}
		default:
		}
		stepped()
	}
}

// PlayTurn finishes the turn with the staff in every seat.
func PlayTurn(c *campaign.Campaign) error {
	turn := c.Turn
	if err := Advance(c, func() {}); err != nil {
		return err
	}
	if c.Turn == turn && !c.Over() {
		return fmt.Errorf("turn %d waits for a person, at its %s", turn, c.Step)
	}
	return nil
}

// FollowStandingOrders does what people have left to their staff, so that they can see it and change it.
func FollowStandingOrders(c *campaign.Campaign) (err error) {
	for _, side := range c.Waiting() {
		for _, duty := range planningDuties {
			proposed := c.Mustering() && duty == campaign.ProductionDuty
			if c.Sides[side].Seat != campaign.Computer && (proposed || c.StaffSeesTo(side, duty)) {
				_, failure := SeeTo(c, side, duty)
				err = errors.Join(err, failure)
			}
		}
	}
	return err
}

func proposeSalvage(c *campaign.Campaign) (err error) {
	for _, side := range c.Waiting() {
		_, failure := SeeTo(c, side, campaign.SalvageDuty)
		err = errors.Join(err, failure)
	}
	return err
}

// playStep does all that no person has to, in the present step.
func playStep(c *campaign.Campaign) (err error) {
	if c.Viewer != campaign.Nobody {
		return nil
	}
	if c.Step == campaign.Fighting {
		return fightUnattended(c)
	}
	for _, side := range c.Waiting() {
		if c.Step == campaign.Repairing && c.StaffSeesTo(side, campaign.SalvageDuty) {
			err = errors.Join(err, c.Give(side, campaign.Seal{}))
		} else if c.Sides[side].Seat == campaign.Computer {
			err = errors.Join(err, StandIn(c, side))
		}
	}
	return err
}

// StandIn gives all of a side's orders for the turn, and seals them.
func StandIn(c *campaign.Campaign, side campaign.SideID) error {
	for _, duty := range planningDuties {
		if _, err := SeeTo(c, side, duty); err != nil {
			return err
		}
	}
	return c.Give(side, campaign.Seal{})
}

// fightUnattended settles every battle that no person is in, and those that follow from them.
func fightUnattended(c *campaign.Campaign) error {
	for {
		if err := declineAll(c); err != nil {
			return err
		}
		attended := func(b *campaign.Battle) bool { return len(c.People(b)) > 0 || b.Duel != "" }
		battles := slices.DeleteFunc(c.Battles(), attended)
		if len(battles) == 0 {
			return nil
		}
		if err := Fight(c, battles...); err != nil {
			return err
		}
	}
}

// declineAll has each side whose battles are the staff's back out of those that it should not fight.
func declineAll(c *campaign.Campaign) error {
	for again := true; again; {
		again = false
		for _, side := range c.Standing() {
			fightsIn := func(b *campaign.Battle) bool { return slices.Contains(b.Sides[:], side) }
			if !slices.ContainsFunc(c.Battles(), fightsIn) || !c.StaffSeesTo(side, campaign.BattlesDuty) {
				continue
			}
			given, err := SeeTo(c, side, campaign.BattlesDuty)
			if err != nil {
				return err
			}
			again = again || given > 0
		}
	}
	return nil
}

// Fight has the computer play both sides of some battles on the engine, on every core, and takes their results.
func Fight(c *campaign.Campaign, battles ...*campaign.Battle) error {
	ends := make([]*game.State, len(battles))
	failures := make([]error, len(battles))
	task.Each(len(battles), func(_, i int) {
		dice := c.BattleDice(battles[i])
		start, _, err := game.Start(c.Setup(battles[i]), &dice)
		if err == nil {
			ends[i], err = PlayOut(start, dice)
		}
		failures[i] = err
	})
	for i, b := range battles {
		if failures[i] != nil {
			return fmt.Errorf("the battle for %s: %w", c.Place(b), failures[i])
		}
		// One battle may have been made void by another, if a side has fallen.
		if !slices.Contains(c.Battles(), b) {
			continue
		}
		if err := c.Conclude(b, campaign.ResultOf(b, ends[i])); err != nil {
			return err
		}
	}
	return nil
}

// PlayOut is how a battle ends from some moment, with the computer on both sides.
// It plays at its quickest level, since a turn may hold a dozen battles.
func PlayOut(from *game.State, dice game.Dice) (*game.State, error) {
	s := from.Clone()
	commander := bot.At(game.Rookie)
	var log []game.Record
	for s.Result == nil {
		task.Yield()
		var err error
		log, err = s.Apply(commander.Choose(s.SeenBy(game.PlayerOf(s.Pending.Unit))), &dice, log[:0])
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}
