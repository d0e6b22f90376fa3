package lab

// The values here were worked out apart from this code, from ../shared/books.

import (
	"strings"
	"testing"
)

func dobrowsLanguage(t *testing.T) *Language {
	return FromCounts(must(ParseCounts(sharedFile(t, "AustenCount.txt"))))
}

func TestDobrowsScores(t *testing.T) {
	language, s := dobrowsLanguage(t), Defaults(Metropolis)
	near(t, "the sentence's score", must(language.Score(busyNothings, s)), 470.4631, 5e-5)
	near(t, "the message's score", must(language.Score(sharedFile(t, "dobrow_message.txt"), s)), 5836.5552, 5e-5)
}

// successes counts the random encipherments in which a default run gets a share of the letters.
func successes(t *testing.T, method Method, language *Language, plaintext string, share float64, runs int) (count int) {
	statistical(t)
	s := Defaults(method)
	plaintext = Clean(plaintext)
	for s.Seed = range uint64(runs) {
		answer := finish(t, RandomKey(s.Seed, false).Encipher(plaintext), language, s).Result()
		if lettersRight(answer.Plaintext, plaintext) >= share {
			count++
		}
	}
	t.Logf("%s: %d of %d", method, count, runs)
	return count
}

func TestMetropolisFailsAsOftenAsTheOriginal(t *testing.T) {
	language := dobrowsLanguage(t)
	// The original read 27 of 100, whose 95% interval is 19% to 37%.
	if read := successes(t, Metropolis, language, sharedFile(t, "dobrow_message.txt"), 0.9, 1000); read < 190 || read > 370 {
		t.Errorf("read the message in %d of 1000 runs", read)
	}
	if read := successes(t, Metropolis, language, busyNothings, 0.9, 100); read != 0 {
		t.Errorf("read the short sentence in %d of 100 runs", read)
	}
}

func TestFrankensteinsProbabilities(t *testing.T) {
	language := trainOn(sharedFile(t, "frankenstein.txt"))
	near(t, "P(e)", language.Letters()['e'-'a'], 0.108536, 1e-6)
	near(t, "P(p)", language.Letters()['p'-'a'], 0.013982, 1e-6)
	near(t, "P(n|a)", language.Transitions()[0]['n'-'a'], 0.220979, 1e-6)
	alice := sharedFile(t, "alice_in_wonderland.txt")
	near(t, "Alice's score with its last space", must(language.Score(alice+"\n", Defaults(Climb))), -271819.0, 0.1)
}

func TestClimbRecoversAlicesKey(t *testing.T) {
	language := trainOn(sharedFile(t, "frankenstein.txt"))
	// The original recovered 69 of 70, whose 95% interval starts at 92%.
	if recovered := successes(t, Climb, language, sharedFile(t, "alice_in_wonderland.txt"), 1, 70); recovered < 65 {
		t.Errorf("recovered the key in %d of 70 runs", recovered)
	}
}

func TestBuiltInNovelsAreTheCleanedOriginals(t *testing.T) {
	if len(Austen()) != 6 {
		t.Fatalf("%d novels are built in", len(Austen()))
	}
	for _, book := range Austen() {
		if book.text != Clean(sharedFile(t, "austen_"+strings.ReplaceAll(book.name, " ", "_")+".txt")) {
			t.Errorf("%s differs from its original", book.name)
		}
	}
}
