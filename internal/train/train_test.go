package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kindi/internal/lm"
)

func novel(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../model/testdata/persuasion.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func from(text string, weight float64) Source {
	return Source{Name: "sample", Text: strings.NewReader(text), Weight: weight}
}

func wordList(lines string) Source { return Source{Text: strings.NewReader(lines), WordList: true} }

var small = Options{MaxBytes: 300_000}

func trained(t *testing.T, o Options, sources ...Source) *lm.Model {
	t.Helper()
	m, err := Train(t.Context(), sources, o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func tokenOf(m *lm.Model, word string) lm.Token {
	letters, _ := m.Alphabet().Parse(word)
	return m.Tables().Trie.Find(letters)
}

func TestSameTextGivesTheSameFile(t *testing.T) {
	text := novel(t)
	want := trained(t, small, from(text, 1)).File()
	for name, source := range map[string]Source{
		"again":      from(text, 0),
		"weighted":   from(text, 8),
		"upper case": from(strings.ToUpper(text), 1),
		"CRLF":       from(strings.ReplaceAll(text, "\n", "\r\n"), 1),
		"CR":         from(strings.ReplaceAll(text, "\n", "\r"), 1),
		"curly":      from("\ufeff"+strings.ReplaceAll(text, "'", "’"), 1),
	} {
		if !bytes.Equal(trained(t, small, source).File(), want) {
			t.Errorf("%s: the model differs", name)
		}
	}
}

func TestWeightsDecideWhichWordsAreCommon(t *testing.T) {
	text := novel(t)[:20_000]
	for _, weight := range []float64{0.1, 10} {
		m := trained(t, small, from(strings.ReplaceAll(text, "Elliot", "Plover"), weight), from(strings.ReplaceAll(text, "Elliot", "Curlew"), 1))
		trie := m.Tables().Trie
		if lead := trie.Cost(tokenOf(m, "curlew")) - trie.Cost(tokenOf(m, "plover")); float64(lead)*math.Log(weight) < lm.Nat {
			t.Errorf("a weight of %v puts its word %d ahead", weight, lead)
		}
	}
}

func TestModelKeepsToItsSize(t *testing.T) {
	for _, size := range []int{leastSize, 33_333, 90_000, 200_000} {
		if got := len(trained(t, Options{MaxBytes: size, Name: strings.Repeat("n", 2000)}, from(novel(t), 1)).File()); got > size || got < size/2 {
			t.Errorf("a limit of %d gives %d bytes", size, got)
		}
	}
}

func TestWordListAddsWords(t *testing.T) {
	m := trained(t, small, from(novel(t), 1), wordList("Laptop\t-4.5\nmodem\t-6\n3d\t-3\n"))
	laptop, modem := tokenOf(m, "laptop"), tokenOf(m, "modem")
	if trie := m.Tables().Trie; laptop == lm.Root || modem == lm.Root || trie.Cost(laptop) >= trie.Cost(modem) {
		t.Errorf("the tokens are %d and %d, which cost %d and %d", laptop, modem, trie.Cost(laptop), trie.Cost(modem))
	}
}

func TestWordListMayHaveDecomposedAccents(t *testing.T) {
	list := strings.ReplaceAll(novel(t), "ou", "ö")
	lines, err := io.ReadAll(listOf(list).Text)
	if err != nil {
		t.Fatal(err)
	}
	composed := string(lines) + "caféhouse -5\n"
	if !bytes.Equal(trained(t, small, wordList(composed)).File(), trained(t, small, wordList(norm.NFD.String(composed))).File()) {
		t.Error("the model differs")
	}
}

// listOf returns a list of a text's words, with their shares of it.
func listOf(text string) Source {
	words, counts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }), map[string]float64{}
	for _, word := range words {
		counts[word]++
	}
	var lines strings.Builder
	for _, word := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintln(&lines, word, math.Log10(0.9*counts[word]/float64(len(words))))
	}
	return wordList(lines.String())
}

func TestWordListAloneMakesAModel(t *testing.T) {
	text := strings.ReplaceAll(novel(t), "ea", "eá")
	known, unseen := text[:len(text)-10_000], text[len(text)-10_000:]
	m := trained(t, small, listOf(known))
	if again := trained(t, small, listOf(known)); !bytes.Equal(m.File(), again.File()) || len(m.File()) > small.MaxBytes {
		t.Errorf("the model has %d bytes, and then %d that may differ", len(m.File()), len(again.File()))
	}
	trie, sum := m.Tables().Trie, 0.0
	for token := range lm.Token(trie.Len()) {
		sum += math.Exp(-lm.Nats(trie.Cost(token)))
	}
	if math.Abs(sum-1) > 0.03 {
		t.Errorf("the tokens sum to %.2f", sum)
	}
	if accented, plain := tokenOf(m, "deár"), tokenOf(m, "dear"); plain == lm.Root || trie.Cost(plain) != trie.Cost(accented) || !m.Info().Unaccented {
		t.Errorf("a word costs %d with its accent, and %d without", trie.Cost(accented), trie.Cost(plain))
	}
	letters, marks := m.Alphabet().Parse(unseen)
	if cost := lm.Nats(lm.NewScorer(m, nil).Cost(lm.Text{Units: letters, Marks: marks, Spaced: true})) / float64(len(letters)); math.Abs(cost-m.Info().Typical) > 0.25 {
		t.Errorf("new text costs %.2f a letter, and the model says %.2f", cost, m.Info().Typical)
	}
}

