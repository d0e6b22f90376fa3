package attack

import (
	"math"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/substitution"
)

// simple searches for a substitution with one symbol to a letter, give or take a slip.
type simple struct {
	*Puzzle
	round    int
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

	firstWidth = 32
	lastRound  = 8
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

func (s *simple) width() int { return firstWidth << (2 * s.round) }

// head is how much of a long text the beams see. More would only slow them,
// but a wider search is given more in case the start is odd.
func (s *simple) head() int { return 120 + 60*s.round }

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
	seen := float64(min(len(s.Symbols), s.head()))
	// The longer the text, the likelier that a narrow beam has found its key already.
	missed := float64(s.round) * seen / 120
	if s.Spaced {
		missed *= 2
	}
	perWidth := 4 + seen/15
	if s.usesTrie() {
		perWidth += 4
	}
	return Round{Work: 400 + float64(len(s.Symbols))/3 + float64(s.width())*perWidth, LogOdds: s.odds - missed}
}

func (s *simple) Run(r *substitution.Runner) []Candidate {
	const mostSeeds = 2000
	if s.pool == nil {
		s.pool, s.keywords = substitution.NewPool(&s.Problem, s.logKey, slipCost), keywords{Puzzle: s.Puzzle}
		if s.seeds = s.Seeds(true, mostSeeds); len(s.seeds) == 0 && s.Sample.Spans != nil {
			s.seeds = [][]byte{s.Fixed()} // the cribs may lie outside the sample
		}
	}
	if len(s.seeds) > 0 {
		s.search(r)
	}
	s.round++
	return poolCandidates(s.pool, s.key)
}

func (s *simple) search(r *substitution.Runner) {
	width := s.width()
	// Scoring a long text is slow, and its best few keys are enough.
	scored := max(width*20/(len(s.Symbols)+10), 1)
	const wordBeamLength = 60
	if s.Spaced && (s.round > 0 || len(s.Symbols) < wordBeamLength) {
		if s.words == nil {
			s.words = substitution.NewWordBeam(s.Shortened(2 * wordBeamLength))
		}
		s.pool.AddKeys(r, s.words.Run(r, s.seeds, width), scored)
		width /= 2
	}
	s.pool.AddKeys(r, r.LetterBeam(s.Shortened(s.head()), s.seeds, width, s.round), scored)
	if s.usesTrie() {
		s.pool.AddKeys(r, r.TrieBeam(&s.Problem, s.seeds, width, slipCost), scored/8+1)
	}
	const margin = 6
	s.pool.Improve(r, 2*s.round*s.round, margin)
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

// logKey is the log probability of a key, and of its choices among the symbols of a letter.
func (s *simple) logKey(table []byte) float64 {
	if !s.holdsCribs(table) {
		return math.Inf(-1)
	}
	var counts [prose.MaxLetters]int
	letters, distinct, logKey, deranged := len(s.Model.Alphabet()), 0, 0.0, true
	for symbol, unit := range table {
		switch count := s.Sample.Counts[symbol]; {
		case s.IsLiteral(symbol):
		case int(unit) >= letters:
			logKey += logMarkKey(unit, count, len(s.Symbols))
		case counts[unit] == 0:
			counts[unit] = count
			distinct++
		default:
			// The slip's letter, and then which symbol stands at each of the letter's places.
			logKey -= slipCost + logRising(float64(counts[unit]+1), count+1) - logRising(1, count)
			counts[unit] += count
		}
		deranged = deranged && s.Own[symbol] != int(unit)
	}
	free := -logFalling[letters][distinct]
	// Half of all setters let no letter stand for itself.
	if free -= math.Ln2; deranged {
		free += math.Log1p(math.Exp(float64(distinct) / float64(letters)))
	}
	return logKey + LogSum(free+math.Log(1-keywordShare), s.keywords.logPrior(table)+math.Log(keywordShare))
}

// logMarkKey is the log probability of a symbol standing for a mark. The word
// model does not see a null, so where it falls is paid for here.
func logMarkKey(unit byte, count, length int) float64 {
	const markCost, nullCost = 3, 6
	if unit != lm.MarkUnit(prose.None) {
		return -markCost
	}
	return -nullCost - logRising(float64(length-count+1), count) + logRising(1, count)
}

// logFalling[n][k] is the log of the ways to pick k of n in order.
var logFalling = func() (table [prose.MaxLetters + 1][prose.MaxLetters + 1]float64) {
	var logs [prose.MaxLetters + 1]float64
	for n := 1; n < len(table); n++ {
		logs[n] = math.Log(float64(n))
		for k := 1; k <= n; k++ {
			table[n][k] = table[n][k-1] + logs[n-k+1]
		}
	}
	return table
}()

func (s *simple) key(table []byte) (cipher.Key, string) {
	key := s.tableKey(table)
	return key, s.keywords.complete(table, key.Table)
}
