package reorder

import (
	"context"
	"math"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/places"
	"kindi/internal/transposition"
)

// double searches for a double columnar. Its pool looks for the second key alone,
// by the transposition.Potential of what that leaves. Under each good one it then
// looks for the first key, and finishes the two together.
type double struct {
	*keyed
	// firstWidths gives the width of the first key in each space of second keys.
	firstWidths map[*transposition.Space]int
	tried       map[tried]bool
}

type tried struct {
	space *transposition.Space
	key   string
}

// DoubleColumnar is one columnar transposition after another.
var DoubleColumnar = attack.Family{Name: "double-columnar", Kinds: []string{"double-columnar"}, Share: 0.005, Shortest: 90, Longest: 700, Smallest: 5, Largest: 15, Start: startDouble}

func startDouble(p *attack.Puzzle) attack.Attack {
	const firstWork = 10_000
	s := &double{firstWidths: map[*transposition.Space]int{}, tried: map[tried]bool{}}
	s.keyed = newKeyed(p, firstWork, s.secondKeys)
	if s.keyed == nil {
		return nil
	}
	s.unrelated = true
	return s
}

func (s *double) secondKeys(a *anagram) (spaces []*transposition.Space) {
	const leastRows, potentialHeat = 5, 0.115
	n := a.length()
	if n > transposition.MostPotentialLetters {
		return nil
	}
	// Setters give longer texts longer keys.
	usual, most := min(usualWidth+n/100, transposition.MaxPotential), min(transposition.MaxPotential, n/leastRows)
	for first := 3; first <= most; first++ {
		for second := 3; second <= most; second++ {
			space := columnar(a.Puzzle, second, a.moves)
			space.LogShare = logSize(first, usual) + logSize(second, usual) - 2*math.Abs(math.Log(float64(first)/float64(second)))
			space.NewScorer = func(t *transposition.Text) func([]byte) float64 { return transposition.NewPotential(t, first).Score }
			space.Keys, space.ExtraWork = raggedOrders(second, n), transposition.PotentialWork(n, first)
			space.Letters, space.Glance, space.Steps, space.Heat = n, 0, second*space.Moves()/3, potentialHeat*math.Sqrt(float64(n))
			// On 500 letters, a run finds half of the keys of nine columns, and a fifth fewer for each column more.
			space.Success = 0.5 * math.Pow(0.8, float64(second-9)) * min(float64(n)/500, 1)
			spaces, s.firstWidths[space] = append(spaces, space), first
		}
	}
	return transposition.Share(0, spaces)
}

func (s *double) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	// A tenth of the work goes to first keys, which take about a millisecond each.
	const workPerTry = 10_000
	seconds, spent := s.run(ctx, work)
	s.spent = spent
	var found []transposition.Found
	tries := 2 + int(spent/workPerTry)
	for _, second := range seconds {
		if tries == 0 || ctx.Err() != nil || second.Score < hopeless && (len(found) > 0 || !s.insists()) {
			break
		}
		if t := (tried{second.Space, string(second.Bytes)}); !s.tried[t] {
			width := s.firstWidths[second.Space]
			pair := s.complete(ctx, second, width)
			found = append(found, pair...)
			if s.mayRunBackwards() && len(pair) > 0 && s.isPartlyRight(pair[0]) {
				found = append(found, s.complete(ctx, s.mirrored(second), width)...)
			}
			s.tried[t], tries = true, tries-1
		}
	}
	s.finish(ctx, found)
	return s.candidates, s.spent
}

