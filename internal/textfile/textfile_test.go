package textfile

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadAllDecodes(t *testing.T) {
	for _, c := range []struct{ name, file, encoding string }{
		{"UTF-8", "né", ""},
		{"UTF-8 with a mark", "\ufeffné", ""},
		{"UTF-16LE with a mark", "\xff\xfen\x00\xe9\x00", ""},
		{"UTF-16BE with a mark", "\xfe\xff\x00n\x00\xe9", ""},
		{"UTF-16LE by name", "n\x00\xe9\x00", "utf-16le"},
		{"legacy by name", "n\xe9", "windows-1252"},
		{"the mark outranks the name", "\ufeffné", "windows-1252"},
	} {
		got, err := ReadAll(iotest.OneByteReader(strings.NewReader(c.file)), c.encoding, 100)
		if got != "né" || err != nil {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestReadAllRefuses(t *testing.T) {
	for _, c := range []struct {
		name, file, encoding string
		want                 error
	}{
		{"legacy", "n\xe9e", "", ErrEncoding},
		{"legacy called UTF-8", "n\xe9e", "utf-8", ErrEncoding},
		{"cut short", "n\xc3", "", ErrEncoding},
		{"UTF-16 without a mark", "n\x00o\x00", "", ErrEncoding},
		{"UTF-32", "\xff\xfe\x00\x00n\x00\x00\x00", "", ErrEncoding},
		{"past the limit", "123456789", "", ErrTooLarge},
	} {
		if _, err := ReadAll(strings.NewReader(c.file), c.encoding, 8); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}

func FuzzReadAll(f *testing.F) {
	for _, seed := range []string{"né", "\xff\xfen\x00", "\xfe\xff\xd8", "\ufeff\xff"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		text, err := ReadAll(bytes.NewReader(file), "", 1<<30)
		if err == nil && Check([]byte(text)) != nil {
			t.Errorf("let %q through", text)
		}
		if Check(file) == nil && text != strings.TrimPrefix(string(file), "\ufeff") {
			t.Errorf("changed good text into %q (%v)", text, err)
		}
	})
}
