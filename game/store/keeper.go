package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"mechduel/game/task"
)

// Keeper writes one file again and again in the background. If the versions come
// faster than they can be written, only the newest is. A nil Keeper keeps nothing.
type Keeper struct {
	files  Store
	backup bool

	mu      sync.Mutex
	name    string
	next    Piece
	busy    bool
	trouble error
	writing sync.WaitGroup

	// held is what the file held when this Keeper last read or wrote it. It is nil if that could not be read.
	held *contents
	// canAppend is set while the file ends with the last piece that was made for it.
	canAppend bool
}

// Piece makes a file's next version: all of it, or something to add to the last. With afresh, it must be all.
type Piece func(afresh bool) (data []byte, whole bool, err error)

// contents is a file's size and checksum, by which to tell whether it has changed.
type contents struct {
	size int
	sum  uint32
}

func (c contents) with(data []byte) *contents {
	return &contents{size: c.size + len(data), sum: crc32.Update(c.sum, crc32.IEEETable, data)}
}

// Keep takes charge of a file, which need not exist yet. With backup, the version before is kept too: see BackupOf.
func Keep(files Store, name string, backup bool) *Keeper {
	k := &Keeper{files: files, name: name, backup: backup}
	data, err := readPatiently(files, name)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		k.held = contents{}.with(data)
	}
	return k
}

// BackupOf names the last good copy of a file.
func BackupOf(name string) string { return "backups/" + path.Base(name) }

// readPatiently tries again if it fails, since a virus scanner can hold a file for a moment.
func readPatiently(s Store, name string) (data []byte, err error) {
	const tries, pause = 3, 20 * time.Millisecond
	for range tries {
		data, err = Read(s, name)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			break
		}
		time.Sleep(pause)
	}
	return data, err
}

// Name is the file's, which changes if another copy of the game writes to it.
func (k *Keeper) Name() string {
	if k == nil {
		return ""
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.name
}

// Put has a new version made and written. Making it must be safe on another goroutine.
func (k *Keeper) Put(version func() ([]byte, error)) {
	k.PutPiece(func(bool) ([]byte, bool, error) {
		data, err := version()
		return data, true, err
	})
}

// PutPiece is Put for a file that grows.
func (k *Keeper) PutPiece(piece Piece) {
	if k == nil {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.next = piece
	if !k.busy {
		k.busy = true
		k.writing.Go(k.drain)
	}
}

// drain writes the newest piece until none is waiting. It does not hold the lock while it writes.
func (k *Keeper) drain() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.next != nil {
		piece := k.next
		k.next = nil
		k.mu.Unlock()
		err := task.Try(func() error { return k.write(piece) })
		k.mu.Lock()
		if err != nil {
			k.trouble = fmt.Errorf("the autosave failed: %w", err)
		}
	}
	k.busy = false
}

func (k *Keeper) write(piece Piece) error {
	afresh := !k.canAppend
	k.canAppend = false
	task.Yield() // so that a browser draws the frame that made the change first
	data, whole, err := piece(afresh)
	if err != nil {
		return err
	}
	if whole {
		return k.replace(data)
	}
	err = Append(k.files, k.name, k.held.size, data)
	if errors.Is(err, ErrChanged) {
		return k.write(piece) // whole this time, since canAppend is now false
	}
	if err == nil {
		k.held = k.held.with(data)
		k.canAppend = true
	}
	return err
}

// replace never replaces what another copy of the game has written: it goes on under a new name.
func (k *Keeper) replace(data []byte) error {
	before, err := readPatiently(k.files, k.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		before = data
	case err != nil:
		return err
	case k.held != nil && *k.held != *(contents{}).with(before):
		before = data
		if err := k.takeNewName(); err != nil {
			return err
		}
	}
	if k.backup {
		// The copy goes first, so that there is a whole file at every moment.
		_ = k.files.Write(BackupOf(k.name), before) // with no room for both, the file itself matters more
	}
	if err := k.files.Write(k.name, data); err != nil {
		return err
	}
	k.held = contents{}.with(data)
	k.canAppend = true
	return nil
}

// takeNewName switches to a free name beside the old one, and leaves word of that for Trouble.
func (k *Keeper) takeNewName() error {
	extension := path.Ext(k.name)
	name, err := FreeName(k.files, path.Dir(k.name), strings.TrimSuffix(path.Base(k.name), extension), extension)
	if err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.name = name
	k.trouble = errors.New("another copy of the game has changed that save, so this one goes on as a copy. Both are kept")
	return nil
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
