package solver

import (
	"kindi/internal/grapheme"
	"kindi/internal/prose"
	"kindi/internal/script"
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
	places         []int32 // among the units, or script.InClear
}

// follow is told of the letters as they are written, and of the first one's number in its message.
func (t *trail) follow(l script.Letters, first int) {
	for i := 0; i < l.Count && len(t.ahead) > 0; i++ {
		if l.From != script.InClear {
			i = max(i, t.ahead[0].From-l.From)
		}
		if i < l.Count {
			t.note(l.Message, first+i, l.At(i))
		}
	}
}

func (t *trail) note(message, letter, at int) {
	for len(t.ahead) > 0 && t.ahead[0].To <= at {
		t.ahead = t.ahead[1:]
	}
	if len(t.ahead) == 0 || at != script.InClear && at < t.ahead[0].From {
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
