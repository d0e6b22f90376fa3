package kindi_test

import (
	"slices"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
)

func TestRevealGivesEachLetterOnceCommonestFirst(t *testing.T) {
	text := scramble(orchard, 1)
	r := solve(t, text, kindi.Options{Detail: true})
	known, last := map[string]string{}, len(text)
	for range r.Symbols {
		symbol, letter, ok := r.Reveal(known)
		count := strings.Count(lettersOf(orchard), letter)
		if !ok || known[symbol] != "" || !strings.EqualFold(scramble(letter, 1), symbol) || count > last {
			t.Fatalf("after %v: got %q=%q, %v", known, symbol, letter, ok)
		}
		known[symbol], last = letter, count
	}
	if symbol, _, ok := r.Reveal(known); ok {
		t.Errorf("%q is revealed when all are known", symbol)
	}
}

func TestRevealCorrectsAWrongGuess(t *testing.T) {
	r := solve(t, hamlet, kindi.Options{Detail: true})
	for guess, want := range map[string]string{"e": "W=o", "O": "L=t"} {
		if symbol, letter, _ := r.Reveal(map[string]string{"w": guess}); symbol+"="+letter != want {
			t.Errorf("after w=%s: got %s=%s, want %s", guess, symbol, letter, want)
		}
	}
}

func TestCheckNamesOnlyTheWrongGuesses(t *testing.T) {
	r := solve(t, hamlet, kindi.Options{Detail: true})
	if wrong := must(r.Check(map[string]string{"l": "T", "W": "a", "O": "e", "P": "g"})); !slices.Equal(wrong, []string{"P", "W"}) {
		t.Errorf("got %q, want P and W", wrong)
	}
}

func TestNoSpoilersWithoutALetterToGive(t *testing.T) {
	detail := kindi.Options{Detail: true, Effort: 0.05}
	vigenere := must(cipher.Vigenere{Keyword: "plum"}.Encrypt(orchard))
	for want, r := range map[string]kindi.Result{
		"Options.Detail": solve(t, hamlet, kindi.Options{}),
		"unsolved":       solve(t, noise(1, 200), detail),
		"no one letter":  solve(t, vigenere, detail),
	} {
		_, err := r.Check(map[string]string{"L": "t"})
		wantError(t, err, want)
		if symbol, letter, ok := r.Reveal(nil); ok {
			t.Errorf("%s: Reveal gives %s=%s", want, symbol, letter)
		}
	}
	_, err := solve(t, hamlet, detail).Check(map[string]string{"Z": "t"})
	wantError(t, err, `"Z" is not a symbol`)
}
