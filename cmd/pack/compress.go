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

// compressors are by the ending that each gives a file. Brotli's best quality takes minutes, for 5% less.
var compressors = map[string]func(io.Writer) io.WriteCloser{
	".br": func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: 9, LGWin: 24})
	},
	".gz": func(w io.Writer) io.WriteCloser {
		packer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // it fails only for a level that is none
		return packer
	},
}

// compress writes each file of a folder into another, in each encoding that the server offers.
func compress(from, into string) error {
	entries, err := os.ReadDir(from)
	if err := errors.Join(err, os.MkdirAll(into, 0o755)); err != nil {
		return err
	}
	var packing errgroup.Group
	for _, entry := range entries {
		for ending, compressor := range compressors {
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
