package bylink

import (
	"fmt"
	"strings"

	"mechduel/game/online"
	"mechduel/rules"
	"mechduel/sprites/sound"
	"mechduel/ui/widget"
)

// chat is the player's side of it.
type chat struct {
	typed string
	// heard counts the lines that have come, and read those that the whole chat has been open for.
	heard, read int
}

const chatField = "chat line"

// noticeChat sounds for a line of somebody else's.
func (v *visit) noticeChat() {
	lines := v.latest().Chat
	if len(lines) > v.chat.heard && lines[len(lines)-1].Seat != v.seat() {
		v.host.shell.Sound(sound.Click)
	}
	v.chat.heard = len(lines)
}

func (v *visit) spoken(line online.Line) string { return v.room().Name(line.Seat) + ": " + line.Text }

// lastLine is empty if nothing has been said.
func (v *visit) lastLine() string {
	lines := v.latest().Chat
	if len(lines) == 0 {
		return ""
	}
	return v.spoken(lines[len(lines)-1])
}

func (v *visit) chatAction() widget.Action {
	open := widget.NewAction("Chat", "F2", v.showChat).Named("Chat")
	if unread := v.chat.heard - v.chat.read; unread > 0 {
		open.Label = fmt.Sprintf("Chat (%d)", unread)
		open.Selected = true
	}
	return open
}

func (v *visit) showChat() {
	const height = 400
	sh := v.host.shell
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		dialog := widget.Dialog{
			Title:   "Chat",
			Width:   620,
			Body:    func(r *rect) { v.drawChat(u, u.Stretch(r, height)) },
			Buttons: []widget.Action{sh.Dismiss("Close")},
		}
		if now := v.latest(); now.Status.YourTurn && v.screen != nil {
			dialog.Note = "The duel is waiting for you."
		}
		return dialog
	})
	sh.UI.Rescroll("chat")
	sh.UI.Focus(chatField)
}

// drawChat has the lines so far and, under them, the means to add one.
func (v *visit) drawChat(u *widget.UI, r rect) {
	v.chat.read = v.chat.heard
	if v.seat() == online.Watcher {
		u.Text(r.CutBottom(widget.Row), "Watchers can read the chat, and not write in it.", widget.Small)
	} else {
		v.drawChatField(u, r.CutBottom(u.Row()))
		r.CutBottom(widget.Gap)
		if u.Compact() {
			u.Toolbar(r.CutBottom(u.Row()), v.phrases()...)
		}
	}
	r.CutBottom(widget.Gap)
	lines := v.latest().Chat
	const farDown = 1e6
	u.ScrollTo("chat", len(lines), farDown)
	u.Page("chat", r, func(r *rect) {
		if len(lines) == 0 {
			u.Paragraph(r, "Nothing has been said yet.", widget.Body.In(widget.Faint))
		}
		for _, line := range lines {
			style := widget.Body
			if line.Seat == v.seat() {
				style = style.In(widget.Dim)
			}
			u.Paragraph(r, v.spoken(line), style)
		}
	})
}

func (v *visit) drawChatField(u *widget.UI, row rect) {
	send := widget.NewAction("Send", "", func() {
		v.remote.Say(v.chat.typed)
		v.chat.typed = ""
	})
	if u.Focused() == chatField {
		send.Key = widget.Enter
	}
	if strings.TrimSpace(v.chat.typed) == "" {
		send.Refusal = rules.Refusal("type something first")
	}
	u.Trailing(&row, send)
	u.TextField(chatField, row, &v.chat.typed, "Say something", online.LongestLine)
}

// phrases spare a phone's keyboard the usual courtesies.
func (v *visit) phrases() (actions []widget.Action) {
	for _, phrase := range []string{"Good luck", "Good shot", "Good fight"} {
		actions = append(actions, widget.NewAction(phrase, "", func() { v.remote.Say(phrase + ".") }))
	}
	return widget.Centered(actions)
}
