package livery

import (
	"math/rand/v2"
	"testing"
)

func TestTextIsReadAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]Livery{
		"#16161a #B87333 Bands": {0x16161a, 0xb87333, Bands},
		" #000001  #ffffff ":    {0x000001, 0xffffff, Plain},
	} {
		var got Livery
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q reads as %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "#123456", "red blue", "#123 #456", "#1234567 #000000", "#123456 #123456 tartan"} {
		if new(Livery).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestAnAwayLiveryNeverClashes(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	anyLivery := func() Livery { return Livery{Main: Color(chance.IntN(1 << 24)), Trim: Color(chance.IntN(1 << 24))} }
	for range 5000 {
		home, own := anyLivery(), anyLivery()
		away := own.Away(home)
		if away.Clashes(home) || !own.Clashes(home) && away != own {
			t.Fatalf("%v against %v becomes %v", own, home, away)
		}
	}
}

func TestTheFirstTwoSidesDifferInGreyscale(t *testing.T) {
	if (Livery{}).OrSide(0).Clashes(Livery{}.OrSide(1)) {
		t.Error("red and blue are the same grey")
	}
}

func TestTwoBluesClash(t *testing.T) {
	if !(Livery{Main: 0x2f8fe8}).Clashes(Livery{}.OrSide(1)) {
		t.Error("mid-blue passes against the blue side's pale blue")
	}
}

func FuzzUnmarshalText(f *testing.F) {
	f.Add("#16161a #b87333 bands")
	f.Fuzz(func(t *testing.T, text string) {
		var first, again Livery
		if first.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(first.String())); err != nil || again != first {
			t.Errorf("%v comes back as %v, %v", first, again, err)
		}
	})
}
