package lm

// The trigram model forgets what it has read, so a text that repeats itself
// would pay for each word again and again. A cache (Kuhn and De Mori, 1990)
// mends that. Once a text is divided into words, each word is priced as one of
// three things: the next word of a phrase that is being repeated, a word that
// the text has used, or a fresh word. A text keeps to one style, which says how
// much it repeats and whether its fresh words follow grammar or make a list.

import (
	"math"
	"math/bits"
	"slices"

	"kindi/internal/prose"
)

// A Measure is what the word model makes of a text.
type Measure struct {
	Cost, Letters int
	// FreshCost and FreshLetters are the part of the cost, and of the letters,
	// that repetition does not explain. Only they can show that a text is language.
	FreshCost, FreshLetters int
	// Strangeness is by how much its new words cost more than rare words do. It grows with names, slips and wrong letters.
	Strangeness int
	Style       Style
	// IsLoose says that letter n-grams gave the cost, as the text is not spelt as the vocabulary is.
	IsLoose bool
}

// Changed returns the measure of a text once a part of it has changed.
func (m Measure) Changed(before, after Measure) Measure {
	m.Cost += after.Cost - before.Cost
	m.Letters += after.Letters - before.Letters
	m.FreshCost += after.FreshCost - before.FreshCost
	m.FreshLetters += after.FreshLetters - before.FreshLetters
	m.Strangeness += after.Strangeness - before.Strangeness
	return m
}

// A Style is a way in which a text picks its words.
type Style uint8

const (
	Prose       Style = iota
	Chant             // sentences of few distinct words
	Enumeration       // related words, mostly distinct
	Draw              // related words, picked again and again, such as digits
)

// IsList reports whether the words make no sentences.
func (s Style) IsList() bool { return s >= Enumeration }

// styles gives each one's prior, and the weight n/(n/most + novelty) of its
// cache after n words. With a most of 1, that is a Chinese restaurant process.
var styles = [...]struct{ prior, most, novelty float64 }{
	Prose:       {0.98, 0.12, 600}, // the least cost on passages of 40 to 1,500 letters from novels
	Chant:       {0.005, 1, 12},
	Enumeration: {0.003, 0.12, 600},
	Draw:        {0.012, 1, 6}, // about ten words in fifty draws
}

// copyPriors are the chances, before a text shows its own, that a phrase goes on
// as it did before once one, two or more of its words have been repeated. Novels hardly tell them from half or twice as much.
var copyPriors = [...]float64{0.02, 0.1, 0.3}

const (
	// habitWeight is how many sightings a prior on copying, or on marks, is worth.
	habitWeight = 3
	// hopelessOdds is how far behind a list may fall before it is dropped, as its words take long to price.
	hopelessOdds = 1e-9
	// noMessage is the cost of a text without letters: more than any rival's.
	noMessage = 1 << 24
	// RepeatCost is less than the cost of any word, so that a rough score which
	// charges it for a repeat charges every key alike.
	RepeatCost = 25
)

// A word is one word of a divided text, with the mark after it.
type word struct {
	from, to int32
	token    Token
	mark     prose.Mark
	// The costs of the token in its context, of the rest of the word, and of the mark.
	cost, extra, markCost int32

	identity uint32
	uses     int32 // before this one
	// copied is how many words before it repeat a phrase, and continues whether it goes on with that.
	copied    int32
	continues bool
}

// A cache finds the repeats among words.
type cache struct {
	words []word
	slots []int32 // a hash table of one more than the index of each word's last use
}

// identify sets what tells a word from every other.
func (s *Scorer) identify(w *word) {
	const prime, spelt = 16777619, 1 << 31 // FNV-1a; no token has that bit
	w.identity = uint32(w.token)
	if w.token >= FirstWord {
		return
	}
	for _, letter := range s.letters[w.from:w.to] {
		w.identity = (w.identity^uint32(letter))*prime | spelt
	}
}

// findRepeats sets each word's uses, and its place in a repeated phrase.
func (c *cache) findRepeats() {
	const golden = 0x9e3779b1
	size := bits.Len(uint(2 * len(c.words)))
	c.slots = filled(c.slots, 1<<size, 0)
	source, copied := int32(0), int32(0) // the word that a repeated phrase would go on with
	for i := range c.words {
		w := &c.words[i]
		slot := w.identity * golden >> (32 - size)
		for c.slots[slot] != 0 && c.words[c.slots[slot]-1].identity != w.identity {
			slot = (slot + 1) & (1<<size - 1)
		}
		last := c.slots[slot]
		c.slots[slot] = int32(i + 1)
		w.copied, w.continues = copied, copied > 0 && c.words[source].identity == w.identity
		if last > 0 {
			w.uses = c.words[last-1].uses + 1
		}
		if w.continues {
			w.continues = c.words[source].mark == w.mark
			source, copied = source+1, copied+1
		} else {
			source, copied = last, min(last, 1)
		}
	}
}

// RoughSaving returns what repeats take off the cost of the text last given to Rough.
func (s *Scorer) RoughSaving() (saving int) {
	s.words = s.words[:0]
	for e := range s.roughPath {
		s.words = append(s.words, word{from: e.from, to: e.to, token: e.token, cost: e.rough})
		s.identify(&s.words[len(s.words)-1])
	}
	s.findRepeats()
	for i := range s.words {
		if w := &s.words[i]; w.uses > 0 {
			saving += int(w.cost) - RepeatCost
		}
	}
	return saving
}

