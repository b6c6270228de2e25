package main

import (
	"bytes"
	"compress/gzip"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func write(t *testing.T, folder, name string, data []byte) (path string) {
	path = filepath.Join(folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fetch(t *testing.T, c *http.Client, address string, header http.Header) (*http.Response, string) {
	request, _ := http.NewRequest(http.MethodGet, address, nil)
	request.Header = header
	response, err := c.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		t.Fatal(err)
	}
	return response, string(body)
}

func TestTheGameIsServedOverTLSInTheBestEncodingThatIsTaken(t *testing.T) {
	private, web := t.TempDir(), t.TempDir()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte("the game"))
	_ = packer.Close()
	write(t, web, "index.html", []byte("the page"))
	write(t, web, "mechduel.wasm.gz", packed.Bytes())
	write(t, web, "mechduel.wasm.br", []byte("brotli"))

	// Only its certificate is wanted, and its client, which trusts that.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	pair := lender.TLS.Certificates[0]
	key, _ := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	server := launch(t, filepath.Join(private, "db"), "--web", web,
		"--tls-cert", write(t, private, "cert", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE",
			Bytes: pair.Certificate[0]})),
		"--tls-key", write(t, private, "key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	if !strings.HasPrefix(server.url, "https://") {
		t.Fatal("it listens on ", server.url)
	}
	get := func(path string, header http.Header) (*http.Response, string) {
		return fetch(t, lender.Client(), server.url+path, header)
	}
	for taken, want := range map[string]string{"gzip, deflate, br": "brotli", "gzip": packed.String(),
		"identity": "the game"} {
		response, body := get("/mechduel.wasm", http.Header{"Accept-Encoding": {taken}})
		if body != want || response.Header.Get("Content-Type") != "application/wasm" {
			t.Errorf("taking %s gets %q, as %s", taken, body, response.Header.Get("Content-Type"))
		}
	}
	page, body := get("/", http.Header{})
	again, _ := get("/", http.Header{"If-None-Match": {page.Header.Get("ETag")}})
	if body != "the page" || again.StatusCode != http.StatusNotModified {
		t.Errorf("the page is %q, and a second visit gets %d", body, again.StatusCode)
	}
	if outside, _ := get("/..%2f"+filepath.Base(private)+"/key",
		http.Header{}); outside.StatusCode != http.StatusNotFound {
		t.Errorf("a file outside the folder gets %d", outside.StatusCode)
	}
}

func TestBadFlagsStopItWithTheReason(t *testing.T) {
	for flags, want := range map[string]int{"stray": 2, "--tls-cert x": 2, "--web nowhere": 1,
		"--tls-cert x --tls-key y": 1} {
		run := exec.Command(program, append(strings.Fields(flags), "--listen", "127.0.0.1:0")...)
		run.Dir = t.TempDir()
		said, _ := run.CombinedOutput()
		if run.ProcessState.ExitCode() != want || !strings.HasPrefix(string(said), "mechduel-server") {
			t.Errorf("%s ends with %d: %s", flags, run.ProcessState.ExitCode(), said)
		}
	}
}
