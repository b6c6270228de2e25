package bylink

import (
	"image"
	"image/draw"

	"github.com/skip2/go-qrcode"

	"mechduel/game/online"
	"mechduel/render/canvas"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// Share is a link to be handed on.
type Share struct {
	// For is a word or two for its button, and Use says what it does.
	For, Use string
	Link     string
}

// ShowLinks shows some links one at a time, each to be copied or scanned. A note, if any, goes under each.
func ShowLinks(sh *shell.Shell, title, note string, shares []Share) {
	chosen := 0
	var labels []string
	for _, share := range shares {
		if online.IsLoopback(share.Link) {
			note = "It opens on this computer only. For a friend, reach the server by its address on the network."
		}
		labels = append(labels, share.For)
	}
	sh.Dialog(func(u *widget.UI) widget.Dialog {
		copyIt := widget.NewAction("Copy the link", "C", func() { sh.Copy("Link", shares[chosen].Link) })
		body := func(r *rect) {
			if len(shares) > 1 {
				u.Toolbars(r, widget.Row, numbered(widget.Choices("link", &chosen, labels...))...)
				r.CutTop(widget.Margin)
			}
			drawShare(u, r, shares[chosen], note)
		}
		buttons := []widget.Action{sh.Dismiss("Done"), copyIt.AsPrimary()}
		return widget.Dialog{Title: title, Width: 720, Body: body, Buttons: buttons}
	})
}

// numbered gives each action a key, and a name that does not hang on a player's.
func numbered(actions []widget.Action) []widget.Action {
	for i := range actions {
		actions[i].Key = widget.NumberKey(i)
		actions[i].Name = "link " + string(actions[i].Key)
	}
	return actions
}

func drawShare(u *widget.UI, r *rect, share Share, note string) {
	const side = 240
	code := widget.Column{Weight: 2, Draw: func(r *rect) {
		drawQRCode(u, r.CutTop(min(side, r.W)), share.Link)
	}}
	words := widget.Column{Weight: 3, Draw: func(r *rect) {
		u.Paragraph(r, share.Use, widget.Body)
		r.CutTop(widget.Margin)
		u.Paragraph(r, share.Link, widget.Small.In(widget.Accent))
		r.CutTop(widget.Margin)
		u.Paragraph(r, note, widget.Small)
	}}
	u.Columns(r, 2*widget.Margin, code, words)
}

type qrKey struct {
	text   string
	pixels int
}

// drawQRCode has a whole number of pixels to each square, since a camera reads a blurred one badly.
func drawQRCode(u *widget.UI, r rect, text string) {
	pixels := int(min(r.W, r.H) * u.Scale)
	art := canvas.Art(u.Canvas, qrKey{text, pixels}, pixels, pixels, func() *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
		code, err := qrcode.New(text, qrcode.Medium)
		if err != nil {
			return picture // too long for any code, and the link itself is beside it
		}
		drawn := code.Image(-max(1, pixels/len(code.Bitmap())))
		margin := (pixels - drawn.Bounds().Dx()) / 2
		draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(picture, picture.Rect.Inset(margin), drawn, image.Point{}, draw.Src)
		return picture
	})
	u.Draw(art, canvas.Placement{Center: r.Center()})
}

const (
	forWatchers   = "Watchers"
	forGamemaster = "Gamemaster"
)

func (v *visit) linksAction() widget.Action {
	label := "Your link"
	if len(v.ticket.Invites) > 0 {
		label = "Invite"
	}
	return widget.NewAction(label, "I", v.showLinks).Named("Links").WithTip("The links to this duel, with QR codes.")
}

func (v *visit) showLinks() {
	var shares []Share
	for _, invite := range v.ticket.Invites {
		shares = append(shares, shareOf(invite))
	}
	const own = "This link is your own place here. Open it on another device to go on there. " +
		"Whoever has it can do all that you can."
	shares = append(shares, Share{For: "Yours", Use: own, Link: v.ticket.Link.String()})
	ShowLinks(v.host.shell, "Links to this duel", v.host.ReachNote(v.ticket.Hosted), shares)
}

func shareOf(invite online.Invite) Share {
	share := Share{For: invite.For, Link: invite.Link.String()}
	switch invite.For {
	case forWatchers:
		share.Use = "Anybody with this link can watch. Once the duel is over, it is the replay."
	case forGamemaster:
		share.Use = "Send this to the gamemaster alone. It shows what is hidden, and can pause and correct the duel."
	default:
		share.Use = "Send this to whoever plays " + invite.For + ", or let them scan it. It holds that seat."
	}
	return share
}

// ReachNote says who can open a link to a server, which may be this computer.
func (h *Host) ReachNote(hosted bool) string {
	hosting := h.shell.Platform.Hosting
	switch {
	case !hosted || hosting == nil:
		return "Open it in a browser, or paste it into the desktop game. Nobody needs an account."
	case !hosting.ServesWebGame():
		return "It works on this network, while this game is running. This build cannot serve browsers, " +
			"so they must paste it into the desktop game."
	}
	return "It opens in a browser on this network, while this game is running. " +
		"If it does not, let the game through this computer's firewall."
}
