// Package textfile turns the bytes of a file into text.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the error of reading bytes that are not text in the stated encoding.
var ErrEncoding = encoding.ErrInvalidUTF8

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
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(named), encoding.UTF8Validator)), nil
}

// ReadAll decodes all of r, which may hold up to limit bytes of text.
func ReadAll(r io.Reader, encodingName string, limit int64) (string, error) {
	decoded, err := NewReader(r, encodingName)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	if n, err := io.Copy(&text, io.LimitReader(decoded, limit+1)); err != nil {
		return "", err
	} else if n > limit {
		return "", fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, limit>>20)
	}
	return text.String(), nil
}
