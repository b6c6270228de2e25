// Command pack does the parts of build.sh that a shell has no portable tool for.
package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"mechduel/sprites"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "icons":
		return icons(args[1])
	case len(args) == 2 && args[0] == "licences":
		return licences(args[1])
	case len(args) == 2 && args[0] == "sums":
		return sums(args[1])
	case len(args) == 3 && args[0] == "compress":
		return compress(args[1], args[2], thorough)
	case len(args) == 3 && args[0] == "compress-hastily":
		return compress(args[1], args[2], hasty)
	case len(args) == 3 && args[0] == "zip":
		return zipFolder(args[1], args[2])
	}
	return errors.New("usage: pack icons|licences|sums FOLDER, pack compress|compress-hastily FOLDER FOLDER, " +
		"or pack zip FOLDER FILE")
}

// icons writes the icon as PNGs, and as an .icns, which is a list of them.
func icons(folder string) error {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var family []byte
	for i, kind := range []string{"ic07", "ic08", "ic09"} {
		var picture bytes.Buffer
		size := 128 << i
		err := errors.Join(
			png.Encode(&picture, sprites.Icon(size)),
			os.WriteFile(filepath.Join(folder, fmt.Sprintf("icon-%d.png", size)), picture.Bytes(), 0o644),
		)
		if err != nil {
			return err
		}
		family = append(family, chunk(kind, picture.Bytes())...)
	}
	return os.WriteFile(filepath.Join(folder, "icon.icns"), chunk("icns", family), 0o644)
}

// licences writes ours, the font's, and those of Go and of every module linked in for the target system.
func licences(folder string) error {
	const nameAndDir = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	programs := []string{"./cmd/mechduel"}
	if os.Getenv("GOOS") != "js" {
		programs = append(programs, "./cmd/mechduel-cli", "./cmd/mechduel-server")
	}
	listing, err := exec.Command("go", append([]string{"list", "-deps", "-f", nameAndDir}, programs...)...).Output()
	if err != nil {
		return err
	}
	var theirs []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listing)))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		files, _ := os.ReadDir(dir)
		for _, f := range files {
			upper := strings.ToUpper(f.Name())
			if !f.IsDir() && (strings.Contains(upper, "LICENSE") || strings.HasPrefix(upper, "NOTICE")) {
				text, err := os.ReadFile(filepath.Join(dir, f.Name()))
				if err != nil {
					return err
				}
				theirs = fmt.Appendf(theirs, "===== %s: %s =====\n\n%s\n", name, f.Name(), text)
			}
		}
	}
	ours, oursErr := os.ReadFile("LICENSE")
	notice, noticeErr := os.ReadFile("sprites/fonts/NOTICE.txt")
	font, fontErr := os.ReadFile("sprites/fonts/LICENSE.txt")
	write := func(name string, text []byte) error { return os.WriteFile(filepath.Join(folder, name), text, 0o644) }
	return errors.Join(
		oursErr, noticeErr, fontErr,
		write("LICENSE.txt", ours),
		write("LICENSE-Roboto.txt", append(notice, font...)),
		write("LICENSE-libraries.txt", theirs),
	)
}

// zipFolder packs a folder under its own name, keeping which files are programs.
func zipFolder(folder, name string) error {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err1 := entry.Info()
		data, err2 := os.ReadFile(path)
		inside, err3 := filepath.Rel(filepath.Dir(folder), path)
		if err := errors.Join(err1, err2, err3); err != nil {
			return err
		}
		header := &zip.FileHeader{Name: filepath.ToSlash(inside), Method: zip.Deflate, Modified: info.ModTime()}
		header.SetMode(info.Mode())
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err = errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(name, packed.Bytes(), 0o644)
}

// sums writes SHA256SUMS for everything in a folder.
func sums(folder string) error {
	const name = "SHA256SUMS"
	var list []byte
	files := os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == name {
			return err
		}
		data, err := fs.ReadFile(files, path)
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(data), path)
		return err
	})
	return errors.Join(err, os.WriteFile(filepath.Join(folder, name), list, 0o644))
}
