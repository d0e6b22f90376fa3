package parts

// Many ciphers are written in few letters, or none. A word of those same letters is then
// language only by chance, and a stranger, which has other letters, is no part of the cipher.

import (
	"math"
	"math/bits"
	"unicode"
)

// A letterSet has a bit for each letter. Those of a large alphabet share bits.
type letterSet uint64

func lettersOf(word string) (set letterSet) {
	for _, r := range word {
		if unicode.IsLetter(r) {
			set |= 1 << (unicode.ToLower(r) % 64)
		}
	}
	return set
}

func (s letterSet) size() int { return bits.OnesCount64(uint64(s)) }

// codeLetters returns the letters in which nearly all of a text's words are written, if they are few.
func codeLetters(words []word) (code letterSet, isCode bool) {
	// A label and a greeting may share a letter. Eight of them write a checkerboard.
	const leastUses, mostLetters, wordsEachStranger = 4, 8, 5
	var used [leastUses]letterSet // by one word, by two, and so on
	for _, w := range words {
		for n := leastUses - 1; n > 0; n-- {
			used[n] |= used[n-1] & w.letters
		}
		used[0] |= w.letters
	}
	code, strangers := used[leastUses-1], 0
	for _, w := range words {
		if w.letters&^code != 0 {
			strangers++
		}
	}
	return code, code.size() <= mostLetters && strangers > 0 && wordsEachStranger*strangers <= len(words)
}

// weighStrangers changes the odds of each word being in clear, if the text is a code with a few strangers.
func (p *Paste) weighStrangers(odds []float64) {
	code, isCode := codeLetters(p.words)
	if !isCode {
		return
	}
	// By the rule of succession, a new letter comes once in as many words as have passed without it.
	perLetter := math.Log(float64(len(p.words)))
	for i, w := range p.words {
		novelty := perLetter * float64((w.letters &^ code).size())
		switch {
		case novelty == 0:
			odds[i] = min(odds[i], 2*ofSign)
		case odds[i] > 0:
			odds[i] += novelty
		default: // it may be another cipher's
			odds[i] += min(novelty, -math.Log(anotherKey))
		}
	}
}
