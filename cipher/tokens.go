package cipher

import (
	"iter"
	"strings"
)

// What Encrypt writes between tokens.
const (
	letterGap = " "
	wordGap   = " / "
)

func (b *codebook) decipherTokens(out *strings.Builder, text string) {
	if b.Wrapped {
		text = strings.NewReplacer("\r", "", "\n", "").Replace(text)
	}
	separator := b.separator(text)
	spelt := map[string]string{separator: ""}
	for run, isToken := range b.runs(text) {
		plain, ok := spelt[run]
		if !ok {
			if isToken {
				plain, _ = b.lookup(run)
			} else {
				plain = b.spellGap(run, separator)
			}
			spelt[run] = plain
		}
		write(out, plain)
	}
}

// runs yields the tokens of a text and the gaps around them.
func (b *codebook) runs(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		isPart := newMemo(b.isPart)
		from, inToken := 0, false
		for i, r := range text {
			if isPart.get(r) == inToken {
				continue
			}
			if i > from && !yield(text[from:i], inToken) {
				return
			}
			from, inToken = i, !inToken
		}
		if from < len(text) {
			yield(text[from:], inToken)
		}
	}
}

// separator returns the gap that divides letters: the commonest near the start.
func (b *codebook) separator(text string) string {
	const sample = 1 << 16
	counts, best := map[string]int{}, letterGap
	for gap, isToken := range b.runs(text[:min(len(text), sample)]) {
		if isToken || strings.Contains(gap, wordGap) || strings.ContainsAny(gap, "\r\n'") {
			continue
		}
		if counts[gap]++; counts[gap] > counts[best] {
			best = gap
		}
	}
	return best
}

// spellGap keeps the punctuation and line breaks of a gap, and makes a space of what divides words.
func (b *codebook) spellGap(gap, separator string) string {
	var spelt []rune
	for _, r := range gap {
		if strings.ContainsRune("/|"+separator, r) || b.Table[b.canonical(string(r))] == " " {
			r = ' '
		}
		if r != ' ' || len(spelt) == 0 || spelt[len(spelt)-1] != ' ' {
			spelt = append(spelt, r)
		}
	}
	if strings.ContainsAny(gap, "\r\n") {
		return strings.Trim(string(spelt), " ")
	}
	return string(spelt)
}
