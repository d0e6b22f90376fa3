package attack

import (
	"bytes"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// A Transposition is a key that moves letters.
type Transposition interface {
	cipher.Key
	Permutation(n, from, to int) []int32
}

// A Candidate is a key for a puzzle. Every kind deciphers alike: the letter at
// place i is Tables[i mod len(Tables)] of the symbol that Order brings there.
// A literal symbol does not count as a place.
type Candidate struct {
	Tables [][]byte      // units by symbol
	Order  Transposition // nil if nothing moves
	// Cost is the word model's cost of the sample's plaintext.
	Cost int
	// LogKey is log P(key | kind) + log P(ciphertext | plaintext, key).
	LogKey float64
	// Characters, if set, is what each symbol stands for, where units would
	// lose its case, its accent or its digit.
	Characters []string
	// SpellsSpaces is set if the word spaces are among the symbols.
	SpellsSpaces bool
	// Key returns the key as users see it, and the keyword behind it, if any.
	Key func() (key cipher.Key, keyword string)
}

// Score is the log probability of the key, the plaintext and the ciphertext.
func (c *Candidate) Score() float64 { return c.LogKey - lm.Nats(c.Cost) }

// IsTable reports whether each symbol has one unit and stays in its place.
func (c *Candidate) IsTable() bool { return len(c.Tables) == 1 && c.Order == nil }

// Decipher returns the plaintext of some spans of the reading, or of all of it
// if spans is nil. For a transposition, from tells where each unit came from.
func (p *Puzzle) Decipher(c *Candidate, spans []substitution.Span) (plain []byte, from []int32) {
	text := p.Reading().Text
	if spans == nil {
		spans = []substitution.Span{{To: len(text)}}
	}
	turn, last := 0, 0
	for _, s := range spans {
		if c.IsTable() {
			plain = (&substitution.Text{Symbols: text[s.From:s.To]}).Decipher(plain, c.Tables[0])
			continue
		}
		plain = slices.Grow(plain, s.To-s.From)
		var order []int32
		if c.Order != nil {
			order = c.Order.Permutation(len(text), s.From, s.To)
		}
		turn += p.turns(c, text[last:s.From])
		for i := s.From; i < s.To; i++ {
			source := i
			if order != nil {
				source = int(order[i-s.From])
			}
			plain = append(plain, c.Tables[turn%len(c.Tables)][text[source]])
			if !p.IsLiteral(int(text[source])) {
				turn++
			}
		}
		if last = s.To; from == nil {
			from = order
		} else {
			from = append(from, order...)
		}
	}
	return plain, from
}

// turns returns how many of its tables a candidate uses up on some symbols.
func (p *Puzzle) turns(c *Candidate, symbols []uint16) int {
	turns := len(symbols)
	for i := 0; p.Literal != nil && len(c.Tables) > 1 && i < len(symbols); i++ {
		if p.Literal[symbols[i]] {
			turns--
		}
	}
	return turns
}

// Plaintext returns the sample's plaintext as the word model takes it.
func (p *Puzzle) Plaintext(c *Candidate) lm.Text {
	plain, _ := p.Decipher(c, p.Sample.Spans)
	return lm.Text{Units: plain, Marks: p.Marks, Spaced: p.Spaced || p.Reading().Raw || c.SpellsSpaces}
}

// admit appends the candidate, with its Cost, if it obeys the hints and cribs.
func (p *Puzzle) admit(candidates []Candidate, c Candidate) []Candidate {
	if !p.obeys(&c) {
		return candidates
	}
	c.Cost = p.Scorer().Cost(p.Plaintext(&c))
	return append(candidates, c)
}

func (p *Puzzle) obeys(c *Candidate) bool {
	if slices.ContainsFunc(c.Tables, func(table []byte) bool { return !p.allows(table) }) {
		return false
	}
	if c.IsTable() || len(p.Cribs) == 0 {
		return p.holdsCribs(c.Tables[0])
	}
	plain, _ := p.Decipher(c, nil)
	return !slices.ContainsFunc(p.Cribs, func(crib []byte) bool { return !bytes.Contains(plain, crib) })
}

// allows reports whether the hints allow a table.
func (p *Puzzle) allows(table []byte) bool {
	for symbol, unit := range table {
		if p.Allowed[symbol]&(1<<unit) == 0 {
			return false
		}
	}
	return true
}

// tableKey returns a key by symbol as users see it.
func (p *Puzzle) tableKey(table []byte) cipher.Substitution {
	r := p.Reading()
	key := cipher.Substitution{Alphabet: p.alphabet(), Table: map[string]string{}, CaseDistinct: r.CaseDistinct, Tokens: r.Separator != "", Wrapped: r.Straddles}
	for symbol, name := range r.Names {
		if r.Leet && p.IsLiteral(symbol) {
			continue
		}
		if key.Table[name] = p.Spell(table[symbol]); p.IsLiteral(symbol) {
			key.Table[name] = strings.ToLower(name)
		}
	}
	if r.Space != "" {
		key.Table[r.Space] = " "
	}
	return key
}

func (p *Puzzle) alphabet() string { return p.Model.Info().Alphabet }

// fixedKey is a Candidate.Key for a key that has no keyword.
func fixedKey(key cipher.Key) func() (cipher.Key, string) {
	return func() (cipher.Key, string) { return key, "" }
}

// poolCandidates returns a pool's entries, each with the key that keyOf makes of its table.
func poolCandidates(pool *substitution.Pool, keyOf func(table []byte) (cipher.Key, string)) []Candidate {
	entries := pool.Entries()
	candidates := make([]Candidate, len(entries))
	for i, e := range entries {
		candidates[i] = Candidate{Tables: [][]byte{e.Key}, Cost: e.Cost, LogKey: e.LogKey, Key: func() (cipher.Key, string) { return keyOf(e.Key) }}
	}
	return candidates
}