// listWords lists the words of the path last decoded.
func (s *Scorer) listWords() {
	s.words = s.words[:0]
	for p := &s.best; p.previous >= 0; p = &s.paths[p.previous] {
		w := word{from: p.start, to: int32(len(s.letters)), token: p.token, cost: p.tokenCost, extra: p.extra}
		if len(s.words) > 0 {
			w.to = s.words[len(s.words)-1].from
		}
		w.mark, w.markCost = s.marks[w.to], p.cost-s.paths[p.previous].cost-w.cost-w.extra
		s.identify(&w)
		if w.mark == prose.None {
			w.mark = prose.Space
		}
		s.words = append(s.words, w)
	}
	slices.Reverse(s.words)
	s.findRepeats()
}

// Measure returns the measure of a text.
func (s *Scorer) Measure(text Text) Measure {
	s.Cost(text)
	return s.Adapt()
}

// Adapt returns the measure of the text last refined, over all styles.
func (s *Scorer) Adapt() Measure { return s.AdaptUpTo(Draw) }

// AdaptUpTo is Adapt for the styles up to and with the given one.
func (s *Scorer) AdaptUpTo(last Style) Measure {
	if len(s.letters) == 0 {
		return Measure{Cost: noMessage, FreshCost: noMessage}
	}
	s.listWords()
	var readers [len(styles)]reader
	for style := range readers[:last+1] {
		readers[style] = reader{Style: Style(style), odds: styles[style].prior}
	}
	var marks [prose.Gap + 1]float64
	s.topic = s.topic[:0]
	// Each reader's odds are against the cost so far, which follows the likeliest of them.
	cost, strangeness := float64(s.misplaced)+float64(s.best.cost), 0
	for i := range s.words {
		w := &s.words[i]
		inList := w.cost + notGrammar
		if readers[Enumeration].odds+readers[Draw].odds > 0 && w.token != Root && w.uses == 0 {
			inList = s.model.ListCost(w.token, w.cost, s.topic)
			s.topic = append(s.topic, w.token)
		}
		// A repeat's odds against its cost without the cache could overflow.
		surplus := 0.0
		if w.uses > 0 {
			surplus = float64(w.cost + w.extra + w.markCost)
		} else {
			strangeness += max(int(w.cost+w.extra)-strangeCost, 0)
		}
		most := 0.0
		for style := range readers {
			if r := &readers[style]; r.odds > 0 {
				r.read(w, float64(i), inList, marks[w.mark])
				most = max(most, r.odds)
			}
		}
		cost -= surplus
		if most > 1/hopelessOdds || most < hopelessOdds {
			cost -= Nat * math.Log(most)
			for style := range readers {
				readers[style].odds /= most
			}
			most = 1
		}
		for style := Enumeration; style <= Draw; style++ {
			if readers[style].odds < hopelessOdds*most {
				readers[style].odds = 0
			}
		}
		marks[w.mark]++
	}
	best, total := &readers[Prose], 0.0
	for style := range readers {
		total += readers[style].odds
		if readers[style].odds > best.odds {
			best = &readers[style]
		}
	}
	return Measure{int(math.Round(cost - Nat*math.Log(total))), len(s.letters), s.misplaced + int(best.freshCost), int(math.Round(best.freshLetters)), strangeness, best.Style, false}
}

// notGrammar is what a list adds to the cost of a word that only its grammar predicts.
var notGrammar = int32(Cost(byGrammar))

// A reader prices a text's words in one style.
type reader struct {
	Style
	odds                    float64
	copies, chances         [len(copyPriors)]float64
	freshCost, freshLetters float64
}

// read takes a word that has so many before it, and whose mark has been seen so
// often. It multiplies the odds by the probability of a repeat, and for a new
// word by how much likelier the style makes it than the trigram model does.
func (r *reader) read(w *word, before float64, inList int32, marksSeen float64) {
	style, cost := &styles[r.Style], w.cost
	if r.IsList() {
		cost = inList
	}
	perUse := 1 / (before/style.most + style.novelty)
	mark := probability(w.markCost)
	if r.Style != Prose {
		mark = (marksSeen + habitWeight*mark) / (before + habitWeight)
	}
	run, copying := min(int(w.copied), len(copyPriors))-1, 0.0
	if run >= 0 {
		copying = (r.copies[run] + habitWeight*copyPriors[run]) / (r.chances[run] + habitWeight)
		r.chances[run]++
	}
	fresh, freshShare := (1-copying)*(1-before*perUse)*mark, 1.0
	if w.uses == 0 {
		r.odds *= fresh * probability(cost) / (probability(w.cost) * probability(w.markCost))
	} else {
		fresh *= probability(cost + w.extra)
		p := fresh + (1-copying)*float64(w.uses)*perUse*mark
		if w.continues {
			p += copying
			r.copies[run] += copying / p
		}
		r.odds, freshShare = r.odds*p, fresh/p
	}
	r.freshCost += freshShare * float64(cost+w.extra+w.markCost)
	r.freshLetters += freshShare * float64(w.to-w.from)
}
