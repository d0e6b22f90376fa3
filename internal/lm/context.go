package lm

import "kindi/internal/prose"

// A Context is what the word model remembers: the last token, the class of the
// one before it, and that token itself if some trigram starts with the two.
// The zero value is no context.
type Context struct {
	before, last Token
	backoff      uint16
	classBefore  uint16 // one more than the class, or 0 if it is unknown
}

// After returns the context that consists of one token.
func After(token Token) Context { return Context{last: token} }

// Step returns the cost of a token in a context, and the context after it.
func (t *Tables) Step(c Context, token Token) (int, Context) {
	next := After(token)
	if c.last == Root {
		return t.Trie.Cost(token), next
	}
	lastClass := int(t.Trie.class(c.last))
	pair := lastClass*t.Classes.Count + int(t.Trie.class(token))
	next.classBefore = uint16(lastClass + 1)

	cost := int(c.backoff) + t.Trie.backoff(c.last) + t.Trie.Cost(token) + int(int8(t.Classes.Pairs[pair]))
	if bigram, found := t.Bigrams.Get(Key(Root, c.last, token)); found {
		cost -= int(bigramSavings[bigram%(1<<savingBits)])
		if backoff := backoffCosts[bigram>>savingBits]; backoff != 0 {
			next.before, next.backoff = c.last, uint16(backoff)
		}
		if c.before != Root {
			if trigram, found := t.Trigrams.Get(Key(c.before, c.last, token)); found {
				return max(cost-int(trigramSavings[trigram&inlineValue]), 0), next
			}
		}
	}
	if c.classBefore != 0 {
		cost += int(int8(t.Classes.Triples[int(c.classBefore-1)*len(t.Classes.Pairs)+pair]))
	}
	return max(cost, 0), next
}

// HasToken reports whether the word model sees the mark as a token.
func HasToken(mark prose.Mark) bool {
	return mark != prose.None && mark != prose.Space && mark != prose.Gap
}
