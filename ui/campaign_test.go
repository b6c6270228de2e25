package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"mechduel/game"
	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func (p *player) war() *campaign.Campaign { return p.campaigns.Campaign() }

// settle waits for the computer to finish with the turn.
func (p *player) settle() {
	for p.Tick(); p.shows("One moment"); runtime.Gosched() {
		p.Tick()
	}
	p.Tick()
}

func (p *player) reach(names ...string) {
	p.Helper()
	for _, name := range names {
		p.scrollTo(name)
		p.click(name)
	}
}

func (p *player) visit(world string) {
	p.Helper()
	p.press("3")
	p.reach("Worlds…", world)
}

// border is a House campaign at its first turn, where the first seats are as given and the rest are idle people's.
// Nobody has any starting forces but the free ones.
func border(t *testing.T, seats ...campaign.Seat) *campaign.Campaign {
	terms := campaign.UsualTerms(false)
	terms.Buildup = 1
	c, err := campaign.New(terms, append(seats, make([]campaign.Seat, campaign.Houses+1-len(seats))...), 4)
	if err != nil {
		t.Fatal(err)
	}
	for _, side := range c.SideIDs() {
		_ = c.Give(side, campaign.Seal{})
	}
	if err := staff.Advance(c, func() {}); err != nil {
		t.Fatal(err)
	}
	return c
}

func worldNamed(c *campaign.Campaign, name string) campaign.WorldID {
	return campaign.WorldID(slices.IndexFunc(c.Worlds, func(w campaign.World) bool { return w.Name == name }))
}

func station(t *testing.T, c *campaign.Campaign, side campaign.SideID, world string, models ...string) {
	for _, model := range models {
		if err := c.Correct(campaign.AddUnit{Side: side, World: worldNamed(c, world), Model: model}); err != nil {
			t.Fatal(err)
		}
	}
}

// skirmishes has Kurita ready to invade from Iljima and to raid from Caldrea, and the other Houses' orders sealed.
func skirmishes(t *testing.T) *campaign.Campaign {
	c := border(t, campaign.AtScreen)
	station(t, c, 0, "Iljima", "Atlas AS7-D", "Warhammer WHM-6R", "Griffin GRF-1N")
	station(t, c, 0, "Caldrea", "Atlas AS7-D", "Wasp WSP-1A")
	station(t, c, 1, "Zwenkau", "Commando COM-2D")
	station(t, c, 1, "Carstairs", "Stalker STK-3F")
	// A Zeus with no legs cannot fight, and is there for the taking.
	station(t, c, 1, "Zwenkau", "Zeus ZEU-6S")
	zeus := c.Units[len(c.Units)-1]
	legless := new(c.Sheet(&zeus)).Condition()
	legless.Structure[rules.LL], legless.Structure[rules.RL] = 0, 0
	_ = c.Correct(campaign.SetUnit{Unit: zeus.ID, Side: 1, World: zeus.World, Skills: zeus.Skills(), Condition: &legless})
	for range 2 {
		_ = c.Correct(campaign.AddShip{Side: 0, World: worldNamed(c, "Caldrea"), Class: campaign.Union})
	}
	for _, side := range c.SideIDs()[1:] {
		_ = c.Give(side, campaign.Seal{})
	}
	c.Dice.Give(1, 1, 1, 3) // the order of bids, and then a raid that goes as planned
	return c
}

func (p *player) openCampaign(c *campaign.Campaign) {
	p.Helper()
	if _, err := p.files.Library.AddCampaign(c); err != nil {
		p.Fatal(err)
	}
	p.click("Campaign", "Open")
	p.settle()
}

