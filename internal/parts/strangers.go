package parts

// Many ciphers are written in few letters, or none. A word of those same letters is then
// language only by chance, and a stranger, which has other letters, is no part of the cipher.

import (
	"math"
	"math/bits"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

// A letterSet has a bit for each letter. Those of a large alphabet share bits.
type letterSet uint64

const setSize = 64

func bitOf(letter rune) rune { return unicode.ToLower(letter) % setSize }

func lettersOf(word string) (set letterSet) {
	for _, r := range word {
		if unicode.IsLetter(r) {
			set |= 1 << bitOf(r)
		}
	}
	return set
}

func (s letterSet) size() int { return bits.OnesCount64(uint64(s)) }

// codeLetters returns the letters in which nearly all of some words are written, and their bytes. It
// returns no bytes unless those letters are few, and some word is a stranger to them.
func codeLetters(text string, words []word) (code letterSet, bytes int) {
	// A label and a greeting may share a letter. Eight of them write a checkerboard.
	const leastUses, mostLetters, bytesEachStranger = 5, 8, 4
	var uses [setSize]int
	for _, w := range words {
		for _, r := range w.in(text) {
			if unicode.IsLetter(r) {
				uses[bitOf(r)]++
			}
		}
	}
	for bit, n := range uses {
		if n >= leastUses {
			code |= 1 << bit
		}
	}
	if code.size() > mostLetters {
		return 0, 0
	}
	strange := 0
	for _, w := range words {
		if w.letters&^code == 0 {
			bytes += w.to - w.from
		} else {
			strange += w.to - w.from
		}
	}
	if strange == 0 || bytes < bytesEachStranger*strange {
		return 0, 0
	}
	return code, bytes
}

// noveltyOdds returns, if a text is a code with a few strangers, what each word's letters add to its odds of being in clear: 0 if they are the code's.
func noveltyOdds(text string, words []word) []float64 {
	code, bytes := codeLetters(text, words)
	if bytes == 0 {
		return nil
	}
	// By the rule of succession, a new letter comes once in as many bytes as have passed without it.
	odds, perLetter := make([]float64, len(words)), math.Log(float64(bytes))
	for i, w := range words {
		odds[i] = perLetter * float64((w.letters &^ code).size())
	}
	return odds
}

// weighStrangers changes the odds of each word being in clear by its novelty.
func (p *Paste) weighStrangers(odds []float64) {
	for i, novelty := range p.novelties {
		switch {
		case novelty == 0:
			odds[i] = min(odds[i], 2*ofSign)
		case odds[i] > 0 || strings.ContainsRune(":=", grapheme.LastRune(p.words[i].in(p.text))):
			odds[i] = max(odds[i], 0) + novelty
		default: // it may be another cipher's
			odds[i] += min(novelty, -math.Log(anotherKey))
		}
	}
}
