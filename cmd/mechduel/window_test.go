//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

func build(t testing.TB) string {
	program := filepath.Join(t.TempDir(), "mechduel")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return program
}

func TestNoDisplayGetsOneLine(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("the game would open on this machine's frame buffer")
	}
	game := exec.Command(build(t))
	game.Env = []string{"MECHDUEL_HOME=" + t.TempDir()}
	out, _ := game.CombinedOutput()
	text := string(out)
	if game.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, "No display") ||
		!strings.Contains(text, "install") {
		t.Errorf("exit status %d: %s", game.ProcessState.ExitCode(), text)
	}
}

// BenchmarkWindow measures the real program: launch to title, and then its
// processor time and memory while a duel waits for a player.
func BenchmarkWindow(b *testing.B) {
	if _, err := exec.LookPath("xdotool"); err != nil || os.Getenv("DISPLAY") == "" {
		b.Skip("it needs a display, xdotool and ImageMagick")
	}
	program := build(b)
	for b.Loop() {
		game := exec.Command(program, "--size", "1440x900")
		game.Env = append(os.Environ(), "MECHDUEL_HOME="+b.TempDir())
		launched := time.Now()
		if err := game.Start(); err != nil {
			b.Fatal(err)
		}
		// A grab takes a core and stalls the display, so none is made before it could succeed.
		time.Sleep(400 * time.Millisecond)
		for !showsTitle() && time.Since(launched) < time.Minute {
			time.Sleep(5 * time.Millisecond)
		}
		b.ReportMetric(time.Since(launched).Seconds(), "s-to-title")
		for exec.Command("xdotool", "search", "--name", "^Turn 1").Run() != nil {
			_ = exec.Command("xdotool", "mousemove", "700", "20", "key", "q").Run()
			if time.Since(launched) > time.Minute {
				_ = game.Process.Kill()
				b.Fatal("no duel began")
			}
		}
		b.ReportMetric(time.Since(launched).Seconds(), "s-to-first-move")
		_ = exec.Command("xdotool", "key", "--delay", "300", "c", "Return", "c", "Return", "Return", "Return").Run()
		time.Sleep(5 * time.Second)
		const idle, ticksPerSecond = 10, 100
		const userTime, systemTime = 13, 14
		ticks := func() float64 { return procField(b, game, "stat", userTime) + procField(b, game, "stat", systemTime) }
		before := ticks()
		time.Sleep(idle * time.Second)
		b.ReportMetric(100*(ticks()-before)/ticksPerSecond/idle, "%CPU-idle")
		b.ReportMetric(procField(b, game, "statm", 1)*float64(os.Getpagesize())/1e6, "MB-resident")
		_ = game.Process.Kill()
		_ = game.Wait()
	}
}

// showsTitle reports whether the amber of the title's first button is anywhere on a line down the screen.
func showsTitle() bool {
	line, _ := exec.Command("import", "-silent", "-window", "root", "-crop", "1x900+400+0", "-depth", "8", "txt:").Output()
	return strings.Contains(string(line), "#F2A833")
}

func procField(b *testing.B, process *exec.Cmd, file string, field int) float64 {
	data, err := os.ReadFile(filepath.Join("/proc", strconv.Itoa(process.Process.Pid), file))
	if err != nil {
		b.Fatal(err)
	}
	value, _ := strconv.ParseFloat(strings.Fields(string(data))[field], 64)
	return value
}
