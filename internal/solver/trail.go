package solver

import (
	"kindi/internal/grapheme"
	"kindi/internal/prose"
)

// A trail remembers the units behind the letters that are written from some spans
// of a plaintext. The rest of a long text then needs no second look.
type trail struct {
	spans, ahead []prose.Span
	legs         []leg
}

func newTrail(spans []prose.Span) *trail { return &trail{spans: spans, ahead: spans} }

// A leg is some letters of one message that follow each other.
type leg struct {
	message, first int
	places         []int32 // among the units, or -1 for a letter in clear
}

// isNear reports, more quickly than note can, that a place may be one to remember.
func (t *trail) isNear(at int) bool { return len(t.ahead) > 0 && (at < 0 || at >= t.ahead[0].From) }

// note is told of the letters as they are written: the number of each in its message, and its place.
func (t *trail) note(message, letter, at int) {
	for len(t.ahead) > 0 && t.ahead[0].To <= at {
		t.ahead = t.ahead[1:]
	}
	if !t.isNear(at) {
		return
	}
	last := len(t.legs) - 1
	if last >= 0 && t.legs[last].message == message && t.legs[last].end() == letter {
		t.legs[last].places = append(t.legs[last].places, int32(at))
	} else if at >= 0 {
		t.legs = append(t.legs, leg{message, letter, []int32{int32(at)}})
	}
}

func (l leg) end() int { return l.first + len(l.places) }

// offsets returns the byte at which each of the leg's letters stands in its message.
func (l leg) offsets(message *grapheme.LetterFinder) []int {
	offsets := make([]int, len(l.places))
	for i := range offsets {
		offsets[i], _ = message.Find(l.first + i)
	}
	return offsets
}
