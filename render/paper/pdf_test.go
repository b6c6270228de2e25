package paper

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	trailer = regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n?$`)
	xrefRow = regexp.MustCompile(`(\d{10}) 00000 n`)
)

func produce(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var pdf bytes.Buffer
	if err := write(&pdf); err != nil {
		t.Fatal(err)
	}
	return pdf.Bytes()
}

// wantPages checks that a PDF's index leads to each of its objects, and counts its pages.
func wantPages(t *testing.T, pdf []byte, want int) {
	t.Helper()
	end := trailer.FindSubmatch(pdf)
	if !bytes.HasPrefix(pdf, []byte("%PDF-1.")) || end == nil {
		t.Fatal("the file does not begin and end as a PDF does")
	}
	at := func(digits []byte) []byte {
		offset, _ := strconv.Atoi(string(digits))
		return pdf[min(offset, len(pdf)):]
	}
	index := at(end[1])
	pages := 0
	if !bytes.HasPrefix(index, []byte("xref\n")) {
		t.Fatal("the trailer does not lead to the index")
	}
	for i, row := range xrefRow.FindAllSubmatch(index, -1) {
		object, found := bytes.CutPrefix(at(row[1]), fmt.Appendf(nil, "%d 0 obj\n", i+1))
		if !found {
			t.Fatalf("object %d is not where the index says", i+1)
		}
		if bytes.HasPrefix(object, []byte("<</Type /Page\n")) {
			pages++
		}
	}
	if pages != want {
		t.Errorf("%d pages, want %d", pages, want)
	}
}

// readBack is a PDF's text as another program reads it, with single spaces.
func readBack(t *testing.T, pdf []byte) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed (it is in poppler-utils), so the text cannot be read back")
	}
	var complaints bytes.Buffer
	cmd := exec.Command("pdftotext", "-raw", "-enc", "UTF-8", "-", "-")
	cmd.Stdin = bytes.NewReader(pdf)
	cmd.Stderr = &complaints
	text, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("pdftotext: %v: %s", err, &complaints)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not printed", want)
		}
	}
}

func TestSizesParseInAnyCase(t *testing.T) {
	for name, want := range map[string]Size{"A4": A4, "a4": A4, "Letter": Letter, "LETTER": Letter} {
		got, err := ParseSize(name)
		if got != want || err != nil || !strings.EqualFold(got.String(), name) {
			t.Errorf("ParseSize(%q) = %v, %v", name, got, err)
		}
	}
	if _, err := ParseSize("A3"); err == nil {
		t.Error("A3 was accepted")
	}
	if err := BlankSheet(io.Discard, Size(9)); err == nil {
		t.Error("an unknown size was printed on")
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		"Żółw Ωμέγα Ёж": "Żółw Ωμέγα Ёж", "Rene\u0301": "René", "a\nb\tc\x00\u202e": "a b c",
		"😀 石": "? ?", "bad \xe2\x82": "bad ?", "\uffff": "?",
	} {
		if got := printable(text); got != want {
			t.Errorf("printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTextStaysInItsBox(t *testing.T) {
	const room = 30
	d := newDocument(A4, "")
	d.newPage(false)
	for letters := range 100 {
		if width := d.text(box{w: room, h: 4}, strings.Repeat("Щ", letters), entry); width > room+0.01 {
			t.Fatalf("%d letters take %.1f mm of %d", letters, width, room)
		}
	}
}
