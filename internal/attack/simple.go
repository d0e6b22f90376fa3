package attack

import (
	"kindi/cipher"
	"kindi/internal/substitution"
)

// simple searches for a substitution with one symbol to a letter, give or take a slip.
type simple struct {
	*Puzzle
	round    int
	capitals uint64 // the symbols that may be capital letters
	odds     float64
	moved    float64 // the log odds, at least 0, of the symbols being out of place
	pool     *substitution.Pool
	seeds    [][]byte
	words    *substitution.WordBeam
	keywords keywords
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

func startSimple(p *Puzzle) Search {
	if p.Reading().Raw || len(p.Allowed) > min(len(p.Model.Alphabet())+mostExtraSymbols, substitution.MaxSymbols) {
		return nil
	}
	s := &simple{Puzzle: p, odds: p.oneToOneOdds()}
	// Too many symbols, too evenly used, are homophones, and climbing among them here is slow.
	const tooEven = -3
	if p.Kind == "" && len(p.Allowed) > len(p.Model.Alphabet()) && s.odds < tooEven {
		return nil
	}
	const telling = 200
	if len(p.Symbols) >= telling {
		s.moved = max(p.Sample.movedOdds(), 0)
	}
	s.odds -= s.moved
	return s
}

// width grows fourfold a round, and twofold once a round is much of the budget.
func (s *simple) width() int { return firstWidth << (s.round + min(s.round, quickRounds)) }

// seen is how much of a long text the letter beam sees. More would only slow
// it, but a wider search is given more in case a passage is odd.
func (s *simple) seen() int { return 120 + 60*min(s.round, quickRounds) }

// usesTrie reports whether the trie beam is worth its time, which it is for
// short texts that have not come out at once.
func (s *simple) usesTrie() bool {
	const longestUnspaced, longestSpaced = 62, 35
	if s.Spaced {
		return s.round > 1 && len(s.Symbols) <= longestSpaced
	}
	return s.round > 1 && len(s.Symbols) <= longestUnspaced
}

func (s *simple) Next() Round {
	if s.round > lastRound || s.pool != nil && len(s.seeds) == 0 {
		return Round{}
	}
	seen := float64(min(len(s.Symbols), s.seen()))
	// The longer the text, the likelier that a narrow beam has found its key already.
	missed := float64(s.round+min(s.round, quickRounds)) * seen / 240
	if s.Spaced {
		missed *= 2
	}
	perWidth := 2.5 + seen/15
	if s.usesTrie() {
		perWidth += 4
	}
	return Round{Work: 400 + float64(len(s.Symbols))/3 + float64(s.width())*perWidth, LogOdds: s.odds - missed}
}

func (s *simple) Run(r *substitution.Runner) []Candidate {
	if s.pool == nil {
		sharingCost := slipCost
		if s.capitals = s.findCapitals(); s.capitals != 0 {
			sharingCost = capitalCost
		}
		s.pool, s.keywords = substitution.NewPool(&s.Problem, s.logKey, sharingCost), keywords{Puzzle: s.Puzzle}
		s.seeds = s.Seeds(true)
	}
	if len(s.seeds) > 0 {
		s.propose(r)
		s.improve(r)
	}
	r.Unforeseen += s.pool.Work()
	s.round++
	return poolCandidates(s.pool, s.key)
}

// propose runs the round's beams, and scores their best keys.
func (s *simple) propose(r *substitution.Runner) {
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
	for i, found := range r.Each(beams...) {
		s.pool.AddKeys(r, found, limits[i])
	}
}

// improve climbs from the best keys.
func (s *simple) improve(r *substitution.Runner) {
	const margin = 6
	s.pool.Improve(r, 2*s.round*min(s.round, quickRounds), margin)
	if s.Spaced {
		s.pool.Repair(r)
	}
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

func (s *simple) key(table []byte) (cipher.Key, string) {
	key := s.tableKey(table)
	return key, s.keywords.complete(table, key.Table)
}
