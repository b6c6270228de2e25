// Package online is what the game and the server say to each other, and the links that lead from one to the other.
package online

import (
	"errors"
	"net"
	"net/url"
	"regexp"
	"strings"
)

// Protocol is raised whenever a game and a server of different releases could disagree: about a message, a save or
// a rule.
const Protocol = 1

// ProtocolHeader carries the game's Protocol with each request. A bot may leave it out.
const ProtocolHeader = "Mechduel-Protocol"

// Link is a seat at a duel. Whoever has it holds the seat.
type Link struct {
	// Server is an address that Address has tidied.
	Server string
	ID     string
	Secret string
}

const linkMark = "#duel="

// String puts the secret after a #, which a browser never sends, so that it reaches no server's or proxy's log.
func (l Link) String() string { return l.Server + "/" + linkMark + l.ID + "." + l.Secret }

// Route is the address of the duel in the server's API, with more path after it.
func (l Link) Route(more string) string { return l.Server + "/api/duels/" + l.ID + more }

// MarshalText writes the link as it is sent to a friend.
func (l Link) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText is ParseLink.
func (l *Link) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLink(string(text))
	return err
}

// IsLink reports whether some text is meant to hold a duel's link.
func IsLink(text string) bool { return strings.Contains(text, linkMark) }

// linkPattern has a word boundary last, so that a link may end a sentence.
var linkPattern = regexp.MustCompile(`(?i)([^\s<("']+)#duel=([A-Z2-7]{26})\.([A-Z2-7]{26})\b`)

// ParseLink finds a link in some text, such as a whole message.
func ParseLink(text string) (Link, error) {
	found := linkPattern.FindStringSubmatch(text)
	switch {
	case !IsLink(text):
		return Link{}, errors.New("that is not a duel's link, which has “#duel=” in it")
	case found == nil:
		return Link{}, errors.New("part of that link is missing: copy the whole of it again")
	}
	server, err := Address(found[1])
	return Link{Server: server, ID: strings.ToUpper(found[2]), Secret: strings.ToUpper(found[3])}, err
}

// Address tidies a server's address as a person gives it. One with no scheme is taken for https, unless it has a port.
func Address(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	host, _, _ := strings.Cut(typed, "/")
	switch {
	case strings.Contains(typed, "://"):
	case strings.Contains(host, ":"):
		typed = "http://" + typed
	default:
		typed = "https://" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || parsed.Hostname() == "" || parsed.User != nil || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", errors.New("a server's address is like duels.example.org or 192.168.1.20:8080")
	}
	folder := strings.TrimRight(strings.TrimSuffix(parsed.EscapedPath(), "index.html"), "/")
	return parsed.Scheme + "://" + parsed.Host + folder, nil
}

// IsLoopback reports whether a link of any kind leads to whichever computer opens it, and so is no use to a friend.
func IsLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return false
	}
	return strings.EqualFold(parsed.Hostname(), "localhost") || net.ParseIP(parsed.Hostname()).IsLoopback()
}
