package parts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
	"kindi/internal/splice"
)

// A word is what stands between white space or markup.
type word struct {
	from, to int
	// glue is what the gap before it stands for, if that holds markup.
	glue     string
	isMarked bool
	gap      gap
	// price is that of a change of state before it, in nats.
	price float64
	// variety is the fewest different letters in a run of words that holds it, or 0 if there are too few to tell.
	variety int
	letters letterSet
}

// A gap is the greatest division that stands between two words.
type gap uint8

const (
	touching gap = iota
	space
	lineBreak
	paragraphBreak
	end // no passage goes on past it
)

// split returns a text's words.
func split(text string, marks []mark) []word {
	words := make([]word, 0, strings.Count(text, " ")+strings.Count(text, "\n")+1)
	var next word
	var glue strings.Builder
	from, lines := 0, 0
	pass := func(between string) {
		glue.WriteString(between)
		lines += strings.Count(between, "\n")
		if strings.ContainsFunc(between, unicode.IsSpace) {
			next.gap = max(next.gap, space+gap(min(lines, 2)))
		}
	}
	for _, m := range append(marks[:len(marks):len(marks)], mark{from: len(text), to: len(text)}) {
		for from < m.from {
			next.from = m.from - len(splice.TrimStart(text[from:m.from]))
			pass(text[from:next.from])
			from = next.from + wordLength(text[next.from:m.from])
			if from == next.from {
				break
			}
			next.to, next.letters = from, lettersOf(text[next.from:from])
			if next.isMarked {
				next.glue = glue.String()
			}
			words, next, lines = append(words, next), word{}, 0
			glue.Reset()
		}
		pass(m.glue)
		from, next.isMarked = m.to, true
		if m.ends {
			next.gap = end
		}
	}
	setPrices(text, words)
	setVarieties(words)
	return words
}

func setVarieties(words []word) {
	const run = 8 // so many words of prose use over half of the alphabet
	for from := 0; from+run <= len(words); from++ {
		var all letterSet
		for _, w := range words[from : from+run] {
			all |= w.letters
		}
		for at := from; at < from+run; at++ {
			if words[at].variety == 0 || all.size() < words[at].variety {
				words[at].variety = all.size()
			}
		}
	}
}

// wordLength returns the bytes of the word that starts a text. A flag's name is a word, and so is a label that touches its value.
func wordLength(text string) int {
	const shortestLabel = 3
	isName := true
	for at, r := range text {
		switch {
		case unicode.IsSpace(r), r == '{' && at > 0 && isName:
			return at
		case isName && at >= shortestLabel && (r == ':' || r == '=') && startsAlphanumeric(text[at+1:]):
			return at + 1
		}
		isName = isName && isAlphanumeric(r)
	}
	return len(text)
}

// The prices of a change between cipher and clear text, in nats. Each is about minus the
// log of the share of such places, in a paste of a few sentences, where the text so changes.
const (
	atQuotedValue = 1 // or under a short title
	atParagraph   = 2 // or between a word and a long run
	atLabel       = 3 // a colon, a bracket or a quotation mark
	atStop        = 4
	atLine        = 5   // or a dash, or a change of case
	atComma       = 6.5 // or after the name of a flag
	atSpace       = 8
	inWord        = 14 // or between groups of one size
)

func setPrices(text string, words []word) {
	const longestWord, longestTitle = 30, 4 // in bytes, and in words
	for i := 1; i < len(words); i++ {
		before, after := words[i-1].in(text), words[i].in(text)
		price := [...]float64{touching: inWord, space: atSpace, lineBreak: atLine, paragraphBreak: atParagraph, end: atParagraph}[words[i].gap]
		switch {
		case words[i].gap < paragraphBreak && isInGroups(words, i) && !strings.ContainsFunc(before, unicode.IsPunct):
			price = inWord
		case words[i].gap == paragraphBreak && i <= longestTitle && isAlphanumeric(grapheme.LastRune(before)):
			price = atQuotedValue
		case words[i].gap > touching && strings.HasPrefix(text[words[i].to:], "{"):
			price = min(price, atLabel) // a flag starts with its name
		case words[i].gap == space && max(len(before), len(after)) > longestWord && min(len(before), len(after)) <= longestWord/2:
			price = atParagraph
		case words[i].gap > touching && (words[i].isMarked && words[i].gap == space || isCapitals(before) != isCapitals(after) && min(len(before), len(after)) > 1):
			price = min(price, atLine)
		}
		words[i].price = min(price, punctuationPrice(before, after))
	}
}

