package film

import (
	"bytes"
	"context"
	"encoding/base64"
	"html"
	"image"
	"image/color"
	"image/gif"
	"regexp"
	"strings"
	"testing"

	"mechduel/game"
	"mechduel/game/roster"
	"mechduel/game/script"
	"mechduel/maps/textfile"
)

// beheading is a duel of two turns, which an AC/20 ends. Its winner has markup for a name.
func beheading(t *testing.T) *game.Duel {
	t.Helper()
	d, err := script.Run(textfile.File{Name: "script", Text: strings.Join([]string{
		"map blank 12 12", "unit <i>Red HBK-4G at 0610 facing 0", "unit Blue HBK-4G at 0606 facing 3", "dice 11 66",
		"<i>Red: walk F", "Blue: still", "<i>Red: hold", "dice 11 66", "Blue: hold",
		"<i>Red: still", "Blue: still", "<i>Red: fire 3", "dice 66 66", "Blue: hold",
	}, "\n")}, roster.Open(nil))
	if err != nil || d.State().Result == nil {
		t.Fatal("the duel is not over: ", err)
	}
	return d
}

func TestTheHighlightIsAGIFThatMoves(t *testing.T) {
	data, err := Highlight(context.Background(), beheading(t), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	moving := 0
	for _, frame := range animation.Image[1:] {
		if bytes.Count(frame.Pix, []byte{0}) < len(frame.Pix) {
			moving++
		}
	}
	if holes := bytes.Count(animation.Image[0].Pix, []byte{0}); holes > 0 || moving < 10 {
		t.Errorf("the first frame has %d clear pixels, and %d others change anything", holes, moving)
	}
}

func TestThePageHoldsTheWholeDuelAndFetchesNothing(t *testing.T) {
	d := beheading(t)
	data, err := Page(context.Background(), d, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	if strings.Contains(text, "<i>") || !strings.Contains(text, "&lt;i&gt;Red") || strings.Contains(text, "ZgotmplZ") {
		t.Error("a name has become markup, or something was thrown out as unsafe")
	}
	if got := strings.Count(text, `src="data:image/jpeg`); got != 2 || !strings.Contains(text, "AC/20") {
		t.Errorf("it has %d pictures of two turns, or lacks the log", got)
	}
	for _, link := range regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllStringSubmatch(text, -1) {
		address := html.UnescapeString(link[1])
		if !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "#") {
			t.Errorf("it refers to %s", address)
		}
		if encoded, isTheDuel := strings.CutPrefix(address, "data:application/json;base64,"); isTheDuel {
			saved, _ := base64.StdEncoding.DecodeString(encoded)
			if again, err := game.Load("page", bytes.NewReader(saved)); err == nil && len(again.Log()) == len(d.Log()) {
				return
			}
		}
	}
	t.Error("the duel cannot be got back from it")
}

func TestADuelUnderWayIsNotPutOnAPageWithItsDice(t *testing.T) {
	if _, err := Page(context.Background(), beheading(t).From(2, game.Seeded(1, 0)), func(float64) {}); err == nil {
		t.Error("it was")
	}
}

func TestAPaletteHasAColorNearToEach(t *testing.T) {
	frame := image.NewRGBA(image.Rect(0, 0, 256, 256))
	for y := range 256 {
		for x := range 256 {
			frame.SetRGBA(x, y, color.RGBA{R: uint8(x), G: uint8(y), B: 128, A: 255})
		}
	}
	colors := choosePalette([]*image.RGBA{frame})
	for i := 0; i < len(frame.Pix); i += 4 {
		// 255 colours tile a square of 256 by 256 about 16 apart, and no tile is twice that.
		got := colors.Palette[colors.indexOf(frame.Pix[i:])].(color.RGBA)
		red, green := int(got.R)-int(frame.Pix[i]), int(got.G)-int(frame.Pix[i+1])
		if max(red, -red, green, -green) > 20 {
			t.Fatalf("%v stands for %v", got, frame.Pix[i:i+3])
		}
	}
}
