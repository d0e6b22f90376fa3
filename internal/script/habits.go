package script

// Some scripts write a letter in their own way, by its case or by its place in a word.

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// hasTurkishCase reports whether a text writes I as the capital of ı, and İ as that of i.
func hasTurkishCase(text string) bool {
	if strings.Contains(text, "ı") {
		return strings.ContainsAny(text, "iİ")
	}
	return strings.ContainsAny(text, "İĞ") || strings.ContainsAny(text, "ÇŞ") && strings.Contains(text, "Ö")
}

// dotCapitalI spells the capital of i as Turkish does, if the plaintext may hold ı too.
func dotCapitalI(spellings []spelling) {
	if !slices.ContainsFunc(spellings, func(s spelling) bool { return s.lower == "ı" }) {
		return
	}
	for i, s := range spellings {
		if s.lower == "i" {
			spellings[i].upper, spellings[i].isByte = "İ", false
		}
	}
}

// writeFinalSigmas changes σ to ς where it ends a word of Greek, in place.
func writeFinalSigmas(text []byte) {
	const sigma, final = "σ", "ς"
	for at := 0; ; at += len(sigma) {
		next := bytes.Index(text[at:], []byte(sigma))
		if next < 0 {
			return
		}
		at += next
		before, _ := utf8.DecodeLastRune(text[:at])
		after, _ := utf8.DecodeRune(text[at+len(sigma):])
		if unicode.In(before, unicode.Greek, unicode.Mark) && !unicode.In(after, unicode.Letter, unicode.Mark) {
			copy(text[at:], final)
		}
	}
}

// hasStrayAccent reports whether a text has an accent on a letter that hardly any
// language gives it, as when a cipher changes the letters under their accents.
func hasStrayAccent(text string) bool {
	last := ' '
	for _, r := range norm.NFC.String(text) {
		composed := r >= 'Ḁ' && r < 'ẞ' || r >= 'Ǎ' && r < 'Ș' || strings.ContainsRune("ĉĝĥĩĵŝũŵŷẃỳẽỹ", unicode.ToLower(r))
		if composed || last < utf8.RuneSelf && unicode.IsLetter(last) && r >= '\u0300' && r <= '\u0328' {
			return true
		}
		last = r
	}
	return false
}

// hasHamza reports whether r is an Arabic letter with a hamza or madda, which ciphers often pass over.
func hasHamza(r rune) bool { return r >= 'آ' && r <= 'ئ' }

// hasTonos reports whether r is a Greek vowel with an accent, which ciphers often pass over.
func hasTonos(r rune) bool {
	return r >= 'Ά' && strings.ContainsRune("άέήίόύώϊϋΐΰ", unicode.ToLower(r))
}
