// Package campaigns is the screens of the House campaign: its star map, each side's orders, its battles and its judge.
package campaigns

import (
	"slices"

	"mechduel/game/campaign"
	"mechduel/game/library"
	"mechduel/render/canvas"
	"mechduel/rules"
	"mechduel/ui/fight"
	"mechduel/ui/files"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

type (
	rect = canvas.Rect
	pt   = canvas.Pt
)

// Links is where a campaign can lead.
type Links struct {
	Title func()
	// Workshop opens it on a design. It ends by using what was made, or by going back.
	Workshop func(d *rules.Design, use func(*rules.Design), back func())
}

// Host lists, begins and opens campaigns.
type Host struct {
	Links Links

	shell  *shell.Shell
	files  *files.Manager
	fights *fight.Host
	// open is the one that was last shown, if any.
	open *screen
}

// New has no campaign open. Set its Links before showing one.
func New(sh *shell.Shell, userFiles *files.Manager, fights *fight.Host) *Host {
	return &Host{shell: sh, files: userFiles, fights: fights}
}

// Campaign is the one that was last shown, or nil. The caller must not alter it.
func (h *Host) Campaign() *campaign.Campaign {
	if h.open == nil {
		return nil
	}
	return h.open.whole
}

const aboutCampaigns = "Five Houses fight for sixty worlds. Each turn you build, hire and move in secret, and then " +
	"fight the battles yourself, leave them to the computer, or play them with miniatures.\n\n" +
	"The quick start is ten turns between four small companies, with your staff running the factories."

// ShowList lists the campaigns.
func (h *Host) ShowList() {
	const listHeight = 356
	stored := h.files.NewList(library.Campaigns, "campaign", "you have no campaign yet")
	open := func(item library.Item) { h.Open(item.File) }
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		quick := widget.NewAction("Quick start", "Q", h.quickStart)
		dialog := widget.Dialog{
			Title: "Campaigns",
			Width: 820,
			Body:  func(r *rect) { stored.Draw(u, u.Stretch(r, listHeight), open) },
			Buttons: []widget.Action{
				widget.NewAction("Import…", "Ctrl+O", h.pickFiles),
				h.shell.Dismiss("Back"),
				widget.NewAction("New campaign", "N", h.showTerms),
			},
		}
		if stored.Empty() {
			dialog.Width = 620
			dialog.Body = func(r *rect) { u.Paragraph(r, aboutCampaigns, widget.Body) }
			dialog.Buttons = append(dialog.Buttons, quick.AsPrimary())
			return dialog
		}
		openAction := stored.Action("Open", widget.Enter, open).AsPrimary()
		dialog.Buttons = append(dialog.Buttons, quick, stored.DeleteAction(), openAction)
		return dialog
	})
	stored.Refresh()
}

func (h *Host) pickFiles() {
	h.files.Pick("Open a campaign, a briefing or orders", campaign.Extension, campaign.OrdersExtension)
}

// Open opens a stored campaign. One that cannot be read is left as it is.
func (h *Host) Open(name string) {
	// While the computer is at work on one, its file is about to change.
	if h.open != nil && h.open.busy && h.open.stored.File() == name {
		h.open.showWaiting()
		return
	}
	opened, err := h.files.Library.OpenCampaign(name)
	if err != nil {
		h.shell.Report("The campaign could not be opened, and is left as it is", err)
		return
	}
	h.show(opened.Campaign, opened.StoredCampaign)
	h.shell.Report("That file was damaged, so this is the step before", opened.Damage)
}

// Imported catches up with any orders that have been taken into the campaign on the screen.
func (h *Host) Imported(report library.Report) {
	if h.open == nil || h.shell.Screen() != shell.View(h.open) {
		return
	}
	name := h.open.stored.File()
	if slices.ContainsFunc(report.Items, func(item library.Item) bool { return item.File == name }) {
		h.Open(name)
	}
}

func (h *Host) show(c *campaign.Campaign, stored library.StoredCampaign) {
	h.open = newScreen(h, c, stored)
	h.shell.Show(h.open)
	h.open.carryOn()
}
