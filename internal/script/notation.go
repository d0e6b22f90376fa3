package script

import (
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"

	"golang.org/x/text/unicode/norm"
)

// A notation is a style with the details that a survey of the text adds to it.
// It holds every rule for telling symbols from what stands between them.
type notation struct {
	Style
	survey   *survey
	width    int
	dividers dividers // of tokens, or of groups
	straddle bool     // tokens go on over line breaks
	spaceKey string   // the key of the symbol for the word space
}

func newNotation(style Style, sv *survey) *notation {
	n := &notation{Style: style, survey: sv, width: style.width()}
	if style.Symbols == symbolsTokens {
		n.dividers, n.straddle = sv.tokens().dividers, sv.tokens().straddle
	} else if style.Spacing == spacingNone && sv.divider != 0 && sv.grouped() {
		n.dividers.symbol = string(sv.divider)
	}
	if style.Space != "" {
		n.spaceKey = grapheme.Unstyled(n.name(grapheme.Clean(style.Space)))
	}
	return n
}

// enciphers reports whether a character is a symbol, or part of one.
func (n *notation) enciphers(r rune) bool {
	switch {
	case n.Symbols == symbolsRaw:
		return !isLineBreak(r)
	case unicode.IsSpace(r):
		return r == ' ' && n.spaceIsSymbol()
	case n.Symbols == symbolsLetters:
		return n.survey.isLetter(r)
	case n.Symbols == symbolsLeet:
		return n.survey.isLetter(r) || leetLetters[r] != ""
	case n.Symbols == symbolsMixed:
		return n.survey.actsAsLetter(r)
	case n.Symbols == symbolsTokens:
		return n.survey.tokens().holds(r)
	case n.width > 0:
		return isAlphanumeric(r) || !n.survey.mostlyAlphanumeric()
	}
	return true
}

// spaceIsSymbol reports whether the space was permuted with the letters.
func (n *notation) spaceIsSymbol() bool {
	return n.Symbols == symbolsCharacters && n.Space != "" && !n.survey.grouped()
}

// isSpace reports whether the character or token is the symbol for the word space.
func (n *notation) isSpace(written string) bool {
	return n.spaceKey != "" && grapheme.Unstyled(n.name(written)) == n.spaceKey
}

// name returns the symbol that is written so.
func (n *notation) name(written string) string {
	if n.isLeet(written) {
		return leetLetters[grapheme.FirstRune(written)]
	}
	if n.Accents == accentsMarks {
		written, _ = splitAccent(written)
	}
	if n.Case == caseSame {
		written = n.survey.caseless(written)
	}
	return written
}

// splitAccent takes a letter such as É apart.
func splitAccent(letter string) (base, accent string) {
	if !grapheme.IsLetter(grapheme.FirstRune(letter)) || grapheme.Size(letter) < len(letter) {
		return letter, ""
	}
	parts := norm.NFD.String(letter)
	_, size := utf8.DecodeRuneInString(parts)
	if !unicode.IsMark(grapheme.FirstRune(parts[size:])) {
		return letter, ""
	}
	return parts[:size], parts[size:]
}

// upper reports whether the plaintext of a symbol is written in upper case.
func (n *notation) upper(written string) bool {
	r := grapheme.FirstRune(written)
	switch {
	case n.Case == caseDistinct:
		return false
	case grapheme.Size(written) == len(written) && (unicode.IsUpper(r) || unicode.IsLower(r)):
		return unicode.IsUpper(r)
	}
	return n.characterwise() && n.survey.upper > 0 && n.survey.lower == 0
}

// literal reports whether a symbol stands for itself.
func (n *notation) literal(written string) bool {
	r := grapheme.FirstRune(written)
	return n.isLeet(written) || n.Symbols == symbolsLetters && n.survey.isUnit(r) || n.Accents == accentsLiteral && n.survey.isForeign(r)
}

func (n *notation) isLeet(written string) bool {
	return n.Symbols == symbolsLeet && len(written) == 1 && leetLetters[rune(written[0])] != ""
}
