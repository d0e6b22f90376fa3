package attack

import (
	"math"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/prose"
)

// The word model sees only letters and marks. A key that yields characters pays
// here for which character makes each mark, and for the case of its letters.

// ASCIIUnits returns the unit of each character of ASCII.
func (p *Puzzle) ASCIIUnits() (units [utf8.RuneSelf]byte) {
	for c := range units {
		units[c] = lm.MarkUnit(prose.MarkOf(rune(c)))
		if letter := p.Model.Alphabet().Index(rune(c)); letter >= 0 {
			units[c] = byte(letter)
		}
	}
	return units
}

// UnitOf returns the unit of any character, given those of ASCII.
func (p *Puzzle) UnitOf(c rune, ascii *[utf8.RuneSelf]byte) byte {
	if c < utf8.RuneSelf {
		return ascii[c]
	}
	if unicode.IsLetter(c) {
		if letters := p.Model.Alphabet().Fold(c); letters != nil {
			return letters[0]
		}
	}
	return lm.MarkUnit(prose.MarkOf(c))
}

// SpellingCost is what it costs to say, at so many places, that this character
// makes the mark. An odd one is less odd once a text has used it.
func SpellingCost(c rune, count int) int {
	const beyondASCII, familiar = 3 * lm.Nat, lm.Nat / 2
	cost := beyondASCII
	if c < utf8.RuneSelf {
		cost = CharacterCosts[c]
	}
	novel := min(count, bits.Len(uint(count)))
	return novel*cost + (count-novel)*min(cost/2, familiar+cost/4)
}

// CaseCost is what it costs to say which letters are in the rarer case.
func CaseCost(upper, letters int) int {
	const each = 25
	return each * min(upper, letters-upper)
}

// CharacterCosts is what it costs to say which character makes a mark, as the
// word model sees only the mark.
var CharacterCosts = func() (costs [utf8.RuneSelf]int) {
	for c := range costs {
		switch r := rune(c); {
		case unicode.IsLetter(r):
		case r == ' ':
			costs[c] = lm.Nat / 5
		case strings.ContainsRune(".,'", r):
			costs[c] = lm.Nat
		case unicode.IsDigit(r) || strings.ContainsRune(`!?-:;"()_{}`, r):
			costs[c] = 4 * lm.Nat
		default:
			costs[c] = 7 * lm.Nat
		}
	}
	return costs
}()

// LogMarkKey is the log probability of a symbol standing for a mark. The word
// model does not see a null, so where it falls is paid for here.
func LogMarkKey(unit byte, count, length int) float64 {
	const markCost, nullCost = 3, 6
	if count == length {
		return math.Inf(-1) // a message has letters
	}
	if unit != lm.MarkUnit(prose.None) {
		return -markCost
	}
	return -nullCost - logmath.Rising(float64(length-count+1), count) + logmath.Rising(1, count)
}

// LogPicks is the log probability of which places of a unit have a new symbol, and which have those before it.
// Any share of the new one is as likely as any other.
func LogPicks(before, count int) float64 {
	return logmath.Rising(1, count) - logmath.Rising(float64(before+1), count+1)
}

// LogMarkPicks is the log probability of the writer's picks among the symbols that a table gives one mark.
// Without it, most of a text could be called commas for nothing.
func LogMarkPicks(table []byte, counts []int) (sum float64) {
	var before [prose.Gap + 1]int
	for symbol, unit := range table {
		mark, isMark := lm.UnitMark(unit)
		if !isMark || mark == prose.None { // each null has paid for its own places
			continue
		}
		if before[mark] > 0 {
			sum += LogPicks(before[mark], counts[symbol])
		}
		before[mark] += counts[symbol]
	}
	return sum
}
