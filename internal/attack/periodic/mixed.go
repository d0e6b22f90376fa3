package periodic

// A search for mixed alphabets has some locks, such as one for each period. Each
// lock has three ladders of jobs: ever rarer words of the vocabulary, and ever longer
// annealing of phrases and of free orders. The job with the most chance for its work goes next.

import (
	"cmp"
	"context"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/search"
)

// A method is a way to come by orders.
type method int

const (
	byWords method = iota
	byPhrases
	byOrders
	methods
)

// A job tries the vocabulary from one word up to another, or else anneals.
type job struct {
	method
	rung     int // how many of its method came before
	from, to int
	steps    int // of each restart, in each stage
	// chance is about how many keys it is the first to find, or 0 if there is no such job.
	chance float64
}

const (
	restarts = 2
	// allWords is about the size of the largest vocabulary.
	allWords = 160_000
	// mostRungs bounds the annealing jobs of a lock.
	mostRungs = 30
)

var wordJobs = []job{
	{to: 1500, chance: 0.2},
	{from: 1500, to: 6000, chance: 0.2},
	{from: 6000, to: 18_000, chance: 0.12},
	{from: 18_000, to: 60_000, chance: 0.08},
	{from: 60_000, to: allWords, chance: 0.02},
}

// jobOf returns a lock's next job by a method.
func (l *lock) jobOf(m method) (j job) {
	const firstSteps, mostSteps = 4000, 24_000
	// A free order is seldom set for a short text, and seldom found in one.
	const phraseChance, freeChance, ample = 0.1, 0.3, 370 // letters
	rung := l.rungs[m]
	switch {
	case l.stages[m] == nil || rung >= mostRungs:
	case m == byWords && rung < len(wordJobs):
		j = wordJobs[rung]
	case m == byPhrases && l.rungs[byWords] > 1: // two phrases are much harder to find than one
		j.chance = phraseChance / math.Pow(float64(len(l.last().sides)), 2) / float64(1+rung)
	case m == byOrders && l.screens && l.rungs[byWords] > 1:
		j.chance = phraseChance / 2 / float64(1+rung)
	case m == byOrders && !l.screens:
		j.chance = freeChance * math.Pow(min(float64(len(l.Symbols))/ample, 1), 2) / float64(1+rung)
	}
	j.method, j.rung, j.steps = m, rung, min(firstSteps*(1+rung), mostSteps)
	return j
}

// openings is how many of a stage's best the vocabulary of the next starts from.
const openings = 2

// workOf returns about the microseconds of a job.
func (l *lock) workOf(j job) (work float64) {
	if j.method == byOrders && l.opener != nil {
		work = l.opener.work(j)
	}
	for i, s := range l.stages[j.method] {
		switch {
		case j.method != byWords:
			work += s.work * float64(restarts*s.stepsOf(j))
		case i == 0:
			work += s.work * float64(j.to-j.from)
		default:
			work += s.work * float64(openings*j.to)
		}
	}
	return work
}

// A mixedSearch is the attack on a family with mixed alphabets.
type mixedSearch struct {
	shortlist
	// open returns the locks, in the first round, for about openWork.
	open     func() []*lock
	openWork float64
	locks    []*lock
	round    attack.Round
	// bestGain is the most by which a mixing has beaten noise, and leader its lock.
	leader   *lock
	bestGain float64
	// isPolished says that this mixing did not come straight from the vocabulary.
	isPolished   bool
	hasPersisted bool
}

func newMixedSearch(p *attack.Puzzle, openWork float64, open func() []*lock) *mixedSearch {
	return &mixedSearch{shortlist: newShortlist(p), open: open, openWork: openWork}
}

func (s *mixedSearch) roundWork() float64 { return s.round.Grown(2000, 400_000) }

func (s *mixedSearch) Next() attack.Offer {
	if s.round == 0 {
		return attack.Offer{Work: s.openWork + s.roundWork()}
	}
	l, j := s.mostUrgent()
	if l == nil {
		return attack.Offer{}
	}
	return attack.Offer{Work: max(s.roundWork(), l.workOf(j)), LogOdds: min(s.locks[0].logChance, 0) / 2}
}

// mostUrgent returns the job with the most chance for its work, and its lock, which is nil if none is left.
func (s *mixedSearch) mostUrgent() (best *lock, next job) {
	// What a text shows of its period is less sure than it seems, as its letters are not independent.
	const doubt, lead = 1.5, 3
	most := 0.0
	for _, l := range s.locks {
		weight := math.Exp((l.logChance - s.locks[0].logChance) / doubt)
		if l == s.leader { // a key that is nearly right shows that the lock is
			weight = max(weight, 1) * lead
		}
		for m := range methods {
			j := l.jobOf(m)
			if urgency := weight * j.chance / (l.workOf(j) + 1); urgency > most {
				best, next, most = l, j, urgency
			}
		}
	}
	return best, next
}

