package lm

import (
	"errors"
	"math"
)

// Classes tell, of the n-grams that the model does not list, those that are
// grammatical from those that are not. Words that keep the same company share a
// class, and each table holds signed corrections to the cost of backing off.
type Classes struct {
	Count   int
	Pairs   []byte // for a bigram that is not listed
	Triples []byte // for a trigram that is not listed
}

// ClassesSize is the bytes that the tables of so many classes take.
func ClassesSize(count int) int { return count * count * (1 + count) }

// Correction converts a factor on a probability.
func Correction(factor float64) byte {
	return byte(int8(min(max(math.Round(-Nat*math.Log(factor)), math.MinInt8), math.MaxInt8)))
}

func (c *Classes) check() error {
	if c.Count < 1 || c.Count > math.MaxUint8 || len(c.Pairs) != c.Count*c.Count || len(c.Triples) != c.Count*len(c.Pairs) {
		return errors.New("a table of word classes has the wrong size")
	}
	return nil
}
