package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game/force"
	"mechduel/game/narrate"
)

// Proposal is an order, and then a paper: an offer to hire mercenaries, or to buy the plans of a House's own chassis.
// Once signed, the first kind is the mercenaries' contract.
type Proposal struct {
	From SideID `json:"from"`
	To   SideID `json:"to"`
	// Pay is for each turn of a contract, or the whole price of some plans.
	Pay Tons `json:"pay"`
	// Chassis is empty in a contract.
	Chassis string `json:"chassis,omitempty"`
	// Turns is how many a contract has to run. Maintenance lets the mercenaries use the House's workshops.
	Turns       int  `json:"turns,omitempty"`
	Maintenance bool `json:"maintenance,omitempty"`
	// Post is where they are to report.
	Post WorldID `json:"post,omitempty"`

	// Made is the turn of the offer. It is sealed in that one, and a person answers it in the next.
	Made     int  `json:"made,omitempty"`
	Accepted bool `json:"accepted,omitempty"`
}

// The figures for contracts.
const (
	LongestContract = 12
	// breachCost is the Reputation lost by breaking one. One that is served out earns 1.
	breachCost = 3
)

// Describe gives a proposal's terms.
func (p *Proposal) Describe() string {
	if p.Chassis != "" {
		return fmt.Sprintf("%s for the plans of the %s", p.Pay, p.Chassis)
	}
	workshops := "without"
	if p.Maintenance {
		workshops = "with"
	}
	return fmt.Sprintf("%s a turn for %s, %s maintenance", p.Pay, narrate.Count(p.Turns, "turn", "turns"), workshops)
}

// Worth is what a contract is worth to mercenaries in each turn. They count maintenance as a fifth more.
func (p *Proposal) Worth() Tons {
	if p.Maintenance {
		return p.Pay.Percent(120)
	}
	return p.Pay
}

// AskingPay is the least Worth for which the computer's mercenaries sign with a House. It is 4% of their tonnage, and a
// twentieth of that more for each point of Reputation. To break a contract, they want half as much again as that gives.
func (c *Campaign) AskingPay(mercenary, house SideID) Tons {
	const least = 10
	s := &c.Sides[mercenary]
	pay := max(least, force.HalfTonsUp(float64(s.Census.Tons)*float64(max(5, 20+s.Reputation))/500))
	switch {
	case s.Contract == nil:
		return pay
	case s.Contract.From == house:
		return max(pay, s.Contract.Worth())
	}
	return max(pay, s.Contract.Worth()).Percent(150)
}

// AskingPrice is the least for which the computer's Houses sell the plans of a chassis: twenty times its weight.
func AskingPrice(chassis string) Tons {
	const times = 20
	for _, m := range catalog() {
		if m.Chassis == chassis {
			return times * m.Cost
		}
	}
	return 0
}

// OwnChassis lists those that a side alone could build at the start.
func (c *Campaign) OwnChassis(side SideID) []string {
	notOwn := func(chassis string) bool { return houseThatBuilds(chassis) != c.Sides[side].Name }
	return slices.DeleteFunc(slices.Clone(c.Sides[side].Knows), notOwn)
}

func (c *Campaign) maySell(seller, buyer SideID, chassis string) error {
	switch {
	case !slices.Contains(c.OwnChassis(seller), chassis):
		return breach(HouseDesigns, "only the House whose own it is can pass on the plans of the %s", chassis)
	case c.Sides[buyer].Kind != House || slices.Contains(c.Sides[buyer].Knows, chassis):
		return breach(HouseDesigns, "%s can build the %s already", c.Name(buyer), chassis)
	}
	return nil
}

func (c *Campaign) teach(side SideID, chassis string) {
	if s := &c.Sides[side]; !slices.Contains(s.Knows, chassis) {
		s.Knows = append(s.Knows, chassis)
	}
}

func (p Proposal) plan(c *Campaign, side SideID) (func(), error) {
	p.From = side
	p.Made = c.Turn
	p.Accepted = false
	return func() {
		c.Proposals = append(slices.DeleteFunc(c.Proposals, p.sameDeal), p)
	}, c.mayPropose(&p)
}

func (p Proposal) sameDeal(other Proposal) bool {
	return p.From == other.From && p.To == other.To && p.Chassis == other.Chassis
}

func (c *Campaign) mayPropose(p *Proposal) error {
	if err := cmp.Or(c.mayDealWith(p.From, p.To), c.canAfford(p.From, p.Pay)); err != nil {
		return err
	}
	switch {
	case p.Chassis != "":
		return c.maySell(p.To, p.From, p.Chassis)
	case c.Sides[p.From].Kind != House || c.Sides[p.To].Kind != Mercenary:
		return breach(Contracts, "only a House can hire, and only mercenaries can be hired")
	case c.Sides[p.To].Feuds.Has(p.From):
		return breach(Contracts, "a contract between you has been broken, so there will be no other")
	case p.Turns < 1 || p.Turns > LongestContract:
		return breach(Contracts, "a contract runs for 1 to %d turns", LongestContract)
	case !inRange(p.Post, c.Worlds) || !c.Friendly(p.From, p.Post):
		return breach(Contracts, "they must report to a world where you hold the spaceport")
	}
	return nil
}

// Retract withdraws an offer of this turn.
type Retract struct {
	To      SideID `json:"to"`
	Chassis string `json:"chassis,omitempty"`
}

func (o Retract) plan(c *Campaign, side SideID) (func(), error) {
	i := slices.IndexFunc(c.Proposals, Proposal{From: side, To: o.To, Chassis: o.Chassis}.sameDeal)
	if i < 0 || c.Proposals[i].Made != c.Turn {
		return nil, breach(Contracts, "only an offer of this turn can be withdrawn")
	}
	return func() { c.Proposals = slices.Delete(c.Proposals, i, i+1) }, nil
}

