package script

import "unicode/utf8"

// This file holds the scanner's fast paths. They find in tables the characters
// of one or two bytes that it has met before, and leave the rest to nextSymbol.

const twoByteRunes = 0x800

// startsCharacter reports whether a code point that starts with b is sure not to
// belong to the character before it, as an accent does.
func startsCharacter(b byte) bool { return b < 0xcc || b >= 0xce && b <= 0xd1 }

// known returns the form and size of the character at i, or unseen.
func (s *scanner) known(i int) (formID, int) {
	if i+2 >= len(s.text) {
		return unseen, 0
	}
	first, second := s.text[i], s.text[i+1]
	switch {
	case first < utf8.RuneSelf && startsCharacter(second):
		return s.ascii[first], 1
	case first&0xe0 == 0xc0 && s.twoByte != nil && startsCharacter(s.text[i+2]):
		return s.twoByte[int(first&0x1f)<<6|int(second&0x3f)], 2
	}
	return unseen, 0
}

// nextKnown is nextSymbol for the usual case of one byte between two words.
func (s *scanner) nextKnown() (*gap, formID) {
	if s.at == len(s.text) || s.text[s.at] >= utf8.RuneSelf || s.ascii[s.text[s.at]] != inGap {
		return nil, unseen
	}
	first, size := s.known(s.at + 1)
	if first <= unseen || !startsCharacter(s.text[s.at+1]) {
		return nil, unseen
	}
	before := s.gaps.lookUpByte(s.notation, s.text[s.at])
	s.at += 1 + size
	return before, first
}

// extendRun adds to the run the known symbols that come next.
func (s *scanner) extendRun() {
	text, run, at := s.text[:min(len(s.text), s.at+maxRun)], s.run, s.at
	for ; at+1 < len(text) && text[at]|text[at+1] < utf8.RuneSelf; at++ {
		id := s.ascii[text[at]%utf8.RuneSelf]
		if id <= unseen {
			s.run, s.at = run, at
			return
		}
		run = append(run, id)
	}
	for at < len(text) {
		id, size := s.known(at)
		if id <= unseen {
			break
		}
		run, at = append(run, id), at+size
	}
	s.run, s.at = run, at
}