func punctuationPrice(before, after string) float64 {
	last, first := grapheme.LastRune(before), grapheme.FirstRune(after)
	opens := strings.ContainsRune(`(["“«*`+"`", first)
	switch {
	case first == '{':
		return atComma
	case opens && (last == ':' || last == '='):
		return atQuotedValue
	case opens || strings.ContainsRune(`:=)]}"”»*`+"`", last):
		return atLabel
	case strings.ContainsRune(".!?…", last):
		return atStop
	case strings.ContainsRune("-–—―~", last) || strings.ContainsRune("-–—―~'‘", first):
		return atLine
	case strings.ContainsRune(",;'’", last):
		return atComma
	}
	return inWord
}

// isInGroups reports whether the words on both sides of the gap before one are of a size. The last group may be short.
func isInGroups(words []word, i int) bool {
	const reach = 3
	size, around := words[i-1].to-words[i-1].from, words[max(i-reach, 0):min(i+reach-1, len(words))]
	for _, w := range around {
		if isLast := w == words[len(words)-1]; w.to-w.from > size || w.to-w.from < size && !isLast {
			return false
		}
	}
	const commonest = 3 // words of two and three letters often come in a row
	return len(around) >= reach && (size == 1 || size > commonest)
}

func isCapitals(word string) bool {
	return !strings.ContainsFunc(word, unicode.IsLower) && strings.ContainsFunc(word, unicode.IsUpper)
}

func (w word) in(text string) string { return text[w.from:w.to] }

// passageOf returns some words in a row as a passage.
func passageOf(words []word) splice.Passage {
	p := splice.Passage{{From: words[0].from, To: words[0].to}}
	for _, w := range words[1:] {
		if w.isMarked {
			p = append(p, splice.Piece{From: w.from, Glue: w.glue})
		}
		p[len(p)-1].To = w.to
	}
	return p
}

// wrappers are the marks that set a cipher off from the prose around it.
var wrappers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '«': '»', '(': ')', '[': ']', '<': '>', '`': '`', '*': '*', '|': '|'}

// unwrap takes off a passage the quotation marks and the stops that belong to the text around it, and would spoil an encoding.
func unwrap(text string, p splice.Passage) splice.Passage {
	const stops = ".,;:!?"
	isStop := func(piece splice.Piece) bool {
		return piece.To-piece.From == 1 && strings.Contains(stops, text[piece.From:piece.To])
	}
	for len(p) > 1 && isStop(p[0]) {
		p = p[1:]
		p[0].Glue = ""
	}
	for len(p) > 1 && isStop(p[len(p)-1]) {
		p = p[:len(p)-1]
	}
	first, last := &p[0], &p[len(p)-1]
	for {
		opening, bare := grapheme.FirstRune(text[first.From:]), strings.TrimRight(text[last.From:last.To], stops)
		closing, isWrapper := wrappers[opening]
		from, to := first.From+utf8.RuneLen(opening), last.From+len(bare)-utf8.RuneLen(closing)
		if !isWrapper || grapheme.LastRune(bare) != closing || from >= min(first.To, to) || to <= last.From ||
			!splice.Counts(grapheme.FirstRune(text[from:])) || !splice.Counts(grapheme.LastRune(text[:to])) {
			break
		}
		first.From, last.To = from, to
	}
	bare := strings.TrimRight(text[last.From:last.To], stops)
	isCode := func(r rune) bool { return isAlphanumeric(r) || strings.ContainsRune("+/=_-", r) }
	if len(p) == 1 && bare != "" && strings.TrimFunc(bare, isCode) == "" {
		last.To = last.From + len(bare)
	}
	return p
}
