package kindi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model/builtin"
)

// A secret is some text of a paste, and how it is written there.
type secret struct {
	plain string
	write func(string) string
}

func under(key, plain string) secret {
	return secret{plain, func(text string) string { return must(must(cipher.Parse(key)).Encrypt(text)) }}
}

func scrambled(seed int, plain string) secret {
	return secret{plain, func(text string) string { return scramble(text, seed) }}
}

// pasted returns a layout with its secrets enciphered, and with them in clear.
func pasted(layout string, secrets ...secret) (text, plain string) {
	var written, meant []any
	for _, s := range secrets {
		written, meant = append(written, s.write(s.plain)), append(meant, s.plain)
	}
	return fmt.Sprintf(layout, written...), fmt.Sprintf(layout, meant...)
}

func TestPastesAreSolvedInPlace(t *testing.T) {
	s := sentences
	for _, c := range []struct {
		layout  string
		secrets []secret
		kinds   string // of the parts
	}{
		{"Hallo zusammen, ich habe diesen Zettel in einem alten Buch gefunden:\n\n%s\n\nKann mir jemand helfen?", []secret{scrambled(1, s[0])}, "simple"},
		{"Привет всем, помогите расшифровать это сообщение:\r\n%s\r\n", []secret{scrambled(2, s[1])}, "simple"},
		{"I think the butler did it, and %s which explains the muddy boots.", []secret{under("rot13", "the gardener helped him hide the body")}, "rot13"},
		{"A quick walk along the river, with a view of the castle.\nHint: %s", []secret{under("rot13", "Magnetic, behind the sign")}, "rot13"},
		{"The note said \"%s\", whatever that means.", []secret{under("base64", "meet me at the old mill tonight")}, "base64"},
		{"Sales by year:\n2019 120 340 56\n2020 150 310 72\n2021 170 390 81\nThe memo says: %s", []secret{scrambled(1, s[3])}, "simple"},
		{"The answer is %s and good luck with it.", []secret{under("rot13", "flag{never_leave_the_door_open}")}, "rot13"},
		{"WORDPUZZLER\n\n%s", []secret{scrambled(3, s[2])}, "simple"},
		{"boxCTF{%s}", []secret{under("caesar:7", "never_leave_the_door_open")}, "caesar"},
		{"1. %s\n2. %s\n3. %s", []secret{scrambled(4, s[0]), under("atbash", s[1]), scrambled(5, s[3])}, "simple atbash simple"},
		{"%s %s", []secret{scrambled(6, millStory), scrambled(7, s[3]+" "+s[4])}, "simple simple"},
		{"%s The rest I could read myself without any trouble. %s", []secret{scrambled(8, s[3]+" "+s[4]), scrambled(8, "Come alone.")}, "simple simple"},
		{"Alice: %s\nBob: %s\nAlice: %s", []secret{scrambled(9, s[0]), scrambled(9, s[1]), scrambled(9, s[2])}, "simple simple simple"},
		{"<h1>Solve me</h1><p class=\"c\">%s&#39;%s <b>%s</b> %s</p>", []secret{scrambled(1, "She didn"), scrambled(1, "t expect the"), scrambled(1, "letter"), scrambled(1, "to arrive so soon. "+s[0])}, "simple"},
		{`{"id": "3f2b8c1e-9a4d-4e6f-8b1a-2c3d4e5f6a7b", "xq": ["%s", "%s"]}`, []secret{under("base64", s[0]), scrambled(2, s[3])}, "base64 simple"},
		{"See [the rules](https://example.com/xq?z=1).\n\n```text\n%s\n```\n", []secret{scrambled(3, s[4])}, "simple"},
		{"\x1b[1;32m%s\x1b[0m", []secret{scrambled(4, s[3])}, "simple"},
		{"%s привет %s", []secret{scrambled(5, s[0]), scrambled(5, s[1])}, "simple"},
	} {
		text, plain := pasted(c.layout, c.secrets...)
		r := solve(t, text, kindi.Options{Models: builtin.All(), Effort: 0.1, Detail: true})
		wantPlaintext(t, r, plain)
		var kinds []string
		for _, part := range r.Parts {
			kinds = append(kinds, part.Kind)
		}
		if got := strings.Join(kinds, " "); r.Verdict != kindi.Solved || got != c.kinds || len(r.Alignment) != len(r.Confidence) {
			t.Errorf("%q is %s in the parts %q, want %q", text, r.Verdict, got, c.kinds)
		}
		if got, err := must(cipher.Parse(r.Key)).Decrypt(text); got != plain {
			t.Errorf("%s turns %q into %q (%v)", r.Key, text, got, err)
		}
	}
}

func TestAWordBesideACodeIsNoneOfItsSymbols(t *testing.T) {
	const plain = "the ferry leaves at dawn and nobody should wait for the captain because he is asleep"
	morse := under("morse", plain).write(plain)
	var numbers []string
	for _, word := range strings.Fields(plain) {
		numbers = append(numbers, strings.ReplaceAll(strings.Trim(fmt.Sprint([]byte(scramble(word, 1))), "[]"), " ", "-"))
	}
	for _, code := range []string{
		strings.NewReplacer(".", "a", "-", "b").Replace(morse),
		strings.NewReplacer(".", "*", "-", "~").Replace(morse),
		strings.Join(numbers, " "),
		strings.NewReplacer(".", "0", "-", "1", " / ", "22", " ", "2").Replace(morse),
	} {
		for _, layout := range []string{"Hint: %s", "Clue 3: %s", "SMS: %s", "Help? %s", "%s (easy)"} {
			r := solve(t, fmt.Sprintf(layout, code), kindi.Options{Models: builtin.All(), Effort: 0.1})
			if want := fmt.Sprintf(layout, plain); !strings.EqualFold(r.Plaintext, want) {
				t.Errorf("%.30q gives %q, want %q", code, r.Plaintext, want)
			}
		}
	}
}

