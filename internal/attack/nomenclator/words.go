package nomenclator

// The word model has the last say on a key, and gives its rivals their scores.

import (
	"context"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/prose"
)

// polish takes the changes that words prefer. It returns the best key's candidate and those of its rivals.
func (s *search) polish(ctx context.Context, k key) (found []attack.Candidate) {
	const mostPasses = 4
	best := s.candidate(k)
	for pass, isChanged := 0, true; pass < mostPasses && isChanged && ctx.Err() == nil; pass++ {
		found, isChanged = nil, false
		for _, p := range s.rivals(k, &best) {
			changed := k.with(p.symbol, p.meaning)
			c := s.candidate(changed)
			if c.Score() > best.Score() {
				k, best, c, isChanged = changed, c, best, true
			}
			found = append(found, c)
		}
	}
	// A plain key to known words is for the attack that this one extends to price.
	return slices.DeleteFunc(append(found, best), func(c attack.Candidate) bool { return c.Meanings == nil || !s.Obeys(&c) })
}

// rivals returns the changes to a key, whose own candidate is given, that are worth the word model's time.
func (s *search) rivals(k key, own *attack.Candidate) []proposal {
	const mostPolyphones, ofEachSymbol, most, behind = 4, 3, 40, -9
	var rivals []proposal
	// Words choose a polyphone's letter, so they would only bend a text that they do not read,
	// but for a cryptogram in the language's own letters, whose spelling is likelier today's.
	if (!own.IsLoose || isCryptogram(s.Puzzle)) && own.Score() > s.Sample.Noise.Adaptive {
		polyphones := s.polyphones(k)
		rivals = polyphones[:min(len(polyphones), mostPolyphones)]
	}
	if k.isPlain() && !own.IsLoose && len(rivals) == 0 {
		return nil
	}
	var near []proposal
	for symbol, m := range k {
		proposals := s.propose(k, symbol)
		near = append(near, proposals[:min(len(proposals), ofEachSymbol)]...)
		if m.class == null && !s.Spaced && !s.spellsSpaces && s.allows(symbol, wordSpace) {
			rivals = append(rivals, proposal{symbol: symbol, meaning: wordSpace}) // n-grams cannot tell the two apart
		}
	}
	near = slices.DeleteFunc(near, func(p proposal) bool { return p.gain < behind })
	slices.SortStableFunc(near, byGain)
	return append(rivals, near[:min(len(near), most)]...)
}

// candidate scores a key, which must not change afterwards. That of a plain key to known words has no Meanings.
func (s *search) candidate(k key) attack.Candidate {
	c := attack.Candidate{Decode: func(spans []attack.Span) attack.Plain { return s.decode(k, spans) }}
	plain := s.Plaintext(&c, s.Sample.Spans)
	c.Measure, c.LogKey = Measure(s.Puzzle, plain.Text), s.logKey(k)+s.prior.logSecondLetters(k, plain)
	const choiceWork = 15
	s.work += float64(len(plain.Units)/2 + choiceWork*len(plain.Choices))
	for symbol, m := range k {
		// A rare symbol that is no letter is likely a word, of about five letters, however well a guess at it reads.
		const wordLength, rare = 5, 5
		if m.class == codeWord || (m.class == group || m.class == null) && s.Sample.Counts[symbol] <= rare {
			c.Withheld += wordLength * s.Sample.Counts[symbol]
		}
	}
	if !k.isPlain() || c.IsLoose {
		c.Meanings = func() []string { return s.spell(k) }
	}
	c.Key = func() (cipher.Key, string) {
		table := s.TableKey(make([]byte, len(k)))
		for symbol, text := range s.spell(k) {
			table.Table[s.Reading().Names[symbol]] = text
		}
		return table, ""
	}
	return c
}

func (s *search) decode(k key, spans []attack.Span) (plain attack.Plain) {
	whole := attack.Whole(s.Reading())
	marks := prose.CutMarks(whole.Marks, spans)
	plain.Spaced = whole.Spaced || s.spellsSpaces
	plain.Units, plain.Source, plain.Marks = make([]byte, 0, len(marks)), make([]int32, 0, len(marks)), make([]prose.Mark, 0, len(marks))
	for _, span := range spans {
		for at := span.From; at < span.To; at++ {
			m, mark := &k[whole.Symbols[at]], marks[0]
			if m.class == polyphone {
				plain.Choices = append(plain.Choices, attack.Choice{At: len(plain.Units), Other: m.other})
			}
			for i := range len(m.units) {
				plain.Units, plain.Source, plain.Marks = append(plain.Units, m.units[i]), append(plain.Source, int32(at)), append(plain.Marks, mark)
				mark = prose.None
			}
			marks = marks[1:]
		}
	}
	plain.Marks = append(plain.Marks, marks[0])
	return plain
}

// spell returns each symbol's meaning as text. A polyphone has its first letter.
func (s *search) spell(k key) []string {
	texts := make([]string, len(k))
	for symbol, m := range k {
		switch m.class {
		case codeWord:
			texts[symbol] = "[" + strings.ToLower(s.Reading().Names[symbol]) + "]"
		case space:
			texts[symbol] = " "
		default:
			for _, unit := range []byte(m.units) {
				texts[symbol] += s.Spell(unit)
			}
		}
	}
	return texts
}
