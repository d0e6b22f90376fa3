package parts

import (
	"math"
	"slices"
	"sort"
	"strings"

	"kindi/internal/prose"
)

// sure is the log odds of what is known by its syntax, and ofName those of about four letters that chance would have to give.
const sure, ofName = 25, 12

// endings are those of the commonest file names and hosts.
var endings = strings.Fields(".txt .enc .md .pdf .png .jpg .zip .html .json .py .com .org .net")

// isName reports whether a word names a file, a host, a postscript, or the flag that follows it.
func (p *Paste) isName(w word) bool {
	if strings.HasPrefix(p.text[w.to:], "{") {
		name := strings.ToLower(w.in(p.text))
		return strings.Contains(name, "ctf") || strings.Contains(name, "flag") || name == "htb" || name == "thm"
	}
	name := strings.TrimRight(w.in(p.text), `.,:;)"'`)
	dot := strings.LastIndexByte(name, '.')
	return name == "P.S" || name == "N.B" || dot > 0 && slices.Contains(endings, name[dot:])
}

// odds returns those of each word being in clear in a language.
func (p *Paste) odds(l *language) []float64 {
	odds := make([]float64, len(p.words))
	for i, w := range p.words {
		odds[i] = l.oddsAmong(w.in(p.text), w.variety)
	}
	p.weighStrangers(odds)
	for i, w := range p.words {
		if most, isSign := p.signs[w.in(p.text)]; isSign {
			odds[i] = min(odds[i], most)
		}
		if p.isName(w) {
			odds[i] = max(odds[i], ofName)
		}
	}
	p.poolLabels(odds)
	for _, c := range p.Clues {
		p.set(odds, prose.Span{From: c.From, To: c.To}, sure)
	}
	return odds
}

// poolLabels lets the labels that start lines, such as speakers' names, vouch for each other.
func (p *Paste) poolLabels(odds []float64) {
	var labels []int
	total := 0.0
	for i, w := range p.words {
		if (i == 0 || w.gap >= lineBreak) && strings.HasSuffix(w.in(p.text), ":") && startsAlphanumeric(w.in(p.text)) {
			labels, total = append(labels, i), total+odds[i]
		}
	}
	for _, i := range labels {
		if total > 0 {
			odds[i] = max(odds[i], min(total, ofName))
		}
	}
}

// within returns the range of the words that touch some bytes.
func within(words []word, bytes prose.Span) (from, to int) {
	return sort.Search(len(words), func(i int) bool { return words[i].to > bytes.From }), sort.Search(len(words), func(i int) bool { return words[i].from >= bytes.To })
}

func (p *Paste) set(odds []float64, bytes prose.Span, value float64) {
	for i, to := within(p.words, bytes); i < to; i++ {
		odds[i] = value
	}
}

// What a word is under, where it is not a key.
const inClear, underUnknown = -1, 0

func (p *Paste) clearOdds(i int) float64 {
	odds := math.Inf(-1)
	for _, s := range p.states[1:] {
		odds = max(odds, s.odds[i])
	}
	return odds
}
