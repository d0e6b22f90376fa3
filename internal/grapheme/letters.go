package grapheme

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// A LetterFinder finds the letters of a text by their numbers, which a result's confidence goes by.
type LetterFinder struct {
	Text string
	// passed letters stand before the byte at.
	at, passed int
}

// Find returns the bytes of a letter, counted from 0. They are empty, and at the end,
// if the text has no such letter. The numbers of successive calls must not descend.
func (f *LetterFinder) Find(letter int) (from, to int) {
	for f.at < len(f.Text) {
		f.skipASCII(letter)
		r, size := utf8.DecodeRuneInString(f.Text[f.at:])
		if unicode.IsLetter(r) {
			if f.passed == letter {
				return f.at, f.at + size
			}
			f.passed++
		}
		f.at += size
	}
	return f.at, f.at
}

// skipASCII passes eight bytes at a time, for as long as they cannot hold the letter that is sought.
func (f *LetterFinder) skipASCII(letter int) {
	const each, high = 0x0101010101010101, 0x8080808080808080
	for ; f.passed+8 <= letter && f.at+8 <= len(f.Text); f.at += 8 {
		block := binary.LittleEndian.Uint64([]byte(f.Text[f.at : f.at+8]))
		if block&high != 0 {
			return
		}
		// A byte's sum reaches its high bit if the byte, in lower case, is at least a, or is past z.
		lower := block | each*('a'-'A')
		fromA, pastZ := lower+each*(0x80-'a'), lower+each*(0x7f-'z')
		f.passed += bits.OnesCount64(fromA &^ pastZ & high)
	}
}
