package ui

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/rules"
	"mechduel/ui/sheet"
)

// figuresOn lists the figures that a record sheet on the screen shows for a 'Mech, each as the printed one words it.
func (p *player) figuresOn(d *rules.Design) (figures []string) {
	screen := func() string { return strings.Join(p.shell.UI.Texts(), " ") }
	find := func(pattern string) []string {
		found := regexp.MustCompile(pattern).FindStringSubmatch(screen())
		if found == nil {
			p.Fatalf("the screen has nothing like %s, in %s", pattern, screen())
		}
		return found[1:]
	}
	speeds := find(`walk (\d+) · run (\d+) · sprint (\d+)`)
	figures = append(figures, "WALK MP · 1 HEAT "+speeds[0], "RUN MP · 2 HEAT "+speeds[1], "SPRINT MP · 3 HEAT "+speeds[2])
	figures = append(figures, "shedding "+find(`sinks, (\d+) a turn`)[0])
	for _, q := range d.Quirks {
		p.mustShow(q.Name)
		figures = append(figures, q.Name)
	}
	p.pointAtText("ENGINE")
	figures = append(figures, find(`(\+\d+ heat a turn)`)[0])
	// The cards over the armor diagram give each location's points.
	side := p.shell.UI.Bounds()
	side = side.CutRight(sheet.Width)
	seen := map[string]bool{}
	const location = `(Head|(?:Left|Right|Center)(?: \w+)? (?:arm|leg|torso))`
	card := regexp.MustCompile(location + ` (\d+) of \d+ Armor (?:\d+ of \d+ Rear armor )?(\d+) of \d+ Structure`)
	for y := side.H * 0.4; y < side.H; y += 40 {
		for x := side.X; x < side.X+300; x += 28 {
			p.pointAt(pt{X: x, Y: y})
			if found := card.FindStringSubmatch(screen()); found != nil && !seen[found[1]] {
				seen[found[1]] = true
				figures = append(figures, strings.ToUpper(found[1])+" ARMOR "+found[2], "STRUCTURE "+found[3])
			}
		}
	}
	if len(seen) < 6 {
		p.Fatalf("only %v were found on the diagram", seen)
	}
	return figures
}

// pointAtText moves the mouse over the record sheet until it is on some words.
func (p *player) pointAtText(text string) {
	bounds := p.shell.UI.Bounds()
	for y := bounds.H; y > 0; y -= 5 {
		for x := bounds.W - sheet.Width; x < bounds.W; x += 10 {
			if at := (pt{X: x, Y: y}); p.shell.UI.TextAt(at) == text {
				p.pointAt(at)
				return
			}
		}
	}
	p.Fatalf("the sheet does not show %q", text)
}

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	pdfWords  = regexp.MustCompile(`(?s)Td \((.*?[^\\])\) Tj`)
)

// wordsOf is a PDF's text, in the order that it was written.
func wordsOf(pdf []byte) string {
	var words []string
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	for _, stream := range pdfStream.FindAllSubmatch(pdf, -1) {
		packed, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue
		}
		page, _ := io.ReadAll(packed)
		for _, run := range pdfWords.FindAllSubmatch(page, -1) {
			text, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(string(run[1])))
			words = append(words, text)
		}
	}
	return strings.Join(words, " ")
}

func TestAPrintedSheetHasTheScreensFiguresUnderEveryOption(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 0))
	p := newPlayer(t)
	var pdf []byte
	p.shell.Platform.Download = func(_ string, data []byte) { pdf = data }
	arenas := []string{"steiner", "davion"}
	for _, option := range game.Options() {
		design := p.files.Roster.Entries[random.IntN(len(p.files.Roster.Entries))].Design
		if option.ForQuads() || option.Name == game.OptionQuirks {
			design = p.files.Roster.Find("SCP-1N")
		}
		arena := maps.BuiltIn(arenas[random.IntN(len(arenas))])
		setup := game.OneOnOne(arena, design, p.files.Roster.Find("AS7-D"))
		setup.Options = []string{option.Name}
		p.lobby.Draft = setup
		p.lobby.Show()
		p.Tick()
		figures := p.figuresOn(setup.Fitted(&setup.Entrants[0].Mech).Design)
		pdf = nil
		p.click("Print…", "Record sheets")
		for pdf == nil {
			p.Tick()
		}
		first, _, _ := strings.Cut(wordsOf(pdf), "Atlas AS7-D MECHWARRIOR Blue")
		for _, figure := range figures {
			if !strings.Contains(first+" ", figure+" ") && !strings.Contains(first, figure+":") {
				t.Errorf("under %s, the %s's paper lacks %q", option.Name, design.Name(), figure)
			}
		}
	}
}

func TestThePrintDialogWarnsOfLettersThatTheFontLacks(t *testing.T) {
	p := newPlayer(t)
	p.lobby.Draft.Entrants[0].Name = "山田太郎"
	p.click("New duel", "Print…")
	p.mustShow("The font lacks some letters")
}
