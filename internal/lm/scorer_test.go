package lm

import (
	"slices"
	"strings"
	"testing"

	"kindi/internal/prose"
)

// bestDivision tries every way to cut letters into words, known or not, after a context.
func bestDivision(t *Tables, c Context, letters []byte) int {
	if len(letters) == 0 {
		cost, _ := t.Step(c, Token(prose.Stop))
		return cost
	}
	best := unreached
	for end := 1; end <= len(letters); end++ {
		cost, next := t.Step(c, Unknown)
		best = min(best, cost+spellingCost(&t.Spelling, letters[:end])+bestDivision(t, next, letters[end:]))
		if token := t.Trie.Find(letters[:end]); token != Root {
			cost, next = t.Step(c, token)
			best = min(best, cost+bestDivision(t, next, letters[end:]))
		}
	}
	return best
}

// sentence returns unspaced letters between two full stops.
func sentence(text string) Text {
	t := Fragment(spelt(text))
	t.Marks[0], t.Marks[len(t.Units)] = prose.Stop, prose.Stop
	return t
}

func TestLatticeFindsTheBestDivision(t *testing.T) {
	m := austen(t)
	s := NewScorer(m, nil)
	// The lattice keeps one unknown word for each place, chosen without context, so it may miss a little there.
	for text, slack := range map[string]int{
		"a": 0, "he was not at home": 0, "I am a man of it": 0, "there in a way": 0, "she had to go in": 0, "no one is here": 0,
		"in to the sea": 0, "to me and her": 0, "at a xq of": 2 * Nat, "the zib was": 2 * Nat,
	} {
		plain := sentence(text)
		want := min(bestDivision(m.Tables(), After(Token(prose.Stop)), plain.Units), falseStartCost+bestDivision(m.Tables(), After(Token(prose.Gap)), plain.Units))
		if got := s.Cost(plain); got < want || got > want+slack {
			t.Errorf("%q costs %d, want %d", text, got, want)
		}
	}
}

func divided(units []byte, starts []bool) (text string) {
	for at, unit := range units {
		if starts[at] {
			text += " "
		}
		text += prose.English.Spell([]byte{unit})
	}
	return strings.TrimSpace(text)
}

func TestBreaksRestoreTheWords(t *testing.T) {
	const want = "she could not think of going with her father before the end of the week"
	s, text := NewScorer(austen(t), nil), Fragment(spelt(want))
	starts, quick := make([]bool, len(text.Units)), slices.Repeat([]bool{true}, len(text.Units))
	s.QuickBreaks(text, quick)
	if cost := s.Breaks(text, starts); cost != s.Cost(text) || divided(text.Units, starts) != want || divided(text.Units, quick) != want {
		t.Errorf("got %q at %d, and quickly %q", divided(text.Units, starts), cost, divided(text.Units, quick))
	}
}

func TestHastyBreaksRestoreTheWordsPastAStrangeOne(t *testing.T) {
	const before, after = "she could not think of going", "with her father before the end of the week"
	text := Fragment(spelt(before + "qzxqj" + after))
	starts := make([]bool, len(text.Units))
	NewScorer(austen(t), nil).HastyBreaks(text, starts)
	if got := divided(text.Units, starts); !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) {
		t.Errorf("got %q", got)
	}
}

func TestLikelierTextCostsLess(t *testing.T) {
	s := NewScorer(austen(t), nil)
	for _, pair := range [][2]string{
		{"she had been there", "been she there had"},
		{"she had been there", "she hadbeen there"},
		{"a marling came", "a mqzlxng came"},
		{"the zorvik and a zorvik", "the zorvik and a zorvak"},
	} {
		if better, worse := s.Measure(spaced(pair[0])).Cost, s.Measure(spaced(pair[1])).Cost; better >= worse {
			t.Errorf("%q cost %d and %d", pair, better, worse)
		}
	}
}

func TestExtraWordsAreCheap(t *testing.T) {
	m := austen(t)
	for _, text := range []Text{spaced("ask zorvik now"), Fragment(spelt("ask zorvik now"))} {
		if with, without := NewScorer(m, [][]byte{spelt("zorvik")}).Cost(text), NewScorer(m, nil).Cost(text); with > without-10*Nat {
			t.Errorf("the text costs %d with the word, and %d without", with, without)
		}
	}
}

func TestEncipheredMarksCostWhatLiteralOnesDo(t *testing.T) {
	s := NewScorer(austen(t), nil)
	units := slices.Concat(spelt("yes"), []byte{MarkUnit(prose.Comma), MarkUnit(prose.Space)}, spelt("s"), []byte{MarkUnit(prose.None)}, spelt("ir"))
	text := Fragment(units)
	text.Spaced = true
	if got, want := s.Cost(text), s.Cost(spaced("yes, sir")); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestScorerKeepsNothingFromEarlierTexts(t *testing.T) {
	m, random := austen(t), seeded()
	used := NewScorer(m, nil)
	for trial := range 300 {
		text := Fragment(randomCodes(random, 1+random.IntN(40), len(prose.English)))
		text.Spaced = trial%2 == 0
		for range trial % 8 {
			mark := prose.Mark(random.IntN(int(prose.Gap) + 1))
			text.Marks[random.IntN(len(text.Units))] = mark
			text.Units[random.IntN(len(text.Units))] = MarkUnit(min(mark, prose.Stop))
		}
		if got, want := used.Cost(text), NewScorer(m, nil).Cost(text); got != want || got >= unreached/2 {
			t.Fatalf("%v costs %d, and %d with a new scorer", text, got, want)
		}
	}
}
