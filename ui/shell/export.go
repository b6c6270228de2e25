package shell

import (
	"errors"
	"path/filepath"

	"mechduel/game/store"
)

// Where is a stored file's place, for a person.
func (sh *Shell) Where(name string) string {
	return filepath.Join(sh.Platform.Files.Where(), filepath.FromSlash(name))
}

// ExportWord is the label for a button that hands the player a file.
func (sh *Shell) ExportWord() string {
	if sh.Platform.Download != nil {
		return "Download"
	}
	return "Export"
}

// Export hands the player a file that has just been made, or reports that making it failed.
func (sh *Shell) Export(title, extension string, data []byte, failure error) {
	if failure == nil {
		failure = sh.handOver(title, extension, data)
	}
	sh.Report("The file was not written", failure)
}

func (sh *Shell) handOver(title, extension string, data []byte) error {
	if sh.Platform.Download != nil {
		sh.Platform.Download(store.SafeName(title)+extension, data)
		return nil
	}
	name, err := store.FreeName(sh.Platform.Files, "exports", title, extension)
	if err != nil {
		return err
	}
	if err := sh.Platform.Files.Write(name, data); err != nil {
		return err
	}
	sh.Say("Written to " + sh.Where(name) + ".")
	return nil
}

// Copy puts some text on the clipboard. If that cannot be reached, a browser shows the text to be copied, and a desktop
// puts it in a file with some title.
func (sh *Shell) Copy(title, text string) {
	switch p := sh.Platform; {
	case p.Copy != nil && p.Copy(text) == nil:
		sh.Say("Copied.")
	case p.AskText != nil:
		p.AskText(text)
	default:
		sh.Export(title, ".txt", []byte(text+"\n"), nil)
	}
}

// Paste is the text on the clipboard or, in a browser, what the player pastes into a box.
func (sh *Shell) Paste() (string, error) {
	p := sh.Platform
	if p.Paste == nil && p.AskText != nil {
		text, _ := p.AskText("")
		return text, nil
	}
	if p.Paste != nil {
		if text, err := p.Paste(); err == nil {
			return text, nil
		}
	}
	return "", errNoClipboard
}

var errNoClipboard = errors.New("the clipboard is empty or cannot be reached; on Linux it needs xclip or wl-clipboard")
