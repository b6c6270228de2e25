package remote

import (
	"strings"
	"testing"
)

func TestALinkIsFoundInAMessageAndToldFromADuels(t *testing.T) {
	want := Link{Server: "https://example.org/club", ID: strings.Repeat("A", 26), Secret: strings.Repeat("B", 26)}
	duel := "http://other.example/#duel=" + strings.Repeat("C", 26) + "." + strings.Repeat("D", 26)
	got, err := ParseLink("Watch " + duel + " and join (" + want.String() + ").")
	if err != nil || got != want {
		t.Errorf("it gives %v, %v", got, err)
	}
	for text, cause := range map[string]string{duel: "not a league's link", want.String()[:60]: "part of that link"} {
		if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