func TestAKeyRunsOnThroughQuoting(t *testing.T) {
	quote := func(text string) string { return "On Monday you wrote:\n> " + strings.ReplaceAll(text, ", ", ",\n> ") }
	r := solve(t, quote(under("vigenere:LEMON", millStory).write(millStory)), kindi.Options{Effort: 0.1})
	wantPlaintext(t, r, quote(millStory))
}

func TestPartsGiveTheirPlaceAndKey(t *testing.T) {
	secrets := []secret{scrambled(1, sentences[3]), under("caesar:5", sentences[1])}
	text, _ := pasted("Voilà, the first one:\n%s\n\nAnd here is the second: %s", secrets...)
	r := solve(t, text, kindi.Options{Effort: 0.1})
	if len(r.Parts) != 2 || r.Parts[0].Line != 2 || r.Parts[1].Line != 4 {
		t.Fatalf("the parts are %+v", r.Parts)
	}
	for i, part := range r.Parts {
		if got := must(must(cipher.Parse(part.Key)).Decrypt(string([]rune(text)[part.From:part.To]))); got != secrets[i].plain {
			t.Errorf("part %d gives %q", i+1, got)
		}
	}
}

func TestAnUnreadPartIsLeftAsItStandsAndNamed(t *testing.T) {
	junk := noise(1, 70)
	text, plain := pasted("The first is easy: %s\n\nThe second has beaten me:\n"+junk, scrambled(1, sentences[3]))
	r := solve(t, text, kindi.Options{Effort: 0.02})
	wantPlaintext(t, r, plain)
	if r.Verdict != kindi.Unsolved || len(r.Parts) != 2 || r.Parts[0].Verdict != kindi.Solved || !strings.HasPrefix(r.Advice, "Part 2, on line 4") {
		t.Errorf("%s, with the parts %+v and the advice %q", r.Verdict, r.Parts, r.Advice)
	}
	if len(r.Unread) != 1 || r.Unread[0].From != len(text)-len(junk) || slices.Max(r.Confidence[len(r.Confidence)-len(junk):]) > 0 {
		t.Errorf("unread are %+v, with the confidence %v", r.Unread, r.Confidence)
	}
}

func TestAnOddWordInClearTextIsNotCalledSolved(t *testing.T) {
	text := millStory + " " + sentences[3] + " The password: xqzvkjwp"
	r := solve(t, text, kindi.Options{Effort: 0.02})
	wantPlaintext(t, r, text)
	if r.Verdict == kindi.Solved || r.Confidence[len(r.Confidence)-1] > 0.5 {
		t.Errorf("it is %s, with the confidence %v", r.Verdict, r.Confidence)
	}
}

func TestPrintedCluesAreUsedUnlessTheyFightTheText(t *testing.T) {
	plain := strings.ToUpper(sentences[3])
	symbol := scramble("R", 1)
	for letter, used := range map[string]bool{"R": true, "M": false} {
		text, want := pasted("%s\nToday's clue: "+symbol+" equals "+letter, scrambled(1, plain))
		r := solve(t, text, kindi.Options{Effort: 0.1})
		wantPlaintext(t, r, want)
		clue := kindi.PrintedClue{Text: symbol + " equals " + letter, Hint: symbol + "=" + strings.ToLower(letter), Used: used}
		if r.Verdict != kindi.Solved || !slices.Equal(r.Clues, []kindi.PrintedClue{clue}) {
			t.Errorf("%s with %+v, want %+v", r.Verdict, r.Clues, clue)
		}
	}
	// Only the clue tells these apart.
	for _, want := range []string{"BAT", "CAT"} {
		if r := solve(t, "XQZ QZ ZKP\nCLUE: X="+want[:1]+", Q=A, Z=T", kindi.Options{Effort: 0.02, Kind: "simple"}); !strings.HasPrefix(r.Plaintext, want) {
			t.Errorf("got %q, want %s", r.Plaintext, want)
		}
	}
}

func TestOptionsReachThePartsOfAPaste(t *testing.T) {
	text, plain := pasted("Please help with these two.\n\n1. %s\n2. %s", scrambled(1, sentences[3]), scrambled(2, sentences[1]))
	r := solve(t, text, kindi.Options{Effort: 0.1, Detail: true, Cribs: []string{"side door", "please help"}, Hints: []string{scramble("r", 1) + "=r"}})
	wantPlaintext(t, r, plain)
	if wrong, err := r.Check(map[string]string{scramble("R", 1): "r", scramble("E", 1): "x"}); err != nil || !slices.Equal(wrong, []string{scramble("E", 1)}) {
		t.Errorf("the wrong guesses are %q (%v)", wrong, err)
	}
	if r := solve(t, text, kindi.Options{Effort: 0.01, Reading: kindi.Reading{Clear: "none"}}); r.Parts != nil || r.Verdict == kindi.Solved {
		t.Errorf("with nothing in clear, it is %s in %d parts", r.Verdict, len(r.Parts))
	}
}

func TestPartsShareOneBudget(t *testing.T) {
	text, last := "", 0.0
	for i := range 4 {
		text += fmt.Sprintf("Here is another one that I cannot read: %s\n", scramble(lettersOf(sentences[i])[:40], i))
	}
	solve(t, text, kindi.Options{Effort: 0.1, Progress: func(best kindi.Result, spent float64) {
		labels := strings.Count(best.Plaintext, "Here is another one")
		if spent < last || spent > 1 || labels != 4 {
			t.Errorf("after %v comes %v, with %q", last, spent, best.Plaintext)
		}
		last = spent
	}})
	if last == 0 {
		t.Error("no progress was told")
	}
}
