package nomenclator

// The search by letter n-grams. It tries each symbol with every meaning, in the
// places where it stands, while the other symbols keep theirs.

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/logmath"
)

type search struct {
	*attack.Puzzle
	writing
	prior      *prior
	layout     *layout
	repertoire *repertoire
	places     [][]int32 // by symbol
	// touches tells the symbols that are ever part of a longer word, in a text that shows its words.
	touches []bool
	// work is what has been done since it was last taken, in microseconds.
	work float64

	contexts     []surrounding
	meanings     []meaning
	proposals    []proposal
	partial, bar []float64
}

// About the microseconds of trying a meaning in one place, of laying out a symbol, and of pricing one.
const tryWork, layWork, priceWork = 0.04, 0.012, 0.15

func newSearch(p *attack.Puzzle, w writing) *search {
	s := &search{Puzzle: p, writing: w, prior: newPrior(p, w.spellsSpaces), layout: newLayout(p, w), repertoire: repertoireOf(p.Model), places: make([][]int32, len(p.Allowed))}
	s.touches = make([]bool, len(p.Allowed))
	for at, symbol := range p.Symbols {
		s.touches[symbol] = s.touches[symbol] || p.Spaced && !(p.Marks[at].Breaks() && p.Marks[at+1].Breaks())
		s.places[symbol] = append(s.places[symbol], int32(at))
	}
	s.partial, s.bar = make([]float64, len(p.Symbols)), make([]float64, len(p.Symbols))
	return s
}

// keyOf returns a table as a key, with the meanings that the user has given.
func (s *search) keyOf(table []byte) key {
	k := make(key, len(table))
	for symbol, unit := range table {
		given, isGiven := s.Given[symbol]
		switch {
		case isGiven:
			k[symbol] = spelt(string(given))
		case s.prior.looks[symbol] == long && s.allows(symbol, someWord):
			k[symbol] = someWord
		case lm.IsMark(unit):
			k[symbol] = nothing
		default:
			k[symbol] = spelt(string([]byte{unit}))
		}
	}
	return k
}

// allows reports whether the hints let a symbol take a new meaning. One that they narrow stays a letter.
func (s *search) allows(symbol int, m meaning) bool {
	if _, isGiven := s.Given[symbol]; isGiven {
		return false
	}
	if m.class == letter {
		return s.Allowed[symbol]&(1<<m.units[0]) != 0
	}
	return s.Allowed[symbol]&s.Letters() == s.Letters() && (m.class != codeWord || s.mayBeWord(symbol))
}

// mayBeWord reports whether a symbol stands as a word would. A commoner one would only be a way out of a letter that does not fit.
func (s *search) mayBeWord(symbol int) bool {
	// The commonest word of a language has about one place in seventy, and a short text may have a few more.
	const places, few = 70, 4
	return !s.touches[symbol] && len(s.places[symbol]) <= few+len(s.Symbols)/places
}

func (s *search) lay(k key) {
	s.layout.write(k)
	s.work += layWork * float64(len(s.Symbols))
}

// logKey lays a key out, and prices it.
func (s *search) logKey(k key) float64 {
	s.lay(k)
	s.work += priceWork*float64(len(k)) + layWork*float64(len(s.Symbols))
	return s.prior.logKey(k) + s.prior.logPassedOver(k, s.layout) + s.layout.logExtraSpaces()
}

// score is the log probability of a key and the ciphertext, under letter n-grams.
func (s *search) score(k key) float64 {
	logKey := s.logKey(k)
	return logKey - lm.Nats(s.layout.cost())
}

// A proposal is a meaning for a symbol, and about how many nats better it is than the symbol's own.
type proposal struct {
	symbol int
	meaning
	gain float64
}

func byGain(a, b proposal) int { return cmp.Compare(b.gain, a.gain) }

// propose returns the other meanings of a symbol that are not hopeless, the best
// first. The key must be laid out. They last until the next call.
func (s *search) propose(k key, symbol int) []proposal {
	// A meaning is dropped once it has fallen so many nats behind the best so far.
	const hopeless = 13
	s.contexts, s.proposals = s.layout.around(s.contexts[:0], s.places[symbol]), s.proposals[:0]
	if len(s.contexts) == 0 {
		return nil
	}
	s.meanings = s.repertoire.near(append(append(s.meanings[:0], k[symbol]), s.repertoire.all...), k[symbol])
	if s.spellsSpaces {
		s.meanings = append(s.meanings, wordSpace)
	}
	others, tries := s.othersOf(k, symbol), 0
	own, least := 0.0, math.Inf(1)
meanings:
	for i, m := range s.meanings {
		if i > 0 && (m == k[symbol] || !s.allows(symbol, m)) {
			continue
		}
		codes, each, cost := s.layout.codesOf(m), others.costOfEach(m), 0.0
		for at := range s.contexts {
			cost += lm.Nats(s.contexts[at].cost(codes)) + each
			s.partial[at] = cost
			tries++
			if i > 0 && cost > s.bar[at]+hopeless {
				continue meanings
			}
		}
		cost += others.costOfEntry(m)
		if cost < least {
			least, s.bar, s.partial = cost, s.partial, s.bar
		}
		if i == 0 {
			own = cost
		} else if cost < own+hopeless && !slices.Contains(s.proposals, proposal{symbol, m, own - cost}) {
			s.proposals = append(s.proposals, proposal{symbol, m, own - cost})
		}
	}
	s.work += tryWork * float64(tries+len(s.meanings))
	slices.SortStableFunc(s.proposals, byGain)
	return s.proposals
}

