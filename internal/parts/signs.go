package parts

// A transcription writes each symbol as a word of its own: a name or a number.

import (
	"slices"
	"strings"
	"unicode"
)

// The most log odds of a word being in clear, if it is the name of a sign, or numbers that the cipher uses.
// A name may be a word of the clear text too, and the first is what a lone number has.
const ofSign, ofNumbers = -1.2, -4

// findSymbols prices the changes around a cipher's symbols. It returns the most log odds of being in clear for the words that are a cipher's symbols, or nil if a text is not written in such.
func findSymbols(text string, words []word) map[string]float64 {
	if odds := numberOdds(text, words); odds != nil {
		cheapenChanges(text, words)
		return odds
	}
	return nameOdds(text, words)
}

// numberOdds is for a text that is mostly numbers, which repeat as a cipher's do.
func numberOdds(text string, words []word) map[string]float64 {
	const fewestNumbers, leastUses, mostLettersEach = 100, 3, 2
	if letters, digits := countAlphanumerics(text); digits < fewestNumbers || letters == 0 || letters > mostLettersEach*digits {
		return nil
	}
	uses, numbers := map[string]int{}, 0
	for _, w := range words {
		for _, number := range numbersOf(w.in(text)) {
			uses[number]++
			numbers++
		}
	}
	if numbers < max(fewestNumbers, leastUses*len(uses)) {
		return nil
	}
	odds := map[string]float64{}
	for _, w := range words {
		own := numbersOf(w.in(text))
		if len(own) > 0 && !slices.ContainsFunc(own, func(number string) bool { return uses[number] == 1 }) {
			odds[w.in(text)] = ofNumbers
		}
	}
	return odds
}

// numbersOf returns those of a word that has no letters.
func numbersOf(word string) []string {
	if strings.ContainsFunc(word, unicode.IsLetter) {
		return nil
	}
	return strings.FieldsFunc(word, func(r rune) bool { return !unicode.IsDigit(r) })
}

// cheapenChanges prices the places where numbers and words meet. A writer who enciphers only what is secret changes there at any word.
func cheapenChanges(text string, words []word) {
	isNumber := func(w word) bool { return len(numbersOf(w.in(text))) > 0 && !strings.HasSuffix(w.in(text), ":") } // as ends the label "Level 7:"
	isWord := func(w word) bool {
		letters, digits := countAlphanumerics(w.in(text))
		return letters > 1 && digits == 0
	}
	for i := 1; i < len(words); i++ {
		words[i].variety = 0 // among numbers, any run of words has few letters
		if before, after := words[i-1], words[i]; isNumber(before) && isWord(after) || isWord(before) && isNumber(after) {
			words[i].price = min(after.price, atQuotedValue)
		}
	}
}

// nameOdds is for a text in the names of signs, as in "plus tri x.".
// Some are words of a language too, but no clear text has so few.
func nameOdds(text string, words []word) map[string]float64 {
	const fewestWords, fewestNames, mostNames, leastUses = 150, 20, 200, 5
	if len(words) < fewestWords {
		return nil
	}
	uses := map[string]int{}
	for _, w := range words {
		uses[w.in(text)]++
		if len(uses) > mostNames {
			return nil
		}
	}
	if len(uses) < fewestNames || len(words) < leastUses*len(uses) {
		return nil
	}
	// A refrain has as few words, but each is followed by the same ones.
	const leastFollowers = 3
	pairs := map[[2]string]bool{}
	for i := 1; i < len(words) && len(pairs) < leastFollowers*len(uses); i++ {
		pairs[[2]string{words[i-1].in(text), words[i].in(text)}] = true
	}
	if len(pairs) < leastFollowers*len(uses) {
		return nil
	}
	names := map[string]float64{}
	for name, count := range uses {
		if count > 1 {
			names[name] = ofSign
		}
	}
	return names
}
