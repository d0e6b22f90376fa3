package script

import (
	"math"
	"slices"
)

// A spacing weighs the lengths of the pieces of a text. Its fields are the nats
// by which they are likelier as words, or as groups of one size, than as pieces
// cut at random.
type spacing struct {
	words, groups float64
	groupSize     int
}

func (s spacing) best() float64 { return max(s.words, s.groups) }
func (s spacing) grouped() bool { return s.groups > max(s.words, 0) }
func (s spacing) worded() bool  { return s.words > max(s.groups, 0) }

func weighLengths(lengths []int) spacing {
	if len(lengths) == 0 {
		return spacing{}
	}
	chance := logChanceLengths(lengths)
	size, groups := logGroupLengths(lengths)
	return spacing{words: logWordLengths(lengths) - chance, groups: groups - chance, groupSize: size}
}

// logChanceLengths is the likelihood of the distances between the occurrences
// of a symbol that is as rare or as common as a letter can be.
func logChanceLengths(lengths []int) float64 {
	total := 0
	for _, length := range lengths {
		total += length
	}
	var fits [4]float64
	for i, rate := range [...]float64{0.005, 0.03, 0.08, 0.14} {
		fits[i] = float64(len(lengths))*math.Log(rate) + float64(total)*math.Log1p(-rate)
	}
	return logMean(fits[:]...)
}

// longestWord is where the tables of word lengths end.
const longestWord = 24

// wordLengths holds log P(length) for languages with short, middling and long words.
var wordLengths = [...][longestWord + 1]float64{wordLengthTable(4.2), wordLengthTable(5.2), wordLengthTable(6.5)}

// wordLengthTable is a negative binomial from length 1 on. Length 0 is a
// doubled space.
func wordLengthTable(mean float64) (table [longestWord + 1]float64) {
	const shape = 5
	more := (mean - 1) / (mean - 1 + shape)
	table[0], table[1] = math.Log(0.003), shape*math.Log1p(-more)
	for k := 1; k < longestWord; k++ {
		table[k+1] = table[k] + math.Log(more*float64(k+shape-1)/float64(k))
	}
	return table
}

func logWordLengths(lengths []int) float64 {
	const perExtraLetter = -0.4
	var fits [len(wordLengths)]float64
	for i := range wordLengths {
		for _, length := range lengths {
			fits[i] += wordLengths[i][min(length, longestWord)] + perExtraLetter*float64(max(0, length-longestWord))
		}
	}
	return logMean(fits[:]...)
}

// logGroupLengths is the likelihood of groups of the size that fits best. The
// last group may be short, and a few others may have slips.
func logGroupLengths(lengths []int) (size int, fit float64) {
	full := lengths[:len(lengths)-1]
	if len(full) < 2 {
		return 0, math.Inf(-1)
	}
	size = slices.Sorted(slices.Values(full[:min(len(full), 15)]))[min(len(full), 15)/2]
	const regular, slip, fives, otherSize, tooFew = -0.05, -5.5, -1, -5.5, -2.5
	fit = otherSize - math.Log(float64(max(size, 1)))
	if size == 5 {
		fit += fives - otherSize
	}
	fit += tooFew * float64(max(0, 4-len(full)))
	for i, length := range lengths {
		if length == size || i == len(full) && length < size {
			fit += regular
		} else {
			fit += slip
		}
	}
	return size, fit
}

// logSum returns the log of the sum of the numbers whose logs are given.
func logSum(logs ...float64) float64 {
	top, sum := slices.Max(logs), 0.0
	if math.IsInf(top, -1) {
		return top
	}
	for _, l := range logs {
		sum += math.Exp(l - top)
	}
	return top + math.Log(sum)
}

func logMean(logs ...float64) float64 { return logSum(logs...) - math.Log(float64(len(logs))) }

// logRate is the likelihood of so many events in so many trials, at one of the
// given rates.
func logRate(events, trials int, rates ...float64) float64 {
	fits := make([]float64, len(rates))
	for i, rate := range rates {
		fits[i] = float64(events)*math.Log(rate) + float64(trials-events)*math.Log1p(-rate)
	}
	return logMean(fits...)
}
