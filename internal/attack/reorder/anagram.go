// Package reorder attacks transpositions.
package reorder

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/noise"
	"kindi/internal/prose"
	"kindi/internal/transposition"
)

// An anagram is a puzzle taken as its own letters in another order. It is what
// the attacks on transpositions share.
type anagram struct {
	*attack.Puzzle
	table      []byte
	characters func() []string // nil if the table spells every symbol
	moves      cipher.Scope
	// logSpelling pays for the characters that the word model sees only as marks.
	logSpelling float64
	// fit is the log odds of the letters' frequencies being the language's.
	fit float64
	// odds is the log odds, at most 0, of the language against noise and other languages.
	odds float64

	candidates []attack.Candidate
}

var movesEverything = []string{"moves=everything"}

// impossible is a fit that no text in the language has.
const impossible = -25

// newAnagram returns nil if the text cannot be an anagram of the language.
func newAnagram(p *attack.Puzzle) *anagram {
	const shortest = 6
	r := p.Reading()
	a := &anagram{Puzzle: p}
	if r.Raw {
		a.readCharacters(cipher.Everything)
	} else if isEveryVisible(p) {
		a.readCharacters(cipher.Visible)
		a.allowMarks()
	} else if !r.CaseDistinct && !r.Leet && r.Space == "" {
		a.table = p.OwnTable()
		if slices.Contains(r.Literal, true) && len(r.Names) <= math.MaxUint8 {
			a.characters = p.OwnCharacters
		}
	}
	if r.HasCompounds() {
		a.moves |= cipher.Whole
	}
	if a.table == nil || len(r.Text) < shortest || !p.Allows(a.table) {
		return nil
	}
	a.weighFrequencies()
	if a.fit < impossible && p.Kind == "" {
		return nil
	}
	return a
}

// isEveryVisible reports whether a text without word spaces has signs among its letters, and all are symbols.
func isEveryVisible(p *attack.Puzzle) bool {
	r := p.Reading()
	if r.Spaced || r.CaseDistinct || r.Leet || r.Space != "" || r.Separator != "" || r.Width > 1 || r.Literal != nil || p.OwnTable() != nil {
		return false
	}
	for _, gap := range r.Gaps() {
		if strings.TrimSpace(gap) != "" {
			return false
		}
	}
	return true
}

// readCharacters sets up a transposition in which more than letters move.
func (a *anagram) readCharacters(moves cipher.Scope) {
	if len(a.Own) > math.MaxUint8 {
		return
	}
	units := a.ASCIIUnits()
	table := make([]byte, len(a.Own))
	var cost, upper, letters int
	for symbol, name := range a.Reading().Names {
		count, first := a.Sample.Counts[symbol], []rune(name)[0]
		switch c := min(first, unicode.MaxASCII); {
		case a.Own[symbol] >= 0:
			table[symbol], letters = byte(a.Own[symbol]), letters+count
		case unicode.IsLetter(first):
			return // of another alphabet
		default:
			table[symbol], cost = units[c], cost+count*attack.CharacterCosts[c]
		}
		if unicode.IsUpper(first) && a.Reading().Raw {
			upper += count
		}
	}
	const leastLetterShare = 0.25
	// With nothing but letters, the other readings say the same.
	if n := len(a.Symbols); letters < n && float64(letters) > leastLetterShare*float64(n) {
		a.table, a.moves, a.characters = table, moves, a.OwnCharacters
		a.logSpelling = -lm.Nats(cost + attack.CaseCost(upper, letters))
	}
}

// allowMarks lets digits and signs stand for themselves, which the reading takes to stand for letters.
func (a *anagram) allowMarks() {
	if a.Hinted {
		return
	}
	a.Allowed = slices.Clone(a.Allowed)
	for symbol, unit := range a.table {
		if lm.IsMark(unit) {
			a.Allowed[symbol] |= 1 << unit
		}
	}
}

