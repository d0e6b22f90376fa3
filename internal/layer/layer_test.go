package layer_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kindi/cipher"
	"kindi/internal/layer"
	"kindi/internal/setter"
	"kindi/internal/verbatim"
)

const prose = "The ferry leaves at seven, so bring the maps. Meet me behind the old lighthouse before the tide turns against us."

var options = layer.Options{Names: verbatim.NamesWith("")}

func encode(t testing.TB, key, text string) string {
	t.Helper()
	k, err := cipher.Parse(key)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range slices.Backward(cipher.Steps(k)) {
		if text, err = step.Encrypt(text); err != nil {
			t.Fatal(err)
		}
	}
	return text
}

// checkPeels wants the message to be the likeliest text under some steps.
func checkPeels(t *testing.T, key, message string) {
	t.Helper()
	text := encode(t, key, message)
	r, err := layer.Search(text, options)
	if err != nil {
		t.Fatal(err)
	}
	best := r.Stacks[0]
	if replayed, _ := best.Steps.Decrypt(text); best.Text != message || replayed != message {
		t.Errorf("%s is peeled as %s, which gives %.40q", key, best.Steps, best.Text)
	}
}

func TestRandomStacksArePeeled(t *testing.T) {
	s, stacks := setter.New(prose, 1), 60
	if testing.Short() {
		stacks = 6
	}
	for range stacks {
		kinds, message := s.Layers(1+s.IntN(4)), s.Token()
		checkPeels(t, kinds, message)
	}
}

func TestHardStacksArePeeled(t *testing.T) {
	for _, key := range []string{
		"hex::base64::reverse::base32::rot13::base64::zlib::ascii85::rot47::base58::base91::binary::base64",
		"hex::xor:2d::rot13::escapes::binary::base64",
		"base64::xor:c1::gzip",
		"base64::xor:1c33eb",
		"decimal::xor:5a",
		"rot47::binary::base64",
		"base64::morse::hex",
	} {
		checkPeels(t, key, prose)
	}
}

func TestEscapeAtTheEndOfALongTextIsFound(t *testing.T) {
	message := strings.Repeat(prose, 7)
	r, _ := layer.Search(strings.ReplaceAll(encode(t, "base64", message), "=", "%3D"), options)
	if best := r.Stacks[0]; best.Text != message {
		t.Errorf("got %s", best.Steps)
	}
}

// A decoding that drops the dividers of a code, or makes letters of a cipher's numbers, is shorter than the truth.
func TestCiphersInFewSymbolsKeepTheirForm(t *testing.T) {
	for key, want := range map[string]string{"morse::vigenere:KEY": "morse", "a1z26::affine:5,8": "a1z26", "vigenere:KEY": "", "morbit:WISECRACK": ""} {
		r, _ := layer.Search(encode(t, key, prose), options)
		best := slices.MaxFunc(r.Stacks, func(a, b layer.Peeled) int { return int(100 * (a.LogOdds - b.LogOdds)) })
		if best.Steps.String() != want {
			t.Errorf("%s is peeled as %q", key, best.Steps)
		}
	}
}

func TestInflatedLayersShareOneLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it inflates 64 MB")
	}
	bomb := strings.Repeat(encode(t, "gzip", strings.Repeat("a", 1<<20)), cipher.MaxInflated>>20+1)
	if _, err := layer.Search(encode(t, "base64::gzip", bomb), options); !errors.Is(err, cipher.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzEveryStackReplays(f *testing.F) {
	for _, key := range []string{"base64::gzip", "hex::xor:6b6579", "morse", "bacon", "baudot", "reverse::decimal", "percent::escapes"} {
		f.Add(encode(f, key, "flag, at sea"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, _ := layer.Search(text, options)
		for _, p := range r.Stacks {
			if replayed, err := p.Steps.Decrypt(text); p.Steps != nil && (replayed != p.Text || err != nil) {
				t.Errorf("%s gives %q, %v; want %q", p.Steps, replayed, err, p.Text)
			}
		}
	})
}

func BenchmarkSearch(b *testing.B) {
	bytes := make([]byte, 10<<20*3/4)
	_, _ = rand.NewChaCha8([32]byte{}).Read(bytes) // it cannot fail
	for _, c := range []struct{ name, text string }{
		{"cryptogram", encode(b, "vigenere:KEY", prose)},
		{"five layers", encode(b, "base64::rot13::base32::reverse::hex::base58::base64", prose)},
		{"10 MB of prose in Base64", encode(b, "base64", strings.Repeat(prose, len(bytes)/len(prose)))},
		{"10 MB of noise in Base64", encode(b, "base64", string(bytes))},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, _ = layer.Search(c.text, options)
			}
		})
	}
}

// Bacon's cipher in case seems short until its cover is paid for, and must not end the search.
func TestLongTextInCapitalisedWordsIsPeeled(t *testing.T) {
	checkPeels(t, "nato", strings.Repeat("but she did not give him time to say them ", 40)+"all")
}
