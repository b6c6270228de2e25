package main

import (
	"io"
	"mechduel/game/settings"
	"mechduel/game/store"
	"strings"
	"testing"
)

func TestImportReportsInJSON(t *testing.T) {
	out, _, status := call(t, "", "import", "--json", "../../game/roster/testdata/rig.mtf", "missing.mtf")
	if status != done || !strings.HasPrefix(out, `{"imported":1,"refused":[{"file":"missing.mtf","cause":"no such file`) {
		t.Errorf("status %d: %s", status, out)
	}
	if _, errs, status := call(
		t,
		"",
		"import",
		t.TempDir(),
	); status != badInput ||
		!strings.Contains(errs, "nothing was imported") {
		t.Errorf("status %d: %s", status, errs)
	}
}

func TestAFaultInTheSettingsIsNotAnUnknownOption(t *testing.T) {
	files := store.Dir(t.TempDir())
	_ = files.Write(settings.File, []byte("[sets]\nours = [“quirks”]\n"))
	var errs strings.Builder
	status := run(
		[]string{"sim", "BJ-2", "BJ-2", "--option", "ours"},
		&invocation{out: io.Discard, errs: &errs, files: files},
	)
	if status != badInput || !strings.Contains(errs.String(), "settings.toml:2: “ is a curly quote") {
		t.Errorf("status %d: %s", status, errs.String())
	}
}
