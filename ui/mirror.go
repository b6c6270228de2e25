package ui

import "mechduel/ui/widget"

// MirrorTo has show called with the screen in words, for a screen reader, soon after each change.
// The bounds of its items are in the system's points.
func (a *App) MirrorTo(show func(widget.Readout)) { a.shell.MirrorTo(show) }
