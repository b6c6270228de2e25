package main

import (
	"io"
	"strings"
	"testing"

	"mechduel/game/settings"
	"mechduel/game/store"
)

func TestImportReportsInJSON(t *testing.T) {
	out, _, status := call(t, "", "import", "--json", "../../game/roster/testdata/rig.mtf", "missing.mtf")
	const want = `{"imported":1,"refused":[{"file":"missing.mtf","cause":"no such file`
	if status != exitOK || !strings.HasPrefix(out, want) {
		t.Errorf("status %d: %s", status, out)
	}
	_, errs, status := call(t, "", "import", t.TempDir())
	if status != exitBadInput || !strings.Contains(errs, "nothing was imported") {
		t.Errorf("status %d: %s", status, errs)
	}
}

func TestAFaultInTheSettingsIsNotAnUnknownOption(t *testing.T) {
	files := store.Dir(t.TempDir())
	_ = files.Write(settings.File, []byte("[sets]\nours = [“quirks”]\n"))
	var errs strings.Builder
	args := strings.Fields("sim BJ-2 BJ-2 --option ours")
	status := run(args, &invocation{out: io.Discard, errs: &errs, files: files})
	if status != exitBadInput || !strings.Contains(errs.String(), "settings.toml:2: “ is a curly quote") {
		t.Errorf("status %d: %s", status, errs.String())
	}
}