func TestAlphabetIsInferredOrFoldedTo(t *testing.T) {
	for _, c := range []struct{ text, given, want, word string }{
		{"žluté kuře ", "", "abcdefghijklmnopqrstuvwxyzéřž", "kuře"},
		{"z\u030cluté kuře ", "ekltuzr", "ekltuzr", "zlute"},
		{"мама мыла раму ok ", "", "алмруы", "раму"},
	} {
		m := trained(t, Options{MaxBytes: leastSize, Alphabet: c.given}, from(strings.Repeat(c.text, 100), 1))
		if m.Info().Alphabet != c.want || tokenOf(m, c.word) == lm.Root {
			t.Errorf("%q gives the alphabet %s, and %q the token %d", c.text, m.Info().Alphabet, c.word, tokenOf(m, c.word))
		}
	}
}

func TestLetterProbabilitiesSumToOne(t *testing.T) {
	tables := trained(t, small, from(novel(t), 1)).Tables()
	for _, g := range []lm.Grams{tables.Unspaced, tables.Spaced, tables.Spelling} {
		for row := range slices.Chunk(g.Costs, g.Base) {
			sum := 0.0
			for _, cost := range row[:g.Any()] {
				sum += math.Exp(-lm.Nats(int(cost)))
			}
			// A cost is rounded by up to a twentieth of a nat.
			if math.Abs(math.Log(sum)) > 0.051 || row[g.Any()] != 0 {
				t.Fatalf("the costs %v sum to %v", row, sum)
			}
		}
	}
}

func TestWordProbabilitiesSumToAboutOne(t *testing.T) {
	for _, size := range []int{60_000, 1_000_000} { // with and without pruning
		m := trained(t, Options{MaxBytes: size}, from(novel(t), 1))
		for _, words := range []string{"", "the", "of the", "she had", "sir walter", "had of", "very very"} {
			var c lm.Context
			for word := range strings.FieldsSeq(words) {
				_, c = m.Tables().Step(c, tokenOf(m, word))
			}
			if sum := totalProbability(m.Tables(), c); math.Abs(sum-1) > 0.15 {
				t.Errorf("%d bytes: what follows %q sums to %.2f", size, words, sum)
			}
		}
	}
}

func totalProbability(tables *lm.Tables, c lm.Context) (sum float64) {
	for token := range tables.Trie.Len() {
		if tables.Trie.Cost(token) != lm.NotAWord {
			cost, _ := tables.Step(c, token)
			sum += math.Exp(-lm.Nats(cost))
		}
	}
	return sum
}

func TestProgressRisesToOne(t *testing.T) {
	var shares []float64
	trained(t, Options{MaxBytes: leastSize, Progress: func(_ string, done float64) { shares = append(shares, done) }}, from(novel(t), 1))
	if len(shares) < 3 || !slices.IsSorted(shares) || shares[0] != 0 || shares[len(shares)-1] != 1 {
		t.Errorf("got %v", shares)
	}
}

func TestBadTrainingNamesItsCause(t *testing.T) {
	text := novel(t)[:5000]
	for i, c := range []struct {
		sources []Source
		options Options
		want    string
	}{
		{nil, small, "too little text"},
		{[]Source{from("", 1)}, small, "too little text"},
		{[]Source{from(text[:300], 1000)}, small, "too little text"},
		{[]Source{from(strings.Repeat("1, ", 500), 1)}, small, "too little text"},
		{[]Source{wordList("only\t-1\n")}, small, "too little text"},
		{[]Source{from(text, 1)}, Options{Alphabet: "абв"}, "too little text"},
		{[]Source{from(text, 1)}, Options{Alphabet: "abca"}, "twice"},
		{[]Source{from(text, 1)}, Options{MaxBytes: 100}, "size must be"},
		{[]Source{from(text, 1)}, Options{MaxBytes: leastSize, Name: strings.Repeat("n", 2*leastSize)}, "no word fits"},
		{[]Source{from(text, -1)}, small, "sample: the weight"},
		{[]Source{from(text, math.NaN())}, small, "sample: the weight"},
		{[]Source{from(text+"caf\xe9 ", 1)}, small, "sample: this is not UTF-8"},
		{[]Source{from(text, 1), wordList("one\t-1\ntwo\t17\n")}, small, "source 2: entry 2"},
		{[]Source{{Text: iotest.ErrReader(io.ErrClosedPipe)}}, small, "closed pipe"},
		{[]Source{{Name: "nothing"}}, small, "nothing: "},
	} {
		if _, err := Train(t.Context(), c.sources, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("case %d gives %v, want %q", i, err, c.want)
		}
	}
}

func TestTrainingStopsWithItsContext(t *testing.T) {
	for _, stage := range []string{"reading sample", "counting letters", "counting words", "choosing n-grams"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Train(ctx, []Source{from(novel(t), 1)}, Options{MaxBytes: leastSize, Progress: func(now string, _ float64) {
			if now == stage {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %q: got %v", stage, err)
		}
	}
}
