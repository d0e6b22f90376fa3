package corpus

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFilesLeavesOutWhatIsHidden(t *testing.T) {
	dir := filepath.Join(t.TempDir(), ".books") // hidden, but asked for by name
	for _, name := range []string{"b.txt", "a/c.txt", ".DS_Store", ".git/config"} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	want := []string{filepath.Join(dir, "a", "c.txt"), filepath.Join(dir, "b.txt")}
	if got, err := Files(dir); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Files(t.TempDir()); err == nil {
		t.Error("an empty folder gives no error")
	}
}

// countedFile counts how often it is closed.
type countedFile struct {
	io.Reader
	closed int
}

func (f *countedFile) Close() error {
	f.closed++
	return nil
}

func TestReader(t *testing.T) {
	var gz bytes.Buffer
	w := gzip.NewWriter(&gz)
	io.WriteString(w, "café\n")
	w.Close()
	xz, err := os.ReadFile("testdata/cafe.txt.xz")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name string
		file []byte
		ok   bool
	}{
		{"plain.txt", []byte("\ufeffcafé\n"), true},
		{"packed.GZ", gz.Bytes(), true},
		{"packed.xz", xz, true},
		{"short.gz", gz.Bytes()[:gz.Len()-4], false},
		{"short.xz", xz[:len(xz)-4], false},
		{"empty.gz", nil, false},
		{"misnamed.txt", gz.Bytes(), false},
	} {
		file := &countedFile{Reader: bytes.NewReader(c.file)}
		text, err := io.ReadAll(&Reader{Name: c.name, Open: func(string) (io.ReadCloser, error) { return file, nil }})
		if (err == nil) != c.ok || c.ok && string(text) != "café\n" || file.closed != 1 {
			t.Errorf("%s: got %q, %v, closed %d times", c.name, text, err, file.closed)
		}
	}
}
