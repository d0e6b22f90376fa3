package lab

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Key is a cipher alphabet: the 26 letters that a to z are written as. If
// the space moves too, a 27th place says what it is written as, and "_" is a space.
type Key string

const keyAlphabet = "abcdefghijklmnopqrstuvwxyz_"

// ParseKey checks a key, which may be in either case.
func ParseKey(text string) (Key, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if len(text) != letters && len(text) != symbols {
		return "", errors.New("a key is the 26 letters that a to z are written as, or 27 symbols with _ for the space")
	}
	for _, c := range keyAlphabet[:len(text)] {
		if !strings.ContainsRune(text, c) {
			return "", fmt.Errorf("the key lacks %q: it must hold each symbol once", c)
		}
	}
	return Key(text), nil
}

// RandomKey draws a key, independently of the runs that have the same seed.
func RandomKey(seed uint64, permuteSpace bool) Key {
	return shuffled(newRandom(seed, keyStream), movable(permuteSpace)).key()
}

// Encipher cleans text and enciphers it.
func (k Key) Encipher(text string) string { return k.substitution().apply(Clean(text)) }

// MovesSpace reports whether the key writes the space as a letter.
func (k Key) MovesSpace() bool { return k.substitution()[space] != space }

func (k Key) substitution() permutation {
	p := identity()
	for plain := range min(len(k), symbols) {
		p[plain] = symbolOf(k[plain])
	}
	return p
}

// A permutation maps symbols to symbols. That of a run deciphers.
type permutation [symbols]byte

func identity() (p permutation) {
	for i := range p {
		p[i] = byte(i)
	}
	return p
}

// movable is the number of symbols that a key moves.
func movable(permuteSpace bool) int {
	if permuteSpace {
		return symbols
	}
	return letters
}

func shuffled(random *rand.Rand, n int) permutation {
	p := identity()
	random.Shuffle(n, func(a, b int) { p.swap(byte(a), byte(b)) })
	return p
}

func (p *permutation) swap(a, b byte) { p[a], p[b] = p[b], p[a] }

func (p permutation) inverse() (q permutation) {
	for from, to := range p {
		q[to] = byte(from)
	}
	return q
}

func (p permutation) apply(cleaned string) string {
	return string(p.appendApplied(make([]byte, 0, len(cleaned)), cleaned))
}

func (p *permutation) appendApplied(to []byte, cleaned string) []byte {
	for i := range len(cleaned) {
		to = append(to, Alphabet[p[symbolOf(cleaned[i])]])
	}
	return to
}

// key is the Key that p undoes.
func (p permutation) key() Key {
	text := make([]byte, movable(p[space] != space))
	enciphering := p.inverse()
	for plain := range text {
		text[plain] = keyAlphabet[enciphering[plain]]
	}
	return Key(text)
}

// Each use of a seed has a stream of its own, or a climb could start from the
// very key that enciphered its text.
const (
	keyStream = (iota + 1) << 40
	passageStream
	trialStream
	resampleStream
	chainStream
)

func newRandom(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }
