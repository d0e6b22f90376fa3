package substitution

import (
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A stream is a text as the letter model sees it: symbols, word spaces, and
// unknown letters before the start and at each gap.
type stream []int32

const (
	spaceItem   = -1
	unknownItem = -2
)

func newStream(t *Text, grams *lm.Grams) stream {
	s := make(stream, 0, len(t.Symbols)*5/4+2*grams.Order)
	for i, mark := range t.Marks {
		if i == 0 || mark == prose.Gap && !t.Spaced {
			for range grams.Order - 1 {
				s = append(s, unknownItem)
			}
		}
		if t.Spaced && mark.Breaks() {
			s = append(s, spaceItem)
		}
		if i < len(t.Symbols) {
			s = append(s, int32(t.Symbols[i]))
		}
	}
	return s
}

// A touch is an n-gram that holds a symbol: where it ends, and what one unit of
// the symbol's letter adds to its index.
type touch struct{ end, stride int32 }

// touches lists, for each symbol, the n-grams that hold it, in order, but for repeats.
func (s stream) touches(symbols int, grams *lm.Grams) [][]touch {
	counts := make([]int, symbols)
	for _, item := range s {
		if item >= 0 {
			counts[item] += grams.Order
		}
	}
	lists, room := make([][]touch, symbols), make([]touch, len(s)*grams.Order)
	for symbol, n := range counts {
		lists[symbol], room = room[:0:n], room[n:]
	}
	const shortestRepeat = 7
	repeats := repeats(s, shortestRepeat)
	for end := grams.Order - 1; end < len(s); end++ {
		if s[end] == unknownItem || repeats[end] {
			continue
		}
		for back, stride := 0, int32(1); back < grams.Order; back, stride = back+1, stride*int32(grams.Base) {
			symbol := s[end-back]
			if symbol < 0 {
				continue
			}
			if list := lists[symbol]; len(list) > 0 && list[len(list)-1].end == int32(end) {
				list[len(list)-1].stride += stride
			} else {
				lists[symbol] = append(list, touch{int32(end), stride})
			}
		}
	}
	return lists
}

// A term is an n-gram whose cost changes when a symbol gets its letter.
type term struct {
	base    int32 // the index of its spaces and unknown letters
	stride  int32 // of the symbol
	symbols [lm.MaxOrder - 1]uint8
	strides [lm.MaxOrder - 1]int32 // of the symbols known before; 0 where there are fewer
}

func (t *term) index(key *[MaxSymbols]byte) int32 {
	return t.base + int32(key[t.symbols[0]%MaxSymbols])*t.strides[0] + int32(key[t.symbols[1]%MaxSymbols])*t.strides[1] +
		int32(key[t.symbols[2]%MaxSymbols])*t.strides[2] + int32(key[t.symbols[3]%MaxSymbols])*t.strides[3]
}

// terms appends the terms of a symbol, given the set of those known before it.
// Those that end with the symbol come first, because they cost most.
func (s stream) terms(terms []term, symbol int, touches []touch, known uint64, grams *lm.Grams) []term {
	for _, own := range [...]bool{true, false} {
		for _, touch := range touches {
			last := s[touch.end]
			if (int(last) == symbol) != own || !own && last >= 0 && known&(1<<last) == 0 {
				continue
			}
			terms = append(terms, s.term(touch.end, symbol, known, grams))
		}
	}
	return terms
}

// term returns the n-gram that ends at a place, as a term of the symbol.
func (s stream) term(end int32, symbol int, known uint64, grams *lm.Grams) (t term) {
	n := 0
	for back, stride := int32(0), int32(1); back < int32(grams.Order); back, stride = back+1, stride*int32(grams.Base) {
		switch item := s[end-back]; {
		case int(item) == symbol:
			t.stride += stride
		case item == spaceItem:
			t.base += stride * int32(grams.Space())
		case item >= 0 && known&(1<<item) != 0:
			t.symbols[n], t.strides[n] = uint8(item), stride
			n++
		default:
			t.base += stride * int32(grams.Any())
		}
	}
	return t
}
