package script

// Letters are some that are written one after another in a message. They come from as many
// places of the plaintext, starting at From, or were left in clear if that is InClear.
type Letters struct{ Message, From, Count int }

// InClear is the place of a letter that was not enciphered.
const InClear = -1

// At returns the place of letter i.
func (l Letters) At(i int) int {
	if l.From == InClear {
		return InClear
	}
	return l.From + i
}

// A tally gathers letters into runs, as a call for each would take about a seventh of a long text's time.
type tally struct {
	Letters
	report func(Letters) // may be nil
}

func (t *tally) add(place int) {
	if place != t.At(t.Count) {
		t.flush()
		t.From = place
	}
	t.Count++
}

func (t *tally) flush() {
	if t.Count > 0 && t.report != nil {
		t.report(t.Letters)
	}
	t.Count = 0
}
