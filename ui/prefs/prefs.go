// Package prefs is the dialog for the player's settings.
package prefs

import (
	"fmt"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/render/canvas"
	"mechduel/sprites/sound"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type rect = canvas.Rect

// binding is one of a duel's usual letter keys, and all that it does.
type binding struct{ key, does string }

var bindings = []binding{
	{"W", "Walk"}, {"R", "Run"}, {"S", "Sprint"}, {"D", "Evade"}, {"J", "Jump"}, {"U", "Stand up"},
	{"A", "TIC A"}, {"B", "TIC B"}, {"C", "TIC C, close in"}, {"M", "Careful aim"}, {"T", "Twist"},
	{"Q", "Face left"}, {"E", "Face right"}, {"N", "Next target"}, {"Z", "Side-step left"}, {"X", "Side-step right"},
	{"O", "More actions"}, {"K", "Suggest"}, {"P", "Wait"}, {"I", "Threat"}, {"Y", "Sight"},
	{"V", "Sheet page"}, {"L", "Log"}, {"H", "Hex numbers"}, {"F", "Next floor"}, {"G", "Gamemaster"},
}

type dialog struct {
	shell     *shell.Shell
	showFiles func()
	// rebinding is the key whose new letter is awaited, if any.
	rebinding *binding
}

// Show opens the settings. Their button for the player's files calls showFiles.
func Show(sh *shell.Shell, showFiles func()) {
	d := &dialog{shell: sh, showFiles: showFiles}
	sh.Dialog(d.describe)
}

func (d *dialog) describe(u *widget.UI) widget.Dialog {
	d.takeNewLetter(u)
	general := widget.Column{Weight: 2, Draw: func(r *rect) { d.general(u, r) }}
	keys := widget.Column{Weight: 3, Draw: func(r *rect) { d.keys(u, r) }}
	return widget.Dialog{
		Title:   "Settings",
		Width:   1000,
		Body:    func(r *rect) { u.Columns(r, 3*widget.Margin, general, keys) },
		Buttons: []widget.Action{widget.NewAction("Your files", "F", d.showFiles), d.shell.Dismiss("Done").AsPrimary()},
		Note:    shell.Title + " " + game.Version,
	}
}

// takeNewLetter binds the key that is being rebound to whatever has just been pressed.
func (d *dialog) takeNewLetter(u *widget.UI) {
	if d.rebinding == nil {
		return
	}
	letter := u.AnyKey()
	if letter == "" {
		return
	}
	d.shell.ChangeSettings(func(s *settings.Settings) {
		err := s.Bind(d.rebinding.key, string(letter))
		if err != nil && letter != widget.Escape {
			d.shell.Say(widget.Sentence(err.Error()))
		}
	})
	d.rebinding = nil
}

func (d *dialog) general(u *widget.UI, r *rect) {
	before := d.shell.Settings()
	s := before
	row := func(caption string) rect {
		return u.Captioned(r.CutTop(u.CaptionedHeight()+widget.Margin), caption)
	}
	scaleRow := row("INTERFACE SCALE, PERCENT · as far as the window has room")
	u.Stepper("scale", scaleRow, &s.Scale, settings.LeastScale, settings.MostScale, 10)
	u.Stepper("volume", row("VOLUME"), &s.Volume, 0, 100, 10)
	changed := widget.Choice(u, "speed", row("SPEED"), &s.Speed, "Slow", "Normal", "Fast", "Instant")
	option := func(label, detail string, on *bool) {
		changed = u.Option(r, label, detail, on) || changed
		r.CutTop(widget.Gap)
	}
	option("Full screen", "F11 does this too.", &s.FullScreen)
	option("Reduced motion", "Nothing moves or flies: captions tell what happened.", &s.ReducedMotion)
	option("Announcer", "A line for the big moments.", &s.Announcer)
	option("Hints", "One, the first time that something matters.", &s.Hints)
	if u.Button(r.CutTop(u.Row()), widget.Button{Label: "Show every hint again", Centered: true}) {
		s.SeenHints = nil
		s.Hints = true
		changed = true
	}
	if changed || s.Scale != before.Scale || s.Volume != before.Volume {
		d.shell.ChangeSettings(func(stored *settings.Settings) { *stored = s })
	}
	if s.Volume != before.Volume {
		d.shell.Sound(sound.Laser)
	}
}

func (d *dialog) keys(u *widget.UI, r *rect) {
	caption := "KEYS IN A DUEL · click one, then press its new letter"
	if d.rebinding != nil {
		caption = "PRESS THE NEW LETTER FOR: " + d.rebinding.does
	}
	u.Text(r.CutTop(widget.Caption.Leading()), caption, widget.Caption)
	chosen := d.shell.Settings()
	var actions []widget.Action
	for i := range bindings {
		b := &bindings[i]
		rebind := widget.NewAction(fmt.Sprintf("%s   %s", chosen.Key(b.key), b.does), "", func() { d.rebinding = b })
		rebind.Selected = d.rebinding == b
		actions = append(actions, rebind.Named("key "+b.key))
	}
	reset := widget.NewAction("Reset the keys", "", func() {
		d.shell.ChangeSettings(func(s *settings.Settings) { s.Keys = nil })
	})
	u.Grid(r, widget.Across(*r, 160, 3), widget.Row+4, append(actions, reset)...)
}
