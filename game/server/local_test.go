package server

import (
	"net/netip"
	"path/filepath"
	"testing"

	"mechduel/game/client"
	"mechduel/game/online"
)

func TestAHostedDuelOutlastsTheGameThatHostsIt(t *testing.T) {
	local := &Local{Database: filepath.Join(t.TempDir(), "online", "hosted.db"), Listen: "127.0.0.1:0"}
	defer func() { _ = local.Stop() }()
	address, err := local.Start(t.Context())
	if again, _ := local.Start(t.Context()); err != nil || again != address {
		t.Fatalf("it starts at %s, and then at %s: %v", address, again, err)
	}
	made, err := client.Invite(t.Context(), address, oneOnOne(), online.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	link := online.Link{Server: address, ID: made.ID, Secret: made.Seats[1]}
	if err := local.Stop(); err != nil {
		t.Fatal(err)
	}
	if _, err := client.Glance(t.Context(), link); err == nil {
		t.Error("it answers after it has stopped")
	}
	link.Server, _ = local.Start(t.Context())
	if status, err := client.Glance(t.Context(), link); err != nil || status.Seat != 1 || !status.YourTurn {
		t.Errorf("got %+v, %v", status, err)
	}
}

func TestAHostsLinksHaveItsHomeNetworksAddress(t *testing.T) {
	for want, own := range map[string][]string{
		"192.168.1.20": {"127.0.0.1", "172.17.0.1", "10.8.0.2", "fe80::1", "192.168.1.20"},
		"10.8.0.2":     {"169.254.3.3", "172.17.0.1", "10.8.0.2"},
		"127.0.0.1":    {"169.254.3.3", "::1"},
	} {
		var addresses []netip.Addr
		for _, each := range own {
			addresses = append(addresses, netip.MustParseAddr(each))
		}
		if got := likeliestAddress(addresses).String(); got != want {
			t.Errorf("of %v it takes %s", own, got)
		}
	}
}
