package kindi_test

import (
	"strings"
	"testing"

	"kindi"
	"kindi/model/builtin"
)

func FuzzSolve(f *testing.F) {
	for i, text := range []string{
		hamlet, "a", "12 5 20 / 7 15", ".- -... / -.-.", "yetz{m1wx_7}", "Phhw#ph#dw", "é ß ñ ж 字 ﬁ İ", "👍🏽🐒 🐒❤️", "it's a-b\r\n'c'",
		"Title\n\n" + scramble(orchard, 1) + " - Anon", scramble(lettersOf(orchard), 2),
	} {
		f.Add(text, "", "", uint8(0))
		f.Add(text, text[:1]+"=e", "", uint8(i))
		f.Add(text, "", "the", uint8(2*i+1))
	}
	kinds := append([]string{"", "", "", ""}, kindi.Kinds()...)
	f.Fuzz(func(t *testing.T, text, hints, crib string, choice uint8) {
		options := kindi.Options{
			Models: builtin.All()[:1+choice%2*10], Kind: kinds[int(choice/2)%len(kinds)], NoSelf: choice > 200,
			Hints: strings.Fields(hints), Cribs: strings.Fields(crib), Effort: 0.002, Detail: true, Workers: 1,
		}
		r, err := kindi.Solve(t.Context(), text, options)
		if err != nil {
			return
		}
		checkWellFormed(t, text, r)
		if len(r.Alignment) != len(r.Confidence) {
			t.Errorf("%q: %d letters are aligned, of %d", text, len(r.Alignment), len(r.Confidence))
		}
	})
}
