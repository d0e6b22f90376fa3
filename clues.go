package kindi

import (
	"bytes"
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A hint says that some symbols are, or are not, some letters.
type hint struct {
	written, symbols, letters string
	negative                  bool
}

func (j *job) parseHints() error {
	for _, written := range j.Hints {
		at := strings.LastIndexByte(written, '=')
		if at < 1 || at == len(written)-1 {
			return fmt.Errorf("the hint %q should look like X=g, XYZ=the or X!=g", written)
		}
		h := hint{written: written, symbols: written[:at], letters: written[at+1:]}
		if at > 1 {
			h.symbols, h.negative = strings.CutSuffix(h.symbols, "!")
		}
		j.hints = append(j.hints, h)
	}
	return nil
}

// checkClues fails if the hints and cribs can hold in no reading and language,
// with the reason that they do not in the likeliest.
func (j *job) checkClues() (first error) {
	for _, r := range j.readings {
		if r.Reading().Raw && first != nil {
			continue // it takes the same hints to mean something else, and so hides a mistake
		}
		for i := range j.models {
			err := r.setting(i).err
			if err == nil {
				return nil
			}
			first = cmp.Or(first, err)
		}
	}
	return first
}

// applyClues narrows a puzzle to the job's hints, cribs and words.
func (j *job) applyClues(p *attack.Puzzle) error {
	alphabet := p.Model.Alphabet()
	for _, crib := range j.Cribs {
		letters, err := lettersOf(alphabet, crib)
		if err != nil {
			return fmt.Errorf("the crib %q %w", crib, err)
		}
		if len(letters) > len(p.Reading().Text) {
			return fmt.Errorf("the crib %q fits nowhere: it is longer than the ciphertext", crib)
		}
		p.Cribs = append(p.Cribs, letters)
	}
	for _, phrase := range slices.Concat(j.Words, flagWords(j.texts[0])) {
		for word := range strings.FieldsSeq(phrase) {
			if letters, err := lettersOf(alphabet, word); err == nil {
				p.Words = append(p.Words, letters)
			}
		}
	}
	if len(j.hints) == 0 && !j.NoSelf {
		return nil
	}
	return j.applyHints(p)
}

// flagWords returns the usual names of a flag, if the text may end with one.
func flagWords(text string) []string {
	const looked = 1000
	if tail := text[max(len(text)-looked, 0):]; strings.Contains(tail, "{") && strings.Contains(tail, "}") {
		return []string{"flag", "ctf", "picoctf"}
	}
	return nil
}

func lettersOf(alphabet prose.Alphabet, text string) ([]byte, error) {
	letters, marks := alphabet.Parse(text)
	if len(letters) == 0 || slices.Contains(marks[1:len(letters)], prose.Gap) {
		return nil, fmt.Errorf("must be spelt with the letters %s", string(alphabet))
	}
	return letters, nil
}

// A constraint is the letters that one clue leaves a symbol.
type constraint struct {
	clue    string
	symbol  int
	allowed uint64
}

func (j *job) applyHints(p *attack.Puzzle) error {
	var constraints []constraint
	for symbol, own := range p.Own {
		if j.NoSelf && own >= 0 && !p.IsLiteral(symbol) {
			constraints = append(constraints, constraint{"the rule that no letter stands for itself", symbol, ^(1 << own)})
		}
	}
	for _, h := range j.hints {
		more, err := h.constraints(p)
		if err != nil {
			return fmt.Errorf("the hint %q %w", h.written, err)
		}
		constraints = append(constraints, more...)
	}
	// With more symbols than letters, or if the user says so, a letter may have several.
	oneToOne := len(p.Allowed) <= len(p.Model.Alphabet()) && j.Kind != "homophonic"
	narrowedBy := make([]string, len(p.Allowed))
	var takenBy [lm.Units]*constraint
	for _, c := range constraints {
		name := p.Reading().Names[c.symbol]
		if p.Allowed[c.symbol] &= c.allowed; p.Allowed[c.symbol] == 0 {
			return fmt.Errorf("%s contradicts %s: no letter is left for %q", c.clue, cmp.Or(narrowedBy[c.symbol], "the ciphertext"), name)
		}
		narrowedBy[c.symbol] = c.clue
		if letter := bits.TrailingZeros64(c.allowed); oneToOne && bits.OnesCount64(c.allowed) == 1 && !p.IsLiteral(c.symbol) {
			if other := takenBy[letter]; other != nil && other.symbol != c.symbol {
				return fmt.Errorf("%s contradicts %s: %q and %q cannot both be %s, unless the kind is homophonic",
					c.clue, other.clue, name, p.Reading().Names[other.symbol], p.Spell(byte(letter)))
			}
			takenBy[letter] = &c
		}
	}
	return nil
}

func (h hint) constraints(p *attack.Puzzle) (constraints []constraint, err error) {
	symbols, err := p.Reading().Split(h.symbols)
	if err != nil {
		return nil, fmt.Errorf("fits nowhere: %w", err)
	}
	letters, err := lettersOf(p.Model.Alphabet(), h.letters)
	if err != nil {
		return nil, err
	}
	if !h.negative && len(symbols) != len(letters) {
		return nil, fmt.Errorf("has %d symbols but %d letters", len(symbols), len(letters))
	}
	for i, symbol := range symbols {
		c := constraint{clue: fmt.Sprintf("the hint %q", h.written), symbol: int(symbol)}
		for unit := range byte(lm.Units) {
			if h.negative && bytes.IndexByte(letters, unit) < 0 || !h.negative && unit == letters[i] {
				c.allowed |= 1 << unit
			}
		}
		constraints = append(constraints, c)
	}
	return constraints, nil
}
