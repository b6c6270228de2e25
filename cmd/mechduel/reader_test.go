//go:build !js

package main

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/chromedp"
)

// spoken is a node of the browser's accessibility tree, which is all that a screen reader has.
type spoken struct {
	role, name, description, value string
	properties                     map[string]string
	// words is all the text in and under it.
	words   string
	element cdp.BackendNodeID
}

func plainValue(v *accessibility.Value) string {
	if v == nil {
		return ""
	}
	if text, err := strconv.Unquote(string(v.Value)); err == nil {
		return text
	}
	return string(v.Value)
}

func (t *tab) accessibilityTree() (tree []spoken) {
	t.Helper()
	result, err := chromedp.Call(t.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		t.Fatal(err)
	}
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range result.Nodes {
		byID[node.NodeID] = node
	}
	var wordsOf func(node *accessibility.Node) string
	wordsOf = func(node *accessibility.Node) (words string) {
		if plainValue(node.Role) == "StaticText" {
			return plainValue(node.Name) + " "
		}
		for _, id := range node.ChildIDs {
			if child := byID[id]; child != nil {
				words += wordsOf(child)
			}
		}
		return words
	}
	for _, node := range result.Nodes {
		if node.Ignored {
			continue
		}
		heard := spoken{
			role:        plainValue(node.Role),
			name:        plainValue(node.Name),
			description: plainValue(node.Description),
			value:       plainValue(node.Value),
			properties:  map[string]string{},
			words:       wordsOf(node),
			element:     node.BackendDOMNodeID,
		}
		for _, property := range node.Properties {
			heard.properties[string(property.Name)] = plainValue(property.Value)
		}
		tree = append(tree, heard)
	}
	return tree
}

// hear waits until the tree has a node that suits.
func (t *tab) hear(what string, suits func(spoken) bool) spoken {
	t.Helper()
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(100 * time.Millisecond) {
		for _, node := range t.accessibilityTree() {
			if suits(node) {
				return node
			}
		}
	}
	t.giveUp(what)
	return spoken{}
}

// hearControl waits for a control that is not gray.
func (t *tab) hearControl(role, name string) spoken {
	t.Helper()
	return t.hear(role+" "+name, func(node spoken) bool {
		return node.role == role && node.name == name && node.properties["disabled"] != "true"
	})
}

// hearAnnounced waits until a live region has some words.
func (t *tab) hearAnnounced(words string) {
	t.Helper()
	t.hear("an announcement of "+words, func(node spoken) bool {
		return node.properties["live"] != "" && strings.Contains(node.words, words)
	})
}

// work gives a control the focus, and sends it some keys.
func (t *tab) work(role, name, keys string) {
	t.Helper()
	focus := dom.FocusParams{BackendNodeID: t.hearControl(role, name).element}
	if _, err := chromedp.Call(t.ctx, dom.Focus, focus); err != nil {
		t.Fatal(err)
	}
	t.press(keys)
}

func (t *tab) activate(buttons ...string) {
	t.Helper()
	for _, name := range buttons {
		t.work("button", name, "\r")
	}
}

func TestAScreenReaderSetsUpAndPlaysADuel(t *testing.T) {
	const markup = "<img src=x>"
	page := launch(t).newTab()
	page.open()
	page.hear("why Continue is gray", func(node spoken) bool {
		gray := node.name == "Continue" && node.properties["disabled"] == "true"
		return gray && node.description == "No duel has been played yet."
	})
	page.activate("New duel", "Limits")
	page.hearControl("dialog", "Limits on each design")
	page.hearAnnounced("The Blackjack BJ-2 is within them.")
	page.work("checkbox", "Legal designs only", " ")
	page.hear("a tick", func(node spoken) bool { return node.properties["checked"] == "true" })
	page.activate("Done", "Raise gunnery 1")
	page.hear("gunnery 5", func(node spoken) bool { return node.name == "gunnery 1" && node.value == "5" })
	page.work("textbox", "name 1", strings.Repeat("\b", len("Yates"))+strings.Repeat("\u007f", len("Yates"))+markup)
	page.activate("START THE DUEL")

	page.hearAnnounced(markup + " starts in")
	if page.holds(`document.querySelector("img")`) {
		t.Error("a name has become markup")
	}

	// A lesson is laid out the same way each time, with nothing in the way.
	page.activate("Menu", "Title screen", "Learn to play", "Moving and facing")
	page.hearAnnounced("You are the red Shadow Hawk.")
	page.work("textbox", "Choose a hex", "9999")
	page.hearAnnounced("The arena has no hex of that number.")
	page.activate("Step forward")
	page.hearAnnounced("1 of 5 MP")
	page.activate("MOVE")
	page.hearAnnounced("walks 1 hex")
	page.hear("the focus, which MOVE had, still among the controls", func(node spoken) bool {
		return node.properties["focused"] == "true" && (node.role == "heading" || node.role == "button")
	})

	page.activate("Menu", "Other lessons", "Delay and TICs")
	page.hearAnnounced("Cadet to fire")
	page.activate("TIC C")
	page.hearAnnounced("TIC C to Atlas")
	page.hear("TIC C picked", func(node spoken) bool {
		return node.name == "TIC C" && node.properties["pressed"] == "true"
	})
	page.activate("FIRE")
	page.hearAnnounced("fires")
}
