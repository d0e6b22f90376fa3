package parts

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/splice"
)

// A Fit is what a key has made of some passages.
type Fit struct {
	Passages []splice.Passage
	// Unread are the bytes in them that the key does not fit.
	Unread []prose.Span
	// Model is the plaintext's language, and IsSure says that the key is beyond doubt.
	Model  *lm.Model
	IsSure bool
	// Decrypt is set if the key deciphers any word on its own, and so can be tried on the whole paste.
	Decrypt func(string) (string, error)
}

// anotherKey is the weight of there being one more key than those that are known.
const anotherKey = 0.05

// statesWith adds a state for each key. A word that a key has read is no longer in an unknown cipher.
func (p *Paste) statesWith(fits []Fit) []state {
	if len(fits) == 0 {
		return p.states
	}
	states := slices.Clone(p.states)
	states[underUnknown] = state{odds: make([]float64, len(p.words)), weight: anotherKey, edge: 1}
	for _, f := range fits {
		read := make([]float64, len(p.words))
		for _, passage := range f.Passages {
			p.set(read, prose.Span{From: passage.From(), To: passage.To()}, 1)
		}
		for _, unread := range f.Unread {
			p.set(read, unread, 0)
		}
		odds := p.oddsUnder(f)
		if odds == nil {
			odds = p.oddsOfPlaces(read)
		}
		for i := range read {
			states[underUnknown].odds[i] -= sure * read[i]
		}
		states = append(states, state{odds: odds, weight: 1, edge: 1})
	}
	return states
}

// oddsUnder returns the odds of each word being under a key, or nil if words cannot be tried.
func (p *Paste) oddsUnder(f Fit) []float64 {
	// A doubtful key was chosen to make its own words read, so they say less for it.
	const doubtPerLetter = 0.6
	if f.Decrypt == nil {
		return nil
	}
	var all strings.Builder
	for _, w := range p.words {
		all.WriteString(w.in(p.text) + "\n")
	}
	deciphered, err := f.Decrypt(all.String())
	plain := strings.Split(deciphered, "\n")
	if err != nil || len(plain) != len(p.words)+1 {
		return nil
	}
	odds, l := make([]float64, len(p.words)), newLanguage(f.Model, lm.MaxOrder)
	for i, w := range p.words {
		written := w.in(p.text)
		odds[i] = l.odds(markUnknown(written, plain[i]))
		if plain[i] == written && odds[i] > 0 {
			odds[i] /= 2 // a key in other symbols passes clear text through
		}
		if !f.IsSure {
			odds[i] -= doubtPerLetter * float64(len(written))
		}
	}
	return odds
}

// markUnknown tells a symbol that the key lacks from a question mark.
func markUnknown(written, deciphered string) string {
	symbols, letters := []rune(written), []rune(deciphered)
	for i, symbol := range symbols[:min(len(symbols), len(letters))] {
		if unicode.IsLetter(symbol) && letters[i] == '?' {
			letters[i] = unknown
		}
	}
	return string(letters)
}

// oddsOfPlaces returns the odds of a key that is known only by the words that it has read.
func (p *Paste) oddsOfPlaces(read []float64) []float64 {
	const usual = 5 // for a word of prose
	odds := make([]float64, len(read))
	for i := range odds {
		odds[i] = -sure
		if read[i] > 0 {
			odds[i] = max(p.clearOdds(i), 0) + usual
		}
	}
	return odds
}
