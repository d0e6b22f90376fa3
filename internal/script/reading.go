// Package script reads a text as cipher symbols, in every way that is
// plausible, and writes a plaintext back into the text's layout.
//
// Read surveys a sample of the text and weighs rival styles (rivals.go). A
// style and the survey fix a notation, by which a scanner cuts the text into
// symbols and the gaps between them. Building a Reading and rendering a
// plaintext are two passes of that one scanner, so no offsets are kept.
package script

import "kindi/internal/prose"

// Limits on the input.
const (
	MaxBytes   = 64 << 20
	MaxSymbols = 4096
)

// A Symbol is an index into Reading.Names.
type Symbol = uint16

// A Reading is one way to take a text as cipher symbols.
type Reading struct {
	// Names holds each distinct symbol as it is written, in NFC, and in upper
	// case unless case tells symbols apart.
	Names []string
	// Text holds the symbols in the order of the message.
	Text []Symbol
	// Marks[i] stands before Text[i], and the last one after the text. Both
	// ends are Stop where the writing shows whole sentences, and otherwise Gap.
	Marks []prose.Mark
	// Literal, unless nil, tells the symbols that stand for themselves, such
	// as an é that the encipherer passed over. A leet digit, such as the 3 of
	// H0U5E, is named by its letter in lower case and is rendered as written.
	Literal []bool
	// Space is the symbol that was taken for the word space, if not white
	// space. It is in Marks and not in Text.
	Space string

	Spaced      bool // Marks holds every word break
	Backwards   bool // Text is the reverse of what is written
	Punctuation bool // some symbols may stand for punctuation
	// Raw is set when every character but line breaks is a symbol, with its
	// case, spaces included: the reading for ciphers that act on ASCII.
	Raw bool

	Leet         bool // the literal symbols are digits, which belong in no key
	Cleaned      bool // the input had invisible characters, or odd spaces or line breaks
	KeepsAccents bool // accents are no part of the symbols, and go on the deciphered letters
	CaseDistinct bool // upper and lower case are different symbols
	// Separator divides the symbols of a word if they are tokens. Otherwise it is empty.
	Separator string
	// Straddles says that tokens go on over line breaks.
	Straddles bool
	// Width is the number of characters in each undivided symbol, or 0 if
	// symbols are single characters or tokens.
	Width int

	notation        *notation
	messages        []message
	hasCompoundForm bool // some symbol is written with several code points
	hasMixedCase    bool
	hasSpaceSymbol  bool // Space occurs in the text
}

// Messages returns how many messages the reading holds.
func (r *Reading) Messages() int { return len(r.messages) }

// A Plaintext is a decipherment of a reading.
type Plaintext struct {
	// Units has one entry for each of Reading.Text: an index into Spellings.
	Units []byte
	// Spellings are lower-case letters, punctuation, or "" for a null.
	Spellings []string
	// Breaks, for a reading that is not Spaced, tells the units that start a word.
	Breaks []bool
	// From, for a transposition, gives each unit's place in Reading.Text, from
	// which it takes its case. It is nil if nothing moved.
	From []int32
}
