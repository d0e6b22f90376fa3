package script

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
	"kindi/internal/prose"
)

// trueSpace stands in a gap for a word space that is not written as one. No
// input holds a NUL.
const trueSpace = "\x00"

// A gap is what stands between two symbols.
type gap struct {
	written   string
	mark      prose.Mark
	bare      string // without false spacing
	text      string // as it is written between two words
	lineBreak string // the line breaks that bare leaves out
	letters   int    // in bare
	opensFlag bool
	endsFlag  bool
}

var noGap = &gap{}

// maxCachedGaps bounds the cache on text with endless distinct numbers.
const maxCachedGaps = 1024

// A gapCache remembers gaps, of which a text has few kinds.
type gapCache struct {
	ascii  [utf8.RuneSelf]*gap
	longer map[string]*gap
}

func (c *gapCache) lookUpByte(n *notation, b byte) *gap {
	if c.ascii[b] == nil {
		c.ascii[b] = n.readGap(string(rune(b)))
	}
	return c.ascii[b]
}

func (c *gapCache) lookUp(n *notation, written []byte) *gap {
	switch len(written) {
	case 0:
		return noGap
	case 1:
		return c.lookUpByte(n, written[0])
	}
	g := c.longer[string(written)]
	if g == nil {
		key := string(written)
		g = n.readGap(key)
		if c.longer == nil || len(c.longer) == maxCachedGaps {
			c.longer = map[string]*gap{}
		}
		c.longer[key] = g
	}
	return g
}

func (n *notation) readGap(written string) *gap {
	if strings.ContainsAny(written, "?[]") && n.marksDoubts() {
		return n.readDoubts(written)
	}
	return n.readPlainGap(written)
}

func (n *notation) readPlainGap(written string) *gap {
	g := &gap{written: written, bare: written, text: written}
	switch {
	case n.Symbols == symbolsRaw:
		return g
	case n.isAsWritten():
		g.mark = markOf(written)
	default:
		g.bare, g.lineBreak = n.dropFalseSpacing(written)
		g.mark = markOf(g.bare)
		g.text = spaceOut(g.bare, g.lineBreak)
	}
	if n.Spacing == spacingNone && g.mark == prose.Apostrophe {
		g.mark = prose.None
	}
	g.letters = countLetters(g.bare)
	opening, closing := strings.LastIndexByte(g.bare, '{'), strings.LastIndexByte(g.bare, '}')
	g.opensFlag, g.endsFlag = opening > closing, closing > opening
	return g
}

// isAsWritten reports whether the plaintext has the ciphertext's own spacing.
func (n *notation) isAsWritten() bool {
	return n.Spacing == spacingWords && n.Space == "" && n.Symbols != symbolsTokens
}

// markOf sums up the characters of a gap.
func markOf(text string) prose.Mark {
	if isHyphenation(text) {
		return prose.None
	}
	mark := prose.None
	for _, r := range text {
		mark = mark.Then(prose.MarkOf(r))
	}
	if strings.Count(text, "\n") > 1 {
		return max(mark, prose.Comma)
	}
	return mark
}

// isHyphenation reports whether the gap only carries a word over to the next line.
func isHyphenation(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return prose.MarkOf(r) == prose.Hyphen && strings.Count(text, "\n") == 1 && strings.TrimSpace(text[size:]) == ""
}

// dropFalseSpacing leaves the punctuation and the word spaces of a gap, and
// returns apart the line breaks that may cut a word.
func (n *notation) dropFalseSpacing(written string) (bare, lineBreak string) {
	spaced := n.Spacing != spacingNone
	linesEndWords := n.Spacing == spacingWords && !n.dividers.wraps(written)
	blanksEndWords := spaced && n.Symbols != symbolsTokens && (n.Space == "" || !n.survey.grouped())
	if spaced && n.Space == "" && n.Symbols == symbolsTokens {
		written = n.dividers.findWordSpaces(written)
	}
	var kept, lines strings.Builder
	quoted := false // between tokens, a backslash makes punctuation of a divider
	for i, r := range written {
		switch {
		case quoted:
			kept.WriteRune(r)
			quoted = false
		case r == '\\' && n.Symbols == symbolsTokens && i+1 < len(written) && written[i+1] > ' ':
			quoted = true
		case r == rune(trueSpace[0]):
			kept.WriteByte(' ')
		case isLineBreak(r) && !linesEndWords:
			lines.WriteRune(r)
		case isLineBreak(r), unicode.IsSpace(r) && blanksEndWords:
			kept.WriteRune(r)
		case !unicode.IsSpace(r) && !n.dividers.holds(r):
			kept.WriteRune(r)
		}
	}
	return kept.String(), lines.String()
}

// spaceOut gives punctuation and digits the spaces that prose puts around them,
// and puts a line break back where it falls between words.
func spaceOut(bare, lineBreak string) string {
	if first := grapheme.FirstRune(bare); unicode.IsDigit(first) || strings.ContainsRune("([“«¿¡", first) {
		bare = " " + bare
	}
	if last := grapheme.LastRune(bare); unicode.IsDigit(last) || strings.ContainsRune(".,;:!?…)]}”»\"", last) && !strings.HasSuffix(bare, ` "`) {
		bare += " "
	}
	if lineBreak != "" && strings.HasSuffix(bare, " ") {
		return strings.TrimRight(bare, " ") + lineBreak
	}
	return bare
}

// marksDoubts reports whether the question marks among tokens are a transcriber's, as they are where a text has no other stops.
func (n *notation) marksDoubts() bool {
	return n.Symbols == symbolsTokens && !strings.ContainsFunc(n.survey.sample, func(r rune) bool {
		return strings.ContainsRune(".,!", r) && !n.dividers.holds(r)
	})
}

// editorsMarks drops the brackets round a symbol that an editor has restored, or round his question mark.
var editorsMarks = strings.NewReplacer("(?)", "?", "[", "", "]", "")

// readDoubts returns a gap without the question mark that doubts the symbol before it. One that
// ends a word is left, as it may end a question. Any other stands for a symbol that could not be read.
func (n *notation) readDoubts(written string) *gap {
	bare := editorsMarks.Replace(written)
	rest := strings.TrimPrefix(bare, "?")
	unread := strings.Count(rest, "?")
	for _, form := range []string{n.dividers.symbol + "?", "?" + n.dividers.symbol, "?"} {
		rest = strings.ReplaceAll(rest, form, "")
	}
	g := n.readPlainGap(rest)
	switch {
	case g.mark != prose.None && unread == 0:
		g = n.readPlainGap(bare)
	case unread > 0:
		lost := strings.Repeat("?", unread)
		g.mark, g.bare, g.text = prose.Gap, lost+g.bare, lost+g.text
	}
	g.written = written
	return g
}
