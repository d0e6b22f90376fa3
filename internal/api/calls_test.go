package api

import (
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/internal/textfile"
	"kindi/lab"
	"kindi/model/builtin"
)

const ferryPlain = "the ferry leaves at seven, so bring the maps and meet me behind the old lighthouse before the tide turns against us."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestExamplesAreSolved(t *testing.T) {
	if testing.Short() {
		t.Skip("some examples take a whole search")
	}
	letters := strings.NewReplacer(" ", "", "\n", "")
	for _, e := range examples {
		made := must(Encrypt(builtin.All(), e.Order))
		result := must(kindi.Solve(t.Context(), made.Ciphertext, kindi.Options{Models: builtin.All()}))
		truth := lab.Truth{Plaintext: letters.Replace(lab.Clean(e.Plaintext))}
		right := truth.Check(letters.Replace(lab.Clean(result.Plaintext))).LettersRight
		showsDoubt := e.name == "Very short" && result.Verdict == kindi.Uncertain
		if result.Verdict == kindi.Unsolved || right < 0.95 && !showsDoubt {
			t.Errorf("%s is %s as %q", e.name, result.Verdict, result.Plaintext)
		}
	}
}

func TestEncryptTakesEveryFormOfKey(t *testing.T) {
	for want, o := range map[string]Order{
		"Dwwdfn": {Plaintext: "Attack", Kind: "caesar", Key: "3"},
		"Zggzxp": {Plaintext: "Attack", Kind: "caesar", Key: "atbash"},
		"LXFOP":  {Plaintext: "Attac", Kind: "vigenere", Key: "lemon", Layout: cipher.Strip},
		".- -..": {Plaintext: "ad", Kind: "morse"},
		"-... .": {Plaintext: "ad", Key: "morse::caesar:1"},
		"Mo":     {Plaintext: "Aa", Kind: "vigenere", Key: "morse"},
		"Bmod":   {Plaintext: "Hide", Kind: "playfair", Key: "Playfair example"},
		"zeb":    {Plaintext: "abc", Key: "zebras"},
		"бвг":    {Plaintext: "абв", Kind: "caesar", Key: "1", Language: "ru"},
		"ба":     {Plaintext: "аб", Kind: "block", Key: "2,1", Language: "ru"},
	} {
		if got := must(Encrypt(builtin.All(), o)); got.Ciphertext != want {
			t.Errorf("%+v gives %+v, want %s", o, got, want)
		}
	}
	for _, kind := range makeKinds() {
		made := must(Encrypt(builtin.All(), Order{Plaintext: "meet us at the barns", Kind: kind}))
		if !textfile.IsPrintable(made.Ciphertext) || !strings.HasPrefix(strings.ToLower(strings.ReplaceAll(made.Solution, " ", "")), "meetusatthebarns") {
			t.Errorf("%s makes %q, whose solution is %q", made.Key, made.Ciphertext, made.Solution)
		}
	}
}

func TestEncryptRefusesWhatItCannotDo(t *testing.T) {
	for cause, o := range map[string]Order{
		"cannot encipher 'п'": {Plaintext: "Dear Ivan, пароль"},
		"too large":           {Plaintext: "Attack at dawn", Key: strings.Repeat("morse::", 20) + "rot13"},
		"at most 64 KB":       {Plaintext: strings.Repeat("a", maxChained+1), Kind: "morse::base64"},
		"in clear":            {Plaintext: "Die Straße ist naß", Kind: "caesar", Key: "0", Layout: cipher.Groups},
		"Message in clear":    {Plaintext: "Café at ten", Kind: "vigenere", Key: "A"},
		"leave the Message":   {Plaintext: "1234 !!", Kind: "caesar", Key: "3"},
		"unknown kind":        {Plaintext: "a", Kind: "enigma", Key: "abc"},
	} {
		if _, err := Encrypt(builtin.All(), o); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestLabRunIsTheSameHoweverItIsCut(t *testing.T) {
	for _, method := range []lab.Method{lab.Metropolis, lab.Climb} {
		settings := lab.Defaults(method)
		ciphertext := lab.RandomKey(settings.Seed, false).Encipher(ferryPlain)
		run, err := lab.NewRun(ciphertext, austen(), settings)
		if err != nil || run.Advance(t.Context(), settings.Iterations) != nil {
			t.Fatal(err)
		}
		for _, v := range []Viewing{
			{Plaintext: ferryPlain, Stride: 333},
			{Ciphertext: ciphertext, Stride: 1, From: settings.Iterations - 5},
		} {
			v.Settings, v.Frames = settings, maxFrames
			got := must(RunLab(t.Context(), v))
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
