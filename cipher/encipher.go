package cipher

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A choice holds the ways to write one character.
type choice struct {
	spellings []string
	turn      int
	isSymbol  bool
	err       error
}

func (b *codebook) encipher(text string) (string, error) {
	symbols := b.symbolsByPlaintext()
	choices := newMemo(func(r rune) *choice { return b.choose(r, symbols[strings.ToLower(string(r))]) })
	var out strings.Builder
	out.Grow(len(text))
	afterToken := false
	for _, r := range fold(b.alphabet, text) {
		c := choices.get(r)
		if c.err != nil {
			return "", c.err
		}
		if afterToken && c.isSymbol {
			write(&out, letterGap)
		}
		afterToken = b.Tokens && c.isSymbol
		write(&out, c.spellings[c.turn])
		if c.turn++; c.turn == len(c.spellings) {
			c.turn = 0
		}
	}
	return out.String(), nil
}

// symbolsByPlaintext turns the table round, with the canonical symbols in order.
func (k Substitution) symbolsByPlaintext() map[string][]string {
	symbols := make(map[string][]string, len(k.Table))
	for _, symbol := range slices.Sorted(maps.Keys(k.Table)) {
		plain := strings.ToLower(compose(k.Table[symbol]))
		symbols[plain] = append(symbols[plain], k.canonical(compose(symbol)))
	}
	return symbols
}

func (b *codebook) choose(r rune, symbols []string) *choice {
	if len(symbols) == 0 {
		return b.chooseLiteral(r)
	}
	if symbols = slices.Clone(symbols); len(symbols) > 1 {
		symbols = append(symbols[:1], slices.DeleteFunc(symbols[1:], func(s string) bool { return b.passedOver(s, string(r)) })...)
	}
	if !b.CaseDistinct && !unicode.IsUpper(r) {
		for i, symbol := range symbols {
			symbols[i] = strings.ToLower(symbol)
		}
	}
	return &choice{spellings: symbols, isSymbol: true}
}

// chooseLiteral leaves a character as it is, unless that would spoil the message.
func (b *codebook) chooseLiteral(r rune) *choice {
	_, taken := b.lookup(string(r))
	switch {
	case b.alphabet.Index(r) >= 0:
		return &choice{err: fmt.Errorf("the key has no symbol for the letter %q", r)}
	case b.Tokens && r == ' ':
		return &choice{spellings: []string{wordGap}}
	case taken, b.isPart(r) && (b.Tokens || b.width() > 1):
		return &choice{err: fmt.Errorf("the text holds %q, which would be read back as a symbol of the key", r)}
	}
	return &choice{spellings: []string{string(r)}}
}
