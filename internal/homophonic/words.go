package homophonic

import (
	"kindi/internal/lm"
	"kindi/internal/substitution"
)

// A word is a part of a plaintext.
type word struct {
	substitution.Span
	// gain is how much less it costs than its letters do.
	gain int
}

// goodWord returns the best of three words of a member.
func (b *breeder) goodWord(m *member) word {
	if m.words == nil {
		m.words = b.words(m.key)
	}
	best := m.words[b.random.IntN(len(m.words))]
	for range 2 {
		if w := m.words[b.random.IntN(len(m.words))]; w.gain > best.gain {
			best = w
		}
	}
	return best
}

// words divides a key's plaintext.
func (b *breeder) words(key []byte) (words []word) {
	const unknownGain = -5 * lm.Nat
	b.scorer.QuickBreaks(b.decipher(key), b.starts)
	letters := &b.p.Model.Tables().Unspaced
	for from, to := 0, 1; to <= len(b.plain); to++ {
		if to < len(b.plain) && !b.starts[to] {
			continue
		}
		w := word{substitution.Span{From: from, To: to}, unknownGain}
		if token := b.scorer.Trie.Find(b.plain[from:to]); token != lm.Root {
			w.gain = -b.scorer.Trie.Cost(token)
			for _, letter := range b.plain[from:to] {
				w.gain += letters.Last(letter)
			}
		}
		words, from = append(words, w), to
	}
	return words
}
