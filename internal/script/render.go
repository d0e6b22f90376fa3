package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/unicode/norm"
)

// Render writes p in the layout of the input, one string a message. It tells
// report, unless nil, of all the letters that it writes, in order.
func (r *Reading) Render(p Plaintext, report func(Letters)) []string {
	w := &writer{plain: p, scanner: newScanner(r.notation), tally: tally{report: report}, spellings: spellingsOf(p), hasAccents: r.KeepsAccents}
	if r.notation.survey.turkish {
		dotCapitalI(w.spellings)
	}
	if !r.Spaced && !r.Raw {
		w.breaks = p.Breaks
	}
	if p.From != nil && (r.hasMixedCase || r.KeepsAccents) {
		w.upper, w.accents = r.caseAndAccents()
	}
	texts := make([]string, len(r.messages))
	for i, m := range r.messages {
		w.tally.Message = i
		texts[i] = w.writeMessage(m)
		w.tally.flush()
	}
	return texts
}

// caseAndAccents tells which of Text are written in upper case, and the accents by place.
func (r *Reading) caseAndAccents() (upper []bool, accents map[int32]string) {
	accents = map[int32]string{}
	upper = make([]bool, 0, len(r.Text))
	s := newScanner(r.notation)
	for _, m := range r.messages {
		s.start(s.inReadingOrder(m))
		for _, run := s.next(); run != nil; _, run = s.next() {
			for _, id := range run {
				if accent := s.forms[id].accent; accent != "" {
					accents[int32(len(upper))] = accent
				}
				upper = append(upper, s.forms[id].upper)
			}
		}
	}
	return upper, accents
}

// A spelling is a unit of plaintext, ready to be written.
type spelling struct {
	lower, upper string
	letters      int
	isByte       bool // in either case
}

func (s *spelling) inCase(upper bool) string {
	if upper {
		return s.upper
	}
	return s.lower
}

func spellingsOf(p Plaintext) []spelling {
	spellings := make([]spelling, len(p.Spellings))
	for i, s := range p.Spellings {
		spellings[i] = spelling{lower: s, upper: strings.ToUpper(s), letters: countLetters(s), isByte: len(s) == 1}
	}
	return spellings
}

// A writer follows a scanner, and writes plaintext for the symbols it finds.
type writer struct {
	plain      Plaintext
	spellings  []spelling
	breaks     []bool           // nil if the gaps hold the word breaks
	upper      []bool           // nil unless the letters moved, and differ in case or accents
	accents    map[int32]string // of the letters that moved
	hasAccents bool
	tally      tally
	scanner    *scanner

	out       []byte
	position  int
	lineBreak string // to write if a word starts at the next symbol
	inFlag    bool
}

func (w *writer) writeMessage(m message) string {
	size := len(m.title) + len(m.body) + len(m.attribution)
	if w.breaks != nil {
		size += size / 4
	}
	w.out, w.inFlag = make([]byte, 0, size), false
	w.write(m.title, countLetters(m.title), InClear)
	w.scanner.start(w.scanner.inReadingOrder(m))
	for first := true; ; first = false {
		before, run := w.scanner.next()
		if before.text == " " && !first && run != nil && !w.inFlag { // most gaps
			w.out, w.lineBreak = append(w.out, ' '), ""
		} else {
			w.writeGap(before, first, run == nil)
		}
		if run == nil {
			break
		}
		w.writeRun(run, first)
	}
	if slices.Contains(w.plain.Spellings, "σ") {
		writeFinalSigmas(w.out[len(m.title):])
	}
	w.write(m.attribution, countLetters(m.attribution), InClear)
	return unsafe.String(unsafe.SliceData(w.out), len(w.out)) // w.out is not written again
}

func (w *writer) write(text string, letters, position int) {
	if len(text) == 1 { // far quicker than a copy
		w.out = append(w.out, text[0])
	} else {
		w.out = append(w.out, text...)
	}
	for range letters {
		w.tally.add(position)
	}
}

func (w *writer) writeGap(g *gap, first, last bool) {
	text, wasInFlag := g.text, w.inFlag
	if g.opensFlag || g.endsFlag {
		w.inFlag = g.opensFlag && flagEnd(w.scanner.text[w.scanner.at:]) >= 0
	}
	switch {
	case first:
		text = g.lineBreak + g.bare
	case last:
		text = g.bare + g.lineBreak
	case w.inFlag:
		text = g.bare
	case wasInFlag && !w.scanner.isAsWritten():
		text = strings.TrimLeft(g.text, " ")
	}
	if (first || last) && !w.scanner.isAsWritten() {
		text = trimEdge(text, first)
	}
	w.write(text, g.letters, InClear)
	w.lineBreak = g.lineBreak
}

// trimEdge drops the word spaces that a space symbol leaves outside the text.
func trimEdge(text string, first bool) string {
	if first {
		return strings.TrimLeft(text, " ")
	}
	lines := strings.TrimRightFunc(text, isLineBreak)
	return strings.TrimRight(lines, " ") + text[len(lines):]
}

func (w *writer) writeRun(run []formID, first bool) {
	forms, units := w.scanner.forms, w.plain.Units[w.position:][:len(run)]
	for i, id := range run {
		if w.breaks != nil {
			if w.breaks[w.position] && !(first && i == 0) {
				w.startWord()
			}
			w.lineBreak = ""
		}
		f, unit := &forms[id], &w.spellings[units[i]]
		if unit.isByte && !f.literal && !w.hasAccents {
			w.out = append(w.out, unit.inCase(w.isUpper(f))[0])
			if unit.letters > 0 {
				w.tally.add(w.position)
			}
		} else {
			w.writeUnit(f)
		}
		w.position++
	}
}

// isUpper reports whether the next unit is written in upper case. A letter that has moved takes its case along.
func (w *writer) isUpper(f *form) bool {
	if w.upper != nil {
		return w.upper[w.plain.From[w.position]]
	}
	return f.upper
}

// startWord writes a word break, unless one is there or the text is a flag's.
func (w *writer) startWord() {
	last, _ := utf8.DecodeLastRune(w.out)
	if w.inFlag || len(w.out) == 0 || !unicode.IsLetter(last) && (unicode.IsSpace(last) || strings.ContainsRune("-_/([{“«¿¡—", last)) {
		return
	}
	if w.lineBreak == "" {
		w.out = append(w.out, ' ')
	} else {
		w.out = append(w.out, w.lineBreak...)
	}
}

func (w *writer) writeUnit(f *form) {
	if f.literal && w.plain.From == nil {
		w.write(f.written, countLetters(f.written), w.position)
		return
	}
	unit, accent := &w.spellings[w.plain.Units[w.position]], f.accent
	if w.upper != nil {
		accent = w.accents[w.plain.From[w.position]]
	}
	text := unit.inCase(w.isUpper(f))
	if accent != "" && unit.letters > 0 {
		text = norm.NFC.String(text + accent)
	}
	w.write(text, unit.letters, w.position)
}
