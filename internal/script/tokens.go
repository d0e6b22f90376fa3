package script

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

// wordDividers end a word of tokens, if they do not divide the tokens themselves.
const wordDividers = "/|"

// dividers are what is written between symbols, and between words.
type dividers struct{ symbol, word string }

// holds reports whether r is part of a divider, and so not punctuation.
func (d dividers) holds(r rune) bool {
	return d.symbol != "" && (strings.ContainsRune(d.symbol, r) || strings.ContainsRune(d.word, r) || strings.ContainsRune(wordDividers, r))
}

// wraps reports whether a gap is the divider of symbols at the end of a line,
// which shows that the word goes on.
func (d dividers) wraps(gap string) bool {
	visible := strings.TrimSpace(d.symbol)
	return visible != "" && strings.TrimSpace(gap) == visible
}

// findWordSpaces puts a trueSpace in a gap that is more than the divider of symbols.
func (d dividers) findWordSpaces(gap string) string {
	visible := strings.TrimSpace(gap)
	switch {
	case gap == d.symbol:
		return gap
	case strings.Contains(gap, "\n") && (visible == "" || d.wraps(gap)):
		return gap
	case d.word != "" && !strings.Contains(d.symbol, d.word) && strings.Contains(gap, d.word):
		return strings.ReplaceAll(gap, d.word, trueSpace)
	case strings.TrimFunc(visible, d.holds) == "":
		return trueSpace + gap
	}
	return gap
}

// A tokenSurvey is what a sample looks like as tokens.
type tokenSurvey struct {
	// anyCharacter is set if tokens hold punctuation, as in Morse. Otherwise
	// they are runs of letters and digits.
	anyCharacter bool
	morse        bool
	wideSpaces   bool // they divide the words, which leaves a slash free to be a token
	dividers     dividers

	// straddle is set if the lines are cut at a fixed width, even inside tokens.
	straddle bool

	count, distinct, bytes int
	regular                bool // most gaps are the divider of symbols
	numeric                bool // nearly all are numbers
	single                 bool // nearly all are one character
}

// holds reports whether r can be part of a token.
func (t *tokenSurvey) holds(r rune) bool {
	switch {
	case t.morse:
		return isMorse(r)
	case t.anyCharacter:
		return !unicode.IsSpace(r) && (t.wideSpaces || !strings.ContainsRune(wordDividers, r))
	}
	return isAlphanumeric(r)
}

// dividesWords reports whether a sign stands between the words of a sample's tokens.
func (t *tokenSurvey) dividesWords(sign, sample string) bool {
	isDivider := sign == strings.TrimSpace(t.dividers.word) || len(sign) == 1 && strings.Contains(wordDividers, sign)
	return isDivider && !t.holds(grapheme.FirstRune(sign)) && !strings.Contains(t.dividers.symbol, sign) && strings.Contains(sample, sign)
}

func isMorse(r rune) bool { return strings.ContainsRune(".-_·•∙−–—", r) }

func surveyTokens(sv *survey) *tokenSurvey {
	t := &tokenSurvey{morse: sv.isMorse(), wideSpaces: strings.Count(sv.sample, "  ") > 2}
	t.anyCharacter = t.morse || sv.hasPunctuatedTokens()
	tokens, gaps := t.cut(sv.sample)
	t.dividers = findDividers(gaps)
	irregular := slices.DeleteFunc(gaps, func(gap string) bool { return gap == t.dividers.symbol || strings.Contains(gap, "\n") })
	t.regular = 2*len(irregular) < len(tokens)
	t.straddle = cutsTokens(sv.lines(), t.dividers.symbol)

	distinct, numbers, singles := make(map[string]bool, len(tokens)), 0, 0
	for _, token := range tokens {
		distinct[token] = true
		t.bytes += len(token)
		if unicode.IsDigit(grapheme.Base(token)) {
			numbers++
		}
		if grapheme.Size(token) == len(token) {
			singles++
		}
	}
	t.count, t.distinct = len(tokens), len(distinct)
	t.numeric, t.single = 5*numbers > 4*t.count, 10*singles > 9*t.count
	return t
}

// cutsTokens reports whether lines of one width end at the divider only now and
// then. If they ended between tokens, all would show it, or none.
func cutsTokens(lines []string, divider string) bool {
	divided := 0
	for i, line := range lines[1:] {
		if strings.HasSuffix(lines[i], divider[:1]) || strings.HasPrefix(line, divider[:1]) {
			divided++
		}
	}
	return fullLines(lines) > 0 && divided > 0 && divided < len(lines)-1
}

