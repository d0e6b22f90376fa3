package script

import (
	"cmp"
	"slices"
	"strings"

	"kindi/internal/logmath"
	"kindi/internal/prose"
)

// Prior weights of the ways to space a text, before its lengths are seen.
const (
	wordsPrior         = -0.5
	groupsPrior        = -1.0
	ungroupedPrior     = -3.0 // one run
	cutAtRandomPrior   = -5.0
	spaceSymbolPrior   = -4.5 // against no word spaces at all
	permutedSpacePrior = -2   // the same, if the space is written like a letter
	convincing         = 6    // the evidence for white space that leaves no other symbol a chance
	maxSpaceSymbols    = 3
)

// spacingChoices returns the step that settles Spacing and Space. It needs to
// know what the user asked for, because an empty Space is also a value.
func (sv *survey) spacingChoices(want Style) func(Style) []rival {
	return func(style Style) []rival {
		if style.Space != "" {
			return sv.withGivenSpace(style)
		}
		if want.Spacing == spacingNone || want.Spacing != "" && want.Symbols != "" {
			return []rival{{Style: style}}
		}
		fit := sv.spacingOf(style)
		ungrouped := ungroupedPrior
		if sv.blanks > 0 {
			ungrouped = cutAtRandomPrior
		}
		unspaced := logmath.Sum(ungrouped, groupsPrior+fit.groups)
		rivals := sv.withWordSpaces(style, wordsPrior+fit.words)
		if !fit.worded() || fit.words < convincing {
			rivals = append(rivals, sv.withSpaceSymbols(style, want, unspaced)...)
		}
		// A flag among words shows that the spacing was left alone, and must not be split.
		if want.Spacing == "" && (sv.flags == "" || !fit.worded()) {
			style.Spacing = spacingNone
			least := float64(longShot)
			if (style.characterwise() || style.Symbols == oneDigit) && sv.mayBeStream() {
				least = 0
			}
			rivals = append(rivals, rival{style, max(unspaced, bestWeight(rivals)+least)})
		}
		return rivals
	}
}

// spacingOf weighs the words that a style finds, in symbols.
func (sv *survey) spacingOf(style Style) spacing {
	if style.characterwise() {
		return sv.fields
	}
	style.Spacing = spacingWords
	r := sv.trial(style)
	var lengths []int
	start := 0
	for i := 1; i <= len(r.Text); i++ {
		if r.Marks[i].Breaks() {
			lengths, start = append(lengths, i-start), i
		}
	}
	fit := weighLengths(lengths)
	if r.Width > 0 && sv.grouped() { // the groups cut through symbols
		fit.words = min(fit.words, 2*leastPrior)
	}
	if style.Symbols == symbolsTokens && sv.hasOnlyLines(r) {
		fit.words = min(fit.words, leastPrior)
	}
	return fit
}

// hasOnlyLines reports whether nearly all of a reading's spaces are the ends of lines, which are too long for words.
// Lines are as even in length as words are, so the lengths alone would mislead.
func (sv *survey) hasOnlyLines(r *Reading) bool {
	const longestWord = 9 // on average
	spaces := 0
	for _, mark := range r.Marks {
		if mark == prose.Space {
			spaces++
		}
	}
	return sv.lineBreaks > 0 && 4*spaces <= 5*sv.lineBreaks && len(r.Text) > longestWord*(sv.lineBreaks+1)
}

// withWordSpaces takes white space, or the divider in its place, for word breaks.
func (sv *survey) withWordSpaces(style Style, weight float64) []rival {
	edge := ""
	switch {
	case style.Symbols == symbolsTokens:
		edge = strings.Trim(sv.tokens().dividers.word, sv.tokens().dividers.symbol+" ")
	case style.characterwise() && sv.divider != 0:
		// One or two may be part of the text, as in a password.
		edge = string(sv.divider)
		if style.Symbols != symbolsLetters || strings.Count(sv.sample, edge) > 2 {
			style.Space = edge
		}
	}
	return sv.withLineBreaks(style, edge, weight)
}

func (sv *survey) withGivenSpace(style Style) []rival {
	if style.Space == " " {
		style.Space = ""
	} else if style.Symbols == symbolsTokens && sv.tokens().dividesWords(style.Space, sv.sample) {
		edge := style.Space
		style.Space = "" // it is no token, and the gaps that hold it are word spaces already
		return sv.withLineBreaks(style, edge, 0)
	} else if !sv.trial(style).hasSpaceSymbol {
		return nil
	}
	return sv.withLineBreaks(style, style.Space, 0)
}

// withLineBreaks shares a weight between lines that end at words and lines that
// are cut anywhere. The signs of the second are lines of one width, and word
// spaces written at the edge of a line.
func (sv *survey) withLineBreaks(style Style, space string, weight float64) []rival {
	wrapped := never
	if sv.lineBreaks > 0 {
		lines := sv.lines()
		if full := fullLines(lines); full > 0 {
			wrapped = min(2.2*float64(full)-6, 4)
		}
		space = strings.ToUpper(space)
		atEdge := func(line string) bool {
			line = strings.ToUpper(strings.TrimSpace(line))
			return strings.HasPrefix(line, space) || strings.HasSuffix(line, space)
		}
		if strings.TrimSpace(space) != "" {
			wrapped = max(wrapped, -1)
			if slices.ContainsFunc(lines, atEdge) {
				wrapped = max(wrapped, 2.5)
			}
		}
	}
	rivals := normalized(vary(&style, &style.Spacing, choice{spacingWords, 0}, choice{spacingWrapped, wrapped}))
	for i := range rivals {
		rivals[i].weight += weight
	}
	return rivals
}

// withSpaceSymbols offers the symbols that cut the text into word-like lengths.
func (sv *survey) withSpaceSymbols(style, want Style, unspaced float64) []rival {
	const fewestSymbols, leastEvidence = 20, 0.5
	prior := unspaced + spaceSymbolPrior
	if style.characterwise() && sv.blanks > 0 && !sv.grouped() {
		if !unsetOr(want.Symbols, symbolsCharacters) {
			return nil
		}
		style.Symbols, prior = symbolsCharacters, unspaced+permutedSpacePrior
	}
	if sv.visible < fewestSymbols {
		return nil
	}
	unbroken := style
	unbroken.Spacing, unbroken.Space = spacingWrapped, trueSpace // a space that never occurs
	var rivals []rival
	for _, c := range spaceSymbols(sv.trial(unbroken)) {
		if c.weight >= leastEvidence && c.value != " " && (sv.divider == 0 || c.value != string(sv.divider)) {
			style.Space = c.value
			rivals = append(rivals, sv.withLineBreaks(style, c.value, prior+c.weight)...)
		}
	}
	return rivals
}

// spaceSymbols weighs the commonest symbols of a reading as word spaces.
func spaceSymbols(r *Reading) []choice {
	var choices []choice
	for symbol, count := range r.counts() {
		if count >= 3 && 12*count >= len(r.Text) {
			choices = append(choices, choice{r.Names[symbol], weighLengths(lengthsBetween(r.Text, Symbol(symbol))).wordsOverLetter()})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.weight, a.weight) })
	return choices[:min(len(choices), maxSpaceSymbols)]
}

// lengthsBetween returns the lengths of the words that a space symbol makes.
func lengthsBetween(text []Symbol, space Symbol) []int {
	var lengths []int
	start := 0
	for i, symbol := range text {
		if symbol == space {
			if i > 0 {
				lengths = append(lengths, i-start)
			}
			start = i + 1
		}
	}
	if start < len(text) {
		lengths = append(lengths, len(text)-start)
	}
	return lengths
}
