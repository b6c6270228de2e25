package files

import (
	"fmt"
	"strings"
	"time"

	"mechduel/game/library"
	"mechduel/ui/widget"
)

// FragileWarning says that the files may not last, where that is so.
func (m *Manager) FragileWarning() string {
	fragile := m.shell.Platform.Fragile
	if fragile == nil || !fragile() {
		return ""
	}
	return "This browser may clear the game's files when it is short of room. Safari clears them after a week unused."
}

// ShowFolder says where the player's files are, and offers ways to take them away and bring them back.
func (m *Manager) ShowFolder() {
	sh := m.shell
	place := "Your duels, careers, maps, designs and settings are kept in " + sh.Platform.Files.Where() + ". "
	text := strings.TrimSpace(place + m.FragileWarning())
	bringIn := func() { m.Pick("Bring files in", library.Extensions()...) }
	actions := []widget.Action{
		widget.NewAction(sh.ExportWord()+" all my files", "D", m.backUp).
			WithDetail("As a zip, to keep safe or to take to another machine"),
		widget.NewAction("Bring files in…", "Ctrl+O", bringIn).
			WithDetail("That zip, or any designs, maps, duels and careers. Nothing of yours is lost"),
		widget.NewAction("Bring a folder in…", "F", m.PickFolder).
			WithDetail("All that the game can read in it, and in the folders within it"),
	}
	buttons := []widget.Action{sh.Dismiss("Close")}
	if sh.Platform.Reveal != nil {
		reveal := func() { sh.Report("The folder could not be opened", sh.Platform.Reveal()) }
		buttons = append(buttons, widget.NewAction("Open the folder", widget.Enter, reveal).AsPrimary())
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) {
			u.Paragraph(r, text, widget.Body)
			r.CutTop(widget.Margin)
			u.Grid(r, 1, widget.Tall, actions...)
		}
		return widget.Dialog{Title: "Your files", Width: 640, Body: body, Buttons: buttons}
	})
}

func (m *Manager) backUp() {
	m.Hooks.Flush()
	m.shell.Say("Packing your files…")
	everything := library.New(m.shell.Platform.Files, nil)
	m.shell.Background(func() func() {
		zips, err := everything.Backup()
		return func() {
			m.shell.Report("Your files could not be packed", err)
			m.exportZips(zips)
		}
	})
}

func (m *Manager) exportZips(zips [][]byte) {
	for i, packed := range zips {
		title := "Mech Duel files " + time.Now().Format(time.DateOnly)
		if len(zips) > 1 {
			title += fmt.Sprint(", part ", i+1)
		}
		m.shell.Export(title, ".zip", packed, nil)
	}
}