// weighFrequencies compares the letters' counts with those of the language, and of its rivals.
func (a *anagram) weighFrequencies() {
	counts := make([]int, len(a.Model.Alphabet()))
	for symbol, unit := range a.table {
		if !lm.IsMark(unit) {
			counts[unit] += a.Sample.Counts[symbol]
		}
	}
	own := logFrequencies(a.Model, a.Model.Alphabet(), counts)
	a.fit = own - logmath.Polya(counts, len(counts), noise.Uneven)
	best := own
	for i := 0; i < len(a.Languages) && a.fit > impossible; i++ {
		best = max(best, logFrequencies(a.Languages[i], a.Model.Alphabet(), counts))
	}
	a.odds = min(own-best, a.fit, 0)
}

// logFrequencies returns the log probability of a text in a language, given how often it has each letter of an alphabet.
func logFrequencies(m *lm.Model, alphabet prose.Alphabet, counts []int) float64 {
	// Texts stray from their language about as far as a sample of so many letters does.
	const steadiness = 400
	sum, n := 0.0, 0
	for letter, count := range counts {
		if count == 0 {
			continue
		}
		own := m.Alphabet().Index(alphabet[letter])
		if own < 0 {
			return math.Inf(-1)
		}
		sum, n = sum+logmath.Rising(steadiness*math.Exp(-lm.Nats(m.Tables().Unspaced.Last(byte(own)))), count), n+count
	}
	return sum - logmath.Rising(steadiness, n)
}

// text returns the ciphertext in the codes of the letter model that suits it.
func (a *anagram) text() transposition.Text {
	grams := a.Model.Grams(a.Reading().Raw)
	codes := slices.Clone(a.table)
	for symbol, unit := range codes {
		if _, isMark := lm.UnitMark(unit); isMark && a.Reading().Names[symbol] == " " {
			codes[symbol] = byte(grams.Space())
		} else if isMark {
			codes[symbol] = byte(grams.Any())
		}
	}
	return transposition.Text{Symbols: a.Reading().Text, Codes: codes, Grams: grams, Cribs: a.Cribs}
}

// insists reports whether the user has asked for an answer of this kind, however poor.
func (a *anagram) insists() bool { return a.Kind != "" && len(a.candidates) == 0 }

// mostScored is how many keys at a time are worth the word model's while.
func (a *anagram) mostScored() int {
	const letters, fewest = 5000, 3
	return max(letters/(len(a.Reading().Text)+30), fewest)
}

func (a *anagram) length() int { return len(a.Reading().Text) }

// A proposal is a key whose steps move letters, or reverse them.
type proposal struct {
	key      cipher.Key
	keyword  string
	logPrior float64
	// size is the width of its grid, or 0 if it has none that padding would fill.
	size int
}

// offer scores a key, and returns its Score, or -Inf if it is no candidate. A
// shuffle of a language's letters beats noise by their frequencies alone, so a
// key must explain more than that.
func (a *anagram) offer(p proposal) float64 {
	decode, logPadding := a.Transposed(a.table, chain{cipher.Steps(p.key)}), 0.0
	if a.characters == nil { // or else every symbol is written as itself
		decode, logPadding = unpadded(a.Puzzle, decode, p.size)
	}
	admitted := a.Admit(nil, attack.Candidate{
		Table: a.table, Moves: true, Decode: decode, Characters: a.characters, LogKey: p.logPrior + a.logSpelling + logPadding,
		Key: func() (cipher.Key, string) { return p.key, p.keyword },
	})
	if len(admitted) == 0 {
		return math.Inf(-1)
	}
	c := admitted[0]
	if a.Reading().Raw {
		c.LogKey -= a.spacingCost(&c)
	}
	if a.Kind != "" || a.Reading().Raw || c.Score() > a.Sample.Noise.Independent+a.fit {
		a.candidates = append(a.candidates, c)
	}
	return c.Score()
}

// spacingCost returns the nats for spaces that touch, which the word model takes
// as one. If they were free, a key could gain by sweeping them into a heap.
func (a *anagram) spacingCost(c *attack.Candidate) (cost float64) {
	const perSpace = 5
	r := a.Reading()
	from := a.Plaintext(c, a.Sample.Spans).Source
	for i := 1; i < len(from); i++ {
		if symbol := r.Text[from[i]]; symbol == r.Text[from[i-1]] && r.Names[symbol] == " " {
			cost += perSpace
		}
	}
	return cost
}
