package attack

import (
	"math"
	"math/bits"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// An asciiKey is a key that acts on characters, with what it deciphers each to.
type asciiKey struct {
	cipher.Key
	logKey float64
	plain  string // indexed by character
}

func (k *asciiKey) decipher(c rune) rune {
	if c < utf8.RuneSelf {
		return rune(k.plain[c])
	}
	return c
}

var asciiKeys = sync.OnceValue(func() (keys []asciiKey) {
	all := make([]byte, utf8.RuneSelf)
	for i := range all {
		all[i] = byte(i)
	}
	add := func(key cipher.Key, prior float64) {
		plain, _ := key.Decrypt(string(all)) // these keys are well formed
		keys = append(keys, asciiKey{key, math.Log(prior), plain})
	}
	const printable, rot47 = 95, 47
	for shift := 1; shift < printable; shift++ {
		add(cipher.ASCIIShift{Shift: shift, Space: true}, 0.3/printable)
		if shift == rot47 {
			add(cipher.ASCIIShift{Shift: shift}, 0.3)
		} else if shift < printable-1 {
			add(cipher.ASCIIShift{Shift: shift}, 0.15/printable)
		}
	}
	for _, shift := range []int{1, -1, 2, -2} {
		add(cipher.Keyboard{Shift: shift}, 0.05/float64(shift*shift))
		add(cipher.Keyboard{Shift: shift, LettersOnly: true}, 0.05/float64(shift*shift))
	}
	return keys
})

// startASCII tries ROT47, the other shifts of ASCII, and a shifted keyboard.
func startASCII(p *Puzzle) Search {
	if !p.Reading().Raw || len(p.Own) > math.MaxUint8 || p.Model.Alphabet().Index('e') < 0 {
		return nil
	}
	const work = 30
	return &once{Round{Work: work}, func() []Candidate {
		units, characters := p.asciiUnits(), make([]rune, len(p.Own))
		for symbol, name := range p.Reading().Names {
			characters[symbol], _ = utf8.DecodeRuneInString(name)
		}
		return p.shortlist(p.asciiTrials(characters, &units), func(i int) (cipher.Key, []byte) {
			key, table := &asciiKeys()[i], make([]byte, len(characters))
			for symbol, c := range characters {
				table[symbol] = p.unitOf(key.decipher(c), &units)
			}
			return key.Key, table
		})
	}}
}

func (p *Puzzle) asciiUnits() (units [utf8.RuneSelf]byte) {
	for c := range units {
		units[c] = lm.MarkUnit(prose.MarkOf(rune(c)))
		if letter := p.Model.Alphabet().Index(rune(c)); letter >= 0 {
			units[c] = byte(letter)
		}
	}
	return units
}

// unitOf returns the unit of any character, given those of ASCII.
func (p *Puzzle) unitOf(c rune, ascii *[utf8.RuneSelf]byte) byte {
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

// spellingCost is what it costs to say, at so many places, that this character
// makes the mark. An odd one is less odd once a text has used it.
func spellingCost(c rune, count int) int {
	const beyondASCII, familiar = 3 * lm.Nat, lm.Nat / 2
	cost := beyondASCII
	if c < utf8.RuneSelf {
		cost = characterCosts[c]
	}
	novel := min(count, bits.Len(uint(count)))
	return novel*cost + (count-novel)*min(cost/2, familiar+cost/4)
}

// caseCost is what it costs to say which letters are in the rarer case.
func caseCost(upper, letters int) int {
	const each = 25
	return each * min(upper, letters-upper)
}

// characterCosts is what it costs to say which character makes a mark, as the
// word model sees only the mark.
var characterCosts = func() (costs [utf8.RuneSelf]int) {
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

func (p *Puzzle) asciiTrials(characters []rune, units *[utf8.RuneSelf]byte) []trial {
	const markCost, surplusMarkCost = 18, 4 * lm.Nat
	letterCosts, trials := p.letterCosts(), make([]trial, len(asciiKeys()))
	for i, key := range asciiKeys() {
		var cost, spelling, upper, letters int
		for symbol, c := range characters {
			plain, count := key.decipher(c), p.Sample.Counts[symbol]
			if spelling += spellingCost(plain, count); plain >= utf8.RuneSelf {
				continue // every key leaves it alone
			}
			if unit := units[plain]; int(unit) >= len(letterCosts) {
				cost += count * markCost
			} else if cost, letters = cost+count*int(letterCosts[unit]), letters+count; plain < 'a' {
				upper += count
			}
		}
		spelling += caseCost(upper, letters)
		// Marks that touch are one mark to the word model, so a text of little else would be free.
		spelling += surplusMarkCost * max(len(p.Symbols)-2*letters, 0)
		trials[i] = trial{key: i, logKey: key.logKey - lm.Nats(spelling), cost: cost}
	}
	return trials
}
