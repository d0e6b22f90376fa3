package vigenere

import (
	"bytes"
	"math"

	"kindi/internal/lm"
)

// open is a letter that a partial keyword has not decided.
const open = 0xff

// Blank returns a partial keyword with no letter decided.
func Blank(period int) []byte { return bytes.Repeat([]byte{open}, period) }

// Shortest returns the least part of a keyword that makes it by repeating.
func Shortest(keyword []byte) []byte {
	for period := 1; period < len(keyword); period++ {
		if len(keyword)%period == 0 && bytes.Equal(keyword[period:], keyword[:len(keyword)-period]) {
			return keyword[:period]
		}
	}
	return keyword
}

// LogPeriodPrior returns the log probability of a keyword's length.
func LogPeriodPrior(period int) float64 {
	const commonest, total = 7, 13.5 // total is the sum over the periods
	return -2*math.Log(max(float64(period)/commonest, 1)) - math.Log(total)
}

// LogPrior returns the log probability of a keyword in the alphabet of the
// first model: it is a word of one of the models, a phrase or name, or any letters.
func LogPrior(keyword []byte, models []*lm.Model) float64 {
	const wordShare, phraseShare, anyShare = 0.4, 0.3, 0.3
	alphabet := models[0].Alphabet()
	period := math.Exp(LogPeriodPrior(len(keyword)))
	prior := anyShare * period * math.Pow(float64(len(alphabet)), -float64(len(keyword)))
	for _, m := range models {
		word := respell(keyword, models[0], m)
		if word == nil {
			continue
		}
		p := phraseShare * period * math.Exp(-lm.Nats(m.Tables().Unspaced.Cost(word)))
		if trie := m.Tables().Trie; trie.Find(word) != lm.Root {
			p += wordShare * math.Exp(-lm.Nats(trie.Cost(trie.Find(word))))
		}
		prior += p / float64(len(models))
	}
	return math.Log(prior)
}

// respell returns a word in another model's letters, or nil if it lacks some.
func respell(word []byte, from, to *lm.Model) []byte {
	if from == to {
		return word
	}
	respelt := make([]byte, len(word))
	for i, letter := range word {
		index := to.Alphabet().Index(from.Alphabet()[letter])
		if index < 0 {
			return nil
		}
		respelt[i] = byte(index)
	}
	return respelt
}
