package nomenclator

import (
	"math"
	"strings"
	"unicode/utf8"

	"kindi/internal/attack"
	"kindi/internal/homophonic"
	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/prose"
)

// A prior prices keys, and the writer's choices under them.
type prior struct {
	*attack.Puzzle
	letters *homophonic.Prior
	order   *order
	// spellsSpaces says that symbols stand for all of the word spaces.
	spellsSpaces bool
	// looks gives each symbol's row of concentrations.
	looks []int
}

const usual, long, punctuation, ownLetter = 0, 1, 2, 3

// concentrations are those of a Dirichlet prior on the classes of a key's symbols.
// The first symbol that is no letter is dear, and each more of its class is cheaper.
// Rare symbols that are longer than the rest, as 265 is among pairs of digits, are code words as often as not.
// A stop or a question mark is as often the writer's or the transcriber's own, and no letter.
// A text in the language's own letters is far likelier a cryptogram with a rare name than a chancery's cipher.
var concentrations = [...][classes]float64{
	usual:       {letter: 10, polyphone: 0.05, group: 0.05, null: 0.05, space: 0.02, codeWord: 0.05},
	long:        {letter: 1, polyphone: 0.01, group: 0.1, null: 0.1, space: 0.01, codeWord: 1},
	punctuation: {letter: 1, polyphone: 0.01, group: 0.01, null: 1, space: 0.1, codeWord: 0.01},
	ownLetter:   {letter: 10, polyphone: 0.001, group: 0.02, null: 0.05, space: 0.02, codeWord: 0.01},
}

// lettersInWord is about the mean length of a word.
const lettersInWord = 4.5

func newPrior(p *attack.Puzzle, spellsSpaces bool) *prior {
	const mostOfText = 0.9
	names, byLength := p.Reading().Names, map[int]int{}
	for symbol, name := range names {
		byLength[utf8.RuneCountInString(name)] += p.Sample.Counts[symbol]
	}
	longestUsual := 0
	for covered := 0; float64(covered) < mostOfText*float64(len(p.Symbols)); covered += byLength[longestUsual] {
		longestUsual++
	}
	pr := &prior{Puzzle: p, letters: homophonic.NewPrior(&p.Problem), spellsSpaces: spellsSpaces, looks: make([]int, len(names))}
	inOwnLetters := isCryptogram(p)
	pr.order = newOrder(p, pr.letters)
	for symbol, name := range names {
		if utf8.RuneCountInString(name) > longestUsual {
			pr.looks[symbol] = long
		} else if len(name) == 1 && strings.Contains(`.,:;?"`, name) {
			pr.looks[symbol] = punctuation
		} else if inOwnLetters {
			pr.looks[symbol] = ownLetter
		}
	}
	return pr
}

// A share is the symbols of one meaning, and how often they occur.
type share struct{ symbols, count int }

// logKey returns log P(key) + log P(ciphertext | plaintext, key), but for the choices of logPassedOver and logSecondLetters.
func (pr *prior) logKey(k key) float64 {
	logKey := pr.logClasses(k) + pr.logLetters(k)
	var meanings []meaning // in order, as a sum must not depend on a map's
	shares := map[meaning]share{}
	for symbol, m := range k {
		if m.class == polyphone {
			logKey -= math.Log(float64(len(pr.Model.Alphabet())))
		}
		if m.isLetter() {
			continue
		}
		s, count := shares[m], pr.Sample.Counts[symbol]
		if s.symbols == 0 {
			meanings = append(meanings, m)
		}
		shares[m] = share{s.symbols + 1, s.count + count}
		logKey += logmath.Rising(picking, count) + pr.logSpelling(m)
	}
	for _, m := range meanings {
		s := shares[m]
		logKey += pr.logPlaces(m.class, s.count) - logmath.Rising(picking*float64(s.symbols), s.count)
	}
	return logKey
}

// picking is the concentration of a writer's picks among the symbols of one meaning: they are uneven, but all are used.
const picking = 2

func (pr *prior) logClasses(k key) (sum float64) {
	var members [len(concentrations)][classes]int
	for symbol, m := range k {
		members[pr.looks[symbol]][m.class]++
	}
	for look, row := range concentrations {
		total, symbols := 0.0, 0
		for c, concentration := range row {
			sum += logmath.Rising(concentration, members[look][c])
			total, symbols = total+concentration, symbols+members[look][c]
		}
		sum -= logmath.Rising(total, symbols)
	}
	return sum
}

