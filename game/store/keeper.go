package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// Keeper writes one file again and again in the background. If the versions come
// faster than they can be written, only the newest is. A nil Keeper keeps nothing.
type Keeper struct {
	files  Store
	backup bool

	mu      sync.Mutex
	name    string
	next    func() ([]byte, error)
	busy    bool
	trouble error
	writing sync.WaitGroup
	// last is what the file held when this Keeper last read or wrote it.
	last []byte
}

// Keep takes charge of a file, which need not exist yet. With backup, the version before is kept too: see BackupOf.
func Keep(files Store, name string, backup bool) *Keeper {
	k := &Keeper{files: files, name: name, backup: backup}
	k.last, _ = k.read(name)
	return k
}

// BackupOf names the last good copy of a file.
func BackupOf(name string) string { return "backups/" + path.Base(name) }

const mostKept = 80 << 20 // bytes, which is more than any format allows

func (k *Keeper) read(name string) ([]byte, error) {
	in, err := k.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }()
	return io.ReadAll(io.LimitReader(in, mostKept))
}

// Put has a new version made and written. Making it must be safe on another goroutine.
func (k *Keeper) Put(version func() ([]byte, error)) {
	if k == nil {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.next = version; !k.busy {
		k.busy = true
		k.writing.Go(k.drain)
	}
}

func (k *Keeper) drain() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.next != nil {
		version := k.next
		k.next = nil
		k.mu.Unlock()
		err := k.write(version)
		k.mu.Lock()
		k.trouble = cmp.Or(err, k.trouble)
	}
	k.busy = false
}

// write never replaces what another copy of the game has written: it goes on under a new name.
func (k *Keeper) write(version func() ([]byte, error)) (notice error) {
	data, err := version()
	if now, missing := k.read(k.name); err == nil && !errors.Is(missing, fs.ErrNotExist) && !bytes.Equal(now, k.last) {
		var name string
		extension := path.Ext(k.name)
		if name, err = FreeName(k.files, path.Dir(k.name), strings.TrimSuffix(path.Base(k.name), extension), extension); err == nil {
			k.name, notice = name, fmt.Errorf("another copy of the game has changed that save, so this one goes on as “%s”", path.Base(name))
		}
	}
	if err == nil && k.backup {
		// The copy goes first, so that there is a whole file at every moment.
		before := k.last
		if before == nil {
			before = data
		}
		_ = k.files.Write(BackupOf(k.name), before) // with no room for both, the file itself matters more
	}
	if err == nil {
		err = k.files.Write(k.name, data)
	}
	if err != nil {
		return fmt.Errorf("the autosave failed: %w", err)
	}
	k.last = data
	return notice
}

// Flush waits until the file is up to date.
func (k *Keeper) Flush() {
	if k != nil {
		k.writing.Wait()
	}
}

// Trouble reports, once, that a version could not be written, or went under another name.
func (k *Keeper) Trouble() (err error) {
	if k == nil {
		return nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	err, k.trouble = k.trouble, nil
	return err
}
