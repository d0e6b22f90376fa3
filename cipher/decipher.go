package cipher

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// decipher cuts a text into symbols in the way that suits the table.
func (b *codebook) decipher(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	if b.Tokens {
		b.decipherTokens(&out, text)
	} else if width := b.width(); width > 1 {
		b.decipherFixed(&out, text, width)
	} else {
		b.decipherLongest(&out, text)
	}
	return out.String()
}

// lookup returns the plaintext of a symbol as it is written.
func (b *codebook) lookup(symbol string) (string, bool) {
	plain, ok := b.Table[b.canonical(symbol)]
	if !ok {
		return b.unknown, false
	}
	if first, _ := utf8.DecodeRuneInString(symbol); !b.CaseDistinct {
		plain = inCaseOf(first, plain)
	}
	return plain, true
}

// width is the length of every symbol, if they are ASCII runs of one length, or else 0.
func (b *codebook) width() (width int) {
	for symbol := range b.Table {
		if width != 0 && len(symbol) != width || !isASCII(symbol) {
			return 0
		}
		width = len(symbol)
	}
	return width
}

func (b *codebook) decipherFixed(out *strings.Builder, text string, width int) {
	isPart := newMemo(b.isPart)
	symbol := make([]byte, 0, width)
	for _, r := range text {
		if !isPart.get(r) {
			out.WriteRune(r)
		} else if symbol = utf8.AppendRune(symbol, r); len(symbol) >= width {
			plain, _ := b.lookup(string(symbol))
			write(out, plain)
			symbol = symbol[:0]
		}
	}
	if len(symbol) > 0 {
		out.WriteString(b.unknown)
	}
}

// A start says how to read on from one character.
type start struct {
	lengths []int  // of the longer symbols that begin with it, in bytes, the longest first
	alone   string // its plaintext if none of those fits
}

func (b *codebook) decipherLongest(out *strings.Builder, text string) {
	lengths := b.lengthsByFirstCharacter()
	starts := newMemo(func(r rune) *start { return &start{lengths[b.canonical(string(r))], b.alone(r)} })
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		s := starts.get(r)
		plain := s.alone
		for _, length := range s.lengths {
			if longer, ok := b.lookup(text[:min(length, len(text))]); ok {
				plain, size = longer, min(length, len(text))
				break
			}
		}
		write(out, plain)
		text = text[size:]
	}
}

func (b *codebook) lengthsByFirstCharacter() map[string][]int {
	lengths := map[string][]int{}
	for symbol := range b.Table {
		_, size := utf8.DecodeRuneInString(symbol)
		if first := symbol[:size]; size < len(symbol) && !slices.Contains(lengths[first], len(symbol)) {
			lengths[first] = append(lengths[first], len(symbol))
		}
	}
	for _, list := range lengths {
		slices.Sort(list)
		slices.Reverse(list)
	}
	return lengths
}

// alone deciphers a single character.
func (b *codebook) alone(r rune) string {
	if plain, ok := b.lookup(string(r)); ok {
		return plain
	}
	if unicode.Is(unicode.Variation_Selector, r) {
		return "" // it only chose the look of the symbol before it
	}
	if !b.hasLetters || !unicode.IsLetter(r) || b.alphabet.Fold(r) == nil {
		return string(r)
	}
	var plaintext string
	for _, bare := range fold(b.alphabet, string(r)) {
		plain, _ := b.lookup(string(bare))
		plaintext += plain
	}
	return plaintext
}
