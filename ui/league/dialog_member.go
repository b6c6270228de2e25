package league

import (
	"cmp"
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/ui/paintshop"
	"mechduel/ui/widget"
)

const memberNameField = "member's name"

// memberDialog edits a copy of a member. A newcomer has no number yet.
type memberDialog struct {
	*screen
	member  league.Member
	verdict remembered
	// admitted is the design last held to the limits, and refusal what came of that.
	admitted *rules.Design
	refusal  error
}

// usualModels are offered to newcomers in turn, as far as the limits allow.
var usualModels = []string{"BJ-2", "SHD-2H", "HBK-4G", "CPLT-C1", "WHM-6R", "MAD-3R", "JR7-D", "AS7-D"}

// designForNewcomer is one within the limits that nobody has yet, if there is such a one.
func (s *screen) designForNewcomer() *rules.Design {
	var candidates []*rules.Design
	for _, model := range usualModels {
		candidates = append(candidates, s.files.Roster.Find(model))
	}
	for _, entry := range s.files.Roster.Stock() {
		candidates = append(candidates, entry.Design)
	}
	var inUse *rules.Design
	for _, design := range candidates {
		if roster.Admit(s.now.Match.Limits, design) != nil {
			continue
		}
		if !slices.ContainsFunc(s.now.Members, func(m league.Member) bool { return m.Design.Name() == design.Name() }) {
			return design
		}
		inUse = design
	}
	return cmp.Or(inUse, candidates[0])
}

func (s *screen) showNewMember() {
	(&memberDialog{screen: s, member: s.now.Recruit(s.designForNewcomer())}).open()
	s.shell.UI.Focus(memberNameField)
}

// openMember edits a member if the player may, and otherwise shows their record.
func (s *screen) openMember(id league.MemberID) {
	if !s.organises() && id != s.stored.You {
		s.showRecord(id)
		return
	}
	m, _ := s.now.Member(id)
	(&memberDialog{screen: s, member: m}).open()
}

func (d *memberDialog) open() { d.shell.Dialog(d.describe) }

func (d *memberDialog) describe(u *widget.UI) widget.Dialog {
	d.editing = true
	if !d.organises() {
		return d.describeOwnMech(u)
	}
	mech := widget.Column{Weight: 2, Draw: func(r *rect) { d.drawMech(u, r) }}
	warrior := widget.Column{Weight: 3, Draw: func(r *rect) { d.drawWarrior(u, r) }}
	dialog := widget.Dialog{
		Title: "A new member",
		Width: 860,
		Body:  func(r *rect) { u.Columns(r, 2*widget.Margin, warrior, mech) },
	}
	stored, isMember := d.now.Member(d.member.ID)
	switch {
	case isMember:
		dialog.Title = stored.Name
		dialog.Buttons = d.editingButtons(stored)
	case d.member.ID == league.Nobody:
		dialog.Buttons = d.joiningButtons()
	default:
		return d.goneDialog()
	}
	return dialog
}

// describeOwnMech is the dialog as a member has it, who may change only their 'Mech.
func (d *memberDialog) describeOwnMech(u *widget.UI) widget.Dialog {
	remount := func() league.Change {
		return league.Remount{Member: d.member.ID, Design: d.member.Design, Paint: d.member.Paint}
	}
	save := d.saveAction("Save", remount, d.shell.CloseDialogs).AsPrimary()
	save.Key = widget.Enter
	body := func(r *rect) {
		d.drawMech(u, r)
		u.Paragraph(r, d.now.DescribeLimits(), widget.Small)
	}
	buttons := []widget.Action{d.shell.Dismiss("Cancel"), save}
	return widget.Dialog{Title: "Your 'Mech", Width: 420, Body: body, Buttons: buttons}
}

// saveAction takes the member as they are when it is pressed, since typing and Enter can come in one frame.
func (d *memberDialog) saveAction(label string, change func() league.Change, done func()) widget.Action {
	save := widget.NewAction(label, "", func() { d.change(change(), done) })
	return save.Unless(d.verdict.check(d.now.League, change()))
}

func (d *memberDialog) joiningButtons() []widget.Action {
	join := func() league.Change { return league.Join{Member: d.member} }
	addAnother := func() {
		d.shell.CloseDialogs()
		if d.now.CanJoin() == nil {
			d.showNewMember()
		}
	}
	add := d.saveAction("Add", join, d.shell.CloseDialogs).AsPrimary()
	add.Key = widget.Enter
	return []widget.Action{d.shell.Dismiss("Cancel"), d.saveAction("Add, and another", join, addAnother), add}
}

