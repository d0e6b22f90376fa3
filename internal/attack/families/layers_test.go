package families_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
)

func solveWith(t *testing.T, text string, options kindi.Options) kindi.Result {
	t.Helper()
	r, err := kindi.Solve(t.Context(), text, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestMessagesComeBackCharacterForCharacter(t *testing.T) {
	for _, c := range []struct{ key, plain string }{
		{"base64", "see you at the pier"},
		{"base64::rot13", "the parcel is behind the oak door"},
		{"base64", "www.example.org\n"},
		{"binary", "http://example.org/k7q2\r\n\r\nbring a torch"},
		{"base32", "meetmeatthedocksatmidnight"},
		{"hex::xor:2a", "N 51 28.113 W 000 07.942, by the gate"},
		{"hex::xor:6b6579", "HTB{x0r_1s_n0t_s3cur3_4t_4ll}"},
		{"base64::caesar:4:head=7", "picoCTF{crossingthestream}"},
		{"caesar:7", "CTF{l1gh7_7h3_l4mp_90ac3fe1}"},
		{"rot13", "https://www.example.com/hidden/door.html"},
		{"rot47", "flag{turn_th3_wh33l}"},
		{"bifid:A", "flag{Ask_The_Lighthouse_Keeper}"},
		{"reverse", "flag{d0n't_c0m3_h3r3}"},
		{"railfence:4:moves=everything", "flag{0v3r_7h3_f3nc3_77e1}"},
		{"columnar:3,1,4,2:moves=everything", "picoCTF{r34d_by_c0lumn5}"},
		{"vigenere:QZXRT", "flag{ShortKeysAreEnough}"},
		{"ascii-shift:90:full", "Hello from the other side"},
		{"reverse-words", "The reader will find the key under the mat"},
		{"reverse", "we like the dog and the apple and the tree"},
		{"word-order", "You will find the key under the mat"},
		{"morse", "the code is 4219"},
		{"morse:signs=10", "the code is 4219, as before"},
		{"morse:signs=BA", "go north"},
		{"morse:signs=x7q", "wait by the second bridge"},
	} {
		text := encipherWith(t, c.key, c.plain)
		r := solveWith(t, text, kindi.Options{})
		if r.Plaintext != c.plain || r.Verdict != kindi.Solved {
			t.Errorf("%s: %q is %s as %q by %s", c.key, c.plain, r.Verdict, r.Plaintext, r.Key)
		}
		key, err := cipher.Parse(r.Key)
		if err != nil {
			t.Fatal(err)
		}
		if replayed, err := key.Decrypt(text); replayed != c.plain {
			t.Errorf("%s replays as %q, %v", r.Key, replayed, err)
		}
	}
}

func TestStandardCodesBeatGuesses(t *testing.T) {
	for text, plain := range map[string]string{
		"... --- ...":               "sos",
		".... ..":                   "hi",
		"..--- ----- ..--- --...":   "2027",
		"0110 1000 0110 1001":       "hi",
		"25 24 33 22 / 24 45 32 35": "king jump",
		"BAABB ABAAA BAAAB ABAAA BAABA BAABA AABBB AABAA AAAAB AAAAA BABBA": "visit the bay",
		"2085 2018511921185 919 21144518 2085 15124 2189475":                "the treasure is under the old bridge",
		"920 8119 25514":            "it has been",
		"4433555555666096667775553": "hello world",
		"It waS A bRighT CoLd day iN sPRing and THe garden was full of small birds": "run away",
	} {
		if r := solveWith(t, text, kindi.Options{}); r.Plaintext != plain {
			t.Errorf("%q is %q by %s, want %q", text, r.Plaintext, r.Key, plain)
		}
	}
}

// A cipher's even letters give no sign of which code is right, and a code in A and D spells small words.
func TestCiphersAreReadUnderDisguisedCodes(t *testing.T) {
	message := storyLetters(t, 900)
	for _, key := range []string{"bacon26:signs=01::vigenere:HARBOUR", "morse:signs=AD::vigenere:HARBOUR", "morse:signs=01/::block:4172635"} {
		r := solveWith(t, "Second letter\n\n"+encipherWith(t, key, message), kindi.Options{})
		if r.Verdict != kindi.Solved || capitalLetters(r.Plaintext) != "SECONDLETTER"+message {
			t.Errorf("%s is %s as %s: %.200q", key, r.Verdict, r.Key, r.Plaintext)
		}
	}
}

func TestCoverThatIsNoLanguageIsNotSolved(t *testing.T) {
	cover := []byte(strings.ToLower(encipherWith(t, "vigenere:"+storyLetters(t, 900)[600:], storyLetters(t, 300))))
	for at, bit := range strings.NewReplacer(" ", "", "/", "").Replace(encipherWith(t, "bacon", "the second book is the key")) {
		if bit == 'B' {
			cover[at] -= 'a' - 'A'
		}
	}
	groups := regexp.MustCompile(".....").ReplaceAllString(string(cover), "$0 ")
	if r := solveWith(t, groups, kindi.Options{Effort: 0.05}); r.Verdict != kindi.Uncertain || r.Plaintext != "the second book is the key" || !strings.Contains(r.Advice, "cover") {
		t.Errorf("%s as %q, with the advice %q", r.Verdict, r.Plaintext, r.Advice)
	}
}

func TestShiftedDigitsAreAnAlternative(t *testing.T) {
	r := solveWith(t, "Gur nafjre vf 42 naq abguvat ryfr", kindi.Options{})
	if !slices.ContainsFunc(r.Alternatives, func(a kindi.Alternative) bool { return a.Key == "rot18" && strings.Contains(a.Plaintext, "is 97") }) {
		t.Errorf("got %+v", r.Alternatives)
	}
}

func TestShiftedDigitsMayBeAskedFor(t *testing.T) {
	for _, plain := range []string{errand, beekeeper, "Room 214, at 9 tonight", "flag{7urn_th3_d1g1ts}"} {
		r := solveWith(t, encipherWith(t, "rot18", plain), kindi.Options{Kind: "rot18"})
		if r.Plaintext != plain || r.Key != "rot18" || r.Verdict == kindi.Unsolved {
			t.Errorf("%q is %s as %q by %s", plain, r.Verdict, r.Plaintext, r.Key)
		}
	}
}

func TestFlagNameIsACrib(t *testing.T) {
	const plain = "zqxjk{n0_0n3_gu3ss3s_th1s_0n3}"
	if r := solveWith(t, encipherWith(t, "vigenere:WQPLMZ", plain), kindi.Options{Flag: "zqxjk{...}"}); r.Plaintext != plain {
		t.Errorf("got %q by %s", r.Plaintext, r.Key)
	}
	if _, err := kindi.Solve(t.Context(), "abc", kindi.Options{Flag: "two words"}); !errors.Is(err, kindi.ErrBadClue) {
		t.Errorf("got %v", err)
	}
}

func TestFlagAndAddressAreNotUnread(t *testing.T) {
	const plain = beekeeper + " See https://xkq.example.org/zx/qqvkwjf/bzzxqk for more, and hand in picoCTF{h0n3y_p07_fadebcfeadcbfeab} today."
	if r := solveWith(t, encipherWith(t, "vigenere:HONEY", plain), kindi.Options{}); r.Plaintext != plain || r.Verdict != kindi.Solved {
		t.Errorf("got %q, %s: %s", r.Plaintext, r.Verdict, r.Advice)
	}
}

func TestKindAndHintsReachUnderLayers(t *testing.T) {
	if r := solveWith(t, "23 15 31 31 34", kindi.Options{Kind: "tap"}); r.Key != "tap:digits" {
		t.Errorf("got %s", r.Key)
	}
	// The hint names a number, and so a symbol of the text as it stands.
	r := solveWith(t, encipherWith(t, "a1z26::atbash", beekeeper), kindi.Options{Hints: []string{"22=e"}})
	if r.Verdict != kindi.Solved || !strings.HasPrefix(r.Plaintext, "my grandfather") {
		t.Errorf("got %q, %s", r.Plaintext, r.Verdict)
	}
}

func TestBytesThatAreNoTextAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"d41d8cd98f00b204e9800998ecf8427e": "a hash",
		encipherWith(t, "base64", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x93\xfa\x17\xc4\x81\x5e\xd2\x09\xbb\x70"): "a PNG image",
	} {
		if r := solveWith(t, text, kindi.Options{Effort: 0.01}); r.Verdict != kindi.Unsolved || !strings.Contains(r.Advice, want) {
			t.Errorf("%q is %s: %s", text, r.Verdict, r.Advice)
		}
	}
}
