package attack

import (
	"cmp"
	"math"
	"slices"

	"kindi/cipher"
	"kindi/internal/search"
	"kindi/internal/substitution"
	"kindi/internal/transposition"
)

// substitutionBlock searches for a substitution under a block transposition. A
// transposition.Blind finds the width and about the order. The simple search
// then finds the letters, the letters correct the order, and so on in turn.
type substitutionBlock struct {
	*Puzzle
	round int
	odds  float64
	jobs  int

	blind      *transposition.Blind
	settled    map[string]bool // the arrangements whose letters have been searched for
	done       bool
	candidates []Candidate
}

const (
	// leastBlindRows is the fewest blocks from which both keys can be found.
	leastBlindRows = 12
	// goodFit is a fit that no text reaches in a wrong order.
	goodFit = 0.75
)

func startSubstitutionBlock(p *Puzzle) Search {
	r, shortest := p.Reading(), 80
	if p.Kind != "" {
		shortest = 2 * leastBlindRows
	}
	if r.Raw || r.Punctuation || slices.Contains(r.Literal, true) || len(p.Allowed) > len(p.Model.Alphabet()) || len(r.Text) < shortest {
		return nil
	}
	return &substitutionBlock{Puzzle: p, odds: p.oneToOneOdds() + min(p.Sample.movedOdds(), 0)}
}

// attempts returns what a round tries: first a few turns at ever wider keys,
// then many turns at every width, from frequencies and then from other starts.
func (s *substitutionBlock) attempts() (attempts []transposition.Attempt) {
	const quickTurns, slowTurns, noise = 5, 20, 1.5
	n := len(s.Reading().Text)
	widest := min(n/leastBlindRows, transposition.MaxWidth)
	a := transposition.Attempt{Turns: quickTurns}
	from, to := newWidths(s.round, widest)
	if from > to {
		from, a.Turns = 2, slowTurns
		if earlier, _ := newWidths(s.round-1, widest); earlier > widest {
			a.Noise = noise
		}
	}
	for a.Width = from; a.Width <= to; a.Width++ {
		attempts = append(attempts, a)
	}
	return attempts
}

func (s *substitutionBlock) Next() Round {
	n := len(s.Reading().Text)
	// The longer the text, the less a fresh start can add.
	const fewestRounds, mostRounds, restartLetters = 4, 9, 3000
	if s.done || s.round >= min(fewestRounds+restartLetters/n, mostRounds) {
		return Round{}
	}
	attempts := s.attempts()
	const lettersWork = 6000
	// Only some rounds find a width that is worth finishing.
	work := (transposition.ArrangeWork(n, attempts[len(attempts)-1].Width) + lettersWork + 3*float64(len(s.Symbols))) / 2
	for _, a := range attempts {
		work += transposition.BlindWork(n, a.Width, a.Turns)
	}
	return Round{Work: work, LogOdds: s.odds - 0.5*float64(s.round) - 2*float64(max(s.round-2, 0))}
}

func (s *substitutionBlock) Run(r *substitution.Runner) []Candidate {
	if s.blind == nil {
		s.blind, s.settled = transposition.NewBlind(s.Reading().Text, s.Allowed, s.Model.Grams(false)), map[string]bool{}
	}
	attempts := s.attempts()
	sketches := make([]transposition.Sketch, len(attempts))
	search.Parallel(len(attempts), r.Beam.Workers, func(_, i int) {
		sketches[i] = s.blind.Try(r.Context, attempts[i], s.Random(s.jobs+i))
	})
	s.round, s.jobs = s.round+1, s.jobs+len(attempts)
	slices.SortStableFunc(sketches, func(a, b transposition.Sketch) int { return cmp.Compare(b.Evidence, a.Evidence) })
	const mostFinished, margin = 2, 15
	for _, sketch := range sketches[:min(len(sketches), mostFinished)] {
		insist := s.Kind != "" && len(s.candidates) == 0
		if !insist && (s.done || !s.blind.Promising(sketch.Evidence) || sketch.Evidence < sketches[0].Evidence-margin) {
			break
		}
		s.jobs++
		if f := sketch.Arrange(r.Context, s.Random(s.jobs)); insist || s.blind.Promising(f.Score()) {
			letters := sketch.Letters(substitution.Open)
			if s.settle(r, f.Arrangement, letters); !s.done {
				s.settle(r, f.Arrangement.Reversed(), letters)
			}
		}
	}
	return s.candidates
}

