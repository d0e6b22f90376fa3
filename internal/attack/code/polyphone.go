package code

import (
	"slices"

	"kindi/cipher"
	"kindi/internal/lm"
)

// A polyphone is a text in words, whose key gives each letter a symbol that others may share.
type polyphone struct {
	*campaign
	// symbolOf turns the reading's symbols into the key's.
	symbolOf []byte
	gap      int // the reading's symbol for the word space, or -1 if its marks divide the words
	// prior gives the probability of each of the key's symbols, and capacity is as in a network.
	prior    []float64
	capacity int
	// keyCost, if set, is the cost of a whole key.
	keyCost func(key []byte) int
	// describe returns a key, in which the letters that the text does not use are open, and its log probability.
	describe func(key []byte) described

	words     [][]byte // the distinct ones of a passage
	strangers []int    // the cost of each if it is no known word
	// best is the plaintext that the word model likes best, and cheapest the key that word frequencies do.
	best     *wording
	cheapest costed
	jobs     int
}

// eachWord calls yield with each word that starts before a place, and with that word's place.
func (p *polyphone) eachWord(to int, yield func(symbols []byte, at int)) {
	r := p.Reading()
	var word []byte
	for at := 0; at < to; at++ {
		word = word[:0]
		for end := at; end < len(r.Text) && int(r.Text[end]) != p.gap && (end == at || !r.Marks[end].Breaks() || p.gap >= 0); end++ {
			word = append(word, p.symbolOf[r.Text[end]])
		}
		if len(word) > 0 {
			yield(word, at)
			at += len(word) - 1
		}
	}
}

func (p *polyphone) listWords() {
	// One word in fifty is unknown, and one of those in seven has a given length.
	const looked, stranger = 1500, 6 * lm.Nat
	seen, counts, total := map[string]bool{}, make([]float64, len(p.prior)), 0.0
	from := 0
	if spans := p.Sample.Spans; spans != nil {
		from = spans[len(spans)/2].From // away from a table of contents
	}
	from = max(min(from, len(p.Reading().Text)-looked), 0)
	add := func(word []byte) {
		word = word[:min(len(word), longestWord+1)]
		for _, symbol := range word {
			counts[symbol]++
			total++
		}
		if !seen[string(word)] {
			seen[string(word)], p.words = true, append(p.words, slices.Clone(word))
		}
	}
	p.eachWord(min(len(p.Reading().Text), from+looked), func(word []byte, at int) {
		if at+len(word) > from {
			add(word)
		}
	})
	p.eachWordWithMissing(slices.Clone(counts), add)
	for _, word := range p.words {
		cost := stranger
		for _, symbol := range word {
			cost += int(lm.Cost(counts[symbol]/total)) + lm.Nat/2
		}
		p.strangers = append(p.strangers, cost)
	}
}

// eachWordWithMissing yields a few words for each symbol that a passage lacks, since a key must give that a letter too.
func (p *polyphone) eachWordWithMissing(counts []float64, yield func(word []byte)) {
	const enough = 6 // as many as a sample takes of a rare symbol
	wanted := make([]int, len(counts))
	for own, symbol := range p.symbolOf {
		if own != p.gap && counts[symbol] == 0 {
			wanted[symbol] = enough
		}
	}
	if slices.Max(wanted) == 0 {
		return
	}
	p.eachWord(len(p.Reading().Text), func(word []byte, _ int) {
		if i := slices.IndexFunc(word, func(symbol byte) bool { return wanted[symbol] > 0 }); i >= 0 {
			wanted[word[i]]--
			yield(word)
		}
	})
}

// A described key is one as users see it.
type described struct {
	key     cipher.Key
	keyword string
	logKey  float64
}
