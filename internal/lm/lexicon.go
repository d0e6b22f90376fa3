package lm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sort"
)

// A Lexicon lists the common words by their pattern of repeated letters.
type Lexicon struct {
	// Directory has an entry for each pattern, in order: its 8 bytes, and 4 for
	// where its records end.
	Directory []byte
	Records   []byte
}

const directoryEntry = 12

// A Pattern is a hash of the way that a word repeats its letters. Its low byte
// is the number of distinct letters.
type Pattern uint64

// PatternOf returns a word's pattern, and its distinct letters in order of appearance.
func PatternOf[Code comparable](word []Code, apostrophe Code) (Pattern, []Code) {
	const offset, prime = 0xcbf29ce484222325, 0x100000001b3 // FNV-1a
	hash := uint64(offset)
	distinct := make([]Code, 0, len(word))
	for _, code := range word {
		rank := slices.Index(distinct, code)
		if rank < 0 && code != apostrophe {
			rank, distinct = len(distinct), append(distinct, code)
		}
		hash = (hash ^ uint64(rank+1)) * prime
	}
	return Pattern(hash<<8 | uint64(byte(len(distinct)))), distinct
}

// Words are the words of one pattern, cheapest first. A record is a word's
// distinct letters, 3 bytes of token, and its cost.
type Words struct {
	Letters int
	Records []byte
}

func (w Words) size() int { return w.Letters + 4 }

func (w Words) Len() int { return len(w.Records) / w.size() }

// At returns the distinct letters, token and cost of a word.
func (w Words) At(i int) (letters []byte, token Token, cost int) {
	record := w.Records[i*w.size():][:w.size()]
	tail := binary.LittleEndian.Uint32(record[w.Letters:])
	return record[:w.Letters], Token(tail & (1<<24 - 1)), int(tail >> 24)
}

// AppendRecord appends a word's record to records.
func AppendRecord(records, letters []byte, token Token, cost byte) []byte {
	return binary.LittleEndian.AppendUint32(append(records, letters...), uint32(token)|uint32(cost)<<24)
}

// NewLexicon makes a lexicon from the records of each pattern.
func NewLexicon(records map[Pattern][]byte) Lexicon {
	var l Lexicon
	for _, pattern := range slices.Sorted(maps.Keys(records)) {
		l.Records = append(l.Records, records[pattern]...)
		l.Directory = binary.LittleEndian.AppendUint64(l.Directory, uint64(pattern))
		l.Directory = binary.LittleEndian.AppendUint32(l.Directory, uint32(len(l.Records)))
	}
	return l
}

// LexiconSize is the bytes that a word adds to a lexicon.
func LexiconSize(distinctLetters int, newPattern bool) int {
	if newPattern {
		return Words{Letters: distinctLetters}.size() + directoryEntry
	}
	return Words{Letters: distinctLetters}.size()
}

func (l *Lexicon) pattern(i int) Pattern {
	return Pattern(binary.LittleEndian.Uint64(l.Directory[i*directoryEntry:]))
}

func (l *Lexicon) end(i int) int {
	if i < 0 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(l.Directory[i*directoryEntry+8:]))
}

func (l *Lexicon) words(i int) Words {
	return Words{Letters: int(byte(l.pattern(i))), Records: l.Records[l.end(i-1):l.end(i)]}
}

// Words returns the words of a pattern.
func (l *Lexicon) Words(p Pattern) Words {
	n := len(l.Directory) / directoryEntry
	i := sort.Search(n, func(i int) bool { return l.pattern(i) >= p })
	if i == n || l.pattern(i) != p {
		return Words{Letters: int(byte(p))}
	}
	return l.words(i)
}

func (l *Lexicon) check(letters int, tokens Token) error {
	broken := errors.New("the list of words by pattern is inconsistent")
	if len(l.Directory)%directoryEntry != 0 {
		return broken
	}
	for i := range len(l.Directory) / directoryEntry {
		if l.end(i) < l.end(i-1) || l.end(i) > len(l.Records) {
			return broken
		}
		words := l.words(i)
		for j := range words.Len() {
			spelling, token, _ := words.At(j)
			for k, letter := range spelling {
				if int(letter) >= letters || bytes.IndexByte(spelling[:k], letter) >= 0 {
					return broken
				}
			}
			if token >= tokens {
				return broken
			}
		}
	}
	return nil
}
