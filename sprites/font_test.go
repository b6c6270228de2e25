package sprites

import (
	"testing"

	"golang.org/x/image/font/sfnt"
)

func TestFontsAreTheRightFaces(t *testing.T) {
	for want, data := range map[string][]byte{"Regular": RegularFont(), "Bold": BoldFont()} {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := font.Name(nil, sfnt.NameIDSubfamily); got != want {
			t.Errorf("style %q, want %q (%v)", got, want, err)
		}
	}
}
