package workshop

import (
	"fmt"
	"strings"

	"mechduel/render"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/widget"
)

// bodyColumns lays the locations out as a 'Mech is, seen from behind: a list of them, from the top, for each column.
var bodyColumns = [][]rules.Location{
	{rules.LA}, {rules.LT, rules.LL}, {rules.HD, rules.CT}, {rules.RT, rules.RL}, {rules.RA},
}

func (s *Screen) fillArmorAction() widget.Action {
	fill := widget.NewAction("Fill armor", "F", func() { s.set((*construct.Draft).FillArmor) })
	return fill.WithTip("Spend every spare ton on armor, or take off what is overweight, and spread it evenly.")
}

func (s *Screen) drawArmor(u *widget.UI, r rect) {
	const dollWidth = 250
	r = u.Box(r).Inset(widget.Gap, widget.Gap)
	row := r.CutBottom(widget.Row)
	strip := widget.NewAction("Strip it all", "", func() {
		s.set(func(d *construct.Draft) {
			for _, face := range construct.Faces {
				d.SetArmor(face, 0)
			}
		})
	})
	u.Trailing(&row, strip, s.fillArmorAction())
	points, limit := s.draft.ArmorPoints()
	u.Text(row, fmt.Sprintf("%d points of a possible %d, weighing %s.", points, limit,
		construct.Tons(s.draft.Load().Armor)),
		widget.Body)
	r.CutBottom(widget.Margin)

	paper := r.CutRight(dollWidth)
	u.Fill(paper, widget.Corner, render.Paper)
	render.Doll(u.Canvas, paper.Inset(widget.Gap, widget.Margin), new(rules.NewMech(s.design, rules.DefaultPilot())),
		false)
	r.CutRight(2 * widget.Margin)

	columns := r.Split(widget.Margin, 3)
	rows := [][]construct.Face{
		{{At: rules.LA}, {At: rules.HD}, {At: rules.RA}},
		{{At: rules.LT}, {At: rules.CT}, {At: rules.RT}},
		{{At: rules.LT, Rear: true}, {At: rules.CT, Rear: true}, {At: rules.RT, Rear: true}},
		{{At: rules.LL}, {At: rules.RL}},
	}
	height := min(formRow, r.H/float64(len(rows)))
	for _, faces := range rows {
		for i, face := range faces {
			s.drawFace(u, columns[i*2/(len(faces)-1)].CutTop(height), face)
		}
	}
	if s.design.TakesCollar() {
		f := form{Screen: s, u: u, r: columns[1]}
		about := fmt.Sprintf("Under the quirks rule it guards the torso ring, at +%d to Piloting.", s.design.CollarPenalty())
		set := func(d *construct.Draft, points int) { d.Collar = points }
		f.stepper("collar", f.row("COLLAR", about), s.design.Collar, 0, rules.MaxCollar, 1, set)
	}
}

func (s *Screen) drawFace(u *widget.UI, r rect, face construct.Face) {
	name := "armor " + face.At.String()
	caption := strings.ToUpper(s.draft.PartName(face.At))
	if face.Rear {
		name += " rear"
		caption += ", REAR"
	}
	f := form{Screen: s, u: u, r: r}
	control := f.row(caption, fmt.Sprint("At most ", s.draft.Room(face)))
	set := func(d *construct.Draft, points int) { d.SetArmor(face, points) }
	f.stepper(name, control, s.draft.Points(face), 0, s.draft.Room(face), 1, set)
}