func (d *memberDialog) editingButtons(stored league.Member) []widget.Action {
	done := d.shell.CloseDialogs
	var leave widget.Action
	switch {
	case !d.now.Begun():
		leave = widget.NewAction("Remove", "", func() { d.change(league.Remove{Member: stored.ID}, done) })
	case stored.Withdrawn:
		leave = widget.NewAction("Reinstate", "", func() { d.change(league.Reinstate{Member: stored.ID}, done) })
		leave = leave.WithTip("Their forfeits are taken back, unless a later round has been played on the strength of one.")
	default:
		leave = d.changeAction("Withdraw", "", league.Withdraw{Member: stored.ID}, done)
		leave = leave.WithTip("Their results stand. They forfeit the rest, and any duel under way is given up.")
	}
	save := d.saveAction("Save", func() league.Change { return league.Edit{Member: d.member} }, done).AsPrimary()
	save.Key = widget.Enter
	buttons := []widget.Action{leave, d.shell.Dismiss("Cancel"), save}
	if d.onServer() && stored.Level == game.Human {
		link := widget.NewAction("Their link", "", func() { d.showLinkOf(stored) }).Unless(d.linksUnknown())
		return slices.Insert(buttons, 0, link)
	}
	return buttons
}

func (d *memberDialog) drawWarrior(u *widget.UI, r *rect) {
	m := &d.member
	u.TextField(memberNameField, field(u, r, "NAME"), &m.Name, "The MechWarrior's name", league.MaxName)
	levels := widget.Choices("played by", &m.Level, "A person", "Rookie", "Veteran", "Champion", "Master")
	drawChoices(u, r, "PLAYED BY A PERSON, OR THE COMPUTER", levels...)
	r.CutTop(widget.Margin)
	nextCell := widget.Cells(r, 2, u.CaptionedHeight()+widget.Margin, widget.Margin)
	figure := func(name, caption string, value *int, most int) {
		u.Stepper(name, u.Captioned(nextCell(), caption), value, 0, most, 1)
	}
	figure("gunnery", "GUNNERY", &m.Pilot.Gunnery, game.MaxSkill)
	figure("piloting", "PILOTING", &m.Pilot.Piloting, game.MaxSkill)
	figure("reflexes", "REFLEXES", &m.Pilot.Reflexes, game.MaxSkill)
	figure("reputation", "FIRST REPUTATION", (*int)(&m.Reputation), league.MaxReputation)
	u.Paragraph(r, "Lower Gunnery and Piloting are better, and higher Reflexes.", widget.Small)
	if m.ID != league.Nobody && !d.now.Begun() {
		r.CutTop(widget.Gap)
		u.Toolbars(r, widget.Row, d.reseedAction("Seed higher", -1), d.reseedAction("Seed lower", +1))
	}
}

// reseedAction exchanges the member with a neighbour among the seeds.
func (d *memberDialog) reseedAction(label string, step int) widget.Action {
	var order []league.MemberID
	for _, m := range d.now.Members {
		order = append(order, m.ID)
	}
	from := slices.Index(order, d.member.ID)
	to := from + step
	action := widget.NewAction(label, "", func() {
		order[from], order[to] = order[to], order[from]
		d.change(league.Reseed{Order: order}, func() { d.shell.Say(fmt.Sprint("Now seed ", to+1, ".")) })
	})
	action.Repeats = true
	action.Centered = true
	if from < 0 || to < 0 || to >= len(order) {
		return action.Unless(rules.Refusal("there is no such seed"))
	}
	return action
}

func (d *memberDialog) drawMech(u *widget.UI, r *rect) {
	const widePortrait = 190
	m := &d.member
	buttons := r
	if u.Compact() {
		buttons = new(r.CutTop(widget.Tall + u.Row() + 2*widget.Gap))
		drawPortrait(u, buttons.CutLeft(buttons.H), *m, league.Red)
	} else {
		drawPortrait(u, r.CutTop(widePortrait), *m, league.Blue)
	}
	choose := widget.NewAction("Choose a 'Mech", "", d.pickMech).WithDetail(describeMech(*m))
	u.Grid(buttons, 1, widget.Tall, choose)
	paint := widget.NewAction("Paint", "", func() { paintshop.Show(d.shell, m.Design, league.Red, &m.Paint) })
	u.Grid(buttons, 1, widget.Row, paint)
	if err := d.barred(m.Design); err != nil {
		u.Paragraph(r, widget.Sentence(err.Error()), widget.Small.In(widget.Bad))
	}
}

func (d *memberDialog) barred(design *rules.Design) error {
	if design != d.admitted {
		d.admitted = design
		d.refusal = roster.Admit(d.now.Match.Limits, design)
	}
	return d.refusal
}

// pickMech leaves for the picker's screen, and opens the dialog again on the way back.
func (d *memberDialog) pickMech() {
	entrant := d.member.Entrant(league.Red)
	entrant.Name = cmp.Or(entrant.Name, "the new member")
	d.onReturn = d.open
	d.lobby.PickMechWithin(d.now.Match.Limits, entrant, d.member.Design, func(picked game.Entrant) {
		d.member.Design = picked.Mech.Design
		d.member.Paint = picked.Mech.Paint
	})
}