func (s *mixedSearch) Run(ctx context.Context, work attack.Work) (found []attack.Candidate, spent float64) {
	if s.round == 0 {
		s.openLocks()
		spent = s.openWork
	}
	s.round++
	// A round ends early with a telling gain, which may be the answer.
	for done, before := 0, s.bestGain; s.bestGain < before+telling; done++ {
		l, j := s.mostUrgent()
		if l == nil || done > 0 && (spent+l.workOf(j)/2 > work.Amount || ctx.Err() != nil) {
			break
		}
		spent += s.do(ctx, l, j, work.Cores)
	}
	// In a short text, polishing can make words of a key that is only near. So the vocabulary has its say first.
	const short = 150
	for l := s.leader; s.isPolished && s.bestGain > telling && len(s.Symbols) < short && l.jobOf(byWords).chance > 0 && ctx.Err() == nil; {
		spent += s.do(ctx, l, l.jobOf(byWords), work.Cores)
	}
	return s.candidates, spent + s.persist(ctx, work.Cores)
}

// persist goes on once from a key that reads only in part. Another type of the cipher, with
// a kindred keyword, may read it all, and the schedule might stop first. It returns the work.
func (s *mixedSearch) persist(ctx context.Context, cores int) (spent float64) {
	const mostWork = 300_000
	if s.hasPersisted || !s.readsInPart() {
		return 0
	}
	s.hasPersisted = true
	for l, j := s.mostUrgent(); l != nil && spent < mostWork && s.readsInPart() && ctx.Err() == nil; l, j = s.mostUrgent() {
		spent += s.do(ctx, l, j, cores)
	}
	return spent
}

func (s *mixedSearch) readsInPart() bool {
	const wordsRead = 0.5 // the fit from which most words are right
	best := attack.Best(s.candidates)
	return best != nil && s.bestGain > telling && s.Model.Fit(best.Measure) < wordsRead
}

// telling is a gain in nats that does not come by chance.
const telling = 15

// openLocks keeps the locks that have a chance, the likeliest first.
func (s *mixedSearch) openLocks() {
	const margin = 16
	s.locks = s.open()
	slices.SortStableFunc(s.locks, func(a, b *lock) int { return cmp.Compare(b.logChance, a.logChance) })
	for i, l := range s.locks {
		if l.logChance < max(s.locks[0].logChance-margin, hopelessPeriod) && (i > 0 || s.Kind == "") {
			s.locks = s.locks[:i]
			break
		}
		l.prepare()
	}
}

// do runs a job, polishes a mixing that may be nearly right, makes guesses of the best, and returns the work of all that.
func (s *mixedSearch) do(ctx context.Context, l *lock, j job, cores int) (work float64) {
	work = l.workOf(j)
	found := l.do(ctx, j, cores)
	if len(found) > 0 && l.gain(&found[0]) > s.bestGain {
		first := found[0]
		polished, more := l.polish(ctx, found)
		found, work = polished, work+more
		s.leader, s.bestGain, s.isPolished = l, l.gain(&found[0]), j.method != byWords || found[0].orders != first.orders
	}
	var guesses []guess
	for i := range found {
		m := &found[i]
		guesses = append(guesses, l.guesses(ctx, m, l.noise-lm.Nats(m.textCost), l.logKey(m))...)
	}
	const guessWork, few = 60, 12
	return work + guessWork*float64(len(found)) + s.consider(ctx, guesses, few)
}

// gain is the nats by which a mixing beats noise.
func (l *lock) gain(m *mixing) float64 { return l.noise - lm.Nats(m.cost()) }

// kept is how many of a job's mixings are worth a closer look, and keptToOpen how many may start a later job.
const kept, keptToOpen = 6, 64

// do returns a job's best mixings, the best first.
func (l *lock) do(ctx context.Context, j job, cores int) (found []mixing) {
	l.rungs[j.method]++
	if j.method != byWords {
		return l.annealStages(ctx, j, cores)
	}
	// The first stage goes on from where it was. The later ones start anew from the best of the one before.
	for i, s := range l.stages[byWords] {
		if i == 0 {
			found = l.sweep(ctx, s, l.straight(), j.from, j.to, cores)
		} else {
			found = nil
			for _, opening := range l.found[i-1][:min(len(l.found[i-1]), openings)] {
				found = append(found, l.sweep(ctx, s, opening, 0, j.to, cores)...)
			}
		}
		l.found[i] = cheapest(append(l.found[i], found...), keptToOpen)
	}
	return cheapest(found, kept)
}

// unbounded is a bound that no cost exceeds.
const unbounded = math.MaxInt32

// sweep tries some words of the vocabulary as the last of a stage's sides.
func (l *lock) sweep(ctx context.Context, s stage, base mixing, from, to, cores int) (found []mixing) {
	words, side, keep := l.vocabulary(), s.sides[len(s.sides)-1], 2*kept
	if s.isBlind {
		keep = keptToOpen
	}
	for _, best := range search.Exhaustive(ctx, from, min(to, words.Len()), keep, cores, func() func(int, float64) float64 {
		orders, cost := base.orders, s.newCost()
		return func(word int, floor float64) float64 {
			l.fill(&orders[side], words.Spelling(word))
			return -float64(words.Cost(word) + cost(&orders, int(min(-floor, unbounded))-words.Cost(word)))
		}
	}) {
		m, word := base, words.Spelling(best.Key)
		m.phrases[side].length = copy(m.phrases[side].letters[:], word)
		l.fill(&m.orders[side], m.phrases[side].spelling())
		m.keyCosts[side] = words.Cost(best.Key)
		m.textCost = int(-best.Score) - m.keyCosts[side]
		found = append(found, m)
	}
	return found
}
