package periodic

import (
	"math"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/vigenere"
)

// trigrams cost a plaintext during a search. They stay in the nearest cache, and
// give a key that is partly right more credit than longer n-grams do.
type trigrams struct {
	costs       []byte
	base, space int
}

const trigram = 3

func newTrigrams(m *lm.Model, spaced bool) trigrams {
	grams := m.Tables().Grams(spaced)
	return trigrams{grams.Costs[len(grams.Costs)-grams.Stride(trigram):], grams.Base, grams.Space()}
}

// A pace tells when a text's cost has run so far ahead of its share of a bound that it will not come back.
type pace struct{ each, slack float64 }

// stretch is how many codes are costed between looks at the pace.
const stretch = 12

func newPace(bound, codes int) pace {
	const slackPerRoot = 1.2 * lm.Nat // about two standard deviations, half way through a text
	const uneven = 0.03               // of the bound, for a text that starts with a title or a list
	return pace{float64(bound) / float64(codes), slackPerRoot*math.Sqrt(float64(codes)) + uneven*float64(bound)}
}

func (p pace) isLost(cost, codes int) bool { return float64(cost) > p.each*float64(codes)+p.slack }

// A cell is a letter of ciphertext and the number of its shift, or a word space.
type cell struct{ letter, turn byte }

// spaceCell stands beyond any letter.
var spaceCell = cell{letter: prose.MaxLetters}

// A slide is a text in which a letter's place in a cipher alphabet, plus a shift, is its place in a plain one.
type slide struct {
	*ring
	trigrams
	cells []cell
	noise float64
}

// newSlide takes the first letters of a ring's text, and the number of each one's shift.
func (r *ring) newSlide(letters int, turn func(at int) int) *slide {
	s := &slide{ring: r, trigrams: newTrigrams(r.Model, r.breaks != nil)}
	letters = min(letters, len(r.letters))
	for at, letter := range r.letters[:letters] {
		s.cells = append(s.cells, cell{letter, byte(turn(at))})
		if r.breaks != nil && r.breaks[at] {
			s.cells = append(s.cells, spaceCell)
		}
	}
	s.noise = vigenere.Noise(r.Model, letters, len(s.cells)-letters)
	return s
}

// A setting is a slide's alphabets and shifts. Its arrays take any byte, which spares checks of the bounds.
type setting struct {
	*slide
	places [256]byte // of each letter in the cipher alphabet
	codes  [256]byte // at each place of the plain alphabet, twice over, and word spaces beyond
	shifts [256]byte
}

func (s *slide) newSetting() *setting {
	const beyond = 2 * prose.MaxLetters
	t := &setting{slide: s}
	t.places[spaceCell.letter] = beyond
	for place := beyond; place < len(t.codes); place++ {
		t.codes[place] = byte(s.space)
	}
	return t
}

func (t *setting) setCipher(o *order) {
	for place, letter := range o[:len(t.alphabet)] {
		t.places[letter] = byte(place)
	}
}

func (t *setting) setPlain(o *order) {
	n := len(t.alphabet)
	for place, letter := range o[:n] {
		t.codes[place] = t.units[letter]
	}
	copy(t.codes[n:], t.codes[:n])
}

// cost is that of the plaintext, or above the bound.
func (t *setting) cost(bound int) (cost int) {
	base, costs, pace := t.base, t.costs, newPace(bound, len(t.cells))
	last, pair := base-1, base*base-1
	for from := 0; from < len(t.cells); from += stretch {
		if pace.isLost(cost, from) {
			return max(bound+1, cost)
		}
		for _, c := range t.cells[from:min(from+stretch, len(t.cells))] {
			code := int(t.codes[t.places[c.letter]+t.shifts[c.turn]])
			cost += int(costs[pair*base+code])
			last, pair = code, last*base+code
		}
	}
	return cost
}

// heatPerLetter is the temperature, in nats for each letter of text, at which annealing starts. It did best on generated puzzles.
const heatPerLetter = 0.035

// work is about the microseconds of one cost.
func (s *slide) work() float64 { return 0.12 + 0.0012*float64(len(s.cells)) }

// stage returns the one stage of a cipher whose shifts are known: the number of each is how far it moves a letter on.
// Its order is the cipher alphabet, and the plain one too if they are tied.
func (s *slide) stage(tied bool) stage {
	n, codes := len(s.alphabet), float64(len(s.cells))
	return stage{sides: []int{0}, work: s.work(), heat: heatPerLetter * codes, newCost: func() costFunc {
		t := s.newSetting()
		for shift := range n {
			t.shifts[shift], t.codes[shift], t.codes[n+shift] = byte((n-shift)%n), s.units[shift], s.units[shift]
		}
		return func(orders *[2]order, bound int) int {
			t.setCipher(&orders[0])
			if tied {
				t.setPlain(&orders[0])
			}
			return t.cost(bound)
		}
	}}
}
