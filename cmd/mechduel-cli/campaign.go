package main

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"mechduel/game/campaign"
	"mechduel/game/campaign/staff"
	"mechduel/game/store"
)

type campaignJSON struct {
	Turns     int                `json:"turns"`
	Battles   int                `json:"battles"`
	Raids     int                `json:"raids"`
	Conquests int                `json:"conquests"`
	Winner    string             `json:"winner"`
	Sides     []campaignSideJSON `json:"sides"`
}

type campaignSideJSON struct {
	Name   string `json:"name"`
	Worlds int    `json:"worlds"`
	// Tons is what it has under arms.
	Tons       campaign.Tons `json:"tons"`
	Production campaign.Tons `json:"production"`
}

func playCampaign(flags *pflag.FlagSet) action {
	turns := flags.Int("turns", 10, "how many turns to play")
	seed := flags.Int64("seed", 1, "the same seed gives the same campaign")
	short := flags.Bool("short", false, "play the short campaign between mercenaries")
	save := flags.String("save", "", "write the campaign to this `FILE`, for the game to open")
	return func(s *invocation, _ []string) error {
		terms := campaign.UsualTerms(*short)
		terms.Turns = *turns
		c, err := staff.Begin(terms, campaign.UsualSeats(*short), uint64(*seed))
		if err != nil {
			return usageError{err}
		}
		for err == nil && !c.Over() {
			err = staff.PlayTurn(c)
		}
		if err == nil && *save != "" {
			err = store.WriteFile(*save, func(w io.Writer) error { return writeCampaign(w, c) })
		}
		if err != nil {
			return err
		}
		report := reportOf(c)
		return answer(s, report, campaignText(c, report))
	}
}

func writeCampaign(w io.Writer, c *campaign.Campaign) error {
	data, err := c.Write()
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func reportOf(c *campaign.Campaign) campaignJSON {
	report := campaignJSON{
		Turns:     c.Turn - 1,
		Battles:   c.Tally.Battles,
		Raids:     c.Tally.Raids,
		Conquests: c.Tally.Conquests,
		Winner:    c.Name(c.Winner),
	}
	for _, id := range c.SideIDs() {
		side := campaignSideJSON{Name: c.Name(id), Worlds: len(c.WorldsOf(id)), Tons: c.CensusOf(id).Tons}
		side.Production = c.Output(id)
		report.Sides = append(report.Sides, side)
	}
	return report
}

// campaignText is the news that every side heard, and then how they stand.
func campaignText(c *campaign.Campaign, report campaignJSON) (text string) {
	turn := 0
	for _, e := range c.Log {
		if e.For != 0 {
			continue
		}
		if e.Turn > turn {
			turn = e.Turn
			text += fmt.Sprintln("Turn", turn)
		}
		text += "  " + e.Text + "\n"
	}
	text += "\nSide\tWorlds\tProduction\tUnder arms\n"
	for _, side := range report.Sides {
		text += fmt.Sprintf("%s\t%d\t%s\t%s\n", side.Name, side.Worlds, side.Production, side.Tons)
	}
	return text + fmt.Sprintf("\nBattles: %d. Raids: %d. Conquests: %d.\n", report.Battles, report.Raids, report.Conquests)
}
