package files

import (
	"mechduel/game"
	"mechduel/game/library"
	"mechduel/game/scenario"
	"mechduel/ui/widget"
)

// LoadScenario reads a stored scenario or map. If it cannot, it tells the player so.
func (m *Manager) LoadScenario(item library.Item) (s game.Setup, ok bool) {
	s, err := scenario.Load(m.shell.Platform.Files, item.File, m.Roster)
	m.shell.Report("The scenario could not be opened, and is left as it is", err)
	return s, err == nil
}

// PickMapAction is a button that asks for a scenario or a map, under some title.
func (m *Manager) PickMapAction(label, title string) widget.Action {
	pick := func() { m.Pick(title, scenario.Extension, ".board", ".toml") }
	return widget.NewAction(label, "Ctrl+O", pick).WithTip("A scenario, a map or a MegaMek .board.")
}
