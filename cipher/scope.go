package cipher

import (
	"fmt"
	"unicode"
)

// A Scope says which characters a transposition moves. Each takes its case
// with it, and the others stay where they are.
type Scope int

const (
	Letters    Scope = iota
	Visible          // digits and punctuation too
	Everything       // spaces too, but not line breaks
)

var scopeNames = []string{"letters", "visible", "everything"}

func (s Scope) valid() bool { return s >= Letters && s <= Everything }

func (s Scope) option() string {
	if s == Letters || !s.valid() {
		return ""
	}
	return ":moves=" + scopeNames[s]
}

func (s Scope) holds(r rune) bool {
	switch s {
	case Letters:
		return unicode.IsLetter(r)
	case Visible:
		return !unicode.IsSpace(r)
	}
	return r != '\n' && r != '\r'
}

type transposition interface {
	Permutation(n int) []int32
	// scope also checks the key.
	scope() (Scope, error)
}

type direction bool

const (
	scatter direction = true  // out[p[i]] = in[i], which enciphers
	gather  direction = false // out[i] = in[p[i]], which deciphers
)

func transpose(k transposition, text string, way direction) (string, error) {
	scope, err := k.scope()
	if err != nil {
		return "", err
	}
	if !scope.valid() {
		return "", fmt.Errorf("unknown scope %d", scope)
	}
	moves := newMemo(scope.holds)
	if isASCII(text) { // a quarter of the memory
		return string(permute([]byte(text), k, moves, way)), nil
	}
	return string(permute([]rune(compose(text)), k, moves, way)), nil
}

// permute rearranges text in place.
func permute[C byte | rune](text []C, k transposition, moves *memo[bool], way direction) []C {
	in := make([]C, 0, len(text))
	for _, c := range text {
		if moves.get(rune(c)) {
			in = append(in, c)
		}
	}
	out := make([]C, len(in))
	for i, p := range k.Permutation(len(in)) {
		if way == scatter {
			out[p] = in[i]
		} else {
			out[i] = in[p]
		}
	}
	for i, c := range text {
		if moves.get(rune(c)) {
			text[i], out = out[0], out[1:]
		}
	}
	return text
}
