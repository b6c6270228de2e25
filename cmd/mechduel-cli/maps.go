package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"mechduel/game"
	"mechduel/game/narrate"
	"mechduel/game/scenario"
	"mechduel/game/store"
	"mechduel/maps"
	"mechduel/render/paper"
	"mechduel/render/terrain"
	"mechduel/rules"
)

// openMap reads a MAP argument, and reports any terrain in it that plays no part.
func (s *invocation) openMap(name string) (game.Setup, error) {
	r, err := s.roster()
	if err != nil {
		return game.Setup{}, err
	}
	setup, err := scenario.Open(name, r)
	if err == nil && len(setup.Sheet.Unmodelled) > 0 {
		_, _ = fmt.Fprintf(s.errs, "mechduel-cli: %s: not modelled: %s\n", name, strings.Join(setup.Sheet.Unmodelled, ", "))
	}
	return setup, err
}

type mapJSON struct {
	Name        string     `json:"name"`
	Width       int        `json:"width"`
	Height      int        `json:"height"`
	Starts      []maps.Hex `json:"starts"`
	Unsupported []string   `json:"unsupported"`
	Hexes       []hexJSON  `json:"hexes"`
}

type hexJSON struct {
	Hex     maps.Hex     `json:"hex"`
	Level   maps.Level   `json:"level"`
	Terrain []string     `json:"terrain"`
	Depth   *maps.Level  `json:"depth,omitempty"`
	Height  maps.Level   `json:"height,omitempty"`
	CF      int16        `json:"cf,omitempty"`
	Group   int16        `json:"group,omitempty"`
	Decks   []maps.Level `json:"decks,omitempty"`
	// Vibrabomb is in tons.
	Vibrabomb int8 `json:"vibrabomb,omitempty"`
}

func describeMap(sheet *maps.Sheet) mapJSON {
	m := mapJSON{
		Name:        sheet.Name,
		Width:       sheet.Width,
		Height:      sheet.Height,
		Starts:      append([]maps.Hex{}, sheet.Starts...),
		Unsupported: append([]string{}, sheet.Unmodelled...),
	}
	for h := range sheet.Hexes() {
		c := sheet.At(h)
		words := slices.DeleteFunc(c.Features(), func(word string) bool { return word == maps.Clear.String() })
		each := hexJSON{Hex: h, Level: c.Level, Terrain: words, Height: c.Height, CF: c.CF, Group: c.Group}
		each.Vibrabomb = c.Vibrabomb
		if c.Terrain == maps.Water || c.Terrain == maps.Pit {
			each.Depth = &c.Depth
		}
		for above := range c.Decks.All {
			each.Decks = append(each.Decks, c.Level+above)
		}
		m.Hexes = append(m.Hexes, each)
	}
	return m
}

func showMap(flags *pflag.FlagSet) action {
	picture := flags.String("png", "", "draw the map to this `FILE`")
	numbered := flags.Bool("numbers", false, "print hex numbers on the picture")
	pdf := pdfFlags(flags, "print the map at miniature scale, with counters, to this `FILE`")
	return func(s *invocation, args []string) error {
		setup, err := s.openMap(args[0])
		if err != nil {
			return err
		}
		sheet := setup.Preview()
		if *pdf.file != "" {
			s.warnOfLettering(sheet.Name)
		}
		printMap := func(w io.Writer, size paper.Size) error { return paper.Mapsheet(w, size, sheet) }
		if err := pdf.write(printMap); err != nil {
			return err
		}
		if *picture != "" {
			drawMap := func(w io.Writer) error {
				return terrain.WritePNG(w, &maps.Board{Sheet: sheet}, terrain.View{Numbered: *numbered})
			}
			if err := store.WriteFile(*picture, drawMap); err != nil {
				return err
			}
		}
		return answer(s, describeMap(sheet), mapText(sheet))
	}
}

func mapText(sheet *maps.Sheet) string {
	var order []string
	counts := map[string]int{}
	for h := range sheet.Hexes() {
		for _, word := range sheet.At(h).Features() {
			counts[word]++
			if counts[word] == 1 {
				order = append(order, word)
			}
		}
	}
	slices.SortStableFunc(order, func(a, b string) int { return counts[b] - counts[a] })
	starts := strings.Trim(fmt.Sprint(sheet.Starts), "[]")
	text := fmt.Sprintf("%s, %d by %d hexes; starts: %s\n", sheet.Name, sheet.Width, sheet.Height, starts)
	for _, word := range order {
		text += fmt.Sprintf("%s\t%d\n", word, counts[word])
	}
	return text
}

type sightJSON struct {
	Range        int  `json:"range"`
	Blocked      bool `json:"blocked"`
	PartialCover bool `json:"partial_cover"`
	Woods        int  `json:"woods"`
}

func lineOfSight(s *invocation, args []string) error {
	setup, err := s.openMap(args[0])
	if err != nil {
		return err
	}
	sheet := setup.Preview()
	board := &maps.Board{Sheet: sheet}
	var ends [2]rules.Viewpoint
	for i, label := range args[1:] {
		h, err := maps.ParseHex(label)
		if err != nil {
			return err
		}
		if !sheet.Contains(h) {
			return fmt.Errorf("hex %s is off %s, which is %d by %d", h, sheet.Name, sheet.Width, sheet.Height)
		}
		ends[i] = rules.StandingAt(board, h)
	}
	sight := rules.Look(board, ends[0], ends[1], rules.ByTheBook())
	report := sightJSON{
		Range:        sight.Range,
		Blocked:      sight.Blocked != "",
		PartialCover: sight.PartialCover(),
		Woods:        sight.Woods,
	}
	return answer(s, report, narrate.Sight(board, sight)+"\n")
}
