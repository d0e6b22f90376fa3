package web

import (
	"slices"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/lab"
)

func TestExamplesAreSolved(t *testing.T) {
	if testing.Short() {
		t.Skip("some examples take a whole search")
	}
	s := newSite(t, Config{})
	letters := strings.NewReplacer(" ", "", "\n", "")
	for _, e := range examples {
		made := ask[puzzle](t, s, "/api/encrypt", e.order)
		result := ask[kindi.Result](t, s, "/api/solve", object{"ciphertext": made.Ciphertext})
		truth := lab.Truth{Plaintext: letters.Replace(lab.Clean(e.Plaintext))}
		right := truth.Check(letters.Replace(lab.Clean(result.Plaintext))).LettersRight
		showsDoubt := e.name == "Very short" && result.Verdict == kindi.Uncertain
		if result.Verdict == kindi.Unsolved || right < 0.95 && !showsDoubt {
			t.Errorf("%s is %s as %q", e.name, result.Verdict, result.Plaintext)
		}
	}
}

func TestEncryptTakesEveryFormOfKey(t *testing.T) {
	s := newSite(t, Config{})
	for want, o := range map[string]order{
		"Dwwdfn": {Plaintext: "Attack", Kind: "caesar", Key: "3"},
		"Zggzxp": {Plaintext: "Attack", Kind: "caesar", Key: "atbash"},
		"LXFOP":  {Plaintext: "Attac", Kind: "vigenere", Key: "lemon", Layout: cipher.Strip},
		"zeb":    {Plaintext: "abc", Key: "zebras"},
		"бвг":    {Plaintext: "абв", Kind: "caesar", Key: "1", Language: "ru"},
		"ба":     {Plaintext: "аб", Kind: "block", Key: "2,1", Language: "ru"},
	} {
		if got := ask[puzzle](t, s, "/api/encrypt", o); got.Ciphertext != want {
			t.Errorf("%+v gives %+v, want %s", o, got, want)
		}
	}
	for _, kind := range cipher.Kinds() {
		made := ask[puzzle](t, s, "/api/encrypt", order{Plaintext: "meet me at the mill", Kind: kind})
		key, err := cipher.Parse(made.Key)
		if err != nil {
			t.Fatal(err)
		}
		if plain, _ := key.Decrypt(made.Ciphertext); plain != "meet me at the mill" {
			t.Errorf("%+v decrypts as %q", made, plain)
		}
	}
}

func TestFileWithAByteOrderMark(t *testing.T) {
	if got := ask[object](t, newSite(t, Config{}), "/api/text", "\xff\xfec\x00\xe9\x00"); got["text"] != "cé" {
		t.Errorf("UTF-16 is read as %q", got["text"])
	}
}

func TestHelpByHand(t *testing.T) {
	s := newSite(t, Config{})
	result := ask[kindi.Result](t, s, "/api/solve", object{"ciphertext": ferryCipher, "detail": true})
	a := attempt{result, map[string]string{"I": "e", "Q": "z"}}
	if got := ask[revealed](t, s, "/api/reveal", a); got != (revealed{"B", "t"}) {
		t.Errorf("it reveals %v", got)
	}
	if got := ask[checked](t, s, "/api/check", a); !slices.Equal(got.Wrong, []string{"Q"}) {
		t.Errorf("it finds %v wrong", got.Wrong)
	}
}

func TestLabRunIsTheSameHoweverItIsCut(t *testing.T) {
	s := newSite(t, Config{})
	for _, method := range []lab.Method{lab.Metropolis, lab.Climb} {
		settings := lab.Defaults(method)
		ciphertext := lab.RandomKey(settings.Seed, false).Encipher(ferryPlain)
		run, err := lab.NewRun(ciphertext, s.austen(), settings)
		if err != nil || run.Advance(t.Context(), settings.Iterations) != nil {
			t.Fatal(err)
		}
		for _, v := range []viewing{
			{Plaintext: ferryPlain, Stride: 333},
			{Ciphertext: ciphertext, Stride: 1, From: settings.Iterations - 5},
		} {
			v.Settings, v.Frames = settings, maxFrames
			got := ask[film](t, s, "/api/lab/run", v)
			last := got.Frames[len(got.Frames)-1]
			if !last.Done || last.Point != run.Point() || last.Step.Iteration != settings.Iterations {
				t.Errorf("%s from %d ends at %+v, want %+v", method, v.From, last, run.Point())
			}
			if (got.Truth != nil) != (v.Plaintext != "") {
				t.Errorf("%s knows the truth as %v", method, got.Truth)
			}
		}
	}
}
