package nomenclator

// Many old keys were numbered as they were written out: the alphabet in its
// order, and then the nulls or the words. Under such a key each number tells
// much of the next one's meaning.

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"kindi/internal/attack"
	"kindi/internal/homophonic"
	"kindi/internal/logmath"
)

// steps are the chances that the next number's letter is so many further on, as a text need not use every letter.
var steps = [...]float64{0.3, 0.36, 0.1, 0.04}

const (
	// astray is the chance that a number does not go on from the one before it, in its letter or in its class.
	astray = 0.2
	// eachWay is the share of keys whose letters ascend, and of those whose letters descend.
	eachWay = 0.1
)

// An order gives the odds that a key is numbered so, against its meanings being dealt at random.
type order struct {
	// symbols are those that are numbers, by their values.
	symbols []int
	// logSteps has the log odds of each letter after each step.
	logSteps [][len(steps)]float64
}

func newOrder(p *attack.Puzzle, letters *homophonic.Prior) *order {
	o, values := &order{logSteps: make([][len(steps)]float64, len(p.Model.Alphabet()))}, make([]int, len(p.Allowed))
	for symbol, name := range p.Reading().Names {
		if value, err := strconv.Atoi(name); err == nil {
			o.symbols, values[symbol] = append(o.symbols, symbol), value
		}
	}
	slices.SortStableFunc(o.symbols, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	for letter := range o.logSteps {
		for step, chance := range steps {
			o.logSteps[letter][step] = logmath.Sum(math.Log(astray), math.Log(chance)-letters.LogShare(byte(letter)))
		}
	}
	return o
}

// logOdds are those of a key, whichever way it may run.
func (o *order) logOdds(k key) float64 {
	return logmath.Sum(math.Log(1-2*eachWay), math.Log(eachWay)+o.along(k, 1).logOdds(), math.Log(eachWay)+o.along(k, -1).logOdds())
}

// A numbering is a key, taken to run one way: 1 if its letters ascend, and -1 if they descend.
type numbering struct {
	*order
	key key
	way int
	// logStays has the log odds of each class after itself.
	logStays [classes]float64
}

func (o *order) along(k key, way int) numbering {
	n := numbering{order: o, key: k, way: way}
	var members [classes]int
	for _, symbol := range o.symbols {
		members[k[symbol].class]++
	}
	for c, count := range members {
		n.logStays[c] = math.Log(astray + (1-astray)*float64(len(o.symbols)+1)/float64(count+1))
	}
	return n
}

// likeliest returns the way that a key runs, if it is likelier than not to have one.
func (o *order) likeliest(k key) (_ numbering, isOrdered bool) {
	for _, way := range []int{1, -1} {
		if n := o.along(k, way); n.logOdds()+math.Log(eachWay) > 0 {
			return n, true
		}
	}
	return numbering{}, false
}

func (n numbering) logOdds() (sum float64) {
	var last, lastLetter *meaning
	for _, symbol := range n.symbols {
		m := &n.key[symbol]
		sum, last = sum+n.logClassAfter(last, m), m
		if m.isLetter() {
			sum, lastLetter = sum+n.logLetterAfter(lastLetter, m), m
		}
	}
	return sum
}

// logClassAfter is the log odds of one class after another. Either meaning may be nil.
func (n numbering) logClassAfter(a, b *meaning) float64 {
	switch {
	case a == nil || b == nil:
		return 0
	case a.class == b.class:
		return n.logStays[a.class]
	}
	return logAstray
}

var logAstray = math.Log(astray)

// logLetterAfter is the same for letters.
func (n numbering) logLetterAfter(a, b *meaning) float64 {
	if a == nil || b == nil {
		return 0
	}
	if step := n.way * (int(b.units[0]) - int(a.units[0])); step >= 0 && step < len(steps) {
		return n.logSteps[b.units[0]][step]
	}
	return logAstray
}

// logOddsOf returns a function that gives, but for a constant, the log odds of each meaning for one symbol.
func (n numbering) logOddsOf(symbol int) func(meaning) float64 {
	place := slices.Index(n.symbols, symbol)
	if place < 0 {
		return func(meaning) float64 { return 0 }
	}
	nearest := func(step int, wanted func(meaning) bool) *meaning {
		for at := place + step; at >= 0 && at < len(n.symbols); at += step {
			if m := &n.key[n.symbols[at]]; wanted(*m) {
				return m
			}
		}
		return nil
	}
	every := func(meaning) bool { return true }
	before, after, letterBefore, letterAfter := nearest(-1, every), nearest(1, every), nearest(-1, meaning.isLetter), nearest(1, meaning.isLetter)
	return func(m meaning) float64 {
		sum := n.logClassAfter(before, &m) + n.logClassAfter(&m, after)
		if m.isLetter() {
			return sum + n.logLetterAfter(letterBefore, &m) + n.logLetterAfter(&m, letterAfter)
		}
		return sum + n.logLetterAfter(letterBefore, letterAfter)
	}
}
