package reorder

import (
	"context"
	"math"
	"slices"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/script"
	"kindi/internal/transposition"
	"kindi/internal/vigenere"
)

// shifted searches for a transposition under a Caesar, Atbash, Vigenère or Beaufort.
// Letter frequencies tell the shifts, whatever the order, and leave an anagram
// for the usual attacks. Their best order then mends any shift that was wrong.
type shifted struct {
	*attack.Puzzle
	letters []byte // of the ciphertext
	shifts  *transposition.Shifts

	keyword  []byte
	beaufort bool
	evidence float64

	inner      []innerAttack
	candidates []attack.Candidate
}

type innerAttack struct {
	attack.Attack
	logShare float64
	taken    int // of its candidates
}

// Shifted is the common transpositions under a stream of shifts.
var Shifted = attack.Family{Name: "shifted-transposition", Kinds: []string{"railfence", "block", "columnar", "route"}, Share: 0.004, ByForm: true, Start: startShifted}

var underShifts = []*attack.Family{&RailFence, &Block, &Columnar, &Route}

const (
	// surveyed is the letters that tell the shifts, and fewestRows the fewest under each.
	surveyed, fewestRows = 1500, 20
	// convincing is the evidence from which shifts are hardly ever a chance fit.
	convincing = 5
)

func startShifted(p *attack.Puzzle) attack.Attack {
	r := p.Reading()
	if p.Hinted || r.Raw || r.Backwards || r.CaseDistinct || r.Space != "" || len(r.Text) < fewestRows || len(r.Text) > longestGrid || slices.Contains(r.Literal, true) || p.OwnTable() == nil {
		return nil
	}
	return &shifted{Puzzle: p}
}

func (s *shifted) periods() int {
	return min(min(len(s.Reading().Text), surveyed)/fewestRows, vigenere.MaxPeriod)
}

func (s *shifted) Next() attack.Offer {
	const logSpaced = -3 // few who move letters leave the word spaces where they were
	offer := s.offer()
	if s.Spaced {
		offer.LogOdds += logSpaced
	}
	return offer
}

func (s *shifted) offer() (offer attack.Offer) {
	if s.letters == nil {
		const perLetter = 2 * transposition.ShiftsWork / 1000.0 // two tableaux
		return attack.Offer{Work: 20 + perLetter*float64(s.periods()*min(len(s.Reading().Text), surveyed))}
	}
	offer.LogOdds = math.Inf(-1)
	for _, inner := range s.inner {
		if next := inner.Next(); next.Work > 0 {
			offer.Work, offer.LogOdds = offer.Work+next.Work, max(offer.LogOdds, next.LogOdds+min(s.evidence-convincing, 0))
		}
	}
	return offer
}

func (s *shifted) Run(ctx context.Context, work attack.Work) (_ []attack.Candidate, spent float64) {
	if s.letters == nil {
		s.letters, s.shifts = s.Substitute(s.OwnTable(), []attack.Span{{To: len(s.Reading().Text)}}), transposition.NewShifts(s.Model.Grams(false))
		s.survey()
		s.unshift()
		return nil, work.Amount
	}
	for i := range s.inner {
		inner := &s.inner[i]
		if next := inner.Next(); next.Work > 0 {
			found, used := inner.Run(ctx, attack.Work{Amount: next.Work, Cores: work.Cores})
			spent += used + s.adopt(found[inner.taken:], inner.logShare)
			inner.taken = len(found)
		}
	}
	s.mend()
	return s.candidates, spent
}

// added returns some letters of the ciphertext as a Vigenère's. A Beaufort is one on the letters negated.
func (s *shifted) added(n int, beaufort bool) []byte {
	letters, size := slices.Clone(s.letters[:min(len(s.letters), n)]), len(s.Model.Alphabet())
	for at := 0; at < len(letters) && beaufort; at++ {
		letters[at] = byte((size - int(letters[at])) % size)
	}
	return letters
}

// survey finds the shifts that make the letters' frequencies most like the language's.
func (s *shifted) survey() {
	even, costs := math.Log(float64(len(s.Model.Alphabet()))), s.LetterCosts()
	s.evidence = math.Inf(-1)
	for _, beaufort := range []bool{false, true} {
		for period := 1; period <= s.periods(); period++ {
			plain, keyword, cost := s.added(surveyed, beaufort), make([]byte, period), 0
			s.shifts.Undo(plain, keyword)
			for _, letter := range plain {
				cost += int(costs[letter])
			}
			if evidence := float64(len(plain)-period)*even - lm.Nats(cost); evidence > s.evidence {
				s.keyword, s.beaufort, s.evidence = keyword, beaufort, evidence
			}
		}
	}
}

