package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"mechduel/game/roster"
	"mechduel/render"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/rules/livery"
	"mechduel/ui/files"
	"mechduel/ui/paintshop"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// vehicleScreen is the workshop with a vehicle on the bench.
type vehicleScreen struct {
	shell *shell.Shell
	files *files.Manager
	links Links

	draft        construct.VehicleDraft
	undone, done []construct.VehicleDraft
	// design and figures follow from the draft.
	design  *rules.Design
	figures construct.Appraisal
	// saved is the design as it was last saved or opened, which the next save may replace.
	saved *rules.Design
	paint livery.Livery
	// listed is the catalog's row that is lit, and into the location that it would go to.
	listed int
	into   rules.Location
}

// showVehicle opens it on a design or, with none, on the vehicle that was last left.
// Any other that is unfinished goes into the roster, so that it is not lost.
func showVehicle(sh *shell.Shell, userFiles *files.Manager, links Links, d *rules.Design) {
	s := &vehicleScreen{shell: sh, files: userFiles, links: links, saved: d, into: rules.HullTurret}
	left, err := userFiles.Library.UnfinishedVehicle()
	switch {
	case d != nil:
		if left != nil && !userFiles.Roster.Holds(left) {
			_, err = userFiles.Roster.AddRenamed(left)
			sh.Say("Your unfinished " + left.Name() + " is now in your roster, under Yours.")
		}
		s.draft = construct.TakeVehicleApart(d)
		if userFiles.Roster.IsBuiltIn(d.Name()) {
			s.draft.Model = strings.TrimSpace(d.Model + roster.CustomSuffix)
			s.draft.Alias = ""
		}
		err = cmp.Or(err, userFiles.Library.KeepUnfinishedVehicle(nil))
	case left != nil:
		s.draft = construct.TakeVehicleApart(left)
	default:
		s.draft = construct.BareVehicle(rules.InnerSphere)
	}
	if unfit := s.moveTo(s.draft); unfit != nil {
		sh.Report("The workshop cannot take that vehicle apart", unfit)
		return
	}
	sh.Show(s)
	sh.Report("Your unfinished vehicle could not be kept", err)
}

// moveTo makes a draft the one in hand, unless it makes no design.
func (s *vehicleScreen) moveTo(draft construct.VehicleDraft) error {
	plan := draft.Blueprint
	plan.Chassis = cmp.Or(strings.TrimSpace(plan.Chassis), "Unnamed")
	design, err := rules.Build(plan, s.files.Roster.Armory)
	if err != nil {
		return err
	}
	s.draft = draft
	s.design = design
	s.figures = construct.Appraise(design)
	s.paint = draft.Paint
	return nil
}

// edit makes a change that can be undone, or says why it cannot be made.
func (s *vehicleScreen) edit(change func(*construct.VehicleDraft)) {
	was, next := s.draft, s.draft.Clone()
	change(&next)
	if err := s.moveTo(next); err != nil {
		s.shell.Say(widget.Sentence(err.Error()))
		return
	}
	s.done = append(s.done, was)
	s.undone = nil
	s.keep(s.design)
}

func (s *vehicleScreen) keep(unfinished *rules.Design) {
	if err := s.files.Library.KeepUnfinishedVehicle(unfinished); err != nil {
		s.shell.Warn(widget.Sentence("your work could not be kept: " + err.Error()))
	}
}

func (s *vehicleScreen) save(then func(*rules.Design)) {
	saveDesign(s.shell, s.files.Roster, s.design, s.saved, func(stored *rules.Design) {
		s.saved = stored
		s.keep(nil)
		then(stored)
	})
}

func (s *vehicleScreen) Frame(u *widget.UI) {
	const summaryWidth, catalogWidth, chassisWidth = 300, 236, 250
	if paint := s.paint; paint != s.draft.Paint {
		s.edit(func(v *construct.VehicleDraft) { v.Paint = paint })
	}
	r := u.Bounds().Inset(widget.Margin, widget.Margin)
	summary := r.CutRight(summaryWidth)
	r.CutRight(widget.Margin)
	s.drawHeader(u, r.CutTop(widget.Row))
	r.CutTop(widget.Margin)
	s.drawFooter(u, r.CutBottom(widget.Row+2*widget.Gap))
	r.CutBottom(widget.Gap + 2)
	s.drawChassis(u, u.Box(r.CutLeft(chassisWidth)))
	r.CutLeft(widget.Margin)
	s.drawCatalog(u, r.CutLeft(catalogWidth))
	r.CutLeft(widget.Margin)
	u.Page("locations", u.Box(r), func(r *rect) { s.drawLocations(u, r) })
	s.drawSummary(u, u.Box(summary))
}

