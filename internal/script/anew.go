package script

import "kindi/internal/prose"

// markSpellings are the usual ways to write each mark.
var markSpellings = [prose.Gap + 1]string{prose.Apostrophe: "'", prose.Hyphen: "-", prose.Space: " ", prose.Comma: ", ", prose.Number: " ", prose.Stop: ". ", prose.Gap: " "}

// RenderAnew is Render for a plaintext whose units are not the symbols', and so
// has marks of its own. Only the first message's clear parts and its case remain.
func (r *Reading) RenderAnew(p Plaintext, marks []prose.Mark, report func(Letters)) string {
	w := &writer{plain: p, tally: tally{report: report}, spellings: spellingsOf(p)}
	m, sv := r.messages[0], r.notation.survey
	lead, _, trail := splitBlanks(m.body)
	w.write(m.title+lead, countLetters(m.title), InClear)
	f := &form{upper: sv.upper > 0 && sv.lower == 0}
	for ; w.position < len(p.Units); w.position++ {
		if mark := marks[w.position]; w.position > 0 && mark != prose.None {
			w.write(markSpellings[mark], 0, InClear)
		} else if w.position > 0 && p.Breaks != nil && p.Breaks[w.position] {
			w.startWord()
		}
		w.writeUnit(f)
	}
	w.write(trail+m.attribution, countLetters(m.attribution), InClear)
	w.tally.flush()
	return string(w.out)
}
