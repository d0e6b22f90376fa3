package script

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"kindi/internal/grapheme"

	"github.com/rivo/uniseg"
)

func FuzzRead(f *testing.F) {
	for _, w := range writings {
		f.Add(w.write(story[:60]), "", uint16(0))
	}
	f.Add("Part two\nqwé r\u0303ty{A_1} - Mary", "t", uint16(77))
	f.Fuzz(func(t *testing.T, text, space string, choices uint16) {
		pick := func(values ...string) string {
			value := values[int(choices)%len(values)]
			choices /= uint16(len(values))
			return value
		}
		want := Style{
			pick("", "letters", "leet", "mixed", "characters", "tokens", "raw", "1", "3"), pick("", "words", "wrapped", "none"), space,
			pick("", "same", "distinct"), pick("", "marks", "literal"), pick("", "backwards"), pick("", "title", "attribution", "both"),
		}
		options, err := Read(strings.Split(text, "\f"), want, knownWords)
		if err != nil {
			return
		}
		total := 0.0
		for _, o := range options {
			total += math.Exp(o.LogPrior)
			checkReading(t, o.Reading())
			checkFastPaths(t, o.Reading())
		}
		if !(math.Abs(total-1) < 1e-9) || len(options) > maxOptions {
			t.Errorf("%d options have priors that sum to %f", len(options), total)
		}
	})
}

// checkReading holds a reading, and what it renders, to the package's contract.
func checkReading(t *testing.T, r *Reading) {
	if len(r.Text) == 0 || len(r.Marks) != len(r.Text)+1 || int(slices.Max(r.Text)) != len(r.Names)-1 {
		t.Fatalf("%+v: %d symbols, %d marks, %d names", r.notation.Style, len(r.Text), len(r.Marks), len(r.Names))
	}
	p := Plaintext{Units: make([]byte, len(r.Text)), Spellings: []string{"e"}, Breaks: slices.Repeat([]bool{true}, len(r.Text))}
	letters, next := make([]int, len(r.messages)), 0
	texts := r.Render(p, func(l Letters) {
		letters[l.Message] += l.Count
		for i := range l.Count {
			if l.From != InClear && l.At(i) != next-1 {
				next++
			}
		}
	})
	for i, text := range texts {
		if !utf8.ValidString(text) || strings.Contains(text, trueSpace) || countLetters(text) != letters[i] {
			t.Errorf("%+v: %q has %d letters reported", r.notation.Style, text, letters[i])
		}
	}
	// Letters that move, though each to its own place, take the slow path.
	for i := range r.Text {
		p.From = append(p.From, int32(i))
	}
	if slow := r.Render(p, nil); r.notation.Accents == accentsSymbols && r.Literal == nil && !slices.Equal(slow, texts) {
		t.Errorf("%+v: the slow path renders %q, not %q", r.notation.Style, slow, texts)
	}
	if next != len(r.Text) && r.notation.Symbols != symbolsLeet {
		t.Errorf("%+v: %d of %d symbols are rendered", r.notation.Style, next, len(r.Text))
	}
}

// checkFastPaths scans again a symbol at a time, without the tables.
func checkFastPaths(t *testing.T, r *Reading) {
	s, position := newScanner(r.notation), 0
	for _, m := range r.messages {
		s.start(s.inReadingOrder(m))
		for first := true; ; first, position = false, position+1 {
			s.forgetTables()
			before, id := s.nextSymbol()
			if id == unseen {
				break
			}
			if s.forms[id].symbol != r.Text[position] || !first && before.mark != r.Marks[position] {
				t.Fatalf("%+v: the scans differ at symbol %d", r.notation.Style, position)
			}
		}
	}
}

func (s *scanner) forgetTables() { s.ascii, s.twoByte = [utf8.RuneSelf]formID{}, nil }

func TestCharactersAreGraphemeClusters(t *testing.T) {
	text := spell(story, emoji, "", " ") + "q\u0303é\r\nжᚠ🇳🇿🇳🇴🇳#️⃣🏴\U000e0067\U000e0062\U000e007fא\u05b8"
	for text != "" {
		want, rest, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
		if got := text[:grapheme.Size(text)]; got != want {
			t.Fatalf("got %+q, want %+q", got, want)
		}
		text = rest
	}
}

func TestIsASCII(t *testing.T) {
	for size := range 20 {
		if !grapheme.IsASCII(strings.Repeat("a", size)) {
			t.Errorf("%d letters are not ASCII", size)
		}
		for at := range size {
			if text := strings.Repeat("a", at) + "\x80" + strings.Repeat("a", size-at-1); grapheme.IsASCII(text) {
				t.Errorf("%q is ASCII", text)
			}
		}
	}
}
