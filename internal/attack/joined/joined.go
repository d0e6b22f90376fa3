// Package joined reads codes whose numbers run together, so that only the language can divide them.
package joined

import (
	"cmp"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// Family's share is of the texts of digits that such a code can write.
var Family = attack.Family{Name: "joined", Kinds: []string{"a1z26", "multitap"}, Share: 0.5, ByForm: true, Start: start}

// A code gives the letter of each number.
type code struct {
	key     func(widths string) cipher.Key
	letters map[string]rune
	// space is the digit that stands for a word space, if one does.
	space byte
}

func newCode(key func(string) cipher.Key, space byte) *code {
	c := &code{key, map[string]rune{}, space}
	for _, letter := range prose.English {
		number, _ := key("").Encrypt(string(letter)) // it has every letter
		c.letters[number] = letter
	}
	return c
}

var codes = []*code{
	newCode(func(widths string) cipher.Key { return cipher.A1Z26{Widths: widths} }, 0),
	newCode(func(widths string) cipher.Key { return cipher.MultiTap{Widths: widths} }, '0'),
}

// longestNumber is the most digits of a letter, and longest the most characters of a text.
const longestNumber, longest = 4, 6000

func start(p *attack.Puzzle) attack.Attack {
	r := p.Reading()
	if !r.Raw || p.Hinted || r.Messages() > 1 || p.Sample.Spans != nil || len(r.Text) > longest || slices.ContainsFunc(prose.English, func(r rune) bool { return p.Model.Alphabet().Index(r) < 0 }) {
		return nil
	}
	if slices.ContainsFunc(r.Names, func(name string) bool { return len(name) > 1 || !strings.Contains(`0123456789 /.,;:!?'"-`, name) }) {
		return nil
	}
	text := make([]byte, len(r.Text))
	for at, symbol := range r.Text {
		text[at] = r.Names[symbol][0]
	}
	var searches []*search
	for _, c := range codes {
		if s := (&search{Puzzle: p, code: c, text: string(text)}); p.Wants(c.key("").Kind()) && s.fits() {
			searches = append(searches, s)
		}
	}
	if searches == nil {
		return nil
	}
	const perDigit = 15
	return attack.Once(attack.Offer{Work: perDigit * float64(len(text))}, func() (candidates []attack.Candidate) {
		for _, s := range searches {
			candidates = append(candidates, s.run()...)
		}
		return candidates
	})
}

type search struct {
	*attack.Puzzle
	*code
	text string
}

func (s *search) isDigit(b byte) bool { return '0' <= b && b <= '9' && b != s.space }

// runs returns the runs of digits, each of which is one word or else the whole text.
func (s *search) runs() (runs []attack.Span) {
	for at := range len(s.text) {
		switch {
		case !s.isDigit(s.text[at]):
		case len(runs) > 0 && runs[len(runs)-1].To == at:
			runs[len(runs)-1].To++
		default:
			runs = append(runs, attack.Span{From: at, To: at + 1})
		}
	}
	return runs
}

// fits reports whether each run can be divided into letters, and some run must be.
func (s *search) fits() bool {
	joined := false
	for _, run := range s.runs() {
		digits := s.text[run.From:run.To]
		reached := append([]bool{true}, make([]bool, len(digits))...)
		for to := 1; to <= len(digits); to++ {
			for from := max(to-longestNumber, 0); from < to; from++ {
				reached[to] = reached[to] || reached[from] && s.letters[digits[from:to]] != 0
			}
		}
		if !reached[len(digits)] {
			return false
		}
		joined = joined || s.letters[digits] == 0
	}
	return joined
}

// run takes the best division of each run, and lets the words around it choose among the others.
func (s *search) run() (candidates []attack.Candidate) {
	const mostRivals = 32
	runs := s.runs()
	type swap struct {
		run int
		division
	}
	var swaps []swap
	best := make([]division, len(runs))
	for i, run := range runs {
		divisions := s.divide(s.text[run.From:run.To], len(runs) > 1)
		best[i] = divisions[0]
		for _, d := range divisions[1:] {
			d.cost -= best[i].cost
			swaps = append(swaps, swap{i, d})
		}
	}
	slices.SortStableFunc(swaps, func(a, b swap) int { return cmp.Compare(a.cost, b.cost) })
	candidates = s.Admit(nil, s.candidate(runs, best))
	for _, swap := range swaps[:min(len(swaps), mostRivals)] {
		rival := slices.Clone(best)
		rival[swap.run] = swap.division
		before := len(candidates)
		candidates = s.Admit(candidates, s.candidate(runs, rival))
		if len(candidates) > before && attack.Best(candidates) == &candidates[before] {
			best = rival
		}
	}
	return candidates
}

func (s *search) candidate(runs []attack.Span, divisions []division) attack.Candidate {
	decode := func([]attack.Span) attack.Plain {
		plain, at := attack.Plain{Text: lm.Text{Spaced: len(runs) > 1}}, 0
		mark := prose.Gap
		for i, run := range runs {
			for ; at < run.From && i > 0; at++ {
				mark = mark.Then(s.markOf(s.text[at]))
			}
			at = run.From
			for j, letter := range divisions[i].letters {
				plain.Units, plain.Marks, plain.Source = append(plain.Units, letter), append(plain.Marks, mark), append(plain.Source, int32(at))
				at, mark = at+int(divisions[i].widths[j]-'0'), prose.None
			}
		}
		plain.Marks = append(plain.Marks, prose.Gap)
		return plain
	}
	return attack.Candidate{Decode: decode, Key: func() (cipher.Key, string) {
		var widths strings.Builder
		at := 0
		for i, run := range runs {
			widths.WriteString(strings.Repeat("1", strings.Count(s.text[at:run.From], string(s.space))))
			widths.Write(divisions[i].widths)
			at = run.To
		}
		return s.key(widths.String()), ""
	}}
}

func (s *search) markOf(b byte) prose.Mark {
	if b == s.space || b == '-' {
		return prose.Space
	}
	return prose.MarkOf(rune(b))
}
