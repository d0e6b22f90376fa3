// Package simple attacks substitutions with one symbol to a letter.
package simple

import (
	"context"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/attack/nomenclator"
	"kindi/internal/substitution"
)

// A Search looks for a substitution with one symbol to a letter, give or take a slip.
type Search struct {
	*attack.Puzzle
	round       int
	capitals    uint64 // the symbols that may be capital letters
	pool        *substitution.Pool
	seeds       [][]byte
	words, list *substitution.WordBeam
	// fresh is the text without its repeats, and repetitive says that they are more than prose has.
	fresh      *substitution.Problem
	repetitive bool
	keywords   keywords
}

const (
	// mostExtraSymbols is how far the symbols may outnumber the letters.
	mostExtraSymbols = 14
	// slipCost is the nats that it costs for a letter to have a second symbol.
	slipCost = 8.0

	// capitalCost is the same for a second symbol that looks like a capital.
	capitalCost = 2.5

	firstWidth  = 32
	quickRounds = 4
	lastRound   = 11
	// widestWordBeam bounds its memory, which grows with the words too.
	widestWordBeam = 1 << 15
)

// Family is every simple substitution.
var Family = attack.Family{Name: "simple", Kinds: []string{"simple"}, Share: 0.6, Shortest: 12, Longest: 600, Start: start}

func start(p *attack.Puzzle) attack.Attack {
	if p.Reading().Raw || len(p.Allowed) > min(len(p.Model.Alphabet())+mostExtraSymbols, substitution.MaxSymbols) {
		return nil
	}
	// Letter trigrams alone lead the narrowest beam to keys that read well enough to end the search.
	const leastOrder = 4
	s := &Search{Puzzle: p}
	if p.Model.Tables().Spaced.Order < leastOrder {
		s.round = 1
	}
	// A run of the language's own letters is no nomenclator's writing, and its names would only be bent to fit.
	if !p.Spaced && p.Given == nil && p.OwnTable() != nil {
		return s
	}
	return nomenclator.Extend(p, s, p.Sample.Noise.Adaptive)
}

// Suggest scores a key from elsewhere, once a round has run. It may have Open symbols.
func (s *Search) Suggest(table []byte) { s.pool.Add(table) }

// width grows fourfold a round, and twofold once a round is much of the budget.
func (s *Search) width() int { return firstWidth << (s.round + min(s.round, quickRounds)) }

// seen is how much of a long text the letter beam sees. More would only slow
// it, but a wider search is given more in case a passage is odd.
func (s *Search) seen() int { return 120 + 60*min(s.round, quickRounds) }

// usesTrie reports whether the trie beam is worth its time, which it is for
// short texts that have not come out at once.
func (s *Search) usesTrie() bool {
	const longestUnspaced, longestSpaced = 62, 35
	if s.Spaced {
		return s.round > 1 && len(s.Symbols) <= longestSpaced
	}
	return s.round > 1 && len(s.Symbols) <= longestUnspaced
}

func (s *Search) Next() attack.Offer {
	if s.round > lastRound || s.pool != nil && len(s.seeds) == 0 {
		return attack.Offer{}
	}
	seen := float64(min(len(s.Symbols), s.seen()))
	perWidth := 2.5 + seen/15
	if s.usesTrie() {
		perWidth += 4
	}
	return attack.Offer{Work: 400 + float64(len(s.Symbols))/3 + float64(s.width())*perWidth}
}

func (s *Search) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	r := substitution.Borrow(ctx, work.Cores)
	defer r.Return()
	if s.pool == nil {
		sharingCost := slipCost
		s.capitals = s.findCapitals()
		if s.capitals != 0 {
			sharingCost = capitalCost
		}
		s.pool, s.keywords = substitution.NewPool(&s.Problem, s.logKey, sharingCost), keywords{Puzzle: s.Puzzle}
		s.seeds = s.Seeds(true)
		s.findRepeats()
	}
	if len(s.seeds) > 0 {
		s.propose(r)
		s.improve(r)
	}
	s.round++
	return attack.PoolCandidates(s.pool, s.key), work.Amount + s.pool.Work()
}

