// Package parts divides a paste into ciphers, clear text, markup and printed clues.
//
// Markup and clues are known by their syntax. Each other word is in clear in
// some language, under a key that has been found, or in an unknown cipher. The
// text seldom changes from one to another, and then mostly at punctuation. That
// is a hidden Markov model, whose emissions come from letter n-grams. It runs
// once before any key is known, and again when some are.
package parts

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/internal/lm"
	"kindi/internal/splice"
)

// A paste is divided if it has up to MaxBytes, and comes to at most MaxKeys keys and MaxPassages passages.
const (
	MaxBytes    = 4 << 20
	MaxKeys     = cipher.MaxParts
	MaxPassages = 1000
)

// A Paste is a text that is ready to be divided.
type Paste struct {
	Clues []Clue

	text  string
	marks []mark
	words []word
	// signs has the most log odds of being in clear for the words that are a cipher's symbols.
	signs map[string]float64
	// novelties are by word, if the text is a code with a few other words.
	novelties []float64
	states    []state // the unknown cipher, and then the languages
}

// A Division is one way to divide a paste.
type Division struct {
	// Groups are in the order of their first passages.
	Groups []Group
	// Evidence is the log odds, about, against the text being one bare cipher.
	Evidence float64
	// IsInDoubt says that a key might show some of the cipher to be in clear.
	IsInDoubt bool

	words []word
	clear []float32 // the chance of each word
}

// A Group is the passages that seem to share a key.
type Group struct {
	Passages []splice.Passage
	// Evidence is the log odds that the words of its surest passage give against their being in clear.
	Evidence float64
	// IsKeyed says that it is under the key of a Fit.
	IsKeyed bool
}

// screeningOrder is that of the n-grams of a first look. Trigrams fit a few pages of a model, so it costs microseconds.
const screeningOrder = 3

// IsBare reports whether a first look shows a text to be one cipher and nothing else.
func IsBare(text string, models []*lm.Model) bool {
	looked := sample(text)
	d := read(looked, models, screeningOrder).Divide()
	return len(d.Groups) == 1 && !d.IsDivided(looked) && (!d.IsInDoubt || len(looked) < len(text))
}

// Read prepares a text, whose clear parts may be in any of some languages, the likeliest first.
func Read(text string, models []*lm.Model) *Paste {
	p, first := read(text, models, lm.MaxOrder), newLanguage(models[0], lm.MaxOrder)
	for i, w := range p.words {
		rot13 := first.rot13Odds(w.in(text))
		for _, s := range p.states[1:] {
			s.odds[i] -= rot13
		}
	}
	return p
}

func read(text string, models []*lm.Model, order int) *Paste {
	const mostScreened = 4000                   // words
	const otherLanguage, clearEdge = 0.02, 0.15 // the weights of states
	p := &Paste{text: text, marks: findMarkup(text), Clues: findClues(text)}
	p.Clues = slices.DeleteFunc(p.Clues, func(c Clue) bool {
		i := sort.Search(len(p.marks), func(i int) bool { return p.marks[i].to > c.From })
		return i < len(p.marks) && p.marks[i].from < c.To
	})
	p.words = split(text, p.marks)
	p.signs, p.novelties = findSymbols(text, p.words), noveltyOdds(text, p.words)
	odds := p.firstOdds(newLanguage(models[0], order))
	p.states = []state{{weight: 1, edge: 1}, {odds: odds, weight: 1, edge: clearEdge, isClear: true}}
	screened := p.words[:min(len(p.words), mostScreened)]
	for _, m := range models[1:] {
		if newLanguage(m, screeningOrder).mayOccur(text, screened, p.states[1].odds) {
			p.states = append(p.states, state{odds: p.odds(newLanguage(m, order)), weight: otherLanguage, edge: clearEdge, isClear: true})
		}
	}
	return p
}

// sample returns a short text whole, and of a long one its ends and some pieces between.
func sample(text string) string {
	const pieces, size = 16, 1 << 10
	if len(text) <= pieces*size {
		return text
	}
	var joined strings.Builder
	for i := range pieces {
		joined.WriteString(strings.ToValidUTF8(text[i*(len(text)-size)/(pieces-1):][:size], "") + " ")
	}
	return joined.String()
}

