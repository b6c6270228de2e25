package widget

import "mechduel/render/canvas"

// The chrome's colours.
var (
	Backdrop = canvas.RGB(0x0e1116)
	Panel    = canvas.RGB(0x181c24)
	Raised   = canvas.RGB(0x252c39)
	Lit      = canvas.RGB(0x323b4c)
	Edge     = canvas.RGB(0x333b4a)
	Bright   = canvas.RGB(0xeceef2)
	Dim      = canvas.RGB(0x9ca5b5)
	Faint    = canvas.RGB(0x6b7485)
	Accent   = canvas.RGB(0xf2a833)
	Chosen   = canvas.RGB(0x3d3220)
	OnAccent = canvas.RGB(0x1b1508)
	Good     = canvas.RGB(0x7fd88a)
	Bad      = canvas.RGB(0xff7d66)
)

// The styles of text.
var (
	Small   = canvas.Style{Size: 12.5, Color: Dim}
	Body    = canvas.Style{Size: 14.5, Color: Bright}
	Label   = canvas.Style{Size: 15, Bold: true, Color: Bright}
	Caption = canvas.Style{Size: 11.5, Bold: true, Color: Dim}
	Heading = canvas.Style{Size: 22, Bold: true, Color: Bright}
)

// The measures that layouts are built from.
const (
	Gap    = 6
	Margin = 12
	Corner = 6
	// Row is the height of an ordinary control in a wide layout, and Tall that of one with a second line.
	// UI.Row suits either layout.
	Row  = 32
	Tall = 52
	// Target is the least width and height of a control in a compact layout, where a finger must hit it.
	Target = 44
	// StepperWidth is the least that leaves each of a stepper's three parts a Target.
	StepperWidth = 3 * Target
)
