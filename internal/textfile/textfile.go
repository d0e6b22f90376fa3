// Package textfile turns the bytes of a file into text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the error of reading bytes that are not text in the stated encoding.
var ErrEncoding = errors.New("the input is binary, or text in another encoding")

// ErrTooLarge is the error of reading past a limit.
var ErrTooLarge = errors.New("the input is too large")

// NewReader decodes r. A byte order mark decides the encoding; without one it
// is the named encoding, or UTF-8 if the name is empty.
func NewReader(r io.Reader, encodingName string) (io.Reader, error) {
	var named transform.Transformer = transform.Nop
	if encodingName != "" {
		e, err := htmlindex.Get(encodingName)
		if err != nil {
			return nil, fmt.Errorf("unknown encoding %q", encodingName)
		}
		if e != unicode.UTF8 { // its decoder would hide bad bytes
			named = e.NewDecoder()
		}
	}
	return textOnly{transform.NewReader(r, transform.Chain(unicode.BOMOverride(named), encoding.UTF8Validator))}, nil
}

// textOnly stops at the first sign that a reader does not hold text.
type textOnly struct{ io.Reader }

func (t textOnly) Read(p []byte) (int, error) {
	n, err := t.Reader.Read(p)
	if bytes.IndexByte(p[:n], 0) >= 0 {
		return 0, fmt.Errorf("%w: it holds a zero byte", ErrEncoding)
	}
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return n, fmt.Errorf("%w: it is not valid UTF-8", ErrEncoding)
	}
	return n, err
}

// ReadAll decodes all of r, which may hold up to limit bytes of text.
func ReadAll(r io.Reader, encodingName string, limit int64) (string, error) {
	decoded, err := NewReader(r, encodingName)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	text.Grow(int(min(sizeOf(r), limit+1)))
	if n, err := io.Copy(&text, io.LimitReader(decoded, limit+1)); err != nil {
		return "", err
	} else if n > limit {
		return "", fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, limit>>20)
	}
	return text.String(), nil
}

// sizeOf is the size of r if it is a file, so that its text is allocated once.
func sizeOf(r io.Reader) int64 {
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil {
			return max(info.Size(), 0)
		}
	}
	return 0
}
