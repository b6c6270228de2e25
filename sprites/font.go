package sprites

import _ "embed" // for the font files

var (
	//go:embed fonts/RobotoCondensed-Regular.ttf
	regularFont []byte
	//go:embed fonts/RobotoCondensed-Bold.ttf
	boldFont []byte
)

// RegularFont returns Roboto Condensed as TrueType. Callers must not modify it.
func RegularFont() []byte { return regularFont }

// BoldFont returns Roboto Condensed Bold as TrueType. Callers must not modify it.
func BoldFont() []byte { return boldFont }
