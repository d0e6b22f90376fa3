package attack

import (
	"cmp"
	"math/bits"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A keywordSearch tries each word of a vocabulary as the keyword of a key.
type keywordSearch struct {
	trie     lm.Trie
	letters  []int // the key's letter for each of the vocabulary's, or -1
	alphabet prose.Alphabet
	pairs    []letterPair // the commonest first

	word    []byte
	inWord  uint64
	place   [prose.MaxLetters]int // of each of the word's letters in the keyed alphabet
	matches []keywordMatch
}

type letterPair struct{ plain, cipher, count int }

const (
	rarestKeyword   = 16 * lm.Nat
	shortestKeyword = 3
	mostMatches     = 24
)

// findKeywords returns the words that make a key, but for its rarest symbols.
func (k *keywords) findKeywords(table []byte) []keywordMatch {
	s := keywordSearch{alphabet: k.Model.Alphabet()}
	for symbol, unit := range table {
		if !k.IsLiteral(symbol) {
			s.pairs = append(s.pairs, letterPair{int(unit), k.Own[symbol], k.Sample.Counts[symbol]})
		}
	}
	slices.SortStableFunc(s.pairs, func(a, b letterPair) int { return b.count - a.count })
	for _, m := range k.Keywords {
		s.trie, s.letters = m.Tables().Trie, nil
		for _, r := range m.Alphabet() {
			s.letters = append(s.letters, s.alphabet.Index(r))
		}
		s.walk(lm.Root)
	}
	slices.SortStableFunc(s.matches, func(a, b keywordMatch) int { return cmp.Compare(b.logPrior, a.logPrior) })
	return s.matches[:min(len(s.matches), mostMatches)]
}

func (s *keywordSearch) walk(node lm.Token) {
	if cost := s.trie.Cost(node); cost <= rarestKeyword && len(s.word) >= shortestKeyword {
		s.try(cost)
	}
	inWord := s.inWord
	codes, child := s.trie.Children(node)
	for codes &^= 1 << lm.ApostropheCode; codes != 0; codes, child = codes&(codes-1), child+1 {
		letter := s.letters[bits.TrailingZeros64(codes)]
		if letter < 0 || s.trie.Prefix(child) > rarestKeyword {
			continue
		}
		if inWord&(1<<letter) == 0 {
			s.place[letter] = bits.OnesCount64(inWord)
		}
		s.word, s.inWord = append(s.word, byte(letter)), inWord|1<<letter
		s.walk(child)
		s.word = s.word[:len(s.word)-1]
	}
	s.inWord = inWord
}

// keyedPlace returns the place of a letter in the word's keyed alphabet.
func (s *keywordSearch) keyedPlace(letter int) int {
	if s.inWord&(1<<letter) != 0 {
		return s.place[letter]
	}
	return letter + bits.OnesCount64(s.inWord>>letter)
}

// A keying says which of a key's two alphabets are keyed: the ACA's K1, K2 and K3.
type keying struct{ plain, cipher bool }

// shift returns how far apart the pair's letters lie in their alphabets.
func (s *keywordSearch) shift(k keying, plain, cipher int) int {
	if k.plain {
		plain = s.keyedPlace(plain)
	}
	if k.cipher {
		cipher = s.keyedPlace(cipher)
	}
	if cipher < plain {
		cipher += len(s.alphabet)
	}
	return cipher - plain
}

func (s *keywordSearch) try(cost int) {
	const mostDoubtful, mostWrong = 3, 3 // occurrences of a symbol that may be wrong, and such symbols
	for _, k := range [...]keying{{true, false}, {false, true}, {true, true}} {
		shift, wrong := s.shift(k, s.pairs[0].plain, s.pairs[0].cipher), 0
		for _, pair := range s.pairs[1:] {
			if s.shift(k, pair.plain, pair.cipher) != shift {
				if wrong++; pair.count > mostDoubtful {
					wrong += mostWrong
				}
			}
			if wrong > mostWrong {
				break
			}
		}
		if wrong <= min(mostWrong, len(s.pairs)-leastKeywordSymbols) {
			s.record(k, shift, cost)
		}
	}
}

func (s *keywordSearch) record(k keying, shift, cost int) {
	// Setters pick among some thousands of words with little regard to their frequency, and a keying and a shift.
	const wordCost, keyingCost, frequencyWeight = 6.5, 4.4, 0.3
	m := keywordMatch{word: s.alphabet.Spell(s.word), logPrior: -wordCost - keyingCost - frequencyWeight*lm.Nats(cost)}
	for cipher := range s.alphabet {
		for plain := range s.alphabet {
			if s.shift(k, plain, cipher) == shift {
				m.plain[cipher] = int8(plain)
			}
		}
	}
	s.matches = append(s.matches, m)
}
