package store

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// The child stops halfway through writing, says so, and is killed there.
func TestAKillInMidSaveLeavesTheOldFileWhole(t *testing.T) {
	const variable = "MECHDUEL_TEST_HALF_WRITE"
	if path := os.Getenv(variable); path != "" {
		_ = WriteFile(path, func(w io.Writer) error {
			_, _ = w.Write(bytes.Repeat([]byte("new"), 1000))
			fmt.Println("halfway")
			_, err := io.ReadAll(os.Stdin)
			return errors.Join(err, io.EOF)
		})
		return
	}
	files := Dir(t.TempDir())
	_ = files.Write("saves/one", []byte("old"))
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), variable+"="+files.path("saves/one"))
	out, _ := child.StdoutPipe()
	_, _ = child.StdinPipe()
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	said, _ := bufio.NewReader(out).ReadString('\n')
	_ = errors.Join(child.Process.Kill(), child.Wait())
	data, _ := os.ReadFile(files.path("saves/one"))
	listed, _ := files.List("saves")
	if said != "halfway\n" || string(data) != "old" || len(listed) != 1 {
		t.Errorf("after %q the file holds %q, among %v", said, data, listed)
	}
}

func TestADiskThatFillsInMidSaveLeavesTheOldFileAndNoLitter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "one")
	_ = os.WriteFile(path, []byte("old"), 0o644)
	err := WriteFile(path, func(w io.Writer) error {
		_, _ = w.Write([]byte("ne"))
		return syscall.ENOSPC
	})
	data, _ := os.ReadFile(path)
	left, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, syscall.ENOSPC) || string(data) != "old" || len(left) != 1 {
		t.Errorf("%v, with %q among %v", err, data, left)
	}
}
