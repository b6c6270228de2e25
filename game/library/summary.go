package library

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/career"
	"mechduel/game/narrate"
	"mechduel/game/scenario"
	"mechduel/game/shelf"
	"mechduel/game/store"
)

// summarize opens a file to see what it holds. It reports whether it could.
func (l *Library) summarize(e store.Entry) (found indexed, sound bool) {
	found.Modified = e.Modified
	var err error
	switch path.Dir(e.Name) {
	case careersFolder:
		found.Summary, found.Bout, err = l.summarizeCareer(e.Name)
	case leaguesFolder:
		found.Summary, err = l.summarizeLeague(e.Name)
	case campaignsFolder:
		found.Summary, err = l.summarizeCampaign(e.Name)
	case scenariosFolder:
		found.Summary, err = l.summarizeScenario(e.Name)
	default:
		found.Summary, err = l.summarizeDuel(e.Name)
	}
	if err != nil {
		found.Summary = Summary{Title: titleOfFile(e.Name), Detail: "Cannot be read: " + refusalOf("", err).Cause}
	}
	return found, err == nil
}

// nameChecksum matches what store.SafeName adds to a name that it has altered, and any copy number after that.
var nameChecksum = regexp.MustCompile(`_[0-9a-f]{4}( \(\d+\))?$`)

// titleOfFile is as much of a user's text as its file's name has kept.
func titleOfFile(name string) string {
	title := strings.TrimSuffix(path.Base(name), path.Ext(name))
	if !nameChecksum.MatchString(title) {
		return title
	}
	title = strings.ReplaceAll(nameChecksum.ReplaceAllString(title, "$1"), "_", " ")
	return cmp.Or(strings.Join(strings.Fields(title), " "), "Unnamed")
}

func (l *Library) summarizeDuel(name string) (Summary, error) {
	d, err := l.load(name)
	if err != nil {
		return Summary{}, err
	}
	if d.Label.Title == "" && path.Dir(name) == savesFolder && name != shelf.Autosave {
		d.Label.Title = titleOfFile(name)
	}
	return duelSummary(d), nil
}

// duelSummary says who fought, where, when and how it ended.
func duelSummary(d *game.Duel) Summary {
	s := d.State()
	outcome := fmt.Sprint("Unfinished, at turn ", max(1, s.Turn))
	if r := s.Result; r != nil {
		outcome = fmt.Sprintf("%s in turn %d (%s)", narrate.Verdict(s.Setup(), *r), max(1, s.Turn), r.Reason)
	}
	title := sides(s.Setup(), func(e game.Entrant) string { return e.Name + " (" + e.Mech.Design.Chassis + ")" })
	details := []string{d.Label.Occasion, s.Setup().Sheet.Name, outcome}
	if d.Label.Title != "" {
		title = d.Label.Title
		details = slices.Insert(details, 0, whoFights(s.Setup()))
	}
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	return Summary{Title: title, Detail: strings.Join(details, " · "), When: d.Label.Played}
}

func whoFights(setup *game.Setup) string {
	return sides(setup, func(e game.Entrant) string { return e.Name })
}

// sides names each entrant, team against team.
func sides(setup *game.Setup, name func(game.Entrant) string) string {
	var teams []string
	for _, team := range setup.Teams() {
		var names []string
		for _, e := range setup.Entrants {
			if e.Team == team {
				names = append(names, name(e))
			}
		}
		teams = append(teams, strings.Join(names, ", "))
	}
	return strings.Join(teams, " v ")
}

func (l *Library) summarizeCareer(name string) (summary Summary, bout *Summary, err error) {
	text, err := store.ReadText(l.files, name, career.Limit)
	if err != nil {
		return summary, nil, err
	}
	c, err := career.Read(text, l.designs)
	if err != nil {
		return summary, nil, err
	}
	summary.Title = c.Warrior.Name
	record := fmt.Sprintf("won %d of %d", c.Wins, c.Bouts)
	summary.Detail = fmt.Sprintf("%s · Reputation %d · %s · %s C-bills", c.Date(), c.Reputation, record, c.CBills)
	if rank, ranked := c.Rank(); ranked {
		summary.Detail += fmt.Sprint(" · ranked ", rank)
	}
	if c.Over() {
		summary.Detail += " · " + c.Ended.Phrase()
	}
	if c.Bout != nil {
		c.Bout.Label.Occasion = occasionIn(c.Month)
		bout = new(duelSummary(c.Bout))
	}
	return summary, bout, nil
}

func occasionIn(month int) string { return "Career, " + career.DateOf(month) }

func (l *Library) summarizeScenario(name string) (Summary, error) {
	s, err := scenario.Load(l.files, name, l.designs)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Title: s.Sheet.Name, Detail: fmt.Sprintf("%d by %d", s.Sheet.Width, s.Sheet.Height)}
	if len(s.Entrants) > 0 {
		summary.Detail += " · " + narrate.Count(len(s.Entrants), "'Mech", "'Mechs")
	}
	if scenario.Unsaved(name) {
		summary.Detail += " · not yet saved"
	}
	return summary, nil
}
