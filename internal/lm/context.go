package lm

import "kindi/internal/prose"

// A Context is what the word model remembers: the last token, and the one
// before it if some trigram starts with the two. The zero value is no context.
type Context struct {
	before, last Token
	backoff      int32
}

// After returns the context that consists of one token.
func After(token Token) Context { return Context{last: token} }

// Step returns the cost of a token in a context, and the context after it.
func (t *Tables) Step(c Context, token Token) (int, Context) {
	if c.last == Root {
		return t.Trie.Cost(token), After(token)
	}
	bigram := t.Bigrams.Get(Key(Root, c.last, token))
	if bigram == nil {
		return int(c.backoff) + t.Trie.backoff(c.last) + t.Trie.Cost(token), After(token)
	}
	next := After(token)
	if bigram[1] != 0 {
		next.before, next.backoff = c.last, int32(bigram[1])
	}
	if c.before != Root {
		if trigram := t.Trigrams.Get(Key(c.before, c.last, token)); trigram != nil {
			return int(trigram[0]), next
		}
	}
	return int(c.backoff) + int(bigram[0]), next
}

// HasToken reports whether the word model sees the mark as a token.
func HasToken(mark prose.Mark) bool {
	return mark != prose.None && mark != prose.Space && mark != prose.Gap
}
