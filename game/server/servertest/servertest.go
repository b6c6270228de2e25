// Package servertest is what the server's tests share: fresh databases, and a client of the plain API.
package servertest

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mechduel/game"
	_ "mechduel/game/server/ledger" // registers the drivers
)

// OnEachDatabase runs a test on a new SQLite file, and on a new schema of the PostgreSQL that MECHDUEL_POSTGRES names.
func OnEachDatabase(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "odd name? 100%.db")) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, NewPostgreSQL(t)) })
}

// NewPostgreSQL is the URL of a new schema. It skips the test if there is no PostgreSQL.
func NewPostgreSQL(t testing.TB) string {
	given := os.Getenv("MECHDUEL_POSTGRES")
	if given == "" {
		t.Skip("set MECHDUEL_POSTGRES to the URL of a database that the tests may make schemas in")
	}
	address, err := url.Parse(given)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) { Execute(t, given, statement) }
	schema := "test_" + strings.ToLower(rand.Text())
	run("CREATE SCHEMA " + schema)
	t.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

// Answer is any of the API's, with its status.
type Answer struct {
	Status int    `json:"-"`
	Text   string `json:"-"`
	Error  string

	ID, Watch string
	Seats     []string

	Revision int
	Pending  *game.Decision
	Result   *json.RawMessage
	State    json.RawMessage
	Events   []json.RawMessage
	Seed     string
	SeedHash string `json:"seed_hash"`
}

// Client keeps a connection for each of many players.
var Client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}

// Ask makes a request: a POST if it has a body. Its error is for one that got no answer.
func Ask(address, secret, body string) (answer Answer, err error) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := Client.Do(request)
	if err != nil {
		return answer, err
	}
	data, err := io.ReadAll(response.Body)
	err = errors.Join(err, response.Body.Close())
	if err == nil && bytes.HasPrefix(data, []byte("{")) {
		err = json.Unmarshal(data, &answer)
	}
	answer.Status = response.StatusCode
	answer.Text = string(data)
	return answer, err
}

// Order is the body of a command.
func Order(revision int, text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return fmt.Sprintf(`{"revision":%d,"text":%s}`, revision, quoted)
}

// Tries is what a simple player tries for a decision, in order. The rules allow at least the last.
func Tries(pending *game.Decision) []string {
	if len(pending.Hexes) > 0 {
		return []string{"step " + pending.Hexes[0].String()}
	}
	if pending.Question == game.HowToMove {
		return []string{"walk FF", "walk L", "still"}
	}
	return []string{"fire A", "kick", "hold"}
}

// Execute runs some SQL on a test's database, behind any server's back. It has BLOB for PostgreSQL's BYTEA.
func Execute(t testing.TB, database, statements string) {
	t.Helper()
	driver := "sqlite"
	if strings.HasPrefix(database, "postgres") {
		driver = "pgx"
		blobs := regexp.MustCompile(`X'([0-9a-fA-F]*)'`)
		statements = blobs.ReplaceAllString(strings.ReplaceAll(statements, "BLOB", "BYTEA"), `'\x$1'`)
	} else {
		database = "file:" + (&url.URL{Path: database}).EscapedPath()
	}
	db, err := sql.Open(driver, database)
	if err == nil {
		_, err = db.Exec(statements)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
}
