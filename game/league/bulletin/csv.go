// Package bulletin makes what a league posts for others to read: a web page, and tables for a spreadsheet.
package bulletin

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"mechduel/game/league"
)

// ReplayLink gives the address of a decided fixture's replay, or nothing if it has none that a reader could open.
type ReplayLink func(league.Duel) string

// asText keeps a spreadsheet from taking a cell for a formula. That goes for each part after a semicolon too, since a
// spreadsheet may be set to split at those.
func asText(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		bare := strings.TrimLeft(part, ` "`)
		if bare != "" && strings.ContainsRune("=+-@\t\r", rune(bare[0])) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func numbers(values ...int) (cells []string) {
	for _, value := range values {
		cells = append(cells, strconv.Itoa(value))
	}
	return cells
}

// writeCSV begins with a byte order mark, without which Excel misreads any name that is not plain ASCII.
func writeCSV(rows [][]string) []byte {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer cannot fail
	return out.Bytes()
}

// StandingsCSV has a row for each member, the leader first.
func StandingsCSV(l league.League) []byte {
	rows := [][]string{{
		"Place", "Name", "Mech", "Tons", "Played", "Won", "Drawn", "Lost", "Byes", "Points", "Opposition", "Margin",
		"Rating", "Reputation", "Standing", "Withdrawn",
	}}
	for _, s := range l.Table().Standings {
		withdrawn := "no"
		if s.Withdrawn {
			withdrawn = "yes"
		}
		row := []string{strconv.Itoa(s.Place), asText(s.Name), asText(s.Design.Name())}
		row = append(row, numbers(s.Design.Tons, s.Played, s.Wins, s.Draws, s.Losses, s.Byes)...)
		row = append(row, numbers(s.Points, s.Opposition, s.Margin, s.Rating, int(s.Reputation))...)
		rows = append(rows, append(row, s.Reputation.Standing(), withdrawn))
	}
	return writeCSV(rows)
}

// FixturesCSV has a row for each fixture, decided or not.
func FixturesCSV(l league.League, replay ReplayLink) []byte {
	rows := [][]string{{"Round", "Red", "Red Mech", "Blue", "Blue Mech", "Winner", "Result", "Replay"}}
	for id, f := range l.Fixtures {
		billing := l.Billing(league.FixtureID(id))
		red, blue := billing.Corners[league.Red], billing.Corners[league.Blue]
		winner, _ := l.Member(f.Winner())
		row := []string{strconv.Itoa(f.Round)}
		for _, text := range []string{
			red.Member.Name, red.Mech, blue.Member.Name, blue.Mech, winner.Name, billing.Status, replayOf(f, replay),
		} {
			row = append(row, asText(text))
		}
		rows = append(rows, row)
	}
	return writeCSV(rows)
}

// replayOf gives no link to a duel that goes on.
func replayOf(f league.Fixture, replay ReplayLink) string {
	if f.Result == nil || f.Duel == (league.Duel{}) {
		return ""
	}
	return replay(f.Duel)
}
