package workshop

import (
	"strings"

	"mechduel/game/force"
	"mechduel/rules"
	"mechduel/rules/construct"
	"mechduel/ui/files"
	"mechduel/ui/shell"
	"mechduel/ui/widget"
)

// Quote is what somebody would charge to rebuild a 'Mech as the design in hand.
type Quote struct {
	// Summary is a few words, and Bill explains them.
	Summary string
	Bill    widget.Card
	// Refusal says why it cannot be ordered, if it cannot.
	Refusal error
}

// refit is a visit on behalf of a 'Mech that somebody owns. It leaves the roster and any unfinished work alone.
type refit struct {
	quoteFor func(*rules.Design) Quote
	// quote is for the design that is quoted.
	quoted *rules.Design
	quote  Quote
}

// Refit opens the workshop on a 'Mech, with a running price for the changes. Links.Use orders them.
func Refit(sh *shell.Shell, userFiles *files.Manager, links Links, d *rules.Design, quote func(*rules.Design) Quote) {
	s := &Screen{shell: sh, files: userFiles, links: links, refit: &refit{quoteFor: quote}}
	s.work = work{draft: construct.TakeApart(d), stock: d}
	s.draft.Model = force.NextMark(d.Model)
	s.refresh()
	sh.Show(s)
}

func (s *Screen) drawRefitFooter(u *widget.UI, r rect) {
	if s.refit.quoted != s.design {
		s.refit.quoted = s.design
		s.refit.quote = s.refit.quoteFor(s.design)
	}
	quote := s.refit.quote
	if !s.touched {
		quote = Quote{Summary: "Change it, and the price shows here.", Refusal: rules.Refusal("nothing has been changed")}
	}
	order := widget.NewAction(s.links.UseLabel, "Ctrl+U", func() { s.links.Use(s.design) })
	u.Trailing(&r,
		widget.NewAction("Back", widget.Escape, s.links.Back).WithTip("The 'Mech stays as it was, and these plans are lost."),
		s.saveAction().WithTip("Put the design in your roster, for other duels."),
		order.AsPrimary().Unless(quote.Refusal),
	)
	style := widget.Small.In(widget.Accent)
	if quote.Refusal != nil && s.touched {
		style.Color = widget.Bad
		quote.Summary += " " + widget.Sentence(quote.Refusal.Error())
	}
	if len(quote.Bill.Lines) > 0 {
		u.Explain(r, func() widget.Card { return quote.Bill })
	}
	u.Paragraph(&r, strings.TrimSpace(quote.Summary), style)
}
