package game_test

import (
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"hash"
	"os"
	"strings"
	"testing"

	. "mechduel/game"
)

var update = flag.Bool("update", false, "write the fingerprint afresh")

const fingerprintFile = "testdata/fingerprint.txt"

//go:embed testdata/fingerprint-designs.txt
var pinnedDesignsText string

// pinnedDesigns names those that random duels draw from, so that a new design leaves the fingerprint alone.
var pinnedDesigns = strings.FieldsFunc(pinnedDesignsText, func(r rune) bool { return r == '\n' || r == '\r' })

// fingerprint sums up the event logs of many duels. It says only that play has changed, not whether it is right.
type fingerprint struct {
	sum    hash.Hash
	events int
}

func newFingerprint() *fingerprint { return &fingerprint{sum: sha256.New()} }

func (f *fingerprint) add(t *testing.T, log []Record) {
	f.sum.Write(asJSON(t, log))
	f.events += len(log)
}

// check compares the fingerprint with the one on file.
func (f *fingerprint) check(t *testing.T) {
	got := fmt.Sprintf("%x, of %d events", f.sum.Sum(nil), f.events)
	if *update {
		if err := os.WriteFile(fingerprintFile, []byte(got+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	stored, err := os.ReadFile(fingerprintFile)
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.TrimSpace(string(stored)); got != want {
		t.Errorf("the duels now play differently:\n got %s\nwant %s\n"+
			"If that is meant, run this test with -update, and say why in the commit.", got, want)
	}
}
