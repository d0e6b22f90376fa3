package attack

import (
	"bytes"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// A Candidate is a key for a puzzle.
type Candidate struct {
	// Key returns the key as users see it, and the keyword behind it, if any.
	Key func() (key cipher.Key, keyword string)
	// LogKey is log P(key | family) + log P(ciphertext | plaintext, key).
	LogKey float64
	// LogSpelling is the part of LogKey that pays for the plaintext's characters. Admit takes off what they repeat.
	LogSpelling float64
	// Decode returns the plaintext of some spans of the reading. It is nil if the
	// Table says it all.
	Decode Decoder
	// Table, if each symbol stands for one unit, gives it. Hints need one.
	Table []byte
	// Characters, if set, gives what each symbol of a Table stands for, where a
	// unit would lose its case, its accent or its digit.
	Characters func() []string
	// Meanings, if set, gives the text of each symbol, under a key that gives some
	// several units or none. Such a key has no Table.
	Meanings func() []string
	// Withheld is about how many letters of the sample the key leaves untold, as with a code word.
	Withheld int
	// Moves is set if the letters leave their places.
	Moves bool
	// Verbatim is set if the Measure accounts for every character, and is not that of prose.
	Verbatim bool
	// Measure is that of the sample's plaintext. Admit sets it.
	lm.Measure
}

// Score is the log probability of the key, the plaintext and the ciphertext.
func (c *Candidate) Score() float64 { return c.LogKey - lm.Nats(c.Cost) }

// IsTable reports whether each symbol has one unit and stays in its place.
func (c *Candidate) IsTable() bool { return c.Table != nil && !c.Moves }

// Best returns the candidate with the best score, or nil if there is none.
func Best(candidates []Candidate) (best *Candidate) {
	for i := range candidates {
		if best == nil || candidates[i].Score() > best.Score() {
			best = &candidates[i]
		}
	}
	return best
}

// Admit appends the candidate, with its Measure, if it obeys the hints and cribs.
func (p *Puzzle) Admit(candidates []Candidate, c Candidate) []Candidate {
	if !p.Obeys(&c) {
		return candidates
	}
	c.Measure = p.Scorer().Measure(p.Plaintext(&c, p.Sample.Spans).Text)
	c.LogKey -= c.LogSpelling * (1 - float64(c.FreshLetters)/float64(max(c.Letters, 1)))
	return append(candidates, c)
}

// Obeys reports whether a candidate agrees with the hints and cribs.
func (p *Puzzle) Obeys(c *Candidate) bool {
	if !p.obeysHints(c) {
		return false
	}
	if p.NoSelf && c.Table == nil && p.keepsALetter(c) {
		return false
	}
	if len(p.Cribs) == 0 || c.Decode == nil {
		return p.HoldsCribs(c.Table)
	}
	letters := slices.DeleteFunc(p.Plaintext(c, nil).Units, lm.IsMark)
	return !slices.ContainsFunc(p.Cribs, func(crib []byte) bool { return !bytes.Contains(letters, crib) })
}

func (p *Puzzle) obeysHints(c *Candidate) bool {
	switch {
	case c.Table != nil:
		return p.Given == nil && p.Allows(c.Table)
	case c.Meanings == nil || !p.Hinted:
		return !p.Hinted
	}
	for symbol, meaning := range c.Meanings() {
		letters, _ := p.Model.Alphabet().Parse(meaning)
		given, isGiven := p.Given[symbol]
		isNarrowed := p.Allowed[symbol]&p.Letters() != p.Letters()
		if isGiven && (!bytes.Equal(letters, given) || len(given) == 0 && meaning != "") || !isGiven && isNarrowed && (len(letters) != 1 || p.Allowed[symbol]&(1<<letters[0]) == 0) {
			return false
		}
	}
	return true
}

// keepsALetter reports whether some letter of the sample comes out as itself.
func (p *Puzzle) keepsALetter(c *Candidate) bool {
	plain := p.Plaintext(c, p.Sample.Spans)
	if len(plain.Units) != len(p.Symbols) {
		return false // no single symbol stands for a letter
	}
	for at, unit := range plain.Units {
		symbol := int(p.Symbols[at])
		if plain.Source != nil {
			symbol = int(p.Reading().Text[plain.Source[at]])
		}
		if int(unit) == p.Own[symbol] && !p.IsLiteral(symbol) {
			return true
		}
	}
	return false
}

// Allows reports whether the hints allow a table.
func (p *Puzzle) Allows(table []byte) bool {
	for symbol, unit := range table {
		if p.Allowed[symbol]&(1<<unit) == 0 {
			return false
		}
	}
	return true
}

// TableKey returns a key by symbol as users see it.
func (p *Puzzle) TableKey(table []byte) cipher.Substitution {
	r := p.Reading()
	key := cipher.Substitution{Alphabet: p.Alphabet(), Table: map[string]string{}, CaseDistinct: r.CaseDistinct, Tokens: r.Separator != "", Wrapped: r.Straddles}
	for symbol, name := range r.Names {
		if r.Leet && p.IsLiteral(symbol) {
			continue
		}
		key.Table[name] = p.Spell(table[symbol])
		if p.IsLiteral(symbol) {
			key.Table[name] = strings.ToLower(name)
		}
	}
	if r.Space != "" {
		key.Table[r.Space] = " "
	}
	return key
}

// FixedKey is a Candidate.Key for a key that has no keyword.
func FixedKey(key cipher.Key) func() (cipher.Key, string) {
	return func() (cipher.Key, string) { return key, "" }
}

// PoolCandidates returns a pool's entries, each with the key that keyOf makes of its table.
func PoolCandidates(pool *substitution.Pool, keyOf func(table []byte) (cipher.Key, string)) []Candidate {
	entries := pool.Entries()
	candidates := make([]Candidate, len(entries))
	for i, e := range entries {
		candidates[i] = Candidate{Table: e.Key, Measure: e.Measure, LogKey: e.LogKey, Key: func() (cipher.Key, string) { return keyOf(e.Key) }}
	}
	return candidates
}
