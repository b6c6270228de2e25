package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Imports run one way, and only render, ui and the game's own command know Ebitengine.
func TestImportsRunOneWay(t *testing.T) {
	allowed := map[string][]string{
		"maps":    {"maps"},
		"rules":   {"maps", "rules"},
		"game":    {"maps", "rules", "game"},
		"sprites": {"sprites"},
		"render":  {"maps", "rules", "game", "sprites", "render", "ebiten"},
		"ui":      {"maps", "rules", "game", "sprites", "render", "ui", "ebiten"},
		"cmd":     {"maps", "rules", "game", "sprites", "render", "ui", "ebiten"},
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "mechduel/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	layer := func(path string) string {
		if strings.Contains(path, "hajimehoshi/ebiten") {
			return "ebiten"
		}
		if rest, ours := strings.CutPrefix(path, "mechduel/"); ours {
			return strings.Split(rest, "/")[0]
		}
		return ""
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		may, known := allowed[layer(paths[0])]
		if !known {
			t.Errorf("%s is in no layer", paths[0])
		}
		for _, dependency := range paths[1:] {
			l := layer(dependency)
			needsNoDisplay := strings.HasSuffix(paths[0], "-cli") || strings.HasSuffix(paths[0], "-server")
			if l != "" && !slices.Contains(may, l) || l == "ebiten" && needsNoDisplay {
				t.Errorf("%s depends on %s", paths[0], dependency)
			}
		}
	}
}
