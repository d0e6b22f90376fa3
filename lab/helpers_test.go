package lab

import (
	"math"
	"os"
	"strings"
	"sync"
	"testing"
)

const busyNothings = "life seems but a quick succession of busy nothings"

// persuasion is one novel, since counting the 5-grams of six is slow.
var persuasion = sync.OnceValue(func() *Language { return Train(Austen()[3]) })

// sharedFile reads a book that is not in the repository, without its last line end.
func sharedFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../shared/books/" + name)
	if err != nil {
		t.Skipf("this needs ../shared/books/%s beside the repository", name)
	}
	return strings.TrimSuffix(string(text), "\n")
}

// statistical skips a test of millions of steps under -short.
func statistical(t *testing.T) {
	if testing.Short() {
		t.Skip("this takes many steps")
	}
}

func trainOn(text string) *Language { return Train(must(NewBook("", text))) }

func finish(t testing.TB, ciphertext string, language *Language, s Settings) *Run {
	t.Helper()
	run := must(NewRun(ciphertext, language, s))
	if err := run.Advance(t.Context(), s.Iterations); err != nil {
		t.Fatal(err)
	}
	return run
}

// puzzle returns a passage of Emma and its ciphertext.
func puzzle(length int, seed uint64, permuteSpace bool) (plaintext, ciphertext string) {
	plaintext = must(Passage(Austen()[:1], length, seed))
	return plaintext, RandomKey(seed, permuteSpace).Encipher(plaintext)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.7f, want %.7f", what, got, want)
	}
}

func failsWith(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("the error is %v, want one that says %q", err, cause)
	}
}
