package families_test

import (
	"fmt"
	"strings"
	"testing"

	"kindi"
	"kindi/internal/prose"
)

func checkRead(t *testing.T, text, plain string) kindi.Result {
	t.Helper()
	r, err := kindi.Solve(t.Context(), text, kindi.Options{})
	if err != nil || !strings.EqualFold(r.Plaintext, plain) {
		t.Errorf("%q is %q by %s, %v; want %q", text, r.Plaintext, r.Key, err, plain)
	}
	return r
}

func TestSmallKeySpacesWinOnAFewWords(t *testing.T) {
	const plain = "Open the window please"
	keys := []string{
		"plain", "rot13", "atbash", "affine:5,8", "affine:25,3", "affine:3,0", "rot47", "ascii-shift:7", "ascii-shift:90",
		"ascii-shift:9:space", "keyboard:1", "keyboard:-1:letters",
	}
	for shift := range 5 {
		keys = append(keys, fmt.Sprint("caesar:", 5*shift+1))
	}
	for _, key := range keys {
		if r := checkRead(t, encipherWith(t, key, plain), plain); r.Key != key {
			t.Errorf("got the key %s, want %s", r.Key, key)
		}
	}
}

func TestKindPicksAmongSmallKeySpaces(t *testing.T) {
	for _, kind := range []string{"caesar", "rot13", "rot18", "atbash", "affine", "rot47", "ascii-shift", "keyboard"} {
		r, err := kindi.Solve(t.Context(), "Rshq wkh zlqgrz", kindi.Options{Kind: kind})
		if err != nil || r.Kind != kind {
			t.Errorf("%s: got %s, %v", kind, r.Key, err)
		}
	}
}

// The text is too short to solve as a substitution, so only the code can give it.
func TestWellKnownCodesAreRead(t *testing.T) {
	const plain = "buy fresh milk"
	for name, code := range map[string]func(place int) string{
		"A1Z26":    func(place int) string { return fmt.Sprint(place + 1) },
		"from 0":   func(place int) string { return fmt.Sprint(place) },
		"ASCII":    func(place int) string { return fmt.Sprint('a' + place) },
		"hex":      func(place int) string { return fmt.Sprintf("%X", 'A'+place) },
		"bits":     func(place int) string { return fmt.Sprintf("%08b", 'a'+place) },
		"Bacon":    func(place int) string { return fmt.Sprintf("%05b", place) },
		"Polybius": func(place int) string { place -= min(place/9, 1); return fmt.Sprint(place/5*10 + place%5 + 11) },
	} {
		var tokens []string
		for _, r := range plain {
			token := "/"
			if r != ' ' {
				token = code(prose.English.Index(r))
			}
			tokens = append(tokens, token)
		}
		t.Run(name, func(t *testing.T) { checkRead(t, strings.Join(tokens, " "), plain) })
	}
	checkRead(t, "-... ..- -.-- / ..-. .-. . ... .... / -- .. .-.. -.-", plain)
}
