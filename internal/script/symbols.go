package script

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// symbolChoices weighs the ways to cut the text into symbols.
func (sv *survey) symbolChoices(style Style) []rival {
	if style.Symbols != "" {
		return []rival{{Style: style}}
	}
	letters, tokens := sv.lettersWeight(), sv.tokensWeight()
	choices := sv.widthChoices(tokens)
	mixed, characters := sv.characterWeights()
	if sv.tokens().single && tokens > 0 { // the same symbols, with better spacing
		letters = never
	}
	if style.Space != "" && style.Space != " " && sv.blanks > 0 && !sv.grouped() {
		characters = max(characters, 1)
	}
	choices = append(choices, choice{symbolsLetters, letters}, choice{symbolsMixed, mixed},
		choice{symbolsCharacters, characters}, choice{symbolsTokens, tokens})
	return vary(&style, &style.Symbols, choices...)
}

func (sv *survey) lettersWeight() float64 {
	if sv.letters == 0 {
		return never
	}
	return min(0, 16*(float64(sv.letters)/float64(sv.visible)-0.5))
}

// characterWeights weighs the readings in which digits and punctuation are
// symbols: some of them, or all.
func (sv *survey) characterWeights() (mixed, characters float64) {
	others := sv.visible - sv.letters
	if sv.divider != 0 {
		others -= strings.Count(sv.sample, string(sv.divider))
	}
	switch {
	case others == 0:
		return never, never
	case 2*sv.letters < sv.visible && sv.inventory() <= maxInventory && sv.visible > 2*sv.inventory():
		return never, longShot // too few to be an alphabet
	case !sv.fields.worded() || sv.letters == 0:
		// Without word spaces, only amount and kind tell punctuation from symbols.
		odds := logRate(others, sv.visible, 0.06, 0.15, 0.4, 0.9) - logRate(others, sv.visible, 0.01, 0.04)
		if sv.odd.exotic {
			odds += 3
		}
		weight := clamp(odds-1, -3, 6)
		return sv.mixedOrNever(weight - 2), weight
	case sv.odd.count == 0 && 2*sv.letters > sv.visible:
		return never, never
	}
	odd := sv.odd.count + max(0, sv.visible/2-sv.letters)
	odds := logRate(odd, sv.visible, 0.02, 0.08, 0.3) - logRate(odd, sv.visible, 0.001, 0.005)
	weight := min(odds-4, 6)
	if mixed = sv.mixedOrNever(weight); mixed > never {
		weight--
	}
	return mixed, weight
}

// mixedOrNever returns the weight if the mixed reading differs from both the
// letters and the characters.
func (sv *survey) mixedOrNever(weight float64) float64 {
	literal := func(r rune) bool { return !unicode.IsSpace(r) && r != sv.divider && !sv.actsAsLetter(r) }
	if sv.odd.count > 0 && sv.letters > 0 && sv.fields.worded() && slices.ContainsFunc(sv.runes, literal) {
		return weight
	}
	return never
}

// maxInventory is the most characters that codes such as hex are made of.
const maxInventory = 16

// inventory counts the distinct visible characters, up to one over maxInventory.
func (sv *survey) inventory() int {
	seen := make([]rune, 0, maxInventory+1)
	for _, r := range sv.runes {
		if r = unicode.ToUpper(r); !unicode.IsSpace(r) && !slices.Contains(seen, r) {
			if seen = append(seen, r); len(seen) > maxInventory {
				break
			}
		}
	}
	return len(seen)
}

func (sv *survey) tokensWeight() float64 {
	t := sv.tokens()
	repeats := repeatsLikeSymbols(t.distinct, t.count)
	switch {
	case t.count < 3:
		return never
	case t.morse, t.single && t.count >= 6:
		return 6
	case t.numeric && !repeats && sv.grouped() && sv.fields.groupSize > 3:
		return -3 // rather groups of digits
	case t.numeric && (repeats || sv.visible < 5*t.count):
		return 6
	case t.numeric:
		return -3
	case repeats && sv.fields.worded() && sv.inventory() > maxInventory:
		return -2 // or words that repeat
	case repeats:
		return 3
	case sv.grouped() && sv.digits > 0 && sv.inventory() <= maxInventory:
		return 0 // a short text in hex
	}
	return never
}

// widthChoices weighs undivided symbols of several characters. They are offered
// where few characters do all the work, or where few pairs occur.
func (sv *survey) widthChoices(tokens float64) []choice {
	inventory := sv.inventory()
	coded := 2*sv.digits > sv.visible || inventory <= maxInventory && sv.visible >= 3*inventory+inventory*inventory/2
	var choices []choice
	switch {
	case tokens >= 3 && sv.tokens().distinct > 10, sv.tokens().morse:
	case coded && inventory <= 2:
		choices = []choice{{"5", 0}, {"8", 0}, {"7", -1}, {"6", -2}}
	case coded:
		choices = []choice{{"2", 0}, {"3", -1.5}, {"4", -3}}
	case sv.visible >= 80 && !sv.fields.worded() && sv.fewPairs():
		choices = []choice{{"2", 0}}
	}
	for i, c := range choices {
		choices[i].weight += sv.widthEvidence(c.value)
	}
	return choices
}

// fewPairs reports whether the letters, taken two by two, make few distinct pairs.
func (sv *survey) fewPairs() bool {
	const enough = 80
	var pairs [][2]rune
	first, count := rune(0), 0
	for _, r := range sv.runes {
		if !isAlphanumeric(r) {
			continue
		}
		if pair := [2]rune{first, r}; count%2 == 1 && !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
		if first, count = r, count+1; count == 2*enough {
			break
		}
	}
	return 2*len(pairs) <= min(count/2+6, 64)
}

// widthEvidence favours a width that leaves no character over, and makes about
// as many symbols as an alphabet has.
func (sv *survey) widthEvidence(symbols string) float64 {
	r := sv.trial(Style{Symbols: symbols, Spacing: spacingNone, Case: caseSame})
	width, _ := strconv.Atoi(symbols)
	distinct, count := len(r.Names), len(r.Text)
	if count < 3 || distinct < min(8, count/3) || sv.grouped() && sv.fields.groupSize == width && sv.tokens().count >= 3 {
		return never
	}
	weight := 5 - 3*math.Log(max(1, float64(distinct)/28)) - 6*max(0, float64(distinct)/float64(count)-0.5)
	parts := 0
	for _, c := range sv.runes {
		if r.notation.enciphers(c) {
			parts++
		}
	}
	if sv.whole && parts%width != 0 {
		weight -= 4
	}
	return weight
}

// trial reads the sample in a style.
func (sv *survey) trial(style Style) *Reading {
	return build(newNotation(style, sv), []message{{body: sv.sample}}, false)
}
