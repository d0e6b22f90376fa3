package textfile

import (
	"bytes"
	"errors"
	"io"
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
		{"a hyphen too many", "n\xe9", "Latin-1"},
		{"a hyphen too few", "n\x00\xe9\x00", "utf16"},
		{"as Python spells it", "\x00n\x00\xe9", "utf_16_be"},
		{"a code page", "n\xe9", "windows1252"},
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
		{"UTF-16 cut short", "\xff\xfen\x00o", "", ErrEncoding},
		{"half a surrogate pair", "\xff\xfe\x3d\xd8n\x00", "", ErrEncoding},
		{"half a pair beside a true U+FFFD", "\xfe\xff\xff\xfd\xdc\x00", "", ErrEncoding},
		{"a byte that a code page lacks", "n\xaa", "windows-1253", ErrEncoding},
		{"Shift JIS cut short", "n\x82", "shift_jis", ErrEncoding},
		{"past the limit", "123456789", "", ErrTooLarge},
	} {
		if _, err := ReadAll(strings.NewReader(c.file), c.encoding, 8); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
	}
}

func TestReplacementCharacterInAFileIsKept(t *testing.T) {
	for _, file := range []string{"n\ufffd", "\ufeffn\ufffd", "\xff\xfen\x00\xfd\xff", "\xfe\xff\x00n\xff\xfd"} {
		if got, err := ReadAll(strings.NewReader(file), "", 100); got != "n\ufffd" || err != nil {
			t.Errorf("%q gives %q, %v", file, got, err)
		}
	}
}

func TestBrokenCharacterSpoilsOnlyItsRecord(t *testing.T) {
	r, err := NewUncheckedReader(strings.NewReader("\xff\xfe\x3d\xd8\n\x00n\x00"), "")
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(r)
	first, second, _ := bytes.Cut(text, []byte("\n"))
	if err != nil || !errors.Is(Check(first), ErrEncoding) || string(second) != "n" {
		t.Errorf("got %q, %v", text, err)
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
