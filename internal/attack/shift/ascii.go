package shift

import (
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/internal/attack"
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

func newASCIIKey(key cipher.Key, prior float64) asciiKey {
	all := make([]byte, utf8.RuneSelf)
	for i := range all {
		all[i] = byte(i)
	}
	plain, _ := key.Decrypt(string(all)) // these keys are well formed
	return asciiKey{key, math.Log(prior), plain}
}

// keyboardShare is the prior of each shift of the keyboard by one key.
const keyboardShare = 0.05

var asciiKeys = sync.OnceValue(func() (keys []asciiKey) {
	add := func(key cipher.Key, prior float64) { keys = append(keys, newASCIIKey(key, prior)) }
	const printable, rot47 = 95, 47
	for shift := 1; shift < printable; shift++ {
		add(cipher.ASCIIShift{Shift: shift, Space: true}, 0.3/printable)
		if shift == rot47 {
			add(cipher.ASCIIShift{Shift: shift}, 0.3)
		} else if shift < printable-1 {
			add(cipher.ASCIIShift{Shift: shift}, 0.15/printable)
		}
	}
	// A shift of a few places gives the same as one that starts at the space, until it wraps round.
	const least = 5
	for shift := least; shift < utf8.RuneSelf; shift++ {
		add(cipher.ASCIIShift{Shift: shift, Full: true}, 0.03/utf8.RuneSelf)
	}
	for _, shift := range []int{1, -1, 2, -2} {
		add(cipher.Keyboard{Shift: shift}, keyboardShare/float64(shift*shift))
		add(cipher.Keyboard{Shift: shift, LettersOnly: true}, keyboardShare/float64(shift*shift))
	}
	return keys
})

// rot18 gives the same letters as ROT13, so only a user can tell that it was used.
var rot18 = newASCIIKey(cipher.ROT18{}, 1)

func asciiKeysFor(p *attack.Puzzle) []asciiKey {
	if p.Kind == rot18.Kind() {
		return []asciiKey{rot18}
	}
	return asciiKeys()
}

// ASCII is ROT47, the other shifts of ASCII, and a shifted keyboard. Its share
// is of the texts that are read raw, which are few.
var ASCII = attack.Family{Name: "ascii", Kinds: []string{"rot47", "ascii-shift", "keyboard"}, OnRequest: []string{rot18.Kind()}, Share: 0.2, Quick: true, Shortest: 10, Longest: 500, Start: startASCII}

func startASCII(p *attack.Puzzle) attack.Attack {
	if !p.Reading().Raw {
		return startKeyboard(p)
	}
	if len(p.Own) > math.MaxUint8 || p.Model.Alphabet().Index('e') < 0 {
		return nil
	}
	const work = 50
	return attack.Once(attack.Offer{Work: work}, func() []attack.Candidate {
		units, characters := p.ASCIIUnits(), make([]rune, len(p.Own))
		for symbol, name := range p.Reading().Names {
			characters[symbol], _ = utf8.DecodeRuneInString(name)
		}
		return shortlist(p, asciiTrials(p, characters, &units), func(i int) attack.Candidate {
			key, table := &asciiKeysFor(p)[i], make([]byte, len(characters))
			for symbol, c := range characters {
				table[symbol] = p.UnitOf(key.decipher(c), &units)
			}
			return attack.Candidate{Table: table, Key: attack.FixedKey(key.Key), Characters: func() (plain []string) {
				for _, name := range p.Reading().Names {
					plain = append(plain, strings.Map(key.decipher, name))
				}
				return plain
			}}
		})
	})
}

func asciiTrials(p *attack.Puzzle, characters []rune, units *[utf8.RuneSelf]byte) []trial {
	const markCost, surplusMarkCost = 18, 4 * lm.Nat
	keys := asciiKeysFor(p)
	letterCosts, trials := p.LetterCosts(), make([]trial, len(keys))
	for i, key := range keys {
		var cost, spelling, upper, letters int
		for symbol, c := range characters {
			plain, count := key.decipher(c), p.Sample.Counts[symbol]
			spelling += attack.SpellingCost(plain, count)
			if plain >= utf8.RuneSelf {
				continue // every key leaves it alone
			}
			unit := units[plain]
			if int(unit) >= len(letterCosts) {
				cost += count * markCost
				continue
			}
			cost, letters = cost+count*int(letterCosts[unit]), letters+count
			if plain < 'a' {
				upper += count
			}
		}
		spelling += attack.CaseCost(upper, letters)
		// Marks that touch are one mark to the word model, so a text of little else would be free.
		spelling += surplusMarkCost * max(len(p.Symbols)-2*letters, 0)
		trials[i] = trial{key: i, logKey: key.logKey - lm.Nats(spelling), logSpelling: -lm.Nats(spelling), cost: cost}
	}
	return trials
}

// startKeyboard tries the keyboard shifts that keep to the letters. They need no
// raw reading, which a text that reads as a simple substitution never reaches.
func startKeyboard(p *attack.Puzzle) attack.Attack {
	// Those texts are about a hundred times as many as the ones that are read raw.
	const work, logRawShare = 10, -4.6
	r, own := p.Reading(), p.OwnTable()
	if own == nil || r.CaseDistinct || r.Space != "" || r.Literal != nil || p.Alphabet() != string(prose.English) {
		return nil
	}
	return attack.Once(attack.Offer{Work: work}, func() (candidates []attack.Candidate) {
		for _, key := range letterKeyboards() {
			if !p.Wants(key.Kind()) {
				continue
			}
			table := make([]byte, len(own))
			for symbol, letter := range own {
				table[symbol] = byte(key.decipher(prose.English[letter]) - 'a')
			}
			if hasOwnFrequencies(p, table) {
				candidates = p.Admit(candidates, attack.Candidate{Table: table, LogKey: key.logKey + logRawShare, Key: attack.FixedKey(key.Key)})
			}
		}
		return candidates
	})
}

var letterKeyboards = sync.OnceValue(func() (keys []asciiKey) {
	for _, shift := range []int{1, -1} {
		keys = append(keys, newASCIIKey(cipher.Keyboard{Shift: shift, LettersOnly: true}, keyboardShare))
	}
	return keys
})
