package campaigns

import (
	"fmt"

	"mechduel/game/campaign"
	"mechduel/game/narrate"
	"mechduel/render/canvas"
	"mechduel/ui/widget"
)

func (v view) drawFactories(r *rect) {
	if v.Mustering() {
		note(v.u, r, "Your staff has chosen these starting forces. Change what you like, or muster them as they are. "+
			"Resources that are not spent are stockpiled.")
	}
	v.drawStaff(r, campaign.ProductionDuty, v.mayOrder())
	for _, id := range v.FactoriesOf(v.side) {
		panel(v.u, r, func(r *rect) { v.drawFactory(r, id) })
	}
	if v.own().Kind == campaign.Mercenary {
		return
	}
	cities := v.WorldsWhere(func(at campaign.WorldID) bool { return v.Worlds[at].Holds(v.side, campaign.FactoryCity) })
	change := widget.NewAction("Change…", "", func() {
		v.pickWorld("The depot", cities, func(at campaign.WorldID) { v.give(campaign.SetDepot{World: at}) })
	})
	line(v.u, r, "Depot: "+v.Worlds[v.own().Depot].Name, "Spare resources go there", change.Unless(v.mayOrder()))
}

func factoryName(c *campaign.Campaign, f *campaign.Factory) string {
	return narrate.Capital(f.Kind.String()) + "s, " + c.Worlds[f.World].Name
}

func (v view) drawFactory(r *rect, id campaign.FactoryID) {
	f := &v.Factories[id]
	var used campaign.Tons
	for _, p := range v.production[id] {
		used += p.Tons
	}
	name := factoryName(v.Campaign, f)
	detail := fmt.Sprintf("Works %s of %s", used, v.Room(f))
	if !v.Working(f) {
		detail = "Just captured, and idle"
	}
	if !v.u.Compact() {
		detail += fmt.Sprint(" · ", v.Stockpile(f), " in stock")
	}
	build := widget.NewAction("Build…", "", func() { v.showBuild(id) }).Named("Build at " + name)
	more := widget.NewAction("More…", "", func() { v.showFactoryMenu(id) }).Named("More at " + name)
	line(v.u, r, name, detail, build.Unless(v.mayOrder()), more.Unless(v.mayOrder()))
	bar := r.CutTop(widget.Gap).Inset(0, 1)
	v.u.Fill(bar, 2, widget.Lit)
	bar.W *= float64(used / max(1, v.Room(f)))
	v.u.Fill(bar, 2, widget.Accent)
	for place := range f.Queue {
		v.drawJob(r, id, place)
	}
}

func (v view) drawJob(r *rect, id campaign.FactoryID, place int) {
	job := v.Factories[id].Queue[place]
	var progress campaign.Progress
	// The forecast is a moment ahead of the frame, just after an order.
	if forecast := v.production[id]; place < len(forecast) {
		progress = forecast[place]
	}
	title := v.describeJob(&job)
	outlook, color := v.outlook(&job, progress)
	row := r.CutTop(v.u.AtLeastTarget(widget.Row - widget.Gap))
	name := fmt.Sprint("job ", id, " ", place)
	control := widget.Control{Name: name, Role: widget.ButtonRole, Label: title, Detail: outlook}
	touch := v.u.HitAs(control, row, v.mayOrder())
	if touch.Hovered {
		v.u.Fill(row.Inset(-widget.Gap, 0), widget.Corner, widget.Raised)
	}
	v.u.FocusRing(row, touch, widget.Bright)
	if v.u.Compact() {
		twoLines(v.u, row, title, outlook, widget.Small.In(color))
	} else {
		row.CutRight(v.u.Text(row, outlook, widget.Small.In(color).Right()) + widget.Gap)
		v.u.Text(row, title, widget.Body)
	}
	if touch.Used {
		hasten := v.orderAction("Do this first", "", campaign.Hasten{Factory: id, Place: place})
		cancel := v.orderAction("Cancel it", widget.Delete, campaign.Cancel{Factory: id, Place: place})
		v.pick(title, []widget.Action{hasten.WithDetail("To the head of the queue"), cancel.WithDetail(refund(&job))})
	}
}

func refund(j *campaign.Job) string {
	switch {
	case j.Product.IsProject() && j.Made > 0:
		return fmt.Sprint("The ", j.Tons*campaign.Tons(j.Made), " spent on it is lost")
	case j.Done > 0:
		return fmt.Sprint("The ", j.Done, " spent on it goes back to the stockpile")
	}
	return "Nothing has been spent on it"
}

func (v view) describeJob(j *campaign.Job) string {
	title := v.Title(j)
	if left := j.Count - j.Made; left > 1 && !j.Product.IsProject() {
		title = fmt.Sprint(left, " × ", title)
	}
	if j.Product == campaign.NewUnit && j.Skills != campaign.Recruit() {
		title += fmt.Sprint(", pilot ", j.Skills)
	}
	if j.Repeat {
		title += ", every turn"
	}
	return title
}

// outlook says what this turn will do for a job.
func (v view) outlook(j *campaign.Job, p campaign.Progress) (string, canvas.Color) {
	switch {
	case j.Product.IsProject() && p.Held == "":
		return fmt.Sprintf("%s · turn %d of %d", p.Tons, j.Made+1, j.Count), widget.Good
	case p.Held == "":
		return fmt.Sprint(p.Tons, " · done this turn"), widget.Good
	case p.Tons == 0:
		return "Waits: " + p.Held, widget.Dim
	}
	return fmt.Sprintf("%s now, %s to go: %s", p.Tons, v.Remaining(j)-p.Tons, p.Held), widget.Accent
}