func (s *vehicleScreen) drawHeader(u *widget.UI, r rect) {
	u.Flow(&r, "Vehicle workshop  ", widget.Heading)
	revisit := func(v construct.VehicleDraft) {
		_ = s.moveTo(v) // it has made a design before
		s.keep(s.design)
	}
	u.Trailing(&r,
		widget.NewAction("Paint", "P", func() { paintshop.Show(s.shell, s.design, 0, &s.paint) }),
		historyAction("Undo", "Ctrl+Z", &s.done, &s.undone, &s.draft, revisit),
		historyAction("Redo", "Ctrl+Y", &s.undone, &s.done, &s.draft, revisit),
	)
	chassis, model := s.draft.Chassis, s.draft.Model
	if nameFields(u, r, &chassis, &model) != "" {
		s.edit(func(v *construct.VehicleDraft) { v.Chassis, v.Model = chassis, model })
	}
}

func (s *vehicleScreen) drawFooter(u *widget.UI, r rect) {
	use := widget.NewAction(s.links.UseLabel, "Ctrl+U", func() { s.save(s.links.Use) })
	another := func() {
		s.links.PickStock(s.design, func(d *rules.Design) { Customise(s.shell, s.files, s.links, d) })
	}
	u.Trailing(&r,
		widget.NewAction("Start from…", "N", another).WithTip("Any vehicle in the roster, or one of yours."),
		widget.NewAction("Share…", "H", func() { showSharing(s.shell, s.design) }).WithTip("As a code, a link or a file."),
		widget.NewAction("Back", widget.Escape, s.links.Back).WithTip("Your work is kept."),
		widget.NewAction("Save", "Ctrl+S", func() { s.save(func(d *rules.Design) { announceSaved(s.shell, d) }) }),
		use.AsPrimary().WithTip("Save it, and take it into a duel."),
	)
	if s.files.Roster.Holds(s.design) {
		u.Text(r, "It is in your roster.", widget.Small)
	}
}

func (s *vehicleScreen) drawSummary(u *widget.UI, r rect) {
	render.Portrait{Design: s.design, Paint: s.draft.Paint}.Draw(u.Canvas, r.CutTop(min(r.W, 0.3*r.H)))
	items, mostItems := construct.VehicleItems(s.design)
	drawGauge(u, &r, "Tons", s.figures.Weight, float64(s.draft.Tons), s.loadCard)
	drawGauge(u, &r, "Items", float64(items), float64(mostItems), func() widget.Card {
		return widget.Card{
			Text: "A vehicle holds five, and one more for each five tons. Each kind of ammunition counts once.",
		}
	})
	for _, each := range comparisons[1:] {
		row := r.CutTop(22)
		u.Text(row, each.label, widget.Body.In(widget.Dim))
		u.Text(row, grouped(each.of(s.design, s.figures)), widget.Label.Right())
	}
	drawVerdict(u, r, s.figures, nil)
}

func (s *vehicleScreen) loadCard() widget.Card {
	l := construct.WeighVehicle(s.design)
	return weightsCard(l.Total(), []weighed{
		{"Structure", l.Structure}, {fmt.Sprint("Engine, rated ", construct.VehicleRating(&s.draft.Blueprint)), l.Engine},
		{"Controls", l.Controls}, {"Fans or rotor", l.Lift}, {"Turret", l.Turret}, {"Power amplifiers", l.Amplifiers},
		{"Heat sinks", l.Sinks}, {"Armor", l.Armor}, {"Weapons", l.Weapons}, {"Ammunition", l.Ammunition},
		{"Equipment", l.Equipment}, {"Troop bay", l.Bay},
	})
}
