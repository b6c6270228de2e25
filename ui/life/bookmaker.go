package life

import (
	"fmt"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// bookmaker lists the month's other bouts, beside the one selected and the bets on it.
func (s *Screen) bookmaker(u *widget.UI, r *rect) {
	c := s.career
	var board []int // indexes into the card
	for i := range c.Now.Card {
		if c.TakesBets(&c.Now.Card[i]) {
			board = append(board, i)
		}
	}
	if len(board) == 0 {
		body := func(r *rect) { u.Paragraph(r, "There is nothing on the board.", widget.Body) }
		section{caption: "THE BOOKMAKER", body: body}.draw(u, r, r.H)
		return
	}
	s.fixture = max(0, min(s.fixture, len(board)-1))
	card := section{caption: "THIS MONTH'S CARD", body: func(r *rect) {
		rowHeight := summaryRow(u, 0)
		rows := *r
		if !u.Compact() {
			rowHeight = 80
			rows.H = min(r.H, float64(len(board))*rowHeight)
		}
		list(u, "fixture", &rows, len(board), rowHeight, &s.fixture, func(i int, row rect) {
			s.fixtureRow(u, row, &c.Now.Card[board[i]])
		})
		r.CutTop(rows.Y - r.Y)
		if !u.Compact() {
			s.houseRules(u, r)
		}
	}}
	u.Columns(r, widget.Margin,
		widget.Column{Weight: 1, Draw: func(r *rect) { card.draw(u, r, r.H) }},
		widget.Column{Weight: 1, Draw: func(r *rect) { s.fixtureSection(u, board[s.fixture]).draw(u, r, r.H) }},
	)
	if u.Compact() {
		s.houseRules(u, r)
	}
}

func (s *Screen) houseRules(u *widget.UI, r *rect) {
	heading(u, r, "HOUSE RULES")
	const wording = "Dice decide these bouts as the month ends. The odds go by 'Mechs and skills, but now and then " +
		"a fighter is hiding an injury, and your Intuition may hear of it. The limit is %s a bout, and the house keeps " +
		"a tenth of any winnings. To bet on yourself, pick an offer under This month."
	u.Paragraph(r, fmt.Sprintf(wording, s.career.BetLimit()), widget.Body.In(widget.Dim))
	r.CutTop(widget.Gap)
}

func (s *Screen) fixtureRow(u *widget.UI, r rect, f *career.Fixture) {
	if !u.Compact() {
		s.face(u, &r, f.Names[0])
		s.face(u, &r, f.Names[1])
	}
	bet := ""
	if f.Stake > 0 {
		bet = f.Stake.String() + " on " + career.Surname(f.Names[f.Backed])
	}
	tip := ""
	if f.Tipped {
		tip = "you have a tip"
	}

	odds := fmt.Sprintf("%d%% to %d%%", f.ChanceOf(career.HolderCorner), f.ChanceOf(career.ChallengerCorner))
	summary(u, r, fixtureTitle(f), bet, joined(f.Class.String(), odds), tip)
}

func fixtureTitle(f *career.Fixture) string {
	return career.Surname(f.Names[0]) + " v " + career.Surname(f.Names[1])
}

func (s *Screen) fixtureSection(u *widget.UI, index int) section {
	c := s.career
	f := &c.Now.Card[index]
	corner := func(corner career.Corner) widget.Column {
		p := c.Person(f.Names[corner])
		bet := func(stake rules.CBills) error { return c.Bet(index, corner, stake) }
		ask := s.askStake("Bet on "+p.Name, f.ChanceOf(corner), f.Stake, bet)
		label := fmt.Sprintf("Back at %d%%…", f.ChanceOf(corner))
		back := s.step(label, []widget.Key{"A", "B"}[corner], c.CanBet(index, 0), ask)
		back.Selected = f.Stake > 0 && f.Backed == corner
		return widget.Column{Weight: 1, Draw: func(r *rect) {
			if !u.Compact() {
				portrait := s.fighterPortrait(p.Fighter)
				portrait.FacesLeft = corner == career.ChallengerCorner
				portrait.Draw(u.Canvas, r.CutTop(r.W))
			}
			top := r.CutTop(56)
			s.face(u, &top, p.Name)
			summary(u, top, p.Name, "", narrate.Capital(c.Position(p.Name)), "")
			r.CutTop(widget.Gap)
			u.Grid(r, 1, u.Row(), back.Named(fmt.Sprint("back ", corner+1)))
			d := c.Design(p.Model)
			u.Paragraph(r, joined(nameAndTons(d), ratingWords(d)), widget.Body)
			u.Paragraph(r, joined(skillsOf(p.Pilot), p.Seat.Level.String()), widget.Body)
			u.Paragraph(r, tacticsOf(p.Fighter), widget.Small)
		}}
	}
	return section{caption: strings.ToUpper(f.Class.String()), scrolls: true, body: func(r *rect) {
		if f.Tipped {
			u.Paragraph(r, f.Tip(), widget.Body.In(widget.Good))
		}
		u.Columns(r, widget.Margin, corner(career.HolderCorner), corner(career.ChallengerCorner))
	}}
}
