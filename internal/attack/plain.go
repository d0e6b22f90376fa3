package attack

import (
	"slices"
	"sort"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/substitution"
)

// A Span is some of a reading's symbols.
type Span = substitution.Span

// A Plain is a decipherment, of any length.
type Plain struct {
	// Text may leave its Marks nil if it has a unit for each symbol. It then
	// takes the reading's, and is written in the ciphertext's own layout.
	lm.Text
	// Source gives, for each unit, the place in the reading's text that it came
	// from: the first, if from several. It is nil if the units keep their places.
	Source []int32
	// Characters, unless nil, holds the character for each unit where the unit is
	// not enough, such as a digit, and 0 elsewhere.
	Characters []rune
	// Choices are the places that the key leaves for the language to settle, in order.
	Choices []Choice
	// Reshaped is set by Plaintext if the text has its own marks.
	Reshaped bool
}

// A Decoder returns the plaintext of some spans of a reading, which are in
// order and apart. Each call returns a Plain that the caller may change.
type Decoder func(spans []Span) Plain

// Plaintext returns a candidate's plaintext of some spans of the reading, or of
// all of it if spans is nil, with its choices settled.
func (p *Puzzle) Plaintext(c *Candidate, spans []Span) (plain Plain) {
	whole := Whole(p.Reading())
	marks := whole.Marks
	switch {
	case spans == nil:
		spans = []Span{{To: len(whole.Symbols)}}
	case slices.Equal(spans, p.Sample.Spans):
		marks = p.Sample.Marks
	default:
		marks = whole.Cut(spans).Marks
	}
	if c.Decode == nil {
		plain.Units = p.Substitute(c.Table, spans)
	} else {
		plain = c.Decode(spans)
	}
	plain.Reshaped = plain.Marks != nil
	if !plain.Reshaped {
		plain.Marks, plain.Spaced = marks, plain.Spaced || whole.Spaced || p.Reading().Raw
	}
	p.settle(&plain)
	return plain
}

// Substitute returns the units that a table gives the symbols of some spans.
func (p *Puzzle) Substitute(table []byte, spans []Span) (units []byte) {
	for _, s := range spans {
		units = (&substitution.Text{Symbols: p.Reading().Text[s.From:s.To]}).Decipher(units, table)
	}
	return units
}

// A Transposition is a key that moves letters.
type Transposition interface {
	cipher.Key
	// Permutation tells where in a ciphertext of n letters those of the plaintext from from up to to stand.
	Permutation(n, from, to int) []int32
}

// Transposed returns the decoder of a table and a transposition.
func (p *Puzzle) Transposed(table []byte, key Transposition) Decoder {
	text := p.Reading().Text
	return func(spans []Span) (plain Plain) {
		plain.Source = key.Permutation(len(text), spans[0].From, spans[0].To)
		for _, s := range spans[1:] {
			plain.Source = append(plain.Source, key.Permutation(len(text), s.From, s.To)...)
		}
		plain.Units = make([]byte, len(plain.Source))
		for i, source := range plain.Source {
			plain.Units[i] = table[text[source]]
		}
		return plain
	}
}

// Excerpts returns the decoder of a key that must decode a text from its start.
// Decode returns the plaintext of at least the symbols up to a place. If it has
// Marks of its own, its Source must ascend; if not, it has a unit for each place.
func Excerpts(decode func(to int) Plain) Decoder {
	return func(spans []Span) Plain {
		whole := decode(spans[len(spans)-1].To)
		parts := slices.Clone(spans)
		for i := range parts {
			if whole.Marks != nil {
				parts[i] = Span{From: whole.unitAt(spans[i].From), To: whole.unitAt(spans[i].To)}
			}
		}
		return whole.Cut(parts)
	}
}

// SourceOf returns the place in the reading that a unit comes from.
func (plain *Plain) SourceOf(at int) int {
	if plain.Source == nil {
		return at
	}
	return int(plain.Source[at])
}

// unitAt returns the first unit whose source is not before a place.
func (plain *Plain) unitAt(place int) int {
	return sort.Search(len(plain.Source), func(i int) bool { return int(plain.Source[i]) >= place })
}

// Cut returns some spans of the units, with a Gap at each cut.
func (plain *Plain) Cut(spans []Span) Plain {
	if len(spans) == 1 && spans[0] == (Span{To: len(plain.Units)}) {
		return *plain
	}
	cut := Plain{Text: lm.Text{Spaced: plain.Spaced}, Reshaped: plain.Reshaped}
	for _, s := range spans {
		for _, c := range plain.Choices {
			if s.From <= c.At && c.At < s.To {
				c.At += len(cut.Units) - s.From
				cut.Choices = append(cut.Choices, c)
			}
		}
		cut.Units = append(cut.Units, plain.Units[s.From:s.To]...)
		if plain.Source != nil {
			cut.Source = append(cut.Source, plain.Source[s.From:s.To]...)
		}
		if plain.Characters != nil {
			cut.Characters = append(cut.Characters, plain.Characters[s.From:s.To]...)
		}
	}
	if plain.Marks != nil {
		cut.Marks = prose.CutMarks(plain.Marks, spans)
	}
	return cut
}
