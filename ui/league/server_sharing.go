package league

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mechduel/game"
	"mechduel/game/league"
	"mechduel/game/league/remote"
	"mechduel/rules"
	"mechduel/ui/bylink"
	"mechduel/ui/widget"
)

// serverActions are the ways to put the league on a server, to hand out its links, and to take it off.
func (s *screen) serverActions() []widget.Action {
	if !s.onServer() {
		put := widget.NewAction("Put it on a server", "", s.showUpload).WithDetail("A link for each member, and a live page")
		if slices.ContainsFunc(s.now.Fixtures, func(f league.Fixture) bool { return f.UnderWay() && f.Duel.Online() }) {
			put = put.Unless(rules.Refusal("a fixture is under way by link: finish it or abandon it first"))
		}
		return []widget.Action{put}
	}
	actions := []widget.Action{widget.NewAction("Links", "L", s.showLinks).WithDetail("To copy, or to scan")}
	if !s.organises() {
		return actions
	}
	copyAll := widget.NewAction("Copy every member's link", "", s.copyMembersLinks)
	copyAll = copyAll.WithDetail("A name and a link to a line")
	takeOff := widget.NewAction("Take it off the server", "", s.confirmClosing).WithDetail("Go on with it here")
	return append(actions, copyAll.Unless(s.linksUnknown()), takeOff)
}

func (s *screen) linksUnknown() error {
	if s.server.revision == 0 {
		return rules.Refusal("the members' links come from the server, which has not answered")
	}
	return nil
}

// serverDialog asks which server something is to be put on. Its send is given a copy of the choice.
func (h *Host) serverDialog(title, about, confirm string, send func(bylink.ServerChoice)) {
	choice := h.byLink.ChooseServer()
	h.shell.Dialog(func(u *widget.UI) widget.Dialog {
		body := func(r *rect) {
			u.Paragraph(r, about, widget.Body)
			r.CutTop(widget.Margin)
			choice.Draw(u, r)
		}
		ok := widget.NewAction(confirm, widget.Enter, func() { send(*choice) }).AsPrimary().Unless(choice.Check())
		return widget.Dialog{Title: title, Width: 620, Body: body, Buttons: []widget.Action{h.shell.Dismiss("Back"), ok}}
	})
}

func (s *screen) showUpload() {
	const about = "Each member gets a link of their own, to choose their 'Mech and play their fixtures. " +
		"Those results come in by themselves, and the server keeps a public page up to date."
	s.serverDialog("Put it on a server", about, "Put it there", s.upload)
}

func (s *screen) upload(choice bylink.ServerChoice) {
	l := s.now.League
	put := func(ctx context.Context) (remote.Link, error) {
		server, err := choice.Resolve(ctx)
		if err != nil {
			return remote.Link{}, err
		}
		return remote.Put(ctx, server, l)
	}
	await(s.Host, "Sending the league…", put, func(link remote.Link, err error) {
		if err == nil {
			err = s.stored.Put(league.File{League: l, Place: league.Place{Link: link.String(), Hosted: choice.Hosted()}})
		}
		if err != nil {
			s.shell.Message("The league is not on the server", widget.Sentence(err.Error()))
			return
		}
		s.shell.CloseDialogs()
		s.connect()
		look := func(ctx context.Context) (remote.View, error) { return remote.Look(ctx, link, 0) }
		await(s.Host, "Asking for the links…", look, func(seen remote.View, err error) {
			s.hear(seen, err)
			s.showLinks()
		})
	})
}

func (s *screen) linkOf(id league.MemberID) remote.Link {
	link := s.server.link
	link.Secret = s.server.secrets[id]
	return link
}

func (s *screen) shareOf(m league.Member) bylink.Share {
	use := "Send this to " + m.Name + " alone. It shows the league, lets them choose their 'Mech, and holds their seat " +
		"in each of their fixtures."
	return bylink.Share{For: m.Name, Use: use, Link: s.linkOf(m.ID).String()}
}

// people lists the members whose links the organiser has. The computer needs none.
func (s *screen) people() []league.Member {
	needsNone := func(m league.Member) bool { return m.Level != game.Human || s.server.secrets[m.ID] == "" }
	return slices.DeleteFunc(slices.Clone(s.now.Members), needsNone)
}

func (s *screen) showLinks() {
	// With the page's and the organiser's, each then has a number key.
	const mostMembers = 7
	page := bylink.Share{For: "The page", Link: s.server.link.Page()}
	page.Use = "Anybody with this address can read the standings and results, and watch the replays of duels by link."
	own := bylink.Share{For: "Yours", Link: s.server.link.String()}
	own.Use = "This link is your own place in the league. Open it on another device to go on there. " +
		"Whoever has it can do all that you can."
	shares := []bylink.Share{page}
	note := s.byLink.ReachNote(s.stored.Hosted)
	if people := s.people(); len(people) <= mostMembers {
		for _, m := range people {
			shares = append(shares, s.shareOf(m))
		}
	} else {
		note += "\nEach member's link is behind their card, under Members."
	}
	bylink.ShowLinks(s.shell, "Links to this league", note, append(shares, own))
}

func (s *screen) showLinkOf(m league.Member) {
	bylink.ShowLinks(s.shell, "The link of "+m.Name, s.byLink.ReachNote(s.stored.Hosted), []bylink.Share{s.shareOf(m)})
}

func (s *screen) copyMembersLinks() {
	var lines []string
	for _, m := range s.people() {
		lines = append(lines, fmt.Sprintf("%s: %s", m.Name, s.linkOf(m.ID)))
	}
	s.shell.Copy(s.now.Name+" links", strings.Join(lines, "\n"))
}

func (s *screen) confirmClosing() {
	wording := "Its page and its members' links will stop working. The league goes on here, " +
		"and its duels stay on the server."
	takeOff := func() { s.send(remote.Close, s.detach) }
	if s.server.trouble != nil {
		wording = "The server is not told, since it has not been heard from. The league goes on here as last seen."
		takeOff = s.detach
	}
	confirm := widget.NewAction("Take it off", widget.Enter, takeOff).AsPrimary()
	s.shell.Message("Take it off the server?", wording, s.shell.Dismiss("Leave it there"), confirm)
}

// detach goes on with a league in its file alone.
func (s *screen) detach() {
	err := s.stored.Mirror(s.stored.Detached(s.server.link.Server))
	s.connect()
	s.refresh()
	s.shell.CloseDialogs()
	s.shell.Report("The league could not be saved", err)
}

// pasteLink opens a league's link from the clipboard.
func (h *Host) pasteLink() {
	text, err := h.shell.Paste()
	switch {
	case err != nil:
		h.shell.Say(widget.Sentence(err.Error()))
	case text != "":
		h.OpenLink(text)
	}
}
