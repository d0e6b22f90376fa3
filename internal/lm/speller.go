package lm

// MaxSpellingOrder is the highest order of a model's Spelling table.
const MaxSpellingOrder = 4

// A speller follows a run of letters, and finds at each place the best unknown
// word that ends there. Words that have read a whole context of letters cost
// the same from then on, so only the best of those is kept.
type speller struct {
	grams *Grams
	// open[k] is the word that has read k+1 letters, or for the last, at least so many.
	open [MaxSpellingOrder - 1]openWord
	// recent[k] is the index of the n-gram that ends with the last k letters, with zeros before them.
	recent [MaxSpellingOrder]int32
	// lead[k] is the index of what stands before k letters at the start of a word.
	lead [MaxSpellingOrder]int32
}

type openWord struct {
	start  int32
	before int32 // the cost of the text before the word
	total  int32
}

func newSpeller(grams *Grams) speller {
	s := speller{grams: grams}
	for k := range s.open {
		s.open[k].total = unreached
	}
	for k, stride := 0, 1; k < grams.Order-1; k, stride = k+1, stride*grams.Base {
		// Any in each place down to the k-th, which is one less: the space.
		s.lead[k] = int32(len(grams.Costs) - 2*stride*grams.Base)
	}
	return s
}

// cost returns the cost of a code after k letters of a word.
func (s *speller) cost(k int, code byte) int32 {
	return int32(s.grams.Costs[s.lead[k]+s.recent[k]*int32(s.grams.Base)+int32(code)])
}

// next reads the letter at a place that the best path reaches at cost before.
// Stem is another way to have read up to and with the letter.
// It returns the start and the cost of the best word that ends with the letter.
func (s *speller) next(letter byte, at, before int32, stem openWord) (start, cost int32) {
	last := s.grams.Order - 2
	longest := s.open[last]
	longest.total += s.cost(last+1, letter)
	for k := last; k > 0; k-- {
		s.open[k] = s.open[k-1]
		s.open[k].total += s.cost(k, letter)
	}
	s.open[0] = openWord{start: at, before: before, total: before + s.cost(0, letter)}
	if stem.total < longest.total {
		longest = stem
	}
	if longest.total < s.open[last].total {
		s.open[last] = longest
	}
	best := int32(unreached)
	for k := last; k >= 0; k-- {
		s.recent[k+1] = s.recent[k]*int32(s.grams.Base) + int32(letter)
		if total := s.open[k].total + s.cost(k+1, byte(s.grams.Space())); total < best {
			best, start, cost = total, s.open[k].start, total-s.open[k].before
		}
	}
	return start, cost
}
