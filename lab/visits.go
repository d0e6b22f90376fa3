package lab

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
)

// A partialKey is a key without the cipher symbols that the text lacks, so
// keys that give the same text are equal.
type partialKey [symbols]byte

const absent = 0xFF

func partial(key *permutation, present symbolSet) (p partialKey) {
	for c, plain := range key {
		p[c] = plain | absent*byte(^present>>c&1)
	}
	return p
}

// complete gives the absent symbols the unused meanings, in order.
func (p partialKey) complete() permutation {
	all := identity()
	unused := slices.DeleteFunc(all[:], func(plain byte) bool { return slices.Contains(p[:], plain) })
	for c := range p {
		if p[c] == absent {
			p[c], unused = unused[0], unused[1:]
		}
	}
	return permutation(p)
}

// maxVisited bounds the memory of a chain that keeps wandering.
const maxVisited = 1 << 16

// visits counts the iterations spent at each key.
type visits map[partialKey]int

func (v visits) add(key partialKey, iterations int) {
	if iterations == 0 {
		return
	}
	if len(v) >= maxVisited {
		v.forgetRarest()
	}
	v[key] += iterations
}

// forgetRarest drops at least half of the keys.
func (v visits) forgetRarest() {
	for rare := 1; len(v) > maxVisited/2; rare *= 2 {
		maps.DeleteFunc(v, func(_ partialKey, iterations int) bool { return iterations <= rare })
	}
}

// top returns up to n keys, the most visited first.
func (v visits) top(n int) []partialKey {
	busiestFirst := func(a, b partialKey) int { return cmp.Or(v[b]-v[a], bytes.Compare(a[:], b[:])) }
	var top []partialKey
	for key := range v {
		if len(top) < n || busiestFirst(key, top[n-1]) < 0 {
			place, _ := slices.BinarySearchFunc(top, key, busiestFirst)
			top = slices.Insert(top, place, key)[:min(len(top)+1, n)]
		}
	}
	return top
}
