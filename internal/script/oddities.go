package script

import (
	"strings"
	"unicode"

	"kindi/internal/prose"
)

// oddities are the digits and punctuation that stand where prose has letters.
type oddities struct {
	count  int
	digits bool
	marks  string // the prose punctuation among them
	exotic bool   // some are characters that prose hardly uses
}

// prosePunctuation is common enough in prose to be literal unless it is misplaced.
const prosePunctuation = ".,;:!?…'‘’ʼ\"“”„«»-‐‑–—()¿¡"

func (sv *survey) findOddities() oddities {
	var odd oddities
	for i, r := range sv.runes {
		if sv.isLetter(r) || unicode.IsSpace(r) || r == sv.divider || !sv.isMisplaced(i) {
			continue
		}
		odd.count++
		switch {
		case unicode.IsDigit(r):
			odd.digits = true
		case !strings.ContainsRune(prosePunctuation, r):
			odd.exotic = true
		case !strings.ContainsRune(odd.marks, r):
			odd.marks += string(r)
		}
	}
	return odd
}

// isMisplaced reports whether prose would not have the i'th character, which is
// no letter, where it stands.
func (sv *survey) isMisplaced(i int) bool {
	r := sv.runes[i]
	afterLetter := i > 0 && sv.isLetter(sv.runes[i-1])
	ahead := sv.lettersFrom(i + 1)
	switch {
	case unicode.IsDigit(r):
		return afterLetter || ahead > 2 // 2nd and 1990s are prose
	case strings.ContainsRune(".,;:!?)", r):
		return ahead > 0 && (r != '.' || !afterLetter || ahead > 1) // and so is U.S.A.
	case prose.MarkOf(r) == prose.Apostrophe:
		return afterLetter && ahead > 2 && i > 2 && sv.isLetter(sv.runes[i-3])
	case prose.MarkOf(r) == prose.Hyphen:
		return afterLetter != (ahead > 0) && i+1 < len(sv.runes) && sv.runes[i+1] != '\n' && sv.runes[i+1] != r && i > 0 && sv.runes[i-1] != r
	case r == '(', r == '"':
		return afterLetter && ahead > 0
	case strings.ContainsRune(prosePunctuation, r):
		return false
	}
	return afterLetter || ahead > 0
}

// lettersFrom counts the letters in a row from the i'th character, up to three.
func (sv *survey) lettersFrom(i int) int {
	n := 0
	for n < 3 && i+n < len(sv.runes) && sv.isLetter(sv.runes[i+n]) {
		n++
	}
	return n
}

// actsAsLetter reports whether r is a symbol of the mixed reading, in which
// digits and punctuation are literal only if they always stand as in prose.
func (sv *survey) actsAsLetter(r rune) bool {
	switch {
	case unicode.IsDigit(r):
		return sv.odd.digits
	case strings.ContainsRune(prosePunctuation, r):
		return strings.ContainsRune(sv.odd.marks, r)
	}
	return r != sv.divider
}