// complete finds a first key of some width under a second, and returns the pair, if any.
func (s *double) complete(ctx context.Context, second transposition.Found, width int) []transposition.Found {
	n, firsts := s.length(), columnar(s.Puzzle, width, s.moves)
	r := s.letters.Reader(s.bothKeys(firsts, second.Space))
	defer func() { s.spent += float64(r.Work) / 1000 }()
	first := s.oneKey(ctx, width, second.Backwards, func(p, _ []int32, ranks []byte) { dealTwice(p, n, ranks, second.Bytes) })
	if first == nil {
		return nil
	}
	pair := r.Find(slices.Concat(first, second.Bytes))
	if !s.isPartlyRight(pair) {
		return []transposition.Found{pair}
	}
	// The first key is then about right, and under it n-grams tell the second far better than the potential does.
	again := s.oneKey(ctx, second.Size, second.Backwards, func(p, _ []int32, ranks []byte) { dealTwice(p, n, first, ranks) })
	if again != nil {
		if other := r.Find(slices.Concat(first, again)); other.Score > pair.Score {
			pair = other
		}
	}
	return []transposition.Found{r.Anneal(ctx, pair.Bytes, r.Steps, s.Random(len(s.tried)))}
}

func dealTwice(p []int32, n int, first, second []byte) {
	places.Deal(p, n, 0, first)
	places.Redeal(p, n, second)
}

// oneKey returns the best order that a few jobs find while the other key is fixed, or nil.
func (s *double) oneKey(ctx context.Context, width int, backwards bool, fill filler) []byte {
	const jobs = 3
	space := columnar(s.Puzzle, width, s.moves)
	space.Keys, space.Backwards, space.Places = raggedOrders(width, s.length()), backwards, fill
	pool := transposition.NewPool(&s.letters, []*transposition.Space{space}, s.Random)
	var found []transposition.Found
	for range jobs {
		more, spent := pool.Round(ctx, 1, 0)
		found, s.spent = append(found, more...), s.spent+spent
	}
	if len(found) == 0 {
		return nil
	}
	transposition.SortFound(found)
	return found[0].Bytes
}

func raggedOrders(width, letters int) transposition.Keys {
	return transposition.RaggedOrders{Orders: transposition.Orders(width), Long: letters % width}
}

func (s *double) isPartlyRight(pair transposition.Found) bool {
	const chance = -0.4 // nats a letter, which the best order of a shuffle's columns seldom reaches
	return pair.Gain > chance*float64(min(s.length(), transposition.WholeLetters))
}

// mirrored returns the second key that leaves the same columns from the text
// backwards, but upside down. A potential cannot tell the two apart.
func (s *double) mirrored(second transposition.Found) transposition.Found {
	ranks := make([]byte, second.Size)
	for column, rank := range second.Bytes {
		ranks[(s.length()-1-column)%second.Size] = byte(second.Size-1) - rank
	}
	return transposition.Found{Space: backwards(second.Space), Bytes: ranks}
}

// bothKeys returns the space of pairs of keys.
func (s *double) bothKeys(firsts, seconds *transposition.Space) *transposition.Space {
	const stepsPerMove = 3
	n, cut := s.length(), firsts.Size
	keys := transposition.OrderPairs{First: transposition.Orders(cut), Second: transposition.Orders(seconds.Size)}
	return &transposition.Space{
		Size: cut, LogShare: seconds.LogShare, Backwards: seconds.Backwards, Keys: keys,
		Origin: func(key []byte) (float64, string) {
			first, firstWord := firsts.Prior(key[:cut])
			second, secondWord := seconds.Prior(key[cut:])
			if firstWord == "" || secondWord == "" {
				return first + second, ""
			}
			return first + second, strings.Join([]string{firstWord, secondWord}, " ")
		},
		Places: func(p, _ []int32, key []byte) { dealTwice(p, n, key[:cut], key[cut:]) },
		Key: func(key []byte) cipher.Key {
			return cipher.DoubleColumnar{First: places.Inverse(key[:cut]), Second: places.Inverse(key[cut:]), Moves: s.moves}
		},
		Letters: min(n, 2*firsts.Letters), Glance: glance, Steps: stepsPerMove * keys.Moves(), Heat: firsts.Heat,
	}
}
