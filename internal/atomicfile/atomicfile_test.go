package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func writeString(path, text string, outcome error) error {
	return Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, outcome)
	})
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.20q (%v), want %q", path, got, err, want)
	}
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	if err := writeString(path, "old", nil); err != nil {
		t.Fatal(err)
	}
	if err := writeString(path, strings.Repeat("new", 1<<16), syscall.ENOSPC); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v, want a full disk", err)
	}
	wantContent(t, path, "old")
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestWritesThroughALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(writeString(target, "old", nil), os.Symlink(target, link)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if err := writeString(link, "new", nil); err != nil {
		t.Fatal(err)
	}
	wantContent(t, target, "new")
}

func TestLinkToNothingIsRefusedAndKept(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	if err := os.Symlink("missing", link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	fill := func(io.Writer) error { return nil }
	for i, err := range []error{Check(link), Write(link, fill), WriteSecret(link, false, fill), WriteSecret(link, true, fill)} {
		if err == nil || !strings.Contains(err.Error(), link) {
			t.Errorf("call %d gives %v", i, err)
		}
	}
	left, _ := os.ReadDir(dir)
	if target, err := os.Readlink(link); target != "missing" || len(left) != 1 {
		t.Errorf("the link leads to %q (%v), and the folder holds %v", target, err, left)
	}
}

func TestErrorNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "file")
	if err := writeString(path, "text", nil); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}

func TestSecretThatMustBeNewReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	fail := func(io.Writer) error { return syscall.ENOSPC }
	if err := WriteSecret(path, true, fail); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v, want a full disk", err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a failure leaves a file")
	}
	if err := errors.Join(writeString(path, "old", nil), WriteSecret(path, true, fail)); !errors.Is(err, os.ErrExist) {
		t.Errorf("got %v, want a file that exists", err)
	}
	wantContent(t, path, "old")
}

func TestCheckLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	for name, writable := range map[string]bool{"file": true, "missing/file": false, ".": false} {
		if err := Check(filepath.Join(dir, name)); (err == nil) != writable {
			t.Errorf("%s gives %v", name, err)
		}
	}
	if left, _ := os.ReadDir(dir); len(left) != 0 {
		t.Errorf("the folder holds %v", left)
	}
}
