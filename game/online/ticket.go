package online

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/pelletier/go-toml/v2"

	"mechduel/game/store"
	"mechduel/maps/textfile"
)

// Ticket is what the game keeps of a seat, so that the player can find it again.
type Ticket struct {
	Format int    `toml:"format"`
	Link   Link   `toml:"link"`
	Title  string `toml:"title"`
	// SeedHash is the first that the server showed, to hold it to.
	SeedHash string `toml:"seed_hash,omitempty"`
	// Verdict is set once the duel is over, and has been put in the archive if it is a player's.
	Verdict string `toml:"verdict,omitempty"`
	// Hosted is set where this computer is the server.
	Hosted bool `toml:"hosted,omitempty"`
	// Invites are the other seats' links, for whoever made the duel.
	Invites []Invite `toml:"invite,omitempty"`
}

// Invite is a link, and who it is for.
type Invite struct {
	For  string `toml:"for"`
	Link Link   `toml:"link"`
}

const (
	// Folder holds the tickets, among the user's files.
	Folder          = "online"
	ticketExtension = ".ticket"
	ticketFormat    = 1
)

// fileOf differs for each seat, since one player may hold several, and does not give the secret away.
func fileOf(link Link) string {
	return fmt.Sprintf("%s/%s-%.4x%s", Folder, link.ID, sha256.Sum256([]byte(link.Secret)), ticketExtension)
}

// Keep stores the ticket.
func (t Ticket) Keep(files store.Store) error {
	t.Format = ticketFormat
	data, err := toml.Marshal(t)
	if err != nil {
		return err
	}
	return files.Write(fileOf(t.Link), data)
}

// Forget deletes the ticket. The duel stays on its server.
func (t Ticket) Forget(files store.Store) error { return files.Remove(fileOf(t.Link)) }

// Moved is the ticket with each of its links changed in some way.
func (t Ticket) Moved(change func(*Link)) Ticket {
	t.Invites = append([]Invite(nil), t.Invites...)
	change(&t.Link)
	for i := range t.Invites {
		change(&t.Invites[i].Link)
	}
	return t
}

// TicketFor is the one that is stored for a link's seat, or else a new one.
func TicketFor(files store.Store, link Link) (Ticket, error) {
	t, err := readTicket(files, fileOf(link))
	if errors.Is(err, fs.ErrNotExist) {
		return Ticket{Link: link}, nil
	}
	// The link has the latest word on where the server is.
	return t.Moved(func(each *Link) { each.Server = link.Server }), err
}

// Tickets lists them, newest first. Its error names any that could not be read, which are left alone.
func Tickets(files store.Store) (tickets []Ticket, problems error) {
	entries, problems := files.List(Folder)
	for _, entry := range entries {
		if path.Ext(entry.Name) != ticketExtension {
			continue
		}
		t, err := readTicket(files, entry.Name)
		if err == nil {
			tickets = append(tickets, t)
		}
		problems = errors.Join(problems, err)
	}
	return tickets, problems
}

func readTicket(files store.Store, name string) (Ticket, error) {
	if !store.Exists(files, name) {
		return Ticket{}, fs.ErrNotExist
	}
	f, err := store.ReadText(files, name, textfile.Small)
	if err != nil {
		return Ticket{}, err
	}
	t, err := textfile.DecodeTOML[Ticket](f, ticketFormat)
	if err == nil && t.Link == (Link{}) {
		err = f.Fault(1, "it has no link")
	}
	return t, err
}