// Divide divides the paste, given what the keys that have been found make of it.
func (p *Paste) Divide(fits ...Fit) Division {
	d := Division{words: p.words, clear: make([]float32, len(p.words))}
	if len(p.words) == 0 {
		return d
	}
	states := p.statesWith(fits)
	chances, chosen := posteriors(p.words, states), make([]int, len(p.words))
	for i := range p.words {
		row, best := chances[i*len(states):][:len(states)], 0
		for s, chance := range row {
			if states[s].isClear {
				d.clear[i] += chance
			} else if chance > row[best] {
				best = s
			}
		}
		const noticeable = 0.002
		chosen[i] = best
		if d.clear[i] > 0.5 {
			chosen[i], d.Evidence = inClear, d.Evidence+p.clearOdds(i)
		} else if d.clear[i] > noticeable {
			d.IsInDoubt = true
		}
	}
	if len(p.marks) > 0 {
		d.Evidence += sure
	}
	d.Evidence += p.numberUnknown(chosen, len(states))
	d.Groups = p.groups(chosen, len(states))
	return d
}

// numberUnknown gives the words in unknown ciphers the numbers of their keys, from first. It returns the evidence for there being several.
func (p *Paste) numberUnknown(chosen []int, first int) float64 {
	var lines []line
	for i, w := range p.words {
		switch {
		case chosen[i] != underUnknown:
		case i == 0 || chosen[i-1] != underUnknown:
			lines = append(lines, line{i, i + 1, end})
		case w.gap >= lineBreak:
			lines = append(lines, line{i, i + 1, w.gap})
		default:
			lines[len(lines)-1].to++
		}
	}
	keys, evidence := p.cluster(lines)
	for i, l := range lines {
		for at := l.from; at < l.to; at++ {
			chosen[at] = first + keys[i]
		}
	}
	return evidence
}

// groups gathers the words that are under each key. Those numbered from unknown have not been found.
func (p *Paste) groups(chosen []int, unknown int) (groups []Group) {
	index := map[int]int{}
	for from, to := 0, 0; from < len(p.words); from = to {
		evidence := 0.0
		for to = from; to < len(p.words) && chosen[to] == chosen[from] && (to == from || p.words[to].gap < end); to++ {
			evidence -= p.clearOdds(to)
		}
		const strayMarks = 2.5 // the evidence of a few numbers or stops
		hasLetters := strings.ContainsFunc(p.text[p.words[from].from:p.words[to-1].to], unicode.IsLetter)
		if !hasLetters {
			evidence /= 2 // the numbers of a table or a date come together, so each says less
		}
		if chosen[from] == inClear || !hasLetters && evidence < strayMarks {
			continue
		}
		passage := passageOf(p.words[from:to])
		if to-from < len(p.words) || len(p.marks) > 0 {
			passage = unwrap(p.text, passage)
		}
		if _, ok := index[chosen[from]]; !ok {
			index[chosen[from]], groups = len(groups), append(groups, Group{IsKeyed: chosen[from] < unknown})
		}
		g := &groups[index[chosen[from]]]
		g.Passages, g.Evidence = append(g.Passages, passage), max(g.Evidence, evidence)
	}
	return groups
}

// Whole returns the one passage that holds all of a text.
func Whole(text string) splice.Passage { return splice.Passage{{To: len(text)}} }

// IsDivided reports whether the text has a cipher and something else, within the limits.
func (d Division) IsDivided(text string) bool {
	if d.passages() != 1 {
		return d.passages() > 1 && !d.IsOverLimit()
	}
	p := d.Groups[0].Passages[0]
	return len(p) > 1 || splice.Count(text[:p.From()])+splice.Count(text[p.To():]) > 0
}

// IsOverLimit reports whether there are too many keys or passages.
func (d Division) IsOverLimit() bool { return d.passages() > MaxPassages || len(d.Groups) > MaxKeys }

func (d Division) passages() (n int) {
	for _, g := range d.Groups {
		n += len(g.Passages)
	}
	return n
}

// Clear returns a function that gives the probability that a byte outside the groups is in clear. Its places must ascend.
func (d Division) Clear() func(at int) float32 {
	i := 0
	return func(at int) float32 {
		for i < len(d.words) && d.words[i].to <= at {
			i++
		}
		if i == len(d.words) || at < d.words[i].from {
			return 1 // markup
		}
		return d.clear[i]
	}
}

// IsText reports whether a text is fit to be divided. What is not gets its refusal from the solver.
func IsText(text string) bool {
	return len(text) <= MaxBytes && utf8.ValidString(text) && !strings.Contains(text, "\x00")
}