func TestACampaignIsBuiltRaidedInvadedFoughtSalvagedAndResumed(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.openCampaign(skirmishes(t))
	p.press("1")
	p.reach("Build at Assault 'Mechs, Luthien", "Order it")
	p.mustShow("Atlas AS7-D", "100 t · done this turn")

	p.visit("Sian")
	p.click("Invade…")
	p.mustShow("a jump outside your own spaceports reaches 48 (rule: Jump range)")
	p.visit("Carstairs")
	p.click("Raid…")
	p.mustShow("Raid Carstairs from Caldrea", "12 t They can carry", "25% Caught, by the tables")
	p.click("Give the order")
	p.visit("Zwenkau")
	p.click("Invade…")
	p.mustShow("Invade Zwenkau from Iljima", "Odds of beating that")
	p.click("Give the order", "Undo")
	if moves := p.war().Sides[0].Moves; len(moves) != 1 {
		t.Fatalf("after an undo there are %d moves", len(moves))
	}
	p.click("Invade…", "Give the order", "End the turn")
	p.settle()

	p.mustShow("Battle for Zwenkau's spaceport", "Raid on Carstairs's resource center")
	p.click("Miniatures for Carstairs", "Record it")
	p.mustShow("Choose who won")
	p.click("state of Wasp", "Kurita won", "Record it")
	p.settle()
	p.mustShow("The result was entered by hand", "bring 12 t home")

	p.click("Fight for Zwenkau")
	p.wait()
	p.press(widget.Space)
	p.wait()
	commands := len(p.fights.Screen().Duel().Commands())
	p = p.restart()
	p.click("Campaign", "Open")
	p.settle()
	p.click("Fight for Zwenkau")
	if got := len(p.fights.Screen().Duel().Commands()); got != commands || got == 0 {
		t.Fatalf("the battle resumes at command %d, and was left at %d", got, commands)
	}
	p.wait()
	p.press(widget.Escape)
	p.click("Back to the campaign", "Leave these battles to the computer")
	p.settle()

	p.mustShow("You have captured these")
	prize := p.war().Prizes(0)[0]
	p.click(fmt.Sprint("study ", prize), "Confirm the salvage")
	p.settle()
	p.mustShow("Turn 2 of 20", "Kurita 13 1,895 t")

	p = p.restart()
	p.click("Campaign", "Open")
	p.settle()
	p.press("1")
	p.mustShow("Turn 2 of 20", "Study of the Zeus")
	if built := p.war().Garrison(0, worldNamed(p.war(), "Luthien")); p.war().Unit(built[0]).Model != "Atlas AS7-D" {
		t.Error("the Atlas was not built")
	}
	p.click("End the turn")
	p.settle()
	if c := p.war(); c.Turn == 2 && c.Step == campaign.Planning {
		t.Error("the campaign has not gone on")
	}
}

func TestConcedingACampaignsBattleBringsItsUnitsHome(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.openCampaign(skirmishes(t))
	p.visit("Zwenkau")
	p.click("Invade…", "Give the order", "End the turn")
	p.settle()
	p.click("Fight for Zwenkau")
	p.wait()
	p.press(widget.Escape)
	p.click("Kurita concedes")
	p.wait()
	if p.state().Rules() != game.CampaignBattle() {
		t.Error("it is not fought by the campaign's rules")
	}
	p.click("Back to the campaign")
	p.settle()
	p.mustShow("Steiner beats Kurita at Zwenkau's spaceport", "with 3 units")
}

func TestTheQuickStartNeedsOneClick(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.click("Campaign", "Quick start")
	p.settle()
	p.mustShow("Red Ledger", "Turn 1 of 10", "Pick a world on the map, and invade it")
	p.click("Staff, do this")
	p.mustShow("Invade ")
}

func TestACurtainFallsBetweenTwoPlayers(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	c := border(t, campaign.AtScreen, campaign.AtScreen)
	station(t, c, 0, "Iljima", "Atlas AS7-D")
	p.openCampaign(c)
	p.mustShow("Pass the screen to Kurita")
	p.click("Lift the curtain")
	p.visit("Zwenkau")
	p.click("Invade…", "Give the order", "End the turn")
	p.mustShow("Pass the screen to Steiner")
	p.click("Lift the curtain")
	p.visit("Iljima")
	if p.shows("Invade Zwenkau") || p.shows("Kurita's forces") || p.live("Undo") {
		t.Errorf("Steiner sees Kurita's secrets: %q", p.shell.UI.Texts())
	}
	p.click("End the turn")
	p.settle()
	p.mustShow("Battle for Zwenkau's spaceport", "Kurita: break off", "Steiner: give it up")
}

func (p *player) onlyExport(extension string) File {
	p.Helper()
	names, _ := filepath.Glob(filepath.Join(string(p.store), "exports", "*"+extension))
	if len(names) != 1 {
		p.Fatalf("the exports are %v", names)
	}
	return OnDisk(names[0])
}

func TestOrdersGoToTheJudgeAsAFile(t *testing.T) {
	t.Parallel()
	judge, away := newPlayer(t), newPlayer(t)
	judge.openCampaign(border(t, campaign.ByFile))
	judge.click("Briefing for Kurita")
	away.Open(judge.onlyExport(campaign.Extension))
	away.waitFor("Seal and save your orders")
	away.press("1")
	away.reach("Build at Assault 'Mechs, Luthien", "Order it", "Seal and save your orders")
	orders := away.onlyExport(campaign.OrdersExtension)

	away.Open(orders)
	away.waitFor("send them to its judge")
	judge.Open(orders)
	judge.waitFor("Turn 2 of 20")
	if got := judge.war().CensusOf(0).Tons; got != 400+13*25+100 {
		t.Errorf("Kurita has %v, and should have its Guard, its defenses and an Atlas", got)
	}
}

