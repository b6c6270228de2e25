package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

// effort is how hard to compress, in each encoding's own terms.
type effort struct{ brotli, gzip int }

// Thorough takes a minute or two, and is what keeps a first visit under 8 MB. Hasty takes a few seconds.
var (
	thorough = effort{brotli: 10, gzip: gzip.BestCompression}
	hasty    = effort{brotli: 3, gzip: gzip.BestSpeed}
)

// compressors are by the ending that each gives a file.
func (e effort) compressors() map[string]func(io.Writer) io.WriteCloser {
	return map[string]func(io.Writer) io.WriteCloser{
		".br": func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: e.brotli, LGWin: 24})
		},
		".gz": func(w io.Writer) io.WriteCloser {
			packer, _ := gzip.NewWriterLevel(w, e.gzip) // it fails only for a level that is none
			return packer
		},
	}
}

// compress writes each file of a folder into another, in each encoding that the server offers.
func compress(from, into string, e effort) error {
	entries, err := os.ReadDir(from)
	if err := errors.Join(err, os.MkdirAll(into, 0o755)); err != nil {
		return err
	}
	var packing errgroup.Group
	for _, entry := range entries {
		for ending, compressor := range e.compressors() {
			packing.Go(func() error {
				data, err := os.ReadFile(filepath.Join(from, entry.Name()))
				if err != nil {
					return err
				}
				var packed bytes.Buffer
				packer := compressor(&packed)
				_, err = packer.Write(data)
				err = errors.Join(err, packer.Close())
				return errors.Join(err, os.WriteFile(filepath.Join(into, entry.Name()+ending), packed.Bytes(), 0o644))
			})
		}
	}
	return packing.Wait()
}
