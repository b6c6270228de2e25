package ui

import (
	"fmt"
	"slices"

	"mechduel/game"
	"mechduel/game/settings"
	"mechduel/sprites/sound"
	"mechduel/ui/widget"
)

// Settings is the player's.
func (a *App) Settings() settings.Settings { return a.settings }

// ChangeSettings changes them, and stores them.
func (a *App) ChangeSettings(change func(*settings.Settings)) {
	change(&a.settings)
	if err := a.settings.Save(a.platform.Files); err != nil {
		a.Say("Your settings could not be stored: " + err.Error())
	}
	a.stale = true
}

// Sound plays a cue, where there is anything to play it on.
func (a *App) Sound(cue sound.Cue) {
	if a.platform.Sound != nil && a.settings.Volume > 0 {
		a.platform.Sound(cue, float64(a.settings.Volume)/100)
	}
}

// bindable lists a duel's letter keys, and all that each does.
var bindable = [][2]string{
	{"W", "Walk"}, {"R", "Run"}, {"S", "Sprint"}, {"D", "Evade"}, {"J", "Jump"}, {"U", "Stand up"}, {"A", "TIC A"}, {"B", "TIC B"},
	{"C", "TIC C, close in"}, {"M", "Careful aim"}, {"T", "Twist"}, {"Q", "Face left"}, {"E", "Face right"}, {"N", "Next target"},
	{"Z", "Side-step left"}, {"X", "Side-step right"}, {"O", "More actions"}, {"K", "Suggest"}, {"P", "Wait"}, {"I", "Threat"},
	{"Y", "Sight"}, {"V", "Sheet page"}, {"L", "Log"}, {"H", "Hex numbers"}, {"F", "Next floor"}, {"G", "Gamemaster"},
}

type settingsDialog struct {
	*App
	// rebinding is the usual key whose new one is awaited, if any.
	rebinding string
}

func (a *App) showSettings() { a.openDialog(&settingsDialog{App: a}) }

func (d *settingsDialog) Frame(u *widget.UI) {
	const width, height = 1000, 470
	r := u.Modal("Settings", width, height)
	if d.rebinding != "" {
		if key := u.AnyKey(); key != "" {
			if err := d.settings.Bind(d.rebinding, string(key)); err != nil && key != widget.Escape {
				d.Say(widget.Sentence(err.Error()))
			}
			d.rebinding = ""
			d.ChangeSettings(func(*settings.Settings) {})
		}
	}
	footer := r.CutBottom(widget.Row)
	columns := r.Columns(3*widget.Margin, 2, 3)
	d.general(u, columns[0])
	d.keys(u, columns[1])
	u.Trailing(&footer, action("Your files", "F", d.showFolder), primary("Done", widget.Escape, d.closeDialog))
	u.Text(footer, Title+" "+game.Version, widget.Small)
}

func (d *settingsDialog) general(u *widget.UI, r rect) {
	s := &d.settings
	row := func(caption string) rect {
		return u.Captioned(r.CutTop(widget.Caption.Leading()+widget.Row+widget.Margin), caption)
	}
	scale, volume := s.Scale, s.Volume
	sizes := row("INTERFACE SCALE, PERCENT · as far as the window has room")
	u.Stepper("scale", sizes, &s.Scale, settings.LeastScale, settings.MostScale, 10)
	u.Stepper("volume", row("VOLUME"), &s.Volume, 0, 100, 10)
	changed := widget.Choice(u, "speed", row("SPEED"), &s.Speed, "Slow", "Normal", "Fast", "Instant")
	for _, box := range []struct {
		label, detail string
		on            *bool
	}{
		{"Full screen", "F11 does this too.", &s.FullScreen},
		{"Reduced motion", "Nothing moves or flies: captions tell what happened.", &s.ReducedMotion},
		{"Announcer", "A line for the big moments.", &s.Announcer},
		{"Hints", "One, the first time that something matters.", &s.Hints},
	} {
		changed = u.Checkbox(r.CutTop(46), box.label, box.detail, box.on) || changed
	}
	r.CutTop(widget.Gap)
	if u.Button(r.CutTop(widget.Row), widget.Button{Label: "Show every hint again", Centered: true}) {
		s.SeenHints, s.Hints, changed = nil, true, true
	}
	if s.Volume != volume {
		d.Sound(sound.Laser)
	}
	if changed || s.Scale != scale || s.Volume != volume {
		d.ChangeSettings(func(*settings.Settings) {})
		d.Resize(d.size, d.density)
	}
}

func (d *settingsDialog) keys(u *widget.UI, r rect) {
	caption := "KEYS IN A DUEL · click one, then press its new letter"
	if i := slices.IndexFunc(bindable, func(b [2]string) bool { return b[0] == d.rebinding }); i >= 0 {
		caption = "PRESS THE NEW LETTER FOR: " + bindable[i][1]
	}
	u.Text(r.CutTop(widget.Caption.Leading()), caption, widget.Caption)
	var actions []widget.Action
	for _, b := range bindable {
		actions = append(actions, widget.Action{
			Button: widget.Button{Name: "key " + b[0], Label: fmt.Sprintf("%s   %s", d.settings.Key(b[0]), b[1]), Selected: d.rebinding == b[0]},
			Do:     func() { d.rebinding = b[0] },
		})
	}
	actions = append(actions, action("Reset the keys", "", func() { d.ChangeSettings(func(s *settings.Settings) { s.Keys = nil }) }))
	u.Grid(&r, 3, widget.Row+4, actions...)
}
