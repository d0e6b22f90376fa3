package substitution

// A passage that comes again says nothing new of the key, and counting it again
// would favour any key that makes that one passage cheap.

import "slices"

// repeats tells the places that end a passage of the given length seen before.
func repeats[Item int32 | uint16](items []Item, length int) []bool {
	const multiplier = 0x9e3779b1
	repeats, ends := make([]bool, len(items)), make([]int32, 2*len(items))
	hash, oldest := uint32(0), uint32(1) // oldest is the factor of the item that leaves the passage
	for range length {
		oldest *= multiplier
	}
	for end := 1; end <= len(items); end++ {
		if end > length {
			hash -= uint32(items[end-1-length]) * oldest
		}
		if hash = (hash + uint32(items[end-1])) * multiplier; end < length {
			continue
		}
		passage := items[end-length : end]
		earlier := &ends[uint64(hash)*uint64(len(ends))>>32]
		repeats[end-1] = *earlier > 0 && slices.Equal(passage, items[int(*earlier)-length:*earlier])
		*earlier = int32(end)
	}
	return repeats
}

// Unrepeated takes the repeats out of some spans of the text, or of all of it
// if spans is nil. It returns the spans as they are unless most is repeated.
func (t *Text) Unrepeated(spans []Span) []Span {
	const shortest, longest = 6, 16
	length := min(max(len(t.Symbols)/4, shortest), longest)
	whole := []Span{{0, len(t.Symbols)}}
	if spans != nil {
		// The first copy of a passage starts where its sentence does.
		whole = merged(append([]Span{{0, spans[0].To - spans[0].From}}, spans...))
	}
	ends := repeats(t.Cut(whole).Symbols, length)
	if !slices.Contains(ends, true) {
		return spans
	}
	var fresh []Span
	next, kept := 0, 0
	for _, s := range whole {
		for at := s.From; at < s.To; at, next = at+1, next+1 {
			if slices.Contains(ends[next:min(next+length, len(ends))], true) {
				continue
			}
			if kept++; len(fresh) == 0 || fresh[len(fresh)-1].To < at {
				fresh = append(fresh, Span{From: at})
			}
			fresh[len(fresh)-1].To = at + 1
		}
	}
	if 2*kept > len(ends) {
		return spans
	}
	for i, s := range fresh {
		fresh[i] = t.widen(s)
	}
	return merged(fresh)
}