func TestTheJudgeCorrectsAndTheLogSaysSo(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.openCampaign(skirmishes(t))
	p.click("Menu", "Judge…")
	p.visit("Zwenkau")
	p.mustShow("Steiner's forces")
	p.click("Sites…", "site 1", "Marik", "Correct it", "Stop judging", "Report")
	p.mustShow("The judge looks at every side's forces and orders.", "The judge gives Zwenkau's spaceport to Marik.")
}

func TestAModifiedUnitComesFromTheWorkshop(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.openCampaign(skirmishes(t))
	p.press("1")
	p.reach("Build at Assault 'Mechs, Luthien", "Modify it…")
	p.click("CHOOSE IT", "Order it")
	p.mustShow("10 t now, 90 t to go: modified units get a tenth of the capacity")
}

func TestADamagedCampaignComesBackFromItsCopy(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.openCampaign(skirmishes(t))
	p.click("Every turn")
	p.Close()
	name := filepath.Join(string(p.store), "campaigns", "The Succession War"+campaign.Extension)
	if err := os.WriteFile(name, []byte(`{"kind":`), 0o644); err != nil {
		t.Fatal(err)
	}
	p = playerIn(t, p.store)
	p.click("Campaign", "Open")
	p.mustShow("That file was damaged", "Turn 1 of 20")
}

func TestTheCampaignSuitsFingers(t *testing.T) {
	for _, size := range phoneSizes[:2] {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			p := playerOnAPhone(t, size)
			p.walkByFinger("Campaign", "New campaign", "seat of Liao", "Companies", "Cancel")
			if _, err := p.files.Library.AddCampaign(skirmishes(t)); err != nil {
				t.Fatal(err)
			}
			p.walkByFinger("Back", "Campaign", "Open", "Build", "Build at Assault 'Mechs, Luthien", "Order it",
				"More at Assault 'Mechs, Luthien", "Found a factory…", "Cancel", "Hire", "Bid for Tidewatch", "Seal the bid",
				"Forces", "Units on Iljima", fmt.Sprint("unit ", strongestOn(t, "Iljima")),
				"Close", "Close", "Report", "Move", "Worlds…", "Zwenkau", "Invade…", "Give the order", "End the turn")
			p.settle()
			p.walkByFinger("Miniatures for Zwenkau", "state of Commando", "sheet of Atlas", "Done", "Kurita won", "Record it")
			p.settle()
			p.walkByFinger("Salvage", "Menu", "Judge…", "Correct Kurita", "Stores and books…", "Cancel", "Stop judging")
		})
	}
}

func strongestOn(t *testing.T, world string) campaign.UnitID {
	c := skirmishes(t)
	return c.Garrison(0, worldNamed(c, world))[0]
}

func TestAFallenPlayerCanWatchOn(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	c := border(t, campaign.AtScreen)
	luthien := worldNamed(c, "Luthien")
	_ = c.Correct(campaign.SetSite{World: luthien, Site: len(c.Worlds[luthien].Sites) - 1, Holder: 1})
	p.openCampaign(c)
	p.click("Build", "Hire", "Forces", "Next turn")
	p.settle()
	p.mustShow("Your capital has fallen", "Turn 2 of 20")
}

func TestAPersonsMercenariesAnswerABid(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	const mercenaries = campaign.Houses
	c := border(t)
	c.Sides[mercenaries].Seat = campaign.AtScreen
	p.openCampaign(c)
	p.click("Build", "Forces", "End the turn")
	p.settle()
	offer := p.war().Proposals[0]
	p.click("Hire", "Accept "+c.Name(offer.From), "End the turn")
	p.settle()
	if employer := p.war().Banner(mercenaries); employer != offer.From {
		t.Errorf("they serve %s", c.Name(employer))
	}
}

func TestAFinishedCampaignCanGoOn(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	c := border(t, campaign.AtScreen)
	c.Terms.Turns = 1
	p.openCampaign(c)
	p.click("End the turn")
	p.settle()
	p.mustShow("Won by ", "PRODUCTION, BY TURN")
	p.click("Play five more turns")
	p.mustShow("Turn 2 of 6")
}
