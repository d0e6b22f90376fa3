package stretch

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/setter"
	"kindi/model/builtin"
)

// The quick pass must not hide a stretch from the hidden Markov model.
func TestWindowsFindWhatTheWholeTextShows(t *testing.T) {
	novel, err := os.ReadFile("../../model/testdata/persuasion.txt")
	if err != nil {
		t.Fatal(err)
	}
	s, english, found := setter.New(string(novel), 1), (*lm.Model)(builtin.English()), 0
	for trial := range 200 {
		letters, marks := prose.English.Parse(s.Prose(s.Length(100, 2000)))
		plain := lm.Text{Units: letters, Marks: marks, Spaced: true}
		if trial%2 == 0 {
			plain = lm.Fragment(letters)
		}
		garble(s.Rand, letters[s.IntN(len(letters)-60):][:trial%4/2*60])

		var whole Map
		text := newText(english, plain)
		words := text.appendWords(nil, prose.Span{To: len(letters)}, nil)
		for i, p := range text.posteriors(words) {
			whole.add(words[i].Span, p)
		}
		if got := Find(english, plain, nil, []prose.Span{{To: len(letters)}}, 1).Stretches; !slices.Equal(got, whole.Stretches) || trial%4 < 2 && len(got) > 0 {
			t.Errorf("trial %d: the windows find %v, and the whole text %v", trial, got, whole.Stretches)
		}
		found += min(len(whole.Stretches), 1)
	}
	if found < 97 {
		t.Errorf("%d of 100 garbled stretches are found", found)
	}
}

func TestPiecesFindWhatOnePassDoes(t *testing.T) {
	novel, err := os.ReadFile("../../model/testdata/persuasion.txt")
	if err != nil {
		t.Fatal(err)
	}
	letters, marks := prose.English.Parse(strings.Repeat(string(novel), 1+4*piece/len(novel)))
	garble(rand.New(rand.NewPCG(1, 1)), letters[piece-20:piece+20])
	text, all := newText((*lm.Model)(builtin.English()), lm.Text{Units: letters, Marks: marks, Spaced: true}), prose.Span{To: len(letters)}
	got, want := text.suspects([]prose.Span{all}, 3), text.suspectsIn(all)
	if !slices.Equal(got, want) || !slices.ContainsFunc(got, func(w prose.Span) bool { return w.From < piece && piece < w.To }) {
		t.Errorf("the pieces give %d windows, and one pass %d", len(got), len(want))
	}
}

func garble(random *rand.Rand, letters []byte) {
	for i := range letters {
		letters[i] = byte(random.IntN(len(prose.English)))
	}
}
