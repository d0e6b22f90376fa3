package main

import (
	"strings"
	"testing"

	"kindi"
)

func TestMarksFollowLetters(t *testing.T) {
	r := kindi.Result{Plaintext: "Él, 42\x1b jum\r\nps", Confidence: []float32{1, 0.5, 0.2, 0.3, 1, 1, 0.95}}
	if got, want := markDoubts(r, "<", ">"), "É<l>, 42␛ <ju>m\nps"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := doubtfulWords(r), "É[l], [ju]m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSONEscaperJoinsWrites(t *testing.T) {
	var out strings.Builder
	escaper := &jsonEscaper{out: &out}
	for _, b := range []byte("\"é\u009b\x7f\u202e\"\n") {
		escaper.Write([]byte{b})
	}
	if want := `"é\u009b\u007f\u202e"` + "\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func TestDifferenceShowsWhereRivalsPart(t *testing.T) {
	same := strings.Repeat("déjà vu ", 30)
	if got := difference(same+"jump "+same, same+"bump "+same); !strings.HasPrefix(got, "…") || !strings.Contains(got, "vu jump déjà") {
		t.Errorf("got %q", got)
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		if !strings.Contains(cmd.Example, "kindi "+cmd.Name()) {
			t.Errorf("%s has no example", cmd.Name())
		}
	}
}
