package cipher

import (
	"fmt"
	"strings"
	"unicode"
)

// Recognize returns the keys of an encoding that may have written a text which
// starts so. It looks only at the text's form, so Decrypt may still refuse it.
func (k *Kind) Recognize(opening string) []Key {
	if k.recognize == nil {
		return nil
	}
	return k.recognize(opening)
}

func keysIf(fits bool, keys ...Key) []Key {
	if !fits {
		return nil
	}
	return keys
}

const (
	upperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	blanks    = " \t\r\n"
	// dividers are what people write between the numbers or signs of a code.
	dividers = blanks + ",;:-./|_"
	// punctuation is what may stand in clear among the tokens of a code.
	punctuation = dividers + `!?'"(){}[]`
)

// A byteSet tells which bytes an encoding writes.
type byteSet [256]bool

func newByteSet(members string) *byteSet {
	var s byteSet
	for i := range len(members) {
		s[members[i]] = true
	}
	return &s
}

// span returns the length of the start of a text that is made of members.
func (s *byteSet) span(text string) (n int) {
	for n < len(text) && s[text[n]] {
		n++
	}
	return n
}

func (s *byteSet) holds(text string) bool { return s.span(text) == len(text) }

// runsThrough reports whether a text is one run of members, perhaps cut into lines or even groups.
func (s *byteSet) runsThrough(text string) bool {
	const longestWord = 12 // two pieces that are no longer are words, and not groups
	text = strings.TrimSpace(text)
	group, cuts := 0, 0
	for text != "" {
		n := s.span(text)
		rest := strings.TrimLeftFunc(text[n:], unicode.IsSpace)
		if len(rest) == len(text)-n && rest != "" || group != 0 && n > group {
			return false
		}
		if gap := text[n : len(text)-len(rest)]; gap != "" && !strings.Contains(gap, "\n") {
			if group != 0 && n != group {
				return false
			}
			group, cuts = n, cuts+1
		}
		text = rest
	}
	return cuts != 1 || group > longestWord
}

// ungrouped returns a text without its white space if that only cuts it into even groups.
func ungrouped(text string) string {
	const fewest = 4
	size, groups, ended := 0, 0, false
	for group := range strings.FieldsSeq(text) {
		if groups == 0 {
			size = len(group)
		}
		if ended || len(group) > size {
			return text
		}
		groups, ended = groups+1, len(group) < size
	}
	if groups < fewest || strings.ContainsAny(text, "-,.") {
		return text
	}
	return withoutBlanks(text)
}

func withoutBlanks(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
}

// twoSigns returns the two characters that a text is written in, between any
// dividers, in both orders. It returns nil if there are more, or fewer.
func twoSigns(text string) []string {
	var signs []rune
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || strings.ContainsRune(",/|\ufe0f\ufffd", r):
		case len(signs) > 0 && r == signs[0], len(signs) > 1 && r == signs[1]:
		case len(signs) == 2:
			return nil
		default:
			signs = append(signs, r)
		}
	}
	if len(signs) < 2 {
		return nil
	}
	low, high := string(min(signs[0], signs[1])), string(max(signs[0], signs[1]))
	return []string{low + high, high + low}
}

// respell writes each of two signs as its partner in another two. Empty signs change nothing.
func respell(text, from, to string) (string, error) {
	if from == "" || to == "" {
		return text, nil
	}
	a, b := []rune(from), []rune(to)
	if len(a) != 2 || len(b) != 2 || a[0] == a[1] || b[0] == b[1] || strings.ContainsAny(from+to, blanks+"/") {
		return "", badKey("signs are two different characters, other than a space or a slash")
	}
	return strings.NewReplacer(string(a[0]), string(b[0]), string(a[1]), string(b[1]), "\ufe0f", "").Replace(text), nil
}

func signsOption(signs string) string { return flagOption("signs="+escape(signs), signs != "") }

func (f *fields) signs() string {
	signs, err := unescape(f.value("signs", ""))
	f.fail(err)
	return signs
}

// unless returns nothing in place of the signs that a kind reads without being told.
func unless(signs string, usual ...string) string {
	for _, u := range usual {
		if signs == u {
			return ""
		}
	}
	return signs
}

// notIn is the error for a text that stops being in an encoding where rest starts.
func notIn(label, rest string) error {
	const shown = 12
	return fmt.Errorf("%w: %.*q is not %s", ErrBadCiphertext, shown, rest, label)
}

// decoded wraps what a library's decoder returns.
func decoded(plain []byte, err error) (string, error) {
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrBadCiphertext, err)
	}
	return string(plain), nil
}
