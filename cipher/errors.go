package cipher

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The errors that callers tell apart with errors.Is.
var (
	// ErrBadKey says that a key, or its text, is malformed.
	ErrBadKey = errors.New("bad key")
	// ErrUnknownKind says that no row of Table has a name.
	ErrUnknownKind = errors.New("unknown kind")
	// ErrBadCiphertext says that a text is not in the encoding that a key names.
	ErrBadCiphertext = errors.New("bad ciphertext")
	// ErrCannotEncipher says that a key has no way to write part of a text, which
	// would go out in clear or be lost.
	ErrCannotEncipher = errors.New("the key cannot encipher")
	// ErrTooLarge says that the steps of a chain make a text grow past its limit.
	ErrTooLarge = errors.New("the key's steps make the text too large")
	// ErrAmbiguous says that the ciphertext would be read back as another message.
	ErrAmbiguous = errors.New("the ciphertext would not decipher to the message")
)

func badKey(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrBadKey, fmt.Errorf(format, args...))
}

// refuse returns an error that names the characters for which lacks is true, if text has any.
func refuse(text string, lacks func(rune) bool, remedy string) error {
	const mostNamed = 12 // they fit on a line
	lacking := newMemo(lacks)
	if !strings.ContainsFunc(shorten(text), lacking.get) {
		return nil
	}
	var named []string
	for _, r := range text {
		if !lacking.get(r) {
			continue
		}
		name := fmt.Sprintf("%q", r)
		if slices.Contains(named, name) {
			continue
		}
		if len(named) == mostNamed {
			named = append(named, "and more")
			break
		}
		named = append(named, name)
	}
	return fmt.Errorf("%w %s; %s", ErrCannotEncipher, strings.Join(named, " "), remedy)
}

// shorten returns a text that has the same characters, but those of ASCII only once.
func shorten(text string) string {
	var seen [utf8.RuneSelf]bool
	var characters []byte
	for _, b := range []byte(text) {
		if b >= utf8.RuneSelf {
			characters = append(characters, b)
		} else if !seen[b] {
			seen[b], characters = true, append(characters, b)
		}
	}
	return string(characters)
}
