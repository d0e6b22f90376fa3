package script

import (
	"slices"
	"strings"
	"unicode"

	"kindi/internal/grapheme"
)

const (
	maxClearBytes = 400 // in a title, or in an attribution
	maxClearLines = 4
	clearPrior    = -2.5
)

// A division parts each message into what is enciphered and what is not.
type division struct {
	clear    string // Style.Clear
	messages []message
	gain     float64
}

// weight counts the gain too, so that a title that reads well is tried first.
func (d division) weight() float64 {
	switch d.clear {
	case clearNone:
		return 0
	case clearBoth:
		return 2*clearPrior + d.gain
	}
	return clearPrior + d.gain
}

// AllowsParts reports whether the style leaves open what is in clear.
func (s Style) AllowsParts() bool { return unsetOr(s.Clear, clearParts) }

// Enciphered returns the style of a text that has nothing in clear.
func (s Style) Enciphered() Style {
	s.Clear = clearNone
	return s
}

// Within returns the style and the description of a text of which a body, in this
// style, is the cipher. If the body is empty, the cipher is in several places.
func (s Style) Within(described, text, body string) (Style, string) {
	s.Clear = clearParts
	for _, clear := range []string{clearBoth, clearTitle, clearAttribution} {
		for _, m := range messagesOf(text, clear) {
			if body != "" && strings.TrimSpace(m.body) == body {
				s.Clear = clear
			}
		}
	}
	return s, described + ", " + clearPhrases[s.Clear]
}

// messagesOf returns every way to take a title, an attribution or both off a text.
func messagesOf(text, clear string) (messages []message) {
	titled := []cut{{message: message{body: text}}}
	if clear != clearAttribution {
		titled = titlesOf(titled[0].message)
	}
	for _, t := range titled {
		cuts := []cut{t}
		if clear != clearTitle {
			cuts = attributionsOf(t.message)
		}
		for _, c := range cuts {
			messages = append(messages, c.message)
		}
	}
	return messages
}

// divisions returns the wanted way to part the texts, or all that are plausible.
func divisions(texts []string, want string, gain func(string) float64) []division {
	if gain == nil {
		gain = func(string) float64 { return 0 }
	}
	if want != "" && want != clearParts {
		return []division{divide(texts, want, gain, true)}
	}
	all := []division{divide(texts, clearNone, gain, false)}
	for _, clear := range []string{clearTitle, clearAttribution, clearBoth} {
		if clear == clearBoth && len(all) < 3 {
			break
		}
		if d := divide(texts, clear, gain, false); d.gain > 0 {
			all = append(all, d)
		}
	}
	return all
}

// divide takes from each message the title and attribution that read best. It
// takes one that does not read as language only if forced and no message has better.
func divide(texts []string, clear string, gain func(string) float64, forced bool) division {
	d := division{clear: clear, messages: make([]message, len(texts))}
	for i, text := range texts {
		d.messages[i].body = text
	}
	if clear == clearTitle || clear == clearBoth {
		d.take(titlesOf, gain, forced)
	}
	if clear == clearAttribution || clear == clearBoth {
		d.take(attributionsOf, gain, forced)
	}
	return d
}

// A cut is a message with one more part in clear.
type cut struct {
	message
	part string
}

func (d *division) take(cutsOf func(message) []cut, gain func(string) float64, forced bool) {
	best, gains := slices.Clone(d.messages), make([]float64, len(d.messages))
	for i, m := range d.messages {
		for j, c := range cutsOf(m) {
			if g := gainOf(c, gain); j == 0 || g > gains[i] {
				best[i], gains[i] = c.message, g
			}
		}
	}
	takeAll := forced && slices.Max(gains) <= 0
	for i := range best {
		if gains[i] > 0 || takeAll {
			d.messages[i] = best[i]
			d.gain += gains[i]
		}
	}
}

func gainOf(c cut, gain func(string) float64) float64 {
	total := 0.0
	for line := range strings.Lines(c.part) {
		if !strings.ContainsFunc(line, grapheme.IsLetter) {
			continue
		}
		own := gain(strings.TrimSpace(line))
		if own > 0 && isInSymbols(line, c.body) {
			return never
		}
		total += own
	}
	return total
}

// isInSymbols reports whether nearly all the words of a line stand in the body too. They are then the
// names of signs, such as A, B, C or sun, moon, star, which a model of words takes for a list.
func isInSymbols(line, body string) bool {
	const wordsEachNew = 4 // a rare sign may be in the line alone
	words, sample := strings.Fields(line), body[:min(len(body), sampleBytes)]
	spare := len(words) / wordsEachNew
	for _, word := range words {
		if !holdsWord(sample, word) {
			spare--
		}
		if spare < 0 {
			return false
		}
	}
	return true
}

func holdsWord(text, word string) bool {
	if !strings.Contains(text, word) { // far quicker, and nearly always enough
		return false
	}
	return slices.Contains(strings.Fields(text), word)
}

// titlesOf cuts after each of the first lines, and after a label such as "Message: ".
func titlesOf(m message) []cut {
	lead, core, _ := splitBlanks(m.body)
	head := core[:min(len(core), maxClearBytes)]
	var cuts []cut
	add := func(end int) {
		body := strings.TrimLeftFunc(m.body[len(lead)+end:], unicode.IsSpace)
		title := m.body[:len(m.body)-len(body)]
		if strings.ContainsFunc(title, grapheme.IsLetter) {
			cuts = append(cuts, cut{message{title, body, m.attribution}, title})
		}
	}
	for i := 0; i < len(head) && len(cuts) < maxClearLines; i++ {
		if head[i] == '\n' && (len(cuts) == 0 || len(lead)+i >= len(cuts[len(cuts)-1].title)) {
			add(i)
		}
	}
	if label, _, found := strings.Cut(head, ": "); found && !strings.Contains(label, "\n") {
		add(len(label) + 1)
	}
	return cuts
}

// attributionsOf cuts before each of the last lines, and before a closing dash.
func attributionsOf(m message) []cut {
	lead, core, _ := splitBlanks(m.body)
	from := max(0, len(core)-maxClearBytes)
	var cuts []cut
	add := func(start int) {
		body := strings.TrimRightFunc(m.body[:len(lead)+start], unicode.IsSpace)
		attribution := m.body[len(body):]
		if strings.ContainsFunc(attribution, grapheme.IsLetter) {
			cuts = append(cuts, cut{message{m.title, body, attribution}, attribution})
		}
	}
	for i := len(core) - 1; i >= from && len(cuts) < maxClearLines; i-- {
		if core[i] == '\n' && (len(cuts) == 0 || len(lead)+i < len(cuts[len(cuts)-1].body)) {
			add(i)
		}
	}
	from += strings.LastIndexByte(core[from:], '\n') + 1
	dash := -1
	for _, written := range []string{" -", "—", "–", "―", " ~"} {
		dash = max(dash, strings.LastIndex(core[from:], written))
	}
	if dash > 0 {
		add(from + dash)
	}
	return cuts
}

// splitBlanks parts a text from the white space around it.
func splitBlanks(text string) (lead, core, trail string) {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	core = strings.TrimRightFunc(rest, unicode.IsSpace)
	return text[:len(text)-len(rest)], core, rest[len(core):]
}
