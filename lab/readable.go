package lab

// readableShare of the words must be known. It is below 1 because names and
// rare words are missing from any training text.
const readableShare = 0.8

// A reader tells text from gibberish by the words of the training text.
type reader struct {
	known, all tally
	movable    byte
}

func newReader(cleaned string, language *Language, permuteSpace bool) *reader {
	vocabulary := language.terms[wholeWords]().of
	isKnown := func(word []byte) float64 { return min(vocabulary[string(word)].count, 1) }
	return &reader{
		known:   newTermTally(cleaned, wholeWords, permuteSpace, isKnown),
		all:     newTermTally(cleaned, wholeWords, permuteSpace, func([]byte) float64 { return 1 }),
		movable: byte(movable(permuteSpace)),
	}
}

// reads reports whether key leaves no gibberish. An unknown word that a swap
// would mend is gibberish; one that no swap mends passes as a rare word.
func (r *reader) reads(key permutation) bool {
	if known := r.known.total(key); known == 0 || known < readableShare*r.all.total(key) {
		return false
	}
	for a := range r.movable {
		for b := range a {
			if r.known.change(&key, a, b) > 0 {
				return false
			}
		}
	}
	return true
}
