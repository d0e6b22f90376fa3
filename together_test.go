package kindi_test

import (
	"testing"

	"kindi"
	"kindi/cipher"
)

func TestKeysThatActOnPlacesStartAfreshInEachMessage(t *testing.T) {
	plain := []string{
		"bring more wood tonight and leave it by the door",
		"when the frost comes early we cover the young trees with straw and keep a fire burning in the orchard until the morning",
	}
	for _, key := range []cipher.Key{cipher.Vigenere{Keyword: "lune"}, cipher.Columnar{Order: []int{3, 0, 4, 2, 1}}} {
		texts := []string{must(key.Encrypt(plain[0])), must(key.Encrypt(plain[1]))}
		for i, r := range must(kindi.SolveTogether(t.Context(), texts, kindi.Options{})) {
			wantPlaintext(t, r, plain[i])
			if r.Key != key.String() || r.Verdict != kindi.Solved {
				t.Errorf("message %d is %s with %s, want solved with %s", i, r.Verdict, r.Key, key)
			}
		}
		texts[0] = "qzx vkj wpf mbq xxzl kqv jjw pzq"
		if r := must(kindi.SolveTogether(t.Context(), texts, kindi.Options{}))[0]; r.Verdict == kindi.Solved {
			t.Errorf("a message under another key is solved as %q", r.Plaintext)
		}
	}
}
