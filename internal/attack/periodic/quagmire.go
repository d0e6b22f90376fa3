package periodic

import (
	"context"
	"math"
	"strings"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/search"
	"kindi/internal/vigenere"
)

// Quagmire is the four Vigenères between keyed alphabets.
var Quagmire = attack.Family{
	Name: "quagmire", Kinds: []string{"quagmire-1", "quagmire-2", "quagmire-3", "quagmire-4"}, Share: quagmireShare,
	Shortest: 70, Longest: 900, Smallest: 4, Largest: 9, Start: startQuagmire,
}

// longestIndicator is the longest period that is tried.
const longestIndicator = 20

func startQuagmire(p *attack.Puzzle) attack.Attack {
	rings := ringsOf(p)
	if len(rings) == 0 || len(p.Reading().Text) < 2*shortestMixed {
		return nil
	}
	return newMixedSearch(p, 100+float64(len(rings))*periodsWork(p), func() (locks []*lock) {
		for _, r := range rings {
			const most, shortestUsual, shorterShare = 8, 4, 0.15 // an indicator is a word
			for _, period := range r.likelyPeriods(longestIndicator, most) {
				c := r.newColumns(period.length)
				if period.length < shortestUsual {
					period.evidence += math.Log(shorterShare)
				}
				for number := 1; number <= len(quagmireShares); number++ {
					if p.Wants(cipher.Quagmire{Type: number}.Kind()) {
						locks = append(locks, c.quagmireLock(number, period.evidence))
					}
				}
			}
		}
		return locks
	})
}

// quagmireShares are by type. The third is that of the sculpture Kryptos, and of most tools.
var quagmireShares = [...]float64{0.2, 0.2, 0.4, 0.2}

// The sides of a Quagmire's mixing.
const plainSide, cipherSide = 0, 1

func (c *columns) quagmireLock(number int, evidence float64) *lock {
	logShare := math.Log(quagmireShares[number-1])
	l := &lock{ring: c.ring, logChance: evidence + logShare, noise: c.noise}
	c.plan(l, number)
	var beam search.Beam
	l.guesses = func(ctx context.Context, m *mixing, _, logKey float64) (guesses []guess) {
		key, keywords := cipher.Quagmire{Alphabet: string(c.alphabet), Type: number}, [2]string{}
		plain, mixed := &m.orders[plainSide], &m.orders[cipherSide]
		if number != 2 {
			key.Plain, keywords[plainSide] = l.spell(m, plainSide)
		}
		if number%2 == 0 {
			key.Cipher, keywords[cipherSide] = l.spell(m, cipherSide)
		}
		if number == 3 {
			mixed = plain
		}
		const width, rivals = 8, 2
		text := c.text(c.slidTable(plain, mixed))
		found := text.Beam(ctx, &beam, seeds(c.Puzzle, text, c.period), width)
		for _, shifts := range found[:min(len(found), rivals)] {
			if gain := text.Gain(shifts); gain+logKey > hopelessGuess || c.Kind != "" && len(guesses) == 0 {
				named, logIndicator := c.indicate(key, plain, mixed, vigenere.Shortest(shifts))
				words := strings.Fields(named.Indicator + " " + keywords[plainSide] + " " + keywords[cipherSide])
				guesses = append(guesses, c.guess(named, strings.Join(words, " "), logKey+logShare+logIndicator, gain))
			}
		}
		return guesses
	}
	return l
}

// plan gives the lock of a type its stages.
func (c *columns) plan(l *lock, number int) {
	sides := [...][]int{{plainSide}, {cipherSide}, {plainSide}, {plainSide, cipherSide}}[number-1]
	reading, aligners := c.reading(cipherSide, sides...), c.aligners(l)
	if number == 3 {
		reading = c.reading(plainSide, sides...)
	}
	mending := reading
	mending.heat, mending.briefer = heatPerLetter/2*float64(len(c.cells)), 4
	l.stages = allBy(reading)
	if number == 4 {
		l.stages[byWords] = []stage{c.aligning(aligners), c.reading(cipherSide, plainSide), reading}
		l.stages[byPhrases] = []stage{c.aligning(aligners), c.merging(aligners), mending}
	}
	// A free cipher alphabet and its shifts hide each other, as neither shows until the other is nearly right.
	switch hasRows := len(c.letters) >= loosestRows*c.period || c.loose[1][0] != nil; {
	case number == 1:
		l.stages[byOrders] = []stage{c.merging(aligners), mending}
	case hasRows:
		l.stages[byOrders], l.opener = []stage{mending}, &loosened{c, number}
	case number == 4:
		mending.briefer *= 4
		l.stages[byOrders], l.opener, l.screens = []stage{mending}, &screening{l, c.merging(aligners)}, true
	default:
		l.stages[byOrders] = nil
	}
}

// slidTable has a row for each letter, and a key letter for each shift of the cipher alphabet.
func (r *ring) slidTable(plain, mixed *order) *vigenere.Table {
	n := len(r.alphabet)
	var places order
	for place, letter := range mixed[:n] {
		places[letter] = byte(place)
	}
	table := r.table(n, func(letter, shift int) int {
		return int(plain[cipher.VigenereTableau.Decipher(int(places[letter]), shift, n)])
	})
	table.Spelling = nil
	return table
}

// indicate gives a key the likeliest indicator that makes its shifts, under any plain letter.
func (r *ring) indicate(key cipher.Quagmire, plain, mixed *order, shifts []byte) (best cipher.Quagmire, logPrior float64) {
	const usualShare = 0.7
	n, indicator := len(r.alphabet), make([]byte, len(shifts))
	logPrior = math.Inf(-1)
	for place, under := range plain[:n] {
		for i, shift := range shifts {
			indicator[i] = mixed[(place+int(shift))%n]
		}
		key.Indicator, key.Under = r.alphabet.Spell(indicator), string(r.alphabet[under])
		share := (1 - usualShare) / float64(n)
		if key.Type < 3 && under == 0 || key.Type >= 3 && place == 0 {
			key.Under, share = "", usualShare
		}
		if logThis := r.logKeyword(indicator) + math.Log(share); logThis > logPrior {
			best, logPrior = key, logThis
		}
	}
	return best, logPrior
}
