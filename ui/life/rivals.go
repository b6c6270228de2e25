package life

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/world"
	"mechduel/rules"
	"mechduel/ui/widget"
)

// rivals lists a class's standings, beside the rival selected.
func (s *Screen) rivals(u *widget.UI, r *rect) {
	c := s.career
	class := cmp.Or(s.class, c.Class)
	standings := c.Standings(class)
	s.rival = max(0, min(s.rival, len(standings)-1))
	table := widget.Column{Weight: 1, Draw: func(r *rect) {
		u.Grid(r, widget.Across(*r, 90, int(rules.OpenClass))/3*3, u.Row(), s.classTabs(class)...)
		rowHeight := summaryRow(u, 52)
		if !u.Compact() {
			rowHeight = max(rowHeight, r.H/float64(len(standings)))
		}
		list(u, "rival", r, len(standings), rowHeight, &s.rival, func(i int, row rect) {
			u.Text(row.CutLeft(32), fmt.Sprint(standings[i].Rank), widget.Heading.In(widget.Dim))
			s.standingRow(u, row, standings[i].Name)
		})
	}}
	about := widget.Column{Weight: 1, Draw: func(r *rect) {
		p := cmp.Or(c.Person(standings[s.rival].Name), c.Person(c.Nemesis))
		body := func(r *rect) {
			s.aboutRival(u, r, p)
			heading(u, r, strings.ToUpper("How "+class.String()+" works"))
			u.Paragraph(r, career.AboutClass(class), widget.Body.In(widget.Dim))
		}
		section{caption: strings.ToUpper(p.Name), body: body, scrolls: true}.draw(u, r, r.H)
	}}
	u.Columns(r, widget.Margin, table, about)
}

func (s *Screen) classTabs(shown rules.ArenaClass) (tabs []widget.Action) {
	for class := rules.ArenaClass(1); class <= rules.OpenClass; class++ {
		tab := widget.NewAction(class.String(), "", func() { s.class, s.rival = class, 0 })
		tab.Selected = class == shown
		tabs = append(tabs, tab)
	}
	return widget.Centered(tabs)
}

func (s *Screen) standingRow(u *widget.UI, row rect, name string) {
	c := s.career
	s.face(u, &row, name)
	p := c.Person(name)
	if p == nil {
		summary(u, row, c.Warrior.Name, "you", s.backerName(), fmt.Sprintf("won %d of %d", c.Wins, c.Bouts))
		return
	}
	state := c.FeelingOf(p).String()
	if p.Hurt > 0 {
		state = joined(state, "hurt")
	}
	summary(u, row, p.Name, state, c.Design(p.Model).Name(), p.Memory.Record())
}

func (s *Screen) stableOf(p *career.Person) string {
	if p.Stable == career.OwnStable {
		return s.career.Outfit.Name
	}
	stable, _ := world.StableByKey(p.Stable)
	return cmp.Or(stable.Name, "Freelance")
}

func (s *Screen) aboutRival(u *widget.UI, r *rect, p *career.Person) {
	c := s.career
	d := c.Design(p.Model)
	stage := r.CutTop(min(260, r.W/2.4))
	halves := stage.Split(0, 2)
	DrawFace(u, halves[0].Inset(widget.Gap, widget.Gap), c, p.Name)
	s.fighterPortrait(p.Fighter).Draw(u.Canvas, halves[1])
	age := fmt.Sprint("aged ", c.AgeOf(p))
	u.Paragraph(r, joined(narrate.Capital(c.Position(p.Name)), s.stableOf(p), age), widget.Label)
	record := fmt.Sprintf("won %d and lost %d since you came", p.Wins, p.Losses)
	u.Paragraph(r, joined(fmt.Sprint("Reputation ", p.Reputation), skillsOf(p.Pilot), record), widget.Body)
	u.Paragraph(r, joined(nameAndTons(d), ratingWords(d), d.Armament()), widget.Body)
	r.CutTop(widget.Gap)
	known, _ := career.Rival(p.Name)
	if known.Name != p.Name {
		known.About = ""
	}
	u.Paragraph(r, strings.TrimSpace(known.About+" "+tacticsOf(p.Fighter)), widget.Body.In(widget.Dim))
	r.CutTop(widget.Gap)
	u.Paragraph(r, s.history(p), widget.Body.In(widget.Accent))
}

// history is what has passed between a rival and the player.
func (s *Screen) history(p *career.Person) string {
	m := p.Memory
	sentences := []string{"You have never met."}
	if m.Met() > 0 {
		sentences[0] = fmt.Sprintf("%s, and last met in %s.", narrate.Capital(m.Record()), career.DateOf(m.LastMet))
	}
	if m.Spared > 0 {
		sentences = append(sentences, "You have held your fire when they were helpless.")
	}
	if m.Savaged > 0 {
		sentences = append(sentences, "You have attacked them when they were helpless.")
	}
	if m.Mourns != "" {
		sentences = append(sentences, "You killed their stablemate, "+m.Mourns+".")
	}
	if p.Hurt > 0 {
		sentences = append(sentences, "They are hurt, and cannot fight this month.")
	}
	return strings.TrimSpace(strings.Join(append(sentences, s.career.FeelingOf(p).Summary()), " "))
}

// tacticsOf says how a fighter likes to fight.
func tacticsOf(f career.Fighter) string {
	if known, ranked := career.Rival(f.Name); ranked {
		return known.Tactics
	}
	style := f.Seat.Style
	var habits []string
	for _, leaning := range []struct {
		strength     int
		loves, shuns string
	}{
		{style.Aggression, "comes straight at you", "takes no chances"},
		{style.Heat, "runs hot", "keeps cool"},
		{style.Melee, "likes to kick", "stays out of reach"},
		{style.Ambush, "lurks in cover", "scorns cover"},
		{style.Hoarding, "waits for a sure shot", "fires at anything"},
	} {
		if leaning.strength > 0 {
			habits = append(habits, leaning.loves)
		} else if leaning.strength < 0 {
			habits = append(habits, leaning.shuns)
		}
	}
	if len(habits) == 0 {
		return "Fights by the book."
	}
	return widget.Sentence(strings.Join(habits, ", "))
}
