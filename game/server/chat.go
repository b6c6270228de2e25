package server

import (
	"errors"
	"fmt"
	"net/http"
	"unicode/utf8"

	"mechduel/game/online"
)

// say adds a line to a duel's chat, which has no revision, so that talk never makes a command stale.
func (s *Server) say(r *http.Request) (online.Line, error) {
	return act(s, r, s.limits.BodyBytes, func(t *table, v visitor, said online.Line) (online.Line, error) {
		line := online.Line{Seat: v.seat, Text: online.OneLine(said.Text)}
		switch {
		case line.Text == "":
			return line, againstTheRules(errors.New("there is nothing to say"))
		case utf8.RuneCountInString(line.Text) > online.LongestLine:
			return line, refuse(http.StatusRequestEntityTooLarge,
				fmt.Sprintf("a line has at most %d letters", online.LongestLine))
		case len(t.chat) >= s.limits.ChatLines:
			return line, refuse(http.StatusRequestEntityTooLarge, "this duel's chat is full")
		case !s.talkers.get(v.secretHash, s.limits.Chat.limiter).Allow():
			return line, errTooFast
		}
		if err := s.ledger.Say(r.Context(), t.id, len(t.chat), line); err != nil {
			t.loaded = false
			return line, err
		}
		t.chat = append(t.chat, line)
		s.audience.tell(t.id, t.head())
		return line, nil
	})
}