// settle finds the letters for an arrangement and the arrangement for those
// letters, until neither changes.
func (s *substitutionBlock) settle(r *substitution.Runner, a transposition.Arrangement, letters []byte) {
	const mostTurns, hopelessFit = 4, -0.2
	for range mostTurns {
		short := a.Shortest()
		// What has not been moved is a simple substitution.
		if s.settled[string(short)] || len(short) == 1 && s.Kind == "" {
			return
		}
		s.settled[string(short)] = true
		best := s.findLetters(r, short, letters)
		if best == nil || r.Context.Err() != nil {
			return
		}
		if s.done = s.done || s.fit(best) > goodFit; s.fit(best) < hopelessFit {
			return
		}
		letters = best.Tables[0]
		rivals := s.findOrders(r, a, letters)
		if a = rivals[0].Arrangement; s.settled[string(a.Shortest())] {
			s.addRivals(best, rivals)
		}
	}
}

// findLetters runs the simple search on the text in an arrangement, with a
// guess at its key to fall back on. It adds that search's candidates, and
// returns the best of them as it found it.
func (s *substitutionBlock) findLetters(r *substitution.Runner, a transposition.Arrangement, guess []byte) *Candidate {
	const easyLength = 400
	letters := &simple{Puzzle: s.reordered(cipher.Block{Order: a.Order()})}
	found := letters.Run(r)
	if best := bestOf(found); best == nil || s.fit(best) < goodFit || len(s.Symbols) < easyLength {
		letters.pool.Add(guess)
		found = letters.Run(r)
	}
	for _, c := range found {
		if c = withOrder(c, a); s.obeys(&c) {
			s.candidates = append(s.candidates, c)
		}
	}
	return bestOf(found)
}

func (s *substitutionBlock) fit(c *Candidate) float64 { return s.Model.Fit(c.Cost, len(s.Symbols)) }

func bestOf(candidates []Candidate) (best *Candidate) {
	for i := range candidates {
		if best == nil || candidates[i].Score() > best.Score() {
			best = &candidates[i]
		}
	}
	return best
}

// reordered returns the puzzle that is left once a block transposition is undone.
// The cribs stay behind, as they may lie outside the sample or in a wrong order.
func (s *substitutionBlock) reordered(block cipher.Block) *Puzzle {
	same := make([]byte, len(s.Allowed))
	for symbol := range same {
		same[symbol] = byte(symbol)
	}
	symbols, _ := s.Decipher(&Candidate{Tables: [][]byte{same}, Order: block}, s.Sample.Spans)
	p, sample := *s.Puzzle, *s.Sample
	sample.Symbols = make([]uint16, len(symbols))
	for at, symbol := range symbols {
		sample.Symbols[at] = uint16(symbol)
	}
	sample.Counts = sample.Count(len(same))
	p.Sample, p.Text, p.Cribs, p.Kind = &sample, sample.Text, nil, ""
	return &p
}

// withOrder joins an arrangement to a candidate of the simple search.
func withOrder(c Candidate, a transposition.Arrangement) Candidate {
	block, letters := cipher.Block{Order: a.Order()}, c.Key
	c.Order, c.LogKey = block, c.LogKey+a.LogPrior()
	c.Key = func() (cipher.Key, string) {
		key, keyword := letters()
		return cipher.SubstitutionBlock{Substitution: key.(cipher.Substitution), Block: block}, keyword
	}
	return c
}

// findOrders anneals one width under a known substitution, and returns the best
// arrangement found, or else the one given, with its close rivals, the best first.
func (s *substitutionBlock) findOrders(r *substitution.Runner, a transposition.Arrangement, table []byte) []transposition.Find {
	const margin = 12
	text := transposition.Text{Symbols: s.Reading().Text, Codes: table, Grams: s.Model.Grams(false)}
	orders := transposition.Search{Text: text, Cribs: s.Cribs, Random: s.Random}
	orders.Survey(len(a), len(a))
	finds := orders.Anneal(r.Context, 1, math.MaxInt32, 1)
	rivals := orders.Around(a, margin)
	if len(finds) > 0 && finds[0].Gain > rivals[0].Gain {
		return orders.Around(finds[0].Arrangement, margin)
	}
	return rivals
}

// addRivals adds the best few other arrangements, with the same letters.
func (s *substitutionBlock) addRivals(letters *Candidate, rivals []transposition.Find) {
	const most = 6
	for _, f := range rivals[:min(len(rivals), most)] {
		if a := f.Shortest(); len(a) > 1 && !s.settled[string(a)] {
			s.settled[string(a)] = true
			s.candidates = s.admit(s.candidates, withOrder(*letters, a))
		}
	}
}
