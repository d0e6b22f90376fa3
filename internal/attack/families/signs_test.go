package families_test

import (
	"strings"
	"testing"

	"kindi"
	"kindi/model/builtin"
)

const swedish = "på vintern lagar mjölnaren hjulen i den gamla kvarnen, medan snön faller över gården och barnen åker skridskor på den frusna sjön där nere."

func TestSignsOfUnitsRuleOutNoKind(t *testing.T) {
	const signs = " 32 ℃, 46 µ, 5 Ω, 1º, 2ª, 3 ℓ™…"
	long := strings.Repeat(lighthouseStory(t), 4) // the signs then stand beyond what a survey sees
	for _, c := range []struct{ key, plain string }{
		{"caesar:3", long},
		{"vigenere:LEMON", long},
		{"caesar:3:alphabet=abcdefghijklmnopqrstuvwxyzåäö", swedish},
		{"caesar:5:alphabet=абвгдежзийклмнопрстуфхцчшщъыьэюя", russian},
	} {
		kind, _, _ := strings.Cut(c.key, ":")
		for _, told := range []string{"", kind} {
			r := solveWith(t, encipherWith(t, c.key, c.plain)+signs, kindi.Options{Kind: told, Models: builtin.All()})
			if r.Kind != kind || r.Plaintext != c.plain+signs || r.Verdict != kindi.Solved {
				t.Errorf("%s, told %q: %s by %.60s, and ends %q", c.key, told, r.Verdict, r.Key, r.Plaintext[max(len(r.Plaintext)-60, 0):])
			}
		}
	}
	checkCracked(t, "columnar:3,1,4,2,5", long+signs, kindi.Options{})
	checkCracked(t, "railfence:4", errand+signs, kindi.Options{})
}

func TestLateWordInAnotherScriptRulesOutNoShift(t *testing.T) {
	const word = " (маяк)"
	long := strings.Repeat(lighthouseStory(t), 4)
	if r := solveWith(t, encipherWith(t, "caesar:3", long)+word, kindi.Options{Kind: "caesar"}); r.Kind != "caesar" || r.Plaintext != long+word {
		t.Errorf("%s by %.60s", r.Verdict, r.Key)
	}
}
