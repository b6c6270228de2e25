package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"net/http"

	"mechduel/game/league"
	"mechduel/game/server/ledger"
)

// leagueCaller is somebody who has shown a secret for a league. The zero value is the server itself.
type leagueCaller struct {
	// member is Nobody for the organiser.
	member league.MemberID
	secret string
}

func (c leagueCaller) organises() bool { return c.member == league.Nobody && c.secret != "" }

var errNoSuchPlace = refuse(http.StatusUnauthorized, "the server knows no such league, or no such place in it")

func (l *leagues) admitToLeague(r *http.Request) (caller leagueCaller, err error) {
	id := r.PathValue("id")
	if !isID(id) {
		return caller, errNoSuchPlace
	}
	caller.secret = secretOf(r)
	hash := sha256.Sum256([]byte(caller.secret))
	caller.member, err = l.ledger.AdmitToLeague(r.Context(), id, hash[:])
	switch {
	case errors.Is(err, ledger.ErrUnknown):
		return caller, errNoSuchPlace
	case err == nil && !l.seats.get(hash, l.limits.Requests.limiter).Allow():
		return caller, errTooFast
	}
	return caller, err
}

// secretsFor derives each member's secret from the organiser's. The organiser can therefore be shown them at any time,
// though the server keeps only hashes, and none of them gives another away.
func secretsFor(organiser string, l league.League) map[league.MemberID]string {
	const letters = 26
	secrets := map[league.MemberID]string{}
	for _, m := range l.Members {
		code := hmac.New(sha256.New, []byte(organiser))
		_, _ = fmt.Fprint(code, "member ", m.ID) // a hash cannot fail
		secrets[m.ID] = base32.StdEncoding.EncodeToString(code.Sum(nil))[:letters]
	}
	return secrets
}

func hashesFor(organiser string, l league.League) ledger.LeagueSecrets {
	secrets := secretsFor(organiser, l)
	secrets[league.Nobody] = organiser
	hashes := ledger.LeagueSecrets{}
	for member, secret := range secrets {
		hash := sha256.Sum256([]byte(secret))
		hashes[member] = hash[:]
	}
	return hashes
}
