package textfile

import (
	"strings"
	"testing"
)

func TestCleanReadsEveryEncodingAlike(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8 with a mark": "\xef\xbb\xbfé\r\nb", "Windows-1252": "\xe9\rb",
		"UTF-16 LE": "\xff\xfe\xe9\x00\n\x00b\x00", "UTF-16 BE": "\xfe\xff\x00\xe9\x00\n\x00b",
	} {
		if got := Clean([]byte(data)); got != "é\nb" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

// endless never runs out, so reading it ends only if the limit is applied.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLimits(t *testing.T) {
	_, err := Small.Read("big", endless{})
	if err == nil || !strings.Contains(err.Error(), "big: the file is over the limit of 1 MB") {
		t.Errorf("got %v", err)
	}
	_, err = DecodeTOML[struct{}](File{"deep", "\na = " + strings.Repeat("[", 100000)}, 1)
	if err == nil || !strings.HasPrefix(err.Error(), "deep:2: brackets are nested") {
		t.Errorf("got %v", err)
	}
}
