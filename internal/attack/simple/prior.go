package simple

import (
	"math"
	"math/bits"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/logmath"
	"kindi/internal/prose"
)

// findCapitals returns the symbols that only start words, if the reading tells
// case apart: then the plaintext's capitals may have symbols of their own.
func (s *Search) findCapitals() uint64 {
	if !s.Spaced || !s.Reading().CaseDistinct {
		return 0
	}
	capitals := uint64(1)<<len(s.Allowed) - 1
	for at, symbol := range s.Symbols {
		if !s.Marks[at].Breaks() {
			capitals &^= 1 << symbol
		}
	}
	return capitals
}

// logKey is the log probability of a key, and of its choices among the symbols of a letter.
func (s *Search) logKey(table []byte) float64 {
	if !s.HoldsCribs(table) {
		return math.Inf(-1)
	}
	var counts [prose.MaxLetters]int
	var holders [lm.Units]uint64 // the symbols of each unit
	letters, distinct, logKey, deranged := len(s.Model.Alphabet()), 0, attack.LogMarkPicks(table, s.Sample.Counts), true
	for symbol, unit := range table {
		switch count := s.Sample.Counts[symbol]; {
		case s.IsLiteral(symbol):
		case int(unit) >= letters:
			logKey += attack.LogMarkKey(unit, count, len(s.Symbols))
		case counts[unit] == 0:
			counts[unit] = count
			distinct++
		case s.capitals&(1<<symbol|holders[unit]) != 0 && bits.OnesCount64(holders[unit]) == 1:
			logKey -= capitalCost + 1.5*float64(min(count, counts[unit]))
			counts[unit] += count
		default:
			// The slip's letter, and then which symbol stands at each of the letter's places.
			logKey += attack.LogPicks(counts[unit], count) - slipCost
			counts[unit] += count
		}
		holders[unit] |= 1 << symbol
		deranged = deranged && s.Own[symbol] != int(unit)
	}
	free := -logFalling[letters][distinct]
	// Half of all setters let no letter stand for itself.
	free -= math.Ln2
	if deranged {
		free += logmath.Sum(0, float64(distinct)/float64(letters))
	}
	return logKey + logmath.Sum(free+math.Log(1-keywordShare), s.keywords.logPrior(table)+math.Log(keywordShare))
}

// logFalling[n][k] is the log of the ways to pick k of n in order.
var logFalling = func() (table [prose.MaxLetters + 1][prose.MaxLetters + 1]float64) {
	var logs [prose.MaxLetters + 1]float64
	for n := 1; n < len(table); n++ {
		logs[n] = math.Log(float64(n))
		for k := 1; k <= n; k++ {
			table[n][k] = table[n][k-1] + logs[n-k+1]
		}
	}
	return table
}()
