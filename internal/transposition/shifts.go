package transposition

import (
	"math"

	"kindi/internal/lm"
)

// Shifts finds the keyword of a Vigenère, once its letters are in order, by their frequencies.
type Shifts struct {
	grams   *lm.Grams
	letters int // in the alphabet
	// costs holds, for each letter, the cost of what each shift makes of it, four to a word.
	costs [codeRange][shiftWords]uint64
}

const (
	shiftWords = 12 // for prose.MaxLetters
	// MostShifted is the most letters under one shift whose costs fit 16 bits.
	MostShifted = 256
	// ShiftsWork is the ExtraWork of Shifts for each letter.
	ShiftsWork = 8
)

// NewShifts takes a table without word spaces.
func NewShifts(grams *lm.Grams) *Shifts {
	s, single := &Shifts{grams: lowered(grams, 3), letters: grams.Any()}, lowered(grams, 1).Costs
	for letter := range s.letters {
		for shift := range s.letters {
			s.costs[letter][shift/4] |= uint64(single[(letter-shift+s.letters)%s.letters]) << (16 * (shift % 4))
		}
	}
	return s
}

// Undo fills a keyword with the likeliest shifts, and deciphers the codes in place.
func (s *Shifts) Undo(codes, keyword []byte) {
	words := (s.letters + 3) / 4
	for turn := range keyword {
		var sums [shiftWords]uint64
		for at := turn; at < min(len(codes), MostShifted*len(keyword)); at += len(keyword) {
			for i, costs := range s.costs[codes[at]%codeRange][:words] {
				sums[i] += costs
			}
		}
		least := math.MaxInt
		for shift := range s.letters {
			least = min(least, int(uint16(sums[shift/4]>>(16*(shift%4))))<<8|shift)
		}
		keyword[turn] = byte(least)
		for at := turn; at < len(codes); at += len(keyword) {
			letter := int(codes[at]) - int(keyword[turn])
			codes[at] = byte(letter + letter>>8&s.letters)
		}
	}
}

// Judge returns the judge of one period, whose odds are against letters drawn evenly.
func (s *Shifts) Judge(period int) Judge {
	keyword, even := make([]byte, period), math.Log(float64(s.letters))
	return func(codes []byte) float64 {
		s.Undo(codes, keyword)
		return float64(len(codes)-period)*even - lm.Nats(s.grams.Cost(codes))
	}
}

// Mend goes on from Undo, and changes each shift in turn to the one that n-grams like best.
func (s *Shifts) Mend(plain, keyword []byte) {
	const enough = 40 // letters under one shift
	turns := make([]int32, min(len(plain), enough*len(keyword)))
	for at := range turns {
		turns[at] = int32(at % len(keyword))
	}
	s.MendAt(plain[:len(turns)], keyword, turns)
}

// MendAt is Mend for letters that do not take their turns in order.
func (s *Shifts) MendAt(plain, keyword []byte, turns []int32) {
	for turn := range keyword {
		step := func(by int) {
			for at, own := range turns {
				if int(own) == turn {
					plain[at] = byte((int(plain[at]) + s.letters - by) % s.letters)
				}
			}
		}
		best, least := 0, math.MaxInt
		for by := range s.letters {
			if cost := s.grams.Cost(plain); cost < least {
				best, least = by, cost
			}
			step(1)
		}
		step(best)
		keyword[turn] = byte((int(keyword[turn]) + best) % s.letters)
	}
}
