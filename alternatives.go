package kindi

import (
	"cmp"
	"slices"
	"strings"
)

const (
	closeAlternatives = 3
	// closeShare is how likely an alternative must be, beside the answer, to be listed unasked.
	closeShare = 0.01
	// longestAlternative is the most bytes of an alternative's plaintext.
	longestAlternative = 10_000
)

// alternatives returns, for each message, the rivals that read differently from the answer.
func (j *job) alternatives(r ranking, answer []string) [][]Alternative {
	lists := make([][]Alternative, len(j.texts))
	for i := range lists {
		lists[i] = []Alternative{}
	}
	want, best := cmp.Or(j.Top, closeAlternatives), r.hypotheses[0]
	var seen []string
	for _, h := range r.hypotheses {
		if len(seen) > want || j.Top == 0 && h.probability < closeShare*best.probability {
			break
		}
		letters := strings.ReplaceAll(string(h.letters()), "\x00", "")
		if slices.Contains(seen, letters) {
			continue
		}
		if seen = append(seen, letters); len(seen) == 1 {
			continue
		}
		for i, text := range j.render(h, nil) {
			if text != answer[i] {
				lists[i] = append(lists[i], h.alternative(text))
			}
		}
	}
	return lists
}

func (h hypothesis) alternative(plaintext string) Alternative {
	if len(plaintext) > longestAlternative {
		plaintext = strings.ToValidUTF8(plaintext[:longestAlternative], "") + "…"
	}
	key, _ := h.key()
	return Alternative{Plaintext: plaintext, Probability: h.probability, Key: key.String(), Kind: h.kindOf(key), Language: h.language()}
}