// logLetters prices the symbols of single letters as a homophonic key, or as a simple one if they can be.
func (pr *prior) logLetters(k key) float64 {
	table, simple := make([]byte, len(k)), 0.0
	var taken [prose.MaxLetters]bool
	left := len(pr.Model.Alphabet())
	for symbol, m := range k {
		table[symbol] = lm.Null
		if !m.isLetter() {
			continue
		}
		table[symbol] = m.units[0]
		if taken[m.units[0]] {
			simple = math.Inf(-1)
		} else {
			simple, taken[m.units[0]], left = simple-math.Log(float64(left)), true, left-1
		}
	}
	return logmath.Mean(pr.letters.LogKey(table)+pr.order.logOdds(k), simple)
}

// logSpelling is the log probability that a group is these letters: a common run, or a doubled letter.
func (pr *prior) logSpelling(m meaning) float64 {
	const doubled, eachLonger = 0.15, 0.3
	if m.class != group {
		return 0
	}
	grams := &pr.Model.Tables().Unspaced
	asRun := math.Log((1-doubled)*(1-eachLonger)) + float64(float64(len(m.units)-2)*math.Log(eachLonger)) - lm.Nats(grams.Cost([]byte(m.units)))
	if len(m.units) == 2 && m.units[0] == m.units[1] {
		return logmath.Sum(asRun, math.Log(doubled)-lm.Nats(grams.Last(m.units[0])))
	}
	return asRun
}

// logPlaces is the log probability of where so many symbols of a class stand, if no letters say so.
func (pr *prior) logPlaces(c class, count int) float64 {
	const seldom = 10 // about one place in so many has one
	places := len(pr.Symbols)
	switch {
	case c == null || c == codeWord:
		return logSome(count, places-count, seldom)
	case c == space && !pr.spellsSpaces:
		return logSome(count, max(int(float64(places-count)/lettersInWord)-count, 0), 1)
	}
	return 0
}

// logSome is the log probability of one run of yeses and noes, at a rate that is not known, but for prior odds against.
func logSome(yes, no int, against float64) float64 {
	return logmath.Rising(1, yes) + logmath.Rising(against, no) - logmath.Rising(1+against, yes+no)
}

// logPassedOver prices the places where the writer could have used a group, and wrote less.
func (pr *prior) logPassedOver(k key, l *layout) (sum float64) {
	var groups []string
	var byFirst [prose.MaxLetters][]int
	used := map[string]int{}
	for symbol, m := range k {
		if m.class != group {
			continue
		}
		if _, isListed := used[m.units]; !isListed {
			byFirst[m.units[0]], groups = append(byFirst[m.units[0]], len(groups)), append(groups, m.units)
		}
		used[m.units] += pr.Sample.Counts[symbol]
	}
	passed := make([]int, len(groups))
	for at := 0; at < len(pr.Symbols) && len(groups) > 0; at++ {
		m, rest := &k[pr.Symbols[at]], l.codes[l.from[at]:]
		if !m.hasLetters() {
			continue
		}
		for _, i := range byFirst[m.units[0]] {
			if g := groups[i]; len(m.units) < len(g) && len(g) <= len(rest) && rest[1] == g[1] && string(rest[:len(g)]) == g {
				passed[i]++
			}
		}
	}
	for i, g := range groups {
		sum += logSome(used[g], passed[i], 1)
	}
	return sum
}

// logSecondLetters prices the picks between a polyphone and the other symbols of its second letter.
func (pr *prior) logSecondLetters(k key, plain attack.Plain) (sum float64) {
	seconds := make([]int, len(k))
	for _, c := range plain.Choices {
		if symbol := pr.Reading().Text[plain.Source[c.At]]; plain.Units[c.At] == k[symbol].other {
			seconds[symbol]++
		}
	}
	for symbol, m := range k {
		if m.class == polyphone {
			sum += pr.logSecondLetter(k, m.other, seconds[symbol])
		}
	}
	return sum
}

func (pr *prior) logSecondLetter(k key, unit byte, count int) float64 {
	elsewhere := 0
	for symbol, m := range k {
		if m.isLetter() && m.units[0] == unit {
			elsewhere += pr.Sample.Counts[symbol]
		}
	}
	if elsewhere == 0 {
		return 0
	}
	return logSome(count, elsewhere, 1)
}

// isCryptogram reports whether a text is in words of the language's own letters, as a puzzle is and an archive letter seldom.
func isCryptogram(p *attack.Puzzle) bool { return p.Spaced && p.OwnTable() != nil }
