package flags

// The priors here are rough shares of the enciphered flags in practice sets.

import (
	"math"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/verbatim"
)

const (
	alphabet = "abcdefghijklmnopqrstuvwxyz"
	letters  = len(alphabet)
)

// place returns a byte's place in the alphabet, or -1.
func place(b byte) int {
	if small := b | ('a' - 'A'); 'a' <= small && small <= 'z' {
		return int(small - 'a')
	}
	return -1
}

// mapLetters writes a text to out with each letter replaced, in its own case. Replace is told how many letters came before.
func mapLetters(out []byte, text string, replace func(before, letter int) int) {
	before := 0
	for i := range len(text) {
		out[i] = text[i]
		if letter := place(text[i]); letter >= 0 {
			out[i], before = text[i]-byte(letter)+byte(replace(before, letter)), before+1
		}
	}
}

func fixed(key cipher.Key) func() (cipher.Key, []int32) {
	return func() (cipher.Key, []int32) { return key, nil }
}

// tryShifts tries each affine key, also backwards, and inside a flag's braces alone.
func (s *search) tryShifts() {
	const backwards, insideOnly, others = 0.03, 0.2, 11 * letters
	s.tryASCII()
	out, n := make([]byte, len(s.text)), len(s.text)
	reversed, source := make([]byte, n), make([]int32, n)
	for i := range source {
		source[i] = int32(n - 1 - i)
	}
	shapes := verbatim.Find(s.text)
	for undo := 1; undo < letters; undo += 2 {
		multiplier := 1
		for multiplier < letters && multiplier*undo%letters != 1 {
			multiplier++
		}
		for shift := 0; shift < letters && multiplier < letters; shift++ {
			key, chance := cipher.Affine{Multiplier: multiplier, Shift: shift}, 0.03/float64(others)
			switch key.Kind() {
			case "rot13":
				chance = 0.15
			case "atbash":
				chance = 0.04
			case "caesar":
				chance = 0.25 / float64(letters)
			}
			mapLetters(out, s.text, func(_, letter int) int { return (letter + letters - shift) * undo % letters })
			s.sift(out, math.Log(chance), fixed(key))
			if key.Kind() == "affine" {
				continue
			}
			for i, from := range source {
				reversed[i] = out[from]
			}
			var turned cipher.Key = cipher.Framed{Key: key, Backwards: true}
			if multiplier == 1 && shift == 0 {
				turned, chance = cipher.Reverse{}, 1
			}
			s.sift(reversed, math.Log(chance*backwards), func() (cipher.Key, []int32) { return turned, source })
			if len(shapes) == 1 && shapes[0].Form == verbatim.Flag {
				from, to := shapes[0].From, shapes[0].To
				copy(out, s.text[:from])
				copy(out[to:], s.text[to:])
				s.sift(out, math.Log(chance*insideOnly), fixed(cipher.Framed{Key: key, Head: visible(s.text[:from]), Tail: visible(s.text[to:])}))
			}
		}
	}
	rot18, _ := cipher.ROT18{}.Decrypt(s.text) // it cannot fail
	if strings.ContainsAny(s.text, "0123456789") {
		s.sift([]byte(rot18), math.Log(0.01), fixed(cipher.ROT18{}))
	}
}

func visible(text string) int { return len(strings.Join(strings.Fields(text), "")) }

// tryASCII tries each shift of ASCII.
func (s *search) tryASCII() {
	out := make([]byte, len(s.text))
	for _, first := range []byte{'!', ' '} {
		size := int('~'-first) + 1
		for shift := 1; shift < size; shift++ {
			for i, b := range []byte(s.text) {
				out[i] = b
				if first <= b && b <= '~' {
					out[i] = first + byte((int(b-first)+size-shift)%size)
				}
			}
			key, chance := cipher.ASCIIShift{Shift: shift, Space: first == ' '}, 0.03/float64(size)
			if key.Kind() == "rot47" {
				chance = 0.06
			}
			s.sift(out, math.Log(chance), fixed(key))
		}
	}
}

func (s *search) tryMoving(key attack.Transposition, chance float64, out []byte) {
	source := key.Permutation(len(s.text), 0, len(s.text))
	for i, from := range source {
		out[i] = s.text[from]
	}
	s.sift(out, math.Log(chance), func() (cipher.Key, []int32) { return key, source })
}

func (s *search) tryFences() {
	const mostRails, fromTop, offset = 16, 0.08, 0.02
	out := make([]byte, len(s.text))
	for rails := 2; rails <= min(mostRails, len(s.text)/2); rails++ {
		height, period := 2/float64(rails*(rails+1)), 2*(rails-1)
		s.tryMoving(cipher.RailFence{Rails: rails, Moves: cipher.Everything}, fromTop*height, out)
		for steps := 1; steps < period; steps++ {
			s.tryMoving(cipher.RailFence{Rails: rails, Offset: steps, Moves: cipher.Everything}, offset*height/float64(period), out)
		}
	}
}

// tryOrders tries each order of some widths, for blocks and for columns.
func (s *search) tryOrders(narrowest, widest int) {
	const eachWidth = 0.005
	out := make([]byte, len(s.text))
	for width := narrowest; width <= min(widest, len(s.text)/2); width++ {
		orders := combin.Permutations(width, width)
		for i, order := range orders {
			chance := eachWidth / float64(len(orders))
			s.tryMoving(cipher.Block{Order: order, Moves: cipher.Everything}, chance, out)
			if i == 0 {
				chance = eachWidth // a scytale keeps its columns in order
			}
			s.tryMoving(cipher.Columnar{Order: order, Moves: cipher.Everything}, chance, out)
		}
	}
}

// tryBifid tries the plain square, which tools use when they are given no keyword, with each short period or none.
func (s *search) tryBifid() {
	const longest, whole, eachPeriod = 10, 0.005, 0.0003
	square := cipher.Square{Cells: strings.Replace(alphabet, "j", "", 1)}
	for period := 0; period <= longest; period++ {
		key, chance := cipher.Bifid{Square: square, Period: period}, eachPeriod
		if period == 0 {
			chance = whole
		}
		if plain, err := key.Decrypt(s.text); err == nil && len(plain) == len(s.text) {
			s.sift([]byte(plain), math.Log(chance), fixed(key))
		}
	}
}
