package cipher

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"kindi/internal/prose"
)

// A Recipe describes a random key.
type Recipe struct {
	Kind     string // one of Kinds; empty means "simple"
	Alphabet string
	// Size is the width of a transposition, the number of rails, the length of
	// a keyword or the number of homophonic symbols. Zero picks a usual size.
	Size int
	// Sample is a text whose commoner letters get more homophonic symbols.
	Sample string
}

const maxSize = 4096

// Random draws a key. No key leaves a text as it is, and in a simple
// substitution no letter stands for itself, as puzzle setters prefer.
func Random(rng *rand.Rand, recipe Recipe) (Key, error) {
	a, err := parseAlphabet(recipe.Alphabet)
	if err != nil {
		return nil, err
	}
	if recipe.Size != 0 && (recipe.Size < 2 || recipe.Size > maxSize) {
		return nil, fmt.Errorf("the size of a random key is 2 to %d, not %d", maxSize, recipe.Size)
	}
	size := cmp.Or(recipe.Size, 5+rng.IntN(5))
	switch kind := cmp.Or(recipe.Kind, "simple"); kind {
	case "simple":
		return randomSimple(rng, a), nil
	case "homophonic":
		return randomHomophonic(rng, a, cmp.Or(recipe.Size, 2*len(a)), recipe.Sample)
	case "caesar":
		return Affine{string(a), 1, 1 + rng.IntN(len(a)-1)}, nil
	case "affine":
		return Affine{string(a), randomMultiplier(rng, len(a)), 1 + rng.IntN(len(a)-1)}, nil
	case "rot13", "atbash":
		return Parse(kind + alphabetOption(string(a)))
	case "rot47":
		return Parse(kind)
	case "ascii-shift":
		return ASCIIShift{Shift: 1 + rng.IntN(93)}, nil
	case "keyboard":
		return Keyboard{Shift: 2*rng.IntN(2) - 1}, nil
	case "vigenere", "beaufort":
		return Vigenere{string(a), randomKeyword(rng, a, size), kind == "beaufort"}, nil
	case "block":
		return Block{Order: derangement(rng, size)}, nil
	case "columnar":
		return Columnar{Order: derangement(rng, size)}, nil
	case "railfence":
		return RailFence{Rails: size}, nil
	case "substitution-block":
		return SubstitutionBlock{randomSimple(rng, a), Block{Order: derangement(rng, size)}}, nil
	}
	return nil, fmt.Errorf("unknown kind %q; the kinds are %s", recipe.Kind, strings.Join(Kinds(), ", "))
}

func randomSimple(rng *rand.Rand, a prose.Alphabet) Substitution {
	return pairLetters(a, identity(len(a)), derangement(rng, len(a)))
}

// derangement draws an order that leaves nothing in its place, in e tries on average.
func derangement(rng *rand.Rand, n int) []int {
	for {
		order, moved := rng.Perm(n), true
		for i, place := range order {
			moved = moved && i != place
		}
		if moved {
			return order
		}
	}
}

// randomMultiplier avoids 1, which makes a Caesar shift, if the alphabet allows.
func randomMultiplier(rng *rand.Rand, n int) int {
	usable := slices.DeleteFunc(identity(n), func(m int) bool { return m == 1 && n > 2 || !coprime(m, n) })
	return usable[rng.IntN(len(usable))]
}

func randomKeyword(rng *rand.Rand, a prose.Alphabet, length int) string {
	letters := make([]rune, length)
	for i := range letters {
		letters[i] = a[rng.IntN(len(a))]
	}
	letters[0] = a[1+rng.IntN(len(a)-1)] // so that not every shift is zero
	return strings.ToUpper(string(letters))
}

// randomHomophonic gives each letter a number, and each further number to the
// letter whose numbers are used most.
func randomHomophonic(rng *rand.Rand, a prose.Alphabet, symbols int, sample string) (Key, error) {
	if symbols <= len(a) {
		return nil, fmt.Errorf("a homophonic key needs more than %d symbols", len(a))
	}
	counts, shares := make([]int, len(a)), make([]int, len(a))
	mapLetters(a, sample, func(letter int) int {
		counts[letter]++
		return letter
	})
	load := func(letter int) float64 { return float64(counts[letter]+1) / float64(shares[letter]) }
	table := make(map[string]string, symbols)
	for _, number := range rng.Perm(symbols) {
		letter := slices.MaxFunc(identity(len(a)), func(i, j int) int { return cmp.Compare(load(i), load(j)) })
		shares[letter]++
		table[strconv.Itoa(10+number)] = string(a[letter])
	}
	return Substitution{Alphabet: string(a), Table: table, Tokens: true}, nil
}