func (s *Search) findRepeats() {
	// Of 300 letters of prose, about a fifth are in words or passages that come again.
	const looked, leastFresh = 300, 0.7
	_, share := s.Shortened(looked, 0).Unrepeated()
	s.repetitive = share < leastFresh
	if s.repetitive {
		s.fresh, _ = s.Unrepeated()
	}
}

// propose runs the round's beams, and scores their best keys.
func (s *Search) propose(r *substitution.Runner) {
	const wordBeamLength = 60
	type keys = substitution.Keys
	// Scoring a long text is slow, and its best few keys are enough.
	width, scored := s.width(), max(s.width()*20/(len(s.Symbols)+10), 1)
	var beams []func(*substitution.Runner) keys
	var limits []int
	add := func(limit int, beam func(*substitution.Runner) keys) {
		beams, limits = append(beams, beam), append(limits, limit)
	}
	if s.Spaced && (s.round > 0 || len(s.Symbols) < wordBeamLength) {
		if s.words == nil {
			s.words = substitution.NewWordBeam(s.Shortened(2*wordBeamLength, 0))
		}
		add(scored, func(r *substitution.Runner) keys { return s.words.Run(r, s.seeds, min(s.width(), widestWordBeam)) })
		width /= 2
	}
	add(scored, func(r *substitution.Runner) keys {
		return r.LetterBeam(s.Shortened(s.seen(), s.round), s.seeds, width, s.round)
	})
	if s.usesTrie() {
		add(scored/8+1, func(r *substitution.Runner) keys { return r.TrieBeam(&s.Problem, s.seeds, width, slipCost) })
	}
	if s.repetitive {
		add(scored, func(r *substitution.Runner) keys {
			return r.LetterBeam(s.fresh.Shortened(s.seen(), s.round), s.seeds, width, s.round)
		})
	}
	if s.repetitive && !s.Spaced && s.round > 0 {
		add(scored, func(r *substitution.Runner) keys {
			return r.TrieBeam(s.Shortened(2*wordBeamLength, 1), s.seeds, width, slipCost)
		})
	}
	for i, found := range r.Each(beams...) {
		s.pool.AddKeys(r, found, limits[i])
	}
	if s.repetitive || s.Spaced && s.round > 0 {
		s.proposeLists(r)
	}
}

// proposeLists scores the best keys of the list beam in full, as word frequencies alone would pass them over.
func (s *Search) proposeLists(r *substitution.Runner) {
	const divided, seen, scored = 600, 100, 6
	width := min(s.width(), widestWordBeam)
	if !s.repetitive {
		width /= 8
	}
	if s.list == nil {
		words := s.Shortened(divided, 0)
		if !s.Spaced {
			words = words.Divided()
		}
		fresh, _ := words.Unrepeated()
		s.list = substitution.NewListBeam(fresh.Shortened(seen, 0))
	}
	keys := s.list.Run(r, s.seeds, width)
	for i := range min(keys.Len(), scored*(s.round+1)) {
		s.pool.Add(keys.At(i))
	}
}

// improve climbs from the best keys.
func (s *Search) improve(r *substitution.Runner) {
	const margin = 6
	s.pool.Improve(r, 2*s.round*min(s.round, quickRounds), margin)
	s.pool.Repair(r)
	if best := s.pool.Best(); best != nil {
		keys := s.keywords.suggest(best)
		if len(keys) > 0 {
			s.pool.Reweigh()
		}
		for _, key := range keys {
			s.pool.Add(key)
		}
		s.pool.Improve(r, 0, 0)
	}
}

func (s *Search) key(table []byte) (cipher.Key, string) {
	key := s.TableKey(table)
	return key, s.keywords.complete(table, key.Table)
}

// Solve runs the first rounds of a search, for an attack that has brought its
// puzzle down to a simple substitution. It returns the candidates and the work.
func Solve(ctx context.Context, p *attack.Puzzle, rounds, cores int) (found []attack.Candidate, spent float64) {
	s := start(p)
	for round := 0; round < rounds && s != nil && ctx.Err() == nil; round++ {
		var work float64
		found, work = s.Run(ctx, attack.Work{Amount: s.Next().Work, Cores: cores})
		spent += work
	}
	return found, spent
}
