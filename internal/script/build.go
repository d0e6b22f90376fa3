package script

import (
	"slices"
	"unicode/utf8"

	"kindi/internal/grapheme"
	"kindi/internal/prose"
)

// A message is one of the texts, cut into what is enciphered and what is not.
type message struct{ title, body, attribution string }

// inReadingOrder returns the body from its first symbol to its last.
func (n *notation) inReadingOrder(m message) string {
	if n.Direction != backwards {
		return m.body
	}
	lead, core, trail := splitBlanks(m.body)
	return lead + grapheme.Reverse(core) + trail
}

// build reads the messages. With stopAtLimit it gives up, and returns nil, on
// the first symbol past MaxSymbols; otherwise such symbols stay in clear.
func build(n *notation, messages []message, stopAtLimit bool) *Reading {
	size := n.mostSymbols(messages)
	r := &Reading{
		Text:         make([]Symbol, 0, size),
		Marks:        make([]prose.Mark, 1, size+1),
		Space:        n.Space,
		Spaced:       n.Spacing != spacingNone,
		Backwards:    n.Direction == backwards,
		Raw:          n.Symbols == symbolsRaw,
		CaseDistinct: n.Case == caseDistinct,
		Leet:         n.Symbols == symbolsLeet,
		Width:        n.width,
		notation:     n,
		messages:     messages,
	}
	if n.Symbols == symbolsTokens {
		r.Separator, r.Straddles = n.dividers.symbol, n.straddle
	}
	s := newScanner(n)
	s.stopAtLimit = stopAtLimit
	punctuated := false
	for i, m := range messages {
		s.start(n.inReadingOrder(m))
		first := len(r.Text)
		end := r.appendMessage(s)
		if s.overflowed && stopAtLimit {
			return nil
		}
		punctuated = punctuated || end == prose.Stop
		r.Marks[len(r.Text)] = end
		r.Marks[first] = prose.Gap
		if i == 0 {
			r.Marks[first] = end
		}
	}
	r.Names, r.Literal, r.hasSpaceSymbol = s.names, s.literals(), s.sawSpace
	r.KeepsAccents = slices.ContainsFunc(s.forms, func(f form) bool { return f.accent != "" })
	r.hasMixedCase = slices.ContainsFunc(s.forms[1:], func(f form) bool { return f.upper != s.forms[1].upper })
	r.hasCompoundForm = slices.ContainsFunc(s.forms, func(f form) bool { return utf8.RuneCountInString(f.written) > 1 })
	r.Punctuation = n.hasRoomForPunctuation(len(r.Names)) && !punctuated && !slices.Contains(r.Marks, prose.Stop)
	return r
}

// appendMessage adds the scanner's text, and returns the mark for its ends.
func (r *Reading) appendMessage(s *scanner) prose.Mark {
	for {
		before, run := s.next()
		if run == nil {
			if before.mark == prose.Stop {
				return prose.Stop
			}
			return prose.Gap
		}
		at := len(r.Text)
		r.Text = r.Text[:at+len(run)]
		symbols, forms := r.Text[at:], s.forms
		for i, id := range run {
			symbols[i] = forms[id].symbol
		}
		r.Marks = r.Marks[:len(r.Text)+1] // the marks inside a run stay None
		r.Marks[at] = before.mark
	}
}

// mostSymbols is an upper bound on the length of the reading.
func (n *notation) mostSymbols(messages []message) int {
	size := 0
	for _, m := range messages {
		runes := len(m.body)
		if !grapheme.IsASCII(m.body) {
			runes = utf8.RuneCountInString(m.body)
		}
		if n.Symbols == symbolsTokens {
			runes = (runes + 1) / 2
		}
		size += runes / max(n.width, 1)
	}
	return size
}

// hasRoomForPunctuation reports whether the cipher's alphabet looks larger than
// the 26 letters, whether or not this text uses all of it.
func (n *notation) hasRoomForPunctuation(symbols int) bool {
	spaceEnciphered := n.Space != "" && n.enciphers(grapheme.Base(n.Space)) // and not just written as _
	return n.Symbols != symbolsRaw &&
		(symbols > len(prose.English) || n.Symbols == symbolsCharacters || n.Case == caseDistinct || spaceEnciphered)
}

// literals returns Reading.Literal.
func (s *scanner) literals() []bool {
	var literal []bool
	for _, f := range s.forms {
		if f.literal {
			if literal == nil {
				literal = make([]bool, len(s.names))
			}
			literal[f.symbol] = true
		}
	}
	return literal
}

// counts tells how often each symbol occurs.
func (r *Reading) counts() []int {
	counts := make([]int, len(r.Names))
	for _, symbol := range r.Text {
		counts[symbol]++
	}
	return counts
}

// trial reads the sample in a style.
func (sv *survey) trial(style Style) *Reading {
	return build(newNotation(style, sv), []message{{body: sv.sample}}, false)
}