// Answer accepts an offer that was made last turn, or takes that back. Mercenaries can accept only one.
type Answer struct {
	From    SideID `json:"from"`
	Chassis string `json:"chassis,omitempty"`
	Yes     bool   `json:"yes"`
}

func (o Answer) plan(c *Campaign, side SideID) (func(), error) {
	i := slices.IndexFunc(c.Proposals, Proposal{From: o.From, To: side, Chassis: o.Chassis}.sameDeal)
	if i < 0 || c.Proposals[i].Made == c.Turn {
		return nil, breach(Contracts, "you have had no such offer")
	}
	return func() {
		for j := range c.Proposals {
			if other := &c.Proposals[j]; other.To == side && other.Chassis == o.Chassis {
				other.Accepted = false
			}
		}
		c.Proposals[i].Accepted = o.Yes
	}, nil
}

// signContracts opens the offers. The computer answers at once, the best first; a person has until the next turn.
func (c *Campaign) signContracts() {
	offers := c.Proposals
	c.Proposals = nil
	// Equal offers are taken in an order that no side can count on.
	first := SideID(c.Dice.Roll(3, "the order of bids").Lot(Houses))
	turn := func(p Proposal) int { return int(p.From-first+Houses) % Houses }
	slices.SortStableFunc(offers, func(a, b Proposal) int {
		return cmp.Or(cmp.Compare(b.Worth(), a.Worth()), turn(a)-turn(b))
	})
	var hired SideSet
	for _, p := range offers {
		answered := c.StaffSeesTo(p.To, ContractsDuty)
		switch {
		case c.Fallen(p.From) || c.Fallen(p.To):
		case !answered && p.Made == c.Turn:
			c.Proposals = append(c.Proposals, p)
			c.tell(setOf(p.From, p.To), NoWorld, "%s offers %s %s.", c.Name(p.From), c.Name(p.To), p.Describe())
		case !p.Accepted && (!answered || !c.tempting(&p)), p.Chassis == "" && hired.Has(p.To), c.mayPropose(&p) != nil:
			const wording = "Nothing comes of %s's offer to %s of %s."
			c.tell(setOf(p.From, p.To), NoWorld, wording, c.Name(p.From), c.Name(p.To), p.Describe())
		case p.Chassis != "":
			c.pay(p.From, p.To, p.Pay)
			c.teach(p.From, p.Chassis)
			c.announce(NoWorld, "%s pays %s %s.", c.Name(p.From), c.Name(p.To), p.Describe())
		default:
			hired |= setOf(p.To)
			c.hire(p)
		}
	}
}

// tempting reports whether the computer would accept an offer.
func (c *Campaign) tempting(p *Proposal) bool {
	if p.Chassis != "" {
		return p.Pay >= AskingPrice(p.Chassis)
	}
	return p.Worth() >= c.AskingPay(p.To, p.From)
}

func (c *Campaign) hire(p Proposal) {
	s := &c.Sides[p.To]
	old := s.Contract
	s.Contract = &p
	switch {
	case old == nil:
	case old.From == p.From:
		c.announce(NoWorld, "%s signs again with %s: %s.", s.Name, c.Name(p.From), p.Describe())
		return
	default:
		s.Reputation -= breachCost
		s.Feuds |= setOf(old.From)
		const wording = "%s breaks its contract with %s, which will never hire it again. It loses %d Reputation."
		c.announce(NoWorld, wording, s.Name, c.Name(old.From), breachCost)
	}
	c.gather(p.To, p.Post)
	c.announce(NoWorld, "%s signs with %s: %s.", s.Name, c.Name(p.From), p.Describe())
}

// gather brings all of a mercenary's units to a world, in its own transports. They cannot attack in that turn.
func (c *Campaign) gather(mercenary SideID, at WorldID) {
	c.Sides[mercenary].Moves = nil
	for i := range c.Units {
		if u := &c.Units[i]; u.Side == mercenary {
			u.World = at
			u.Travelled = c.Step < Fighting && c.Step != Planning
		}
	}
}

// sendRecruits brings what hired mercenaries have built on Terra to the rest of them.
func (c *Campaign) sendRecruits() {
	for i := range c.Units {
		u := &c.Units[i]
		s := &c.Sides[u.Side]
		if s.Contract == nil || u.World != s.Capital {
			continue
		}
		post := s.Contract.Post
		if !c.Friendly(s.Contract.From, post) {
			post = c.nearestRefuge(s.Contract.From, post)
		}
		if post != NoWorld {
			u.World = post
			u.Travelled = true
		}
	}
}

func (c *Campaign) release(mercenary SideID) {
	c.Sides[mercenary].Contract = nil
	c.gather(mercenary, c.Sides[mercenary].Capital)
}

func (c *Campaign) payMercenaries() {
	for _, id := range c.SideIDs() {
		s := &c.Sides[id]
		if s.Contract == nil {
			continue
		}
		contract := *s.Contract
		employer := c.Name(contract.From)
		if c.canAfford(contract.From, contract.Pay) != nil {
			s.Feuds |= setOf(contract.From)
			c.release(id)
			c.announce(NoWorld, "%s cannot pay %s, which goes back to Terra and will not serve it again.", employer, s.Name)
			continue
		}
		c.pay(contract.From, id, contract.Pay)
		c.tell(setOf(contract.From, id), NoWorld, "%s pays %s %s.", employer, s.Name, contract.Pay)
		contract.Turns--
		s.Contract = &contract
		if contract.Turns == 0 {
			s.Reputation++
			c.release(id)
			c.announce(NoWorld, "%s has served its contract with %s, and goes back to Terra.", s.Name, employer)
		}
	}
}
