package families_test

// These tests cover the kinds whose keys repeat along the text: Vigenère,
// Beaufort and the transpositions.

import (
	"context"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model/builtin"
)

const (
	errand  = "Take the early train to the coast, and wait for me at 7 behind the fish market. Tell nobody where you are going."
	russian = "Завтра утром мы поедем к морю, если погода будет хорошей и дорога через перевал окажется открытой."
)

var periodicKinds = []string{"vigenere", "beaufort", "railfence", "block", "columnar", "substitution-block"}

func lighthouseStory(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("../../transposition/testdata/story.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func encipherWith(t testing.TB, written, plain string) string {
	t.Helper()
	key, err := cipher.Parse(written)
	if err != nil {
		t.Fatal(err)
	}
	ciphertext, err := key.Encrypt(plain)
	if err != nil {
		t.Fatal(err)
	}
	return ciphertext
}

// checkCracked fails unless the text is solved with a key of the same kind that decrypts it.
func checkCracked(t *testing.T, written, plain string, options kindi.Options) kindi.Result {
	t.Helper()
	ciphertext := encipherWith(t, written, plain)
	result, err := kindi.Solve(t.Context(), ciphertext, options)
	if err != nil {
		t.Fatal(err)
	}
	key, err := cipher.Parse(result.Key)
	if err != nil {
		t.Fatal(err)
	}
	decrypted, _ := key.Decrypt(ciphertext)
	if result.Verdict != kindi.Solved || !strings.HasPrefix(written, result.Kind+":") || decrypted != plain || result.Plaintext != plain {
		t.Errorf("%s: %s with %s as %.200q, which decrypts to %.200q", written, result.Verdict, result.Key, result.Plaintext, decrypted)
	}
	return result
}

func TestPeriodicKeysAreFoundUntold(t *testing.T) {
	for _, key := range []string{
		"vigenere:HARBOUR", "beaufort:LIGHTHOUSEKEEPER", "railfence:4", "railfence:5:offset=2", "block:4,1,5,3,2", "columnar:HARBOUR",
		"railfence:3:moves=everything", "block:3,1,2:moves=everything", "columnar:4,1,5,3,2:moves=everything",
	} {
		if result := checkCracked(t, key, errand, kindi.Options{}); key == "vigenere:HARBOUR" && result.Keyword != "harbour" {
			t.Errorf("the keyword is %q", result.Keyword)
		}
	}
}

func TestPeriodicKeysInAnotherAlphabet(t *testing.T) {
	for _, key := range []string{"vigenere:маяк:alphabet=абвгдежзийклмнопрстуфхцчшщъыьэюя", "columnar:4,1,5,3,2"} {
		checkCracked(t, key, russian, kindi.Options{Models: builtin.All()})
	}
}

func TestWideKeysAndLongTexts(t *testing.T) {
	const order = "THEKEEPEROFTHELIGHTHOUSELIVEDALONE"
	story := lighthouseStory(t)
	for _, key := range []string{
		"vigenere:" + order, "railfence:30", "block:" + order, "columnar:" + order,
		"substitution-block:QWERTYUIOPASDFGHJKLZXCVBNM:order=KEEPEROFTHELIGHT",
	} {
		checkCracked(t, key, story, kindi.Options{})
		checkCracked(t, key, strings.Repeat(story, 9)+errand, kindi.Options{})
	}
}

func TestLeastPeriodIsPreferred(t *testing.T) {
	for written, want := range map[string]string{"vigenere:SEASEASEA": "vigenere:SEA", "block:3,1,2,6,4,5": "block:3,1,2"} {
		if result := checkCracked(t, written, errand, kindi.Options{}); result.Key != want {
			t.Errorf("%s is given as %s, want %s", written, result.Key, want)
		}
	}
}

func TestAccentsUseUpNoLetterOfTheKeyword(t *testing.T) {
	const french = "Demain nous irons à la mer si le temps reste beau, et nous mangerons près du vieux port avec mon frère."
	ciphertext, _ := cipher.Vigenere{Keyword: "wtavq"}.Decrypt(french) // unlike Encrypt, it leaves accents alone
	result, err := kindi.Solve(t.Context(), ciphertext, kindi.Options{Models: builtin.All(), Language: "fr"})
	if err != nil || result.Plaintext != french {
		t.Errorf("got %q, %v", result.Plaintext, err)
	}
}

func TestCribGuidesAShortVigenere(t *testing.T) {
	ciphertext := encipherWith(t, "vigenere:XQZKWMJ", "zanzibarbynight")
	result, err := kindi.Solve(t.Context(), ciphertext, kindi.Options{Kind: "vigenere", Cribs: []string{"zanzibarby"}})
	if err != nil || result.Key != "vigenere:XQZKWMJ" {
		t.Errorf("got %s, %v", result.Key, err)
	}
}

func TestHintRulesOutATransposition(t *testing.T) {
	result, err := kindi.Solve(t.Context(), encipherWith(t, "columnar:HARBOUR", errand), kindi.Options{Kind: "columnar", Hints: []string{"E=t"}})
	if err == nil {
		t.Errorf("got %s, though a transposition cannot turn E into t", result.Key)
	}
}

func TestShuffledLettersStayUnsolved(t *testing.T) {
	letters := []byte(strings.Join(strings.FieldsFunc(strings.ToLower(lighthouseStory(t)), func(r rune) bool { return r < 'a' }), ""))
	for _, n := range []int{90, 300} {
		text := letters[:n]
		rand.New(rand.NewPCG(1, 2)).Shuffle(n, func(i, j int) { text[i], text[j] = text[j], text[i] })
		result, err := kindi.Solve(t.Context(), string(text), kindi.Options{Effort: 0.1})
		if err != nil || result.Verdict != kindi.Unsolved {
			t.Errorf("%d letters: %s with %s, %v", n, result.Verdict, result.Key, err)
		}
	}
}

func TestPeriodicKindsDoNotDependOnWorkers(t *testing.T) {
	ciphertext := encipherWith(t, "caesar:5", errand)
	for _, kind := range periodicKinds {
		one, err := kindi.Solve(t.Context(), ciphertext, kindi.Options{Kind: kind, Effort: 0.03, Workers: 1})
		three, _ := kindi.Solve(t.Context(), ciphertext, kindi.Options{Kind: kind, Effort: 0.03, Workers: 3})
		if err != nil || one.Kind != kind || !reflect.DeepEqual(one, three) {
			t.Errorf("%s: one worker gives %s and three %s, %v", kind, one.Key, three.Key, err)
		}
	}
}

func TestPeriodicKindsSurviveOddTexts(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range periodicKinds {
		for _, text := range []string{"a", "abcd", "ab cd ef", "éééééééé a", strings.Repeat("z", 200), strings.Repeat("ab", 100)} {
			for _, ctx := range []context.Context{t.Context(), cancelled} {
				result, _ := kindi.Solve(ctx, text, kindi.Options{Kind: kind, Effort: 0.01})
				if result.Key != "" && result.Kind != kind {
					t.Errorf("%s on %.10q gives %s", kind, text, result.Key)
				}
			}
		}
	}
}

func BenchmarkPeriodicKinds(b *testing.B) {
	for _, key := range []string{"vigenere:HARBOUR", "railfence:9", "block:KEEPEROFTHELIGHT", "columnar:KEEPEROFTHELIGHT"} {
		ciphertext := encipherWith(b, key, lighthouseStory(b))
		b.Run(key, func(b *testing.B) {
			for b.Loop() {
				if _, err := kindi.Solve(b.Context(), ciphertext, kindi.Options{Workers: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Alphabets that are solved one by one leave rare letters wrong, which their relation settles.
func TestUnrelatedAlphabetsAreTriedAsAQuagmire(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes about a second")
	}
	key, err := cipher.Random(rand.New(rand.NewPCG(3, 0)), cipher.Recipe{Kind: "quagmire-4", Size: 6})
	if err != nil {
		t.Fatal(err)
	}
	message := storyLetters(t, 600)
	r := solveWith(t, encipherWith(t, key.String(), message), kindi.Options{Language: "en"})
	if r.Kind != "quagmire-4" || capitalLetters(r.Plaintext) != message {
		t.Errorf("%s is read as %s: %q", key, r.Key, r.Plaintext)
	}
}
