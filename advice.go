package kindi

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// encodings are the ways of writing bytes that people take for ciphers.
var encodings = sync.OnceValue(func() map[string]*regexp.Regexp {
	return map[string]*regexp.Regexp{
		"hex":    regexp.MustCompile(`^([0-9a-fA-F]{2}){8,}$`),
		"base32": regexp.MustCompile(`^[A-Z2-7]{16,}=*$`),
		"base64": regexp.MustCompile(`^[A-Za-z0-9+/_-]{12,}={0,2}$`),
	}
})

// advise says what the statistics of a text suggest, and what to try.
func advise(text string, a Analysis) string {
	const looked, fewSymbols, language, flat, alphabet = 4096, 30, 0.055, 0.046, 33
	head := strings.NewReplacer("\r", "", "\n", "").Replace(strings.TrimSpace(text[:min(len(text), looked)]))
	has := func(characters string) bool { return strings.ContainsAny(head, characters) }
	period := a.bestPeriod()
	switch {
	case encodings()["hex"].MatchString(head[:len(head)&^1]) && has("abcdefABCDEF"):
		return "This looks like hexadecimal bytes. Decode it first; if that gives no text, it may be a hash or modern encryption, which no solver reads."
	case encodings()["base32"].MatchString(head) && has("234567="):
		return "This looks like Base32. Decode it first, and solve what comes out."
	case encodings()["base64"].MatchString(head) && strings.ToLower(head) != head && strings.ToUpper(head) != head && has("0123456789+/="):
		return "This looks like Base64. Decode it first, and solve what comes out."
	case a.Length < fewSymbols:
		return fmt.Sprintf("%d symbols are too few to tell much. Add more text under the same key, a hint or a crib.", a.Length)
	case period > 1:
		return fmt.Sprintf("The frequencies repeat every %d symbols, as with a repeating key. If it is not Vigenère or Beaufort, it may use mixed alphabets (Quagmire, Porta), which Kindi does not solve.", period)
	case len(a.Frequencies) > alphabet:
		return fmt.Sprintf("With %d different symbols, this may be a homophonic cipher or a code. Try a higher effort, a crib or the language, and check how the symbols are read.", len(a.Frequencies))
	case a.Coincidence > language:
		return "The frequencies are as uneven as a language's, as in a substitution or a transposition. Try a higher effort, a crib, or a model of another language."
	case a.Coincidence > flat:
		return "The frequencies are flatter than a language's, as in a cipher of letter pairs (Playfair, Bifid) or one with a long key, which Kindi does not solve. A short substitution can look so too: try a crib."
	}
	return "The frequencies are flat, with no period, as in random text, a one-time pad, an autokey or a machine cipher, which Kindi does not solve."
}

// bestPeriod returns the least period that stands well above the text as a whole, or 1.
func (a Analysis) bestPeriod() int {
	const rise, leastColumn = 1.3, 15
	for _, p := range a.Periods {
		if p.Coincidence > rise*a.Coincidence && a.Length >= leastColumn*p.Period {
			return p.Period
		}
	}
	return 1
}
