package campaigns

import (
	"fmt"
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/ui/inspect"
	"mechduel/ui/widget"
)

// buildDialog orders units from one factory.
type buildDialog struct {
	order  campaign.Build
	models []*campaign.Model
	chosen int
}

func (s *screen) showBuild(id campaign.FactoryID) {
	f := &s.seen.Factories[id]
	if f.Kind == campaign.Shipyard {
		s.showShips(id)
		return
	}
	s.showBuildOf(id, "")
}

// showBuildOf begins at some model, or else at the first that the side may build.
func (s *screen) showBuildOf(id campaign.FactoryID, model string) {
	f := &s.seen.Factories[id]
	d := &buildDialog{models: s.seen.Catalog(s.side, f.Kind)}
	d.order = campaign.Build{Factory: id, Job: campaign.UnitJob(""), Urgent: true}
	d.order.Job.World = f.World
	d.chosen = max(0, slices.IndexFunc(d.models, func(m *campaign.Model) bool {
		return m.Name() == model || model == "" && s.seen.Knows(s.side, m)
	}))
	s.shell.UI.Rescroll("models")
	s.form(d.describe)
}

func (s *screen) showShips(id campaign.FactoryID) {
	var actions []widget.Action
	for _, class := range []campaign.ShipClass{campaign.Leopard, campaign.Union, campaign.Overlord} {
		order := s.orderAction(class.String(), "", campaign.Build{Factory: id, Job: campaign.ShipJob(class)})
		actions = append(actions, order.WithDetail(fmt.Sprint(class.Cubicles(), " cubicles · ", class.Cost())))
	}
	s.pick("Build a DropShip", actions)
}

func (d *buildDialog) describe(v view) widget.Dialog {
	m := d.models[d.chosen]
	job := &d.order.Job
	job.Model = m.Name()
	if !m.NeedsPilot() {
		job.Skills = campaign.Recruit()
	}
	title := factoryName(v.Campaign, &v.Factories[d.order.Factory])
	dialog := widget.Dialog{Title: title, Width: 900, Body: func(r *rect) {
		v.u.Columns(r, 2*widget.Margin,
			widget.Column{Weight: 1.3, Draw: func(r *rect) { d.drawModels(v, r) }},
			widget.Column{Weight: 1, Draw: func(r *rect) { d.drawJob(v, r, m) }})
	}}
	modify := widget.NewAction("Modify it…", "M", func() { v.modify(m) })
	if !m.NeedsPilot() || m.IsArtillery {
		modify.Refusal = rules.Refusal("only 'Mechs and fighting vehicles can be modified")
	}
	dialog.Buttons = []widget.Action{modify.WithTip("Build a design of your own from this one, in the workshop.")}
	return v.orderDialog(dialog, "Order it", d.order)
}

func (d *buildDialog) drawModels(v view, r *rect) {
	const rowHeight, wideHeight, compactHeight = widget.Target + 2, 460, 184
	room := float64(wideHeight)
	if v.u.Compact() {
		room = compactHeight
	}
	v.u.List("models", v.u.Stretch(r, room), len(d.models), rowHeight, &d.chosen, func(i int, row rect) {
		m := d.models[i]
		render.Portrait{Design: m.Design, Team: v.side.Team()}.Draw(v.u.Canvas, row.CutLeft(row.H))
		row.CutLeft(widget.Gap)
		row.CutRight(v.u.Text(row, m.Cost.String(), widget.Label.Right()) + widget.Gap)
		detail, style := armament(m), widget.Small
		if !v.Knows(v.side, m) {
			detail, style = "House "+m.House+"'s own", widget.Small.In(widget.Bad)
		}
		twoLines(v.u, row, m.Name(), detail, style)
	})
}

func armament(m *campaign.Model) string {
	if m.IsArtillery {
		return "Artillery, off the board"
	}
	return m.Armament()
}

func (d *buildDialog) drawJob(v view, r *rect, m *campaign.Model) {
	job := &d.order.Job
	inspect.Figure(v.u, r, "How many", &job.Count, 1, campaign.MostCount, 1)
	if m.NeedsPilot() {
		inspect.Figure(v.u, r, "Gunnery", &job.Skills.Gunnery, campaign.EliteSkill, campaign.RecruitSkill, 1)
		inspect.Figure(v.u, r, "Piloting", &job.Skills.Piloting, campaign.EliteSkill, campaign.RecruitSkill, 1)
	}
	if m.IsDefense() {
		buttons(v.u, r, widget.NewAction("For "+v.Worlds[job.World].Name+"…", "", func() {
			v.pickWorld("Where they go", v.WorldsOf(v.side), func(at campaign.WorldID) { job.World = at })
		}))
	}
	if v.Terms.Miniatures && m.NeedsPilot() {
		v.u.Option(r, "I have its miniature", "", &job.Miniature)
	}
	v.u.Option(r, "Ahead of the queue", "", &d.order.Urgent)
	if !v.Mustering() {
		v.u.Option(r, "Again every turn", "", &job.Repeat)
	}
	r.CutTop(widget.Gap)
	card := widget.Card{Text: v.Factories[d.order.Factory].Limits()}
	if v.Mustering() {
		allowance := v.ModifiedAllowance(v.side, m.Maker)
		card.Text = fmt.Sprintf("Of your starting forces from this factory, %d may be modified.", allowance)
	}
	card.Add("The "+m.Kind.Noun(), m.Cost.String(), widget.Bright)
	if m.NeedsPilot() {
		card.Add("Training, at 5 t a point", job.Training().String(), widget.Bright)
	}
	card.Sum("For "+narrate.Count(job.Count, "unit", "units"), v.Remaining(job).String(), widget.Accent)
	card.Add("Strength of each", strength(m.Value(job.Skills)), widget.Bright)
	v.u.CardWords(r, card)
}

// modify opens the workshop, and then the order for whatever was made there.
func (s *screen) modify(m *campaign.Model) {
	back := func() { s.shell.Show(s) }
	s.Links.Workshop(m.Design, func(d *rules.Design) {
		known := s.seen.Model(d.Name())
		isKnown := known != nil && roster.Same(known.Design, d)
		// If it is refused, the workshop stays open, so that it can be mended.
		if !isKnown && !s.give(campaign.Adopt{Design: d.Blueprint}) {
			return
		}
		back()
		for _, id := range s.seen.FactoriesOf(s.side) {
			if s.seen.Factories[id].Kind == s.seen.Model(d.Name()).Maker {
				s.showBuildOf(id, d.Name())
				return
			}
		}
	}, back)
}