// unshifted returns the ciphertext's letters without the shifts, still out of order.
func (s *shifted) unshifted() []byte {
	letters := s.added(len(s.letters), s.beaufort)
	for at, letter := range letters {
		letters[at] = byte(cipher.VigenereTableau.Decipher(int(letter), int(s.keyword[at%len(s.keyword)]), len(s.Model.Alphabet())))
	}
	return letters
}

// unshift starts the attacks on what the shifts leave, if they are likely and change the text.
func (s *shifted) unshift() {
	s.inner = nil
	if s.evidence < 0 || !s.beaufort && slices.Max(s.keyword) == 0 {
		return
	}
	text := make([]script.Symbol, len(s.letters))
	var own []int
	for at, letter := range s.unshifted() {
		if !slices.Contains(own, int(letter)) {
			own = append(own, int(letter))
		}
		text[at] = script.Symbol(slices.Index(own, int(letter)))
	}
	p := s.Derived(text)
	p.Own, p.Cribs, p.Keywords = own, s.Cribs, s.Keywords
	total := 0.0
	for _, family := range underShifts {
		total += family.Share
	}
	for _, family := range underShifts {
		if a := family.Start(p.Fork()); a != nil && s.Wants(family.Name) {
			s.inner = append(s.inner, innerAttack{Attack: a, logShare: math.Log(family.Share / total)})
		}
	}
}

// key returns the shifts as users see them, their keyword, and its log prior.
func (s *shifted) key() (key cipher.Key, keyword string, logPrior float64) {
	const caesarShare, beaufortShare = 0.5, 0.15
	size, letters := len(s.Model.Alphabet()), slices.Clone(vigenere.Shortest(s.keyword))
	logPrior, multiplier := math.Log(1-beaufortShare), 1
	if s.beaufort {
		logPrior, multiplier = math.Log(beaufortShare), size-1
		for i, shift := range letters {
			letters[i] = byte((size - int(shift)) % size)
		}
	}
	if len(letters) == 1 {
		return cipher.Affine{Alphabet: s.Alphabet(), Multiplier: multiplier, Shift: int(letters[0])}, "", logPrior + math.Log(caesarShare/float64(size))
	}
	keyword = s.Model.Alphabet().Spell(letters)
	return cipher.Vigenere{Alphabet: s.Alphabet(), Keyword: keyword, Beaufort: s.beaufort}, keyword, logPrior + math.Log(1-caesarShare) + vigenere.LogPrior(letters, s.Keywords)
}

// adopt puts the shifts over the better of an inner attack's candidates, and returns the work.
func (s *shifted) adopt(found []attack.Candidate, logShare float64) (work float64) {
	outer, keyword, logPrior := s.key()
	best := attack.Best(found)
	for _, c := range found {
		if c.Score() < best.Score()-margin {
			continue
		}
		work += s.ScoringWork()
		s.candidates = s.Admit(s.candidates, attack.Candidate{
			Decode: c.Decode, Moves: true, LogKey: c.LogKey + logShare + logPrior,
			Key: func() (cipher.Key, string) {
				inner, _ := c.Key()
				return cipher.Join(outer, inner), keyword
			},
		})
	}
	return work
}

// mend starts again if the best order so far reads better under other shifts.
func (s *shifted) mend() {
	const inOrder = 0.2 // a fit that no shuffle reaches
	best := attack.Best(s.candidates)
	if best == nil || s.Model.Fit(best.Measure) < inOrder {
		return
	}
	sources := best.Decode([]attack.Span{{To: min(len(s.letters), surveyed)}}).Source
	letters, plain, turns := s.unshifted(), make([]byte, len(sources)), make([]int32, len(sources))
	for at, source := range sources {
		plain[at], turns[at] = letters[source], source%int32(len(s.keyword))
	}
	before := slices.Clone(s.keyword)
	s.shifts.MendAt(plain, s.keyword, turns)
	if !slices.Equal(before, s.keyword) {
		s.unshift()
	}
}
