package homophonic

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A member is a key that has been judged.
type member struct {
	key   []byte
	seed  []byte  // the partial key that it must keep
	cost  int     // of its plaintext
	score float64 // the log probability of the key and its plaintext
	words []word  // of its plaintext; nil until they are needed
}

// A population holds the best key of each of a few families, best first.
type population []*member

const families = 10

// agreement counts the symbols to which two keys give the same unit.
func agreement(a, b []byte) (same int) {
	for symbol, unit := range a {
		if unit == b[symbol] {
			same++
		}
	}
	return same
}

// Related reports whether two keys are much the same.
func Related(a, b []byte) bool { return 10*agreement(a, b) >= 6*len(a) }

// admit adds a key, unless one of its family is as good.
func (p *population) admit(m *member) {
	kin := func(other *member) bool { return Related(other.key, m.key) }
	if slices.ContainsFunc(*p, func(other *member) bool { return other.score >= m.score && kin(other) }) {
		return
	}
	members := append(slices.DeleteFunc(*p, kin), m)
	slices.SortStableFunc(members, func(a, b *member) int { return cmp.Compare(b.score, a.score) })
	*p = members[:min(len(members), families)]
}

// pick returns the better of two members.
func (p population) pick(random *rand.Rand) *member {
	return p[min(random.IntN(len(p)), random.IntN(len(p)))]
}