// others sums up all of a key but one symbol, to tell quickly about what the prior asks for each of that one's meanings.
type others struct {
	*prior
	symbol  int
	counts  map[string]int // by units
	members [classes]int   // of the symbol's look
	// logOrder is nil unless the key is numbered in order.
	logOrder func(meaning) float64
}

func (s *search) othersOf(k key, symbol int) others {
	o := others{prior: s.prior, symbol: symbol, counts: make(map[string]int, len(k))}
	if n, isOrdered := s.prior.order.likeliest(k); isOrdered {
		o.logOrder = n.logOddsOf(symbol)
	}
	for other, m := range k {
		if other == symbol {
			continue
		}
		o.counts[m.units] += s.Sample.Counts[other]
		if s.prior.looks[other] == s.prior.looks[symbol] {
			o.members[m.class]++
		}
	}
	return o
}

// costOfEach is what each use of the symbol pays for its place, and for being picked among those of its meaning.
func (o *others) costOfEach(m meaning) float64 {
	own, rest := o.Sample.Counts[o.symbol], o.counts[m.units]
	if rest == 0 && m.hasLetters() {
		return 0
	}
	cost := o.logPlaces(m.class, rest) - o.logPlaces(m.class, rest+own)
	if rest > 0 {
		cost += xLogX(own+rest) - xLogX(own) - xLogX(rest)
	}
	return cost / float64(own)
}

func xLogX(n int) float64 { return float64(float64(n) * math.Log(float64(n))) }

// costOfEntry is what the key pays for giving the symbol a meaning.
func (o *others) costOfEntry(m meaning) float64 {
	cost := -math.Log(concentrations[o.looks[o.symbol]][m.class]+float64(o.members[m.class])) - o.logSpelling(m)
	if m.class == letter {
		cost += math.Log(float64(len(o.Model.Alphabet())))
	}
	if o.logOrder != nil {
		cost -= o.logOrder(m)
	}
	return cost
}

// climb takes the proposals that raise a key's score until none does, and returns the score.
func (s *search) climb(ctx context.Context, k key) float64 {
	const mostSweeps, checked, doubtful = 12, 3, -2
	score := s.score(k)
	for sweep, isChanged := 0, true; sweep < mostSweeps && isChanged && ctx.Err() == nil; sweep++ {
		isChanged = false
		for symbol := range k {
			proposals, kept := s.propose(k, symbol), k[symbol]
			for _, p := range proposals[:min(len(proposals), checked)] {
				if p.gain < doubtful {
					break
				}
				k[symbol] = p.meaning
				if changed := s.score(k); changed > score {
					score, isChanged = changed, true
					break
				}
				k[symbol] = kept
				s.lay(k)
			}
		}
	}
	return score
}

// anneal draws each symbol's meaning again and again, ever more strictly.
func (s *search) anneal(ctx context.Context, k key, random *rand.Rand) {
	// The temperature goes by the root of a symbol's count, as the chance differences between meanings do.
	const sweeps, hottest = 10, 1.5
	s.lay(k)
	for sweep := 0; sweep < sweeps && ctx.Err() == nil; sweep++ {
		for _, symbol := range random.Perm(len(k)) {
			temperature := hottest * (1 - float64(sweep)/sweeps) * math.Sqrt(float64(len(s.places[symbol])))
			drawn, total := k[symbol], 0.0
			for _, p := range s.propose(k, symbol) {
				total = logmath.Sum(total, p.gain/temperature)
				if random.Float64() < math.Exp(p.gain/temperature-total) {
					drawn = p.meaning
				}
			}
			if drawn != k[symbol] {
				k[symbol] = drawn
				s.lay(k)
			}
		}
	}
}

// polyphones returns the second letters that would mend more places than they cost, the best first.
func (s *search) polyphones(k key) (proposals []proposal) {
	// Words gain more by a mended letter than n-grams do, so these need not cover all of the price.
	leastGain := 9.0
	if slices.ContainsFunc(k, func(m meaning) bool { return m.class == polyphone }) {
		leastGain /= 2 // the first has paid for its class
	}
	s.lay(k)
	for symbol, m := range k {
		if m.class != letter || !s.allows(symbol, meaning{class: polyphone}) {
			continue
		}
		s.contexts = s.layout.around(s.contexts[:0], s.places[symbol])
		for at := range s.contexts {
			s.bar[at] = lm.Nats(s.contexts[at].cost(m.units))
		}
		for _, second := range s.repertoire.letters {
			gain, mended := 0.0, 0
			for at := range s.contexts {
				if better := s.bar[at] - lm.Nats(s.contexts[at].cost(second.units)); better > 0 {
					gain, mended = gain+better, mended+1
				}
			}
			if gain < leastGain || mended < 2 {
				continue
			}
			gain += s.prior.logSecondLetter(k, second.units[0], mended)
			if gain > leastGain {
				proposals = append(proposals, proposal{symbol, meaning{polyphone, m.units, second.units[0]}, gain})
			}
		}
	}
	s.work += tryWork * float64(len(s.Symbols)*len(s.repertoire.letters))
	slices.SortStableFunc(proposals, byGain)
	return proposals
}
