package solver

import (
	"slices"
	"strings"
	"unicode"

	"kindi/cipher"
	"kindi/internal/rank"
)

// A Reading is a plaintext, and how it was come by.
type Reading struct {
	Plaintext   string
	Probability float64
	Key         cipher.Key // nil if none was found
	Kind        string
	Language    string
}

// readingOf returns all of a hypothesis's reading but its plaintext, and its keyword.
func readingOf(h rank.Hypothesis) (Reading, string) {
	key, keyword := h.Key()
	r := h.View.Reading()
	framed := cipher.Framed{Key: key, Tidy: r.Cleaned, Backwards: r.Backwards, Accents: r.KeepsAccents && !h.Moves}
	if _, isIdle := key.(cipher.Plain); !isIdle || r.Backwards { // or else all of it is in clear
		framed.Head, framed.Tail = r.ClearLengths()
	}
	whole := cipher.Join(append(slices.Clone(h.View.Layers), framed)...)
	kind := whole.Kind()
	if kind == "homophonic" && !slices.Contains(h.Family.Kinds, kind) {
		kind = "simple" // a slip gives a letter two symbols, but does not make the key homophonic
	}
	return Reading{Probability: h.Probability, Key: whole, Kind: kind, Language: h.Puzzle.Model.Info().Language}, keyword
}

func isPlain(h rank.Hypothesis) bool { return h.Family.Name == "plain" }

func lettersIn(text string) []rune {
	return slices.DeleteFunc([]rune(strings.ToLower(text)), func(r rune) bool { return !unicode.IsLetter(r) })
}
