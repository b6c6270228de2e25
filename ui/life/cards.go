package life

import (
	"fmt"
	"strings"

	"mechduel/game/career"
	"mechduel/game/force"
	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/widget"
)

func billCard(title string, bill force.Bill) widget.Card {
	card := widget.Card{Title: title}
	for _, line := range bill {
		card.Add(line.What, line.Price.String(), canvas.Color{})
	}
	card.Sum("In all", bill.Total().String(), widget.Accent)
	return card
}

func (s *Screen) billsCard() widget.Card { return billCard("Next month's bills", s.career.Bills()) }

// sumCard lays out some named numbers, and their total.
func sumCard(title, total string, parts rules.Modifiers) widget.Card {
	card := widget.Card{Title: title}
	for _, part := range parts {
		card.Add(narrate.Capital(part.Name), fmt.Sprintf("%+d", part.Value), canvas.Color{})
	}
	card.Sum(total, fmt.Sprint(parts.Total()), widget.Accent)
	return card
}

// FameCard is a career's score in the hall of fame.
func FameCard(c *career.Career) widget.Card { return sumCard("For the hall of fame", "Fame", c.Fame()) }

// QuoteSummary is a refit's price and time.
func QuoteSummary(q career.Quote) string {
	return fmt.Sprintf("%s C-bills, %s", q.Bill.Total(), narrate.Count(q.Days, "day", "days"))
}

// QuoteCard is all that a refit takes.
func QuoteCard(q career.Quote) widget.Card {
	card := billCard("The refit", q.Bill)
	var lines []string
	if len(q.Used) > 0 {
		lines = append(lines, "From your stores: "+partsList(q.Used)+".")
	}
	if len(q.Freed) > 0 {
		lines = append(lines, "To your stores: "+partsList(q.Freed)+".")
	}
	card.Text = strings.Join(append(lines, readyInTime), "\n")
	return card
}

var readyInTime = fmt.Sprintf("A month has 30 days of work, and its bout is on day %d.", career.FightNight)

func partsList(parts []force.Part) string {
	var words []string
	for _, part := range parts {
		words = append(words, part.String())
	}
	return strings.Join(words, ", ")
}

func takingsCard(report *career.Report) widget.Card {
	card := widget.Card{Title: "The purse of " + report.Offer.Purse.String()}
	for _, line := range report.Takings {
		card.Add(line.What, line.Price.Signed(), canvas.Color{})
	}
	color := widget.Accent
	if report.Takings.Total() < 0 {
		color = widget.Bad
	}
	card.Sum("The night brings you", report.Takings.Total().String(), color)
	return card
}
