package shell

import (
	"mechduel/game/settings"
	"mechduel/sprites/sound"
)

// Settings is the player's.
func (sh *Shell) Settings() settings.Settings { return sh.settings }

// LoadSettings reads them from the player's files. If that fails, they are the defaults.
func (sh *Shell) LoadSettings() (err error) {
	sh.settings, err = settings.Load(sh.Platform.Files)
	sh.Redraw()
	return err
}

// ChangeSettings changes them, and stores them.
func (sh *Shell) ChangeSettings(change func(*settings.Settings)) {
	change(&sh.settings)
	if err := sh.settings.Save(sh.Platform.Files); err != nil {
		sh.Say("Your settings could not be stored: " + err.Error())
	}
	sh.Redraw()
}

// Sound plays a cue, where there is anything to play it on.
func (sh *Shell) Sound(cue sound.Cue) {
	if sh.Platform.Sound != nil && sh.settings.Volume > 0 {
		sh.Platform.Sound(cue, float64(sh.settings.Volume)/100)
	}
}
