package cipher_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kindi/cipher"
)

// docRow is a kind's line in docs/keys.md.
func docRow(k cipher.Kind) string {
	options := ""
	if len(k.Options) > 0 {
		options = "`" + strings.Join(k.Options, "`, `") + "` "
	}
	return fmt.Sprintf("| `%s` | %s | %s|\n", k.Example, k.Hint, options)
}

func TestDocsAgreeWithTheTable(t *testing.T) {
	doc := strings.ReplaceAll(string(must(os.ReadFile("../docs/keys.md"))(t)), "\r", "")
	want, options := "|---|---|---|\n", cipher.FrameOptions()
	for _, k := range cipher.Table() {
		want += docRow(k)
		options = append(options, k.Options...)
	}
	if !strings.Contains(doc, want+"\n") {
		t.Errorf("docs/keys.md should list the kinds as\n%s", want)
	}
	for _, option := range options {
		if !regexp.MustCompile("(?m)^\\| (`[^|]*`, )?`" + option + "[`=]").MatchString(doc) {
			t.Errorf("docs/keys.md has no line for the option %s", option)
		}
	}
}

func TestEveryExampleKeyCarriesAMessage(t *testing.T) {
	// It is long enough for the example of part, and has only letters that every code can write.
	message := strings.TrimSpace(strings.Repeat("the old mill stands near a pond ", 4))
	for _, k := range cipher.Table() {
		key, plaintext := must(cipher.Parse(k.Example))(t), message
		if k.Name == "homophonic" {
			plaintext = "baba abba" // its example has symbols for two letters
		}
		printed := must(cipher.Parse(key.String()))(t)
		if printed.String() != key.String() {
			t.Errorf("%s prints as %s, and that as %s", k.Example, key, printed)
		}
		ciphertext := must(key.Encrypt(plaintext))(t)
		if isIdle := k.Frame || k.Name == "plain"; (ciphertext == plaintext) != isIdle {
			t.Errorf("%s writes %q", k.Example, ciphertext)
		}
		letters := func(text string) string { return strings.ReplaceAll(settled(key, strings.ToLower(text)), " ", "") }
		// A polyphone's brackets are also a pattern.
		if got := must(printed.Decrypt(ciphertext))(t); !regexp.MustCompile("^" + letters(got) + "$").MatchString(letters(plaintext)) {
			t.Errorf("%s gives back %q", k.Example, got)
		}
	}
}

func TestEveryRowDescribesItsKeys(t *testing.T) {
	var options []string
	for _, k := range cipher.Table() {
		options = append(options, k.Options...)
	}
	for _, k := range cipher.Table() {
		key := must(cipher.Parse(k.Example))(t)
		if key.Kind() != k.Name || k.Label == "" || k.Hint == "" || must(cipher.Lookup(k.Name))(t).Label != k.Label {
			t.Errorf("%s: the row is incomplete or not alone, or its example is of kind %s", k.Name, key.Kind())
		}
		if _, err := cipher.Parse(k.Name); (err == nil) != (k.Parameter == "") {
			t.Errorf("%s has the parameter %q, and alone gives %v", k.Name, k.Parameter, err)
		}
		if _, err := k.FromKeyword("", "Wisecrack"); (err == nil) != k.TakesKeyword {
			t.Errorf("%s from a keyword gives %v", k.Name, err)
		}
		if _, err := k.FromShift("", 2); (err == nil) != k.TakesShift {
			t.Errorf("%s from a shift gives %v", k.Name, err)
		}
		for _, option := range options {
			if strings.Contains(k.Example, ":"+option) || !k.Frame && slices.Contains(cipher.FrameOptions(), option) {
				continue
			}
			_, err := cipher.Parse(k.Example + ":" + option)
			if refused := strings.Contains(fmt.Sprint(err), "does not take"); refused == k.Takes(option) {
				t.Errorf("%s lists the options %q, but with %s gives %v", k.Name, k.Options, option, err)
			}
		}
	}
}

func TestErrorsHaveSentinels(t *testing.T) {
	second := func(_ any, err error) error { return err }
	for i, c := range []struct{ got, want error }{
		{second(cipher.Parse("enigma:ABC")), cipher.ErrUnknownKind},
		{second(cipher.Random(rand.New(rand.NewPCG(1, 1)), cipher.Recipe{Kind: "enigma"})), cipher.ErrUnknownKind},
		{second(cipher.Affine{Multiplier: 2}.Encrypt("a")), cipher.ErrBadKey},
		{second(cipher.Chain{}.Decrypt("a")), cipher.ErrBadKey},
		{second(cipher.Affine{Shift: 1}.Encrypt("я")), cipher.ErrCannotEncipher},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d gives %v, want %v", i, c.got, c.want)
		}
	}
}
