package shell

import (
	"slices"
	"strings"

	"mechduel/ui/widget"
)

// describedDialog is a dialog with no state but its closure's.
type describedDialog struct {
	describe func(u *widget.UI) widget.Dialog
}

func (d *describedDialog) Frame(u *widget.UI) { u.Dialog(d.describe(u)) }

// Dialog opens one over the screen, and over any others. It is described afresh for each frame.
func (sh *Shell) Dialog(describe func(u *widget.UI) widget.Dialog) View {
	dialog := &describedDialog{describe}
	sh.Cover(dialog)
	return dialog
}

// Cover opens a dialog that lays itself out, as with UI.Modal.
func (sh *Shell) Cover(dialog View) { sh.setDialogs(append(sh.dialogs, dialog)) }

// CloseDialog closes the uppermost.
func (sh *Shell) CloseDialog() { sh.setDialogs(sh.dialogs[:max(0, len(sh.dialogs)-1)]) }

// CloseDialogs closes all of them.
func (sh *Shell) CloseDialogs() { sh.setDialogs(nil) }

// RemoveDialog closes one, whatever has been opened over it since.
func (sh *Shell) RemoveDialog(dialog View) {
	sh.setDialogs(slices.DeleteFunc(sh.dialogs, func(open View) bool { return open == dialog }))
}

func (sh *Shell) setDialogs(dialogs []View) {
	sh.dialogs = dialogs
	sh.UI.Focus("")
	sh.Redraw()
}

// Covered reports whether a dialog is open.
func (sh *Shell) Covered() bool { return len(sh.dialogs) > 0 }

// Dismiss is the button that closes a dialog.
func (sh *Shell) Dismiss(label string) widget.Action {
	return widget.NewAction(label, widget.Escape, sh.CloseDialog)
}

// Message shows some text, with buttons under it. Given none, it has one that closes it.
func (sh *Shell) Message(title, text string, buttons ...widget.Action) {
	if len(buttons) == 0 {
		buttons = []widget.Action{sh.Dismiss("Close")}
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) { u.Paragraph(r, text, widget.Body) }
		return widget.Dialog{Title: title, Width: 620, Body: body, Buttons: buttons}
	})
}

// Report shows any of the errors that are not nil.
func (sh *Shell) Report(title string, errs ...error) {
	var lines []string
	for _, err := range errs {
		if err != nil {
			lines = append(lines, err.Error())
		}
	}
	if len(lines) > 0 {
		sh.Message(title, strings.Join(lines, "\n"))
	}
}

// ConfirmRemoval asks first, since no undo brings a deleted file back.
func (sh *Shell) ConfirmRemoval(what string, remove func()) {
	confirm := widget.NewAction("Delete", widget.Enter, func() {
		sh.CloseDialog()
		remove()
	})
	sh.Message("Delete it?", "“"+what+"” will be deleted for good.", sh.Dismiss("Keep it"), confirm.AsPrimary())
}
