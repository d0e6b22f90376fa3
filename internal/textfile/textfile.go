// Package textfile turns the bytes of a file into text.
package textfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding is the error of reading bytes that are not text in the stated encoding.
var ErrEncoding = errors.New("the input is binary, or text in another encoding")

// ErrTooLarge is the error of reading past a limit.
var ErrTooLarge = errors.New("the input is too large")

// NewReader decodes r, and fails with ErrEncoding at the first sign that it does
// not hold text. A byte order mark decides the encoding; without one it is the
// named encoding, or UTF-8 if the name is empty.
func NewReader(r io.Reader, encodingName string) (io.Reader, error) {
	decoder, err := newDecoder(encodingName)
	if err != nil {
		return nil, err
	}
	return transform.NewReader(r, transform.Chain(decoder, validator{})), nil
}

// NewUncheckedReader is NewReader for a caller that will Check each record, so
// that a bad one does not stop the rest.
func NewUncheckedReader(r io.Reader, encodingName string) (io.Reader, error) {
	decoder, err := newDecoder(encodingName)
	if err != nil {
		return nil, err
	}
	return transform.NewReader(r, decoder), nil
}

func newDecoder(encodingName string) (transform.Transformer, error) {
	e, err := htmlindex.Get(webLabel(cmp.Or(encodingName, "utf-8")))
	if err != nil || e == encoding.Replacement {
		return nil, fmt.Errorf("unknown encoding %q; the names are those of the web, such as utf-16le, latin1, windows-1251 and shift_jis", encodingName)
	}
	if e == unicode.UTF8 { // its decoder would hide bad bytes
		e = encoding.Nop
	}
	return strict{unicode.BOMOverride(e.NewDecoder())}, nil
}

var (
	joinedName     = regexp.MustCompile(`^(latin|cp)[-_ ]`)
	hyphenatedName = regexp.MustCompile(`^(utf|windows)[-_ ]?(\d+)[-_ ]?`)
)

// webLabel puts the hyphens of a name where the web's list has them: latin-1 is latin1, and utf16 is utf-16.
func webLabel(name string) string {
	return hyphenatedName.ReplaceAllString(joinedName.ReplaceAllString(strings.ToLower(name), "$1"), "$1-$2")
}

// broken is half a surrogate pair, which is not UTF-8. It is as long as U+FFFD, whose place it takes.
var broken = []byte("\xed\xb0\x80")

// A strict decoder writes broken for bytes that are no character, so that Check finds them.
// The library's decoders write U+FFFD, and report nothing.
type strict struct{ transform.Transformer }

func (s strict) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	nDst, nSrc, err = s.Transformer.Transform(dst, src, atEOF)
	replacement := []byte("\ufffd")
	unexplained := bytes.Count(dst[:nDst], replacement)
	if unexplained == 0 {
		return nDst, nSrc, err
	}
	for _, spelt := range [][]byte{replacement, {0xff, 0xfd}, {0xfd, 0xff}} { // a file may hold it, in UTF-8 or UTF-16
		unexplained -= bytes.Count(src[:nSrc], spelt)
	}
	if unexplained > 0 {
		copy(dst, bytes.ReplaceAll(dst[:nDst], replacement, broken))
	}
	return nDst, nSrc, err
}

// Check returns ErrEncoding unless text is UTF-8 without zero bytes.
func Check(text []byte) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%w: it holds a zero byte", ErrEncoding)
	}
	if utf8.Valid(text) {
		return nil
	}
	if bytes.Contains(text, broken) {
		return fmt.Errorf("%w: it holds a broken character", ErrEncoding)
	}
	return fmt.Errorf("%w: it is not valid UTF-8", ErrEncoding)
}

// validator copies a stream for as long as it passes Check.
type validator struct{ transform.NopResetter }

func (validator) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	nDst, nSrc, err = encoding.UTF8Validator.Transform(dst, src, atEOF)
	if errors.Is(err, encoding.ErrInvalidUTF8) || bytes.IndexByte(src[:nSrc], 0) >= 0 {
		return 0, 0, Check(src)
	}
	return nDst, nSrc, err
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
