//go:build linux

package main

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"kindi/cipher"
	"kindi/internal/atomicfile"
)

// BenchmarkSolveProcess measures whole runs of kindi solve: time, CPU time and peak memory.
func BenchmarkSolveProcess(b *testing.B) {
	book, err := os.ReadFile("../../../shared/books/austen_emma.txt")
	if err != nil {
		b.Skip("this needs ../shared/books")
	}
	const tenMB = 10_000_000
	key, _ := cipher.Parse("QWERTYUIOPASDFGHJKLZXCVBNM")
	short, _ := key.Encrypt(ferry)
	long, _ := key.Encrypt(string(book))
	request, _ := json.Marshal(long)
	repeats := tenMB/len(long) + 1
	shortFile := writeRepeated(b, "", short, 1, "")
	longFile := writeRepeated(b, "", long, repeats, "")
	requestFile := writeRepeated(b, `{"ciphertext":"`, strings.Trim(string(request), `"`), repeats, `"}`)

	b.Run("93 letters", func(b *testing.B) { measure(b, "solve", shortFile) })
	b.Run("10 MB", func(b *testing.B) { measure(b, "solve", longFile) })
	b.Run("10 MB json", func(b *testing.B) { measure(b, "solve", "--json", longFile) })
	b.Run("10 MB jsonl", func(b *testing.B) { measure(b, "solve", "--jsonl", requestFile) })
}

// writeRepeated keeps this process small, since a child's peak memory starts from its parent's.
func writeRepeated(b *testing.B, head, body string, times int, tail string) string {
	path := filepath.Join(b.TempDir(), "input")
	err := atomicfile.Write(path, func(w io.Writer) error {
		for _, text := range slices.Concat([]string{head}, slices.Repeat([]string{body}, times), []string{tail}) {
			if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	return path
}

func measure(b *testing.B, args ...string) {
	var cpu, peakBytes float64
	for b.Loop() {
		cmd := exec.Command("kindi", args...)
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
		cpu += (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
		peakBytes = max(peakBytes, 1024*float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss))
	}
	b.ReportMetric(1000*cpu/float64(b.N), "cpu-ms/op")
	b.ReportMetric(peakBytes/1e6, "peak-MB")
}