// cut returns the first tokens of a text and the gaps between them.
func (t *tokenSurvey) cut(text string) (tokens, gaps []string) {
	const enough = 200
	start, inToken := 0, false
	for at := 0; at < len(text) && len(tokens) < enough; {
		size := grapheme.Size(text[at:])
		if holds := t.holds(grapheme.Base(text[at : at+size])); holds != inToken {
			if inToken {
				tokens = append(tokens, text[start:at])
			} else if len(tokens) > 0 {
				gaps = append(gaps, text[start:at])
			}
			start, inToken = at, holds
		}
		at += size
	}
	if inToken {
		tokens = append(tokens, text[start:])
	}
	return tokens, gaps
}

// findDividers takes the commonest gap for the divider of symbols, and the
// commonest other that is not punctuation for the divider of words.
func findDividers(gaps []string) dividers {
	symbol := commonest(gaps, func(string) bool { return true })
	if symbol == "" {
		symbol = " "
	}
	word := commonest(gaps, func(gap string) bool {
		return gap != symbol && !strings.ContainsFunc(gap, func(r rune) bool {
			return strings.ContainsRune(".,;:!?'’[]", r) && !strings.ContainsRune(symbol, r)
		})
	})
	if word == "" && strings.TrimSpace(symbol) != "" {
		word = wordComma(gaps, symbol)
	}
	return dividers{symbol, word}
}

// wordComma returns the gap that adds a comma to the divider of symbols, if it comes as often as words end.
func wordComma(gaps []string, symbol string) string {
	const longestWord = 10 // on average
	comma := commonest(gaps, func(gap string) bool { return gap != symbol && strings.Replace(gap, ",", "", 1) == symbol })
	if others := slices.DeleteFunc(slices.Clone(gaps), func(gap string) bool { return gap == comma }); longestWord*(len(gaps)-len(others)) < len(gaps) {
		return ""
	}
	return comma
}

// commonest returns the commonest gap within a line that passes the test.
func commonest(gaps []string, allowed func(string) bool) string {
	counts, best := map[string]int{}, ""
	for _, gap := range gaps {
		if !strings.Contains(gap, "\n") && allowed(gap) {
			counts[gap]++
			if counts[gap] > counts[best] {
				best = gap
			}
		}
	}
	return best
}

func (sv *survey) isMorse() bool {
	signs := 0
	for _, r := range sv.runes {
		if !grapheme.IsLetter(r) && (isMorse(r) || strings.ContainsRune(wordDividers+",", r)) {
			signs++
		}
	}
	return 10*signs >= 9*sv.visible && 20*(sv.letters+sv.digits) <= sv.visible
}

// hasPunctuatedTokens reports whether the pieces between white space repeat as
// symbols do, and hold more punctuation than dividers and prose account for.
func (sv *survey) hasPunctuatedTokens() bool {
	if sv.blanks == 0 || 25*(sv.visible-sv.letters-sv.digits) < sv.visible {
		return false
	}
	const mostMarks = 3 // as in (1,2); a word of numbers and dashes has more
	fields := strings.FieldsFunc(sv.sample, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(wordDividers, r) })
	distinct, endings, punctuated := map[string]bool{}, map[rune]int{}, 0
	for _, field := range fields {
		distinct[field] = true
		marks := len(slices.DeleteFunc(baseRunes(field), isAlphanumeric))
		if marks > mostMarks {
			return false
		} else if marks > 0 {
			punctuated++
			endings[grapheme.LastRune(field)]++
		}
	}
	// A comma or a quote that ends every token is part of the divider.
	divided := 2*max(endings[','], endings[';'], endings['"'], endings['\'']) > len(fields)
	// So is a stop, as scribes put one after each number. The names of signs may end in one too, but far from all do.
	divided = divided || 10*(endings['.']+endings[',']+endings[';']) > 9*len(fields)
	return !divided && 8*punctuated > len(fields) && repeatsLikeSymbols(len(distinct), len(fields))
}

// repeatsLikeSymbols reports whether so few of the pieces differ that they can
// be letters rather than words.
func repeatsLikeSymbols(distinct, count int) bool {
	return count >= 12 && float64(distinct) <= min(0.66*float64(count), 26+0.25*float64(count))
}
