package kindi_test

// These tests are about never being wrong and sure.

import (
	"context"
	"crypto/md5"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"kindi"
	"kindi/cipher"
	"kindi/internal/setter"
	"kindi/model/builtin"
)

func TestListsAreRead(t *testing.T) {
	r := solve(t, "UGOAF DZOG GUZ SEN ZEPFA GUZ ALG KGRO ZMSA ZEPFA ZEPFA DZOG DZOG KGRO GUZ ZEPFA KGRO", kindi.Options{})
	wantPlaintext(t, r, "NORTH ZERO ONE SIX EIGHT ONE TWO FOUR EAST EIGHT EIGHT ZERO ZERO FOUR ONE EIGHT FOUR")

	all, read := attempts(t, trials(40), kindi.Options{Effort: 0.1}, newSetter(6).List), 0
	for _, a := range all {
		if a.isRead() {
			read++
		}
	}
	if 4*read < 3*len(all) {
		t.Errorf("%d of %d lists are read", read, len(all))
	}
	wantFewFalse(t, all, 0)
}

func TestUmlautsMayBeSpeltOut(t *testing.T) {
	const plain = "fuenf schoene voegel fuer die koenigin"
	wantPlaintext(t, solve(t, scramble(plain, 1), kindi.Options{Models: builtin.All(), Language: "de"}), plain)
}

func TestJunkIsUnsolved(t *testing.T) {
	all, plausible := attempts(t, trials(40), kindi.Options{Effort: 0.01}, newSetter(7).Junk), 0
	for _, a := range all {
		if a.Verdict != kindi.Unsolved {
			plausible++
		}
	}
	if 8*plausible > len(all) {
		t.Errorf("%d of %d texts without a message have a plausible reading", plausible, len(all))
	}
	wantFewFalse(t, all, 0)
}

func TestWordsOutOfOrderAreNotSolved(t *testing.T) {
	words := strings.Fields(millStory)
	slices.Reverse(words)
	text := must(cipher.Reverse{}.Encrypt(scramble(lettersOf(strings.Join(words, "")), 1)))
	if r := solve(t, text, kindi.Options{Effort: 0.1}); r.Verdict == kindi.Solved && wrongLetters(r.Plaintext, millStory) > 10 {
		t.Errorf("solved as %.80q", r.Plaintext)
	}
}

func TestAHashIsNoShortWord(t *testing.T) {
	for seed := range trials(10) {
		if r := solve(t, fmt.Sprintf("%x", md5.Sum([]byte{byte(seed)})), kindi.Options{Effort: 0.02}); r.Verdict != kindi.Unsolved {
			t.Errorf("a hash is %s as %q", r.Verdict, r.Plaintext)
		}
	}
}

func TestPartlyReadTextsAreNotSolved(t *testing.T) {
	s := newSetter(8)
	wantFewFalse(t, attempts(t, trials(40), kindi.Options{Effort: 0.02}, s.Mixed), 0.03)
	wantFewFalse(t, attempts(t, trials(20), kindi.Options{Effort: 0.02}, s.Nomenclator), 0.05)
}

// wantUnread fails unless the characters of a result from a place on, and no others, are unread and unsure.
func wantUnread(t *testing.T, r kindi.Result, from int) {
	t.Helper()
	const slack = 12
	characters := []rune(r.Plaintext)
	if r.Verdict == kindi.Solved || len(r.Unread) != 1 || max(r.Unread[0].From-from, from-r.Unread[0].From, len(characters)-r.Unread[0].To) > slack {
		t.Fatalf("%s with %+v unread, want all from %d to %d", r.Verdict, r.Unread, from, len(characters))
	}
	letter := len(lettersOf(string(characters[:from])))
	if sure := slices.Max(r.Confidence[letter+slack:]); sure > 0.5 {
		t.Errorf("an unread letter has the confidence %v", sure)
	}
	if from > slack && slices.Max(r.Confidence[:letter]) < kindi.Sure {
		t.Errorf("no letter under the key is sure")
	}
}

func TestWhatTheKeyDoesNotFitIsLocated(t *testing.T) {
	s := newSetter(9)
	for _, letters := range []int{400, 80_000} {
		text := scramble(s.Prose(letters), 1) + "\n"
		wantUnread(t, solve(t, text+s.Noise().Ciphertext, kindi.Options{Effort: 0.02, Reading: kindi.Reading{Clear: "none"}}), len([]rune(text)))
	}
}

func TestMessageUnderAnotherKeyIsNotSolved(t *testing.T) {
	s := newSetter(10)
	for seed := range trials(10) {
		plain := []string{s.Prose(300), s.Prose(s.Length(15, 80))}
		results := must(kindi.SolveTogether(t.Context(), []string{scramble(plain[0], seed), scramble(plain[1], seed+1)}, kindi.Options{Effort: 0.05}))
		if r := results[1]; r.Verdict == kindi.Solved || len(r.Unread) == 0 {
			t.Errorf("%q is %s, with %+v unread", r.Plaintext, r.Verdict, r.Unread)
		}
	}
}

func TestNullsAreReported(t *testing.T) {
	var text strings.Builder
	for at, r := range scramble(millStory+" The judge quizzed six of us", 1) {
		text.WriteRune(r)
		if at%11 == 5 && r >= 'a' {
			text.WriteRune('ж')
		}
	}
	r := solve(t, strings.NewReplacer(".", "", ",", "").Replace(strings.ToLower(text.String())), kindi.Options{Effort: 0.2, Reading: kindi.Reading{Accents: "symbols"}}) // or ж may stand for itself
	want := strings.Count(text.String(), "ж")
	if len(r.Nulls) != 1 || r.Nulls[0].Symbol != "Ж" || r.Nulls[0].Count != want || r.Nulls[0].Probability < 0.5 {
		t.Errorf("got the nulls %+v in %.80q, want %d of Ж", r.Nulls, r.Plaintext, want)
	}
}

func TestClueThatFightsTheTextIsNamed(t *testing.T) {
	const plain = "A secret is a small animal that wants to be let out, and a friend is someone who keeps the door shut."
	const german = "Wir treffen uns morgen am Bahnhof und fahren dann mit dem ersten Zug in die Stadt."
	text := scramble(plain, 1)
	wrongHint := text[:1] + "=i"
	for want, c := range map[string]struct {
		plain   string
		options kindi.Options
	}{
		`the crib "friends"`:           {plain, kindi.Options{Cribs: []string{"friends"}}},
		`the hint "` + wrongHint + `"`: {plain, kindi.Options{Cribs: []string{"animal"}, Hints: []string{wrongHint}}},
		"the kind vigenere":            {plain, kindi.Options{Kind: "vigenere"}},
		"the language nl":              {german, kindi.Options{Language: "nl", Models: builtin.All()}},
	} {
		c.options.Effort = 0.1
		r := solve(t, scramble(c.plain, 1), c.options)
		if r.Verdict == kindi.Solved || !slices.Equal(r.Conflicts, []string{want}) || !strings.Contains(r.Advice, want) || r.Alternatives[0].Plaintext != c.plain {
			t.Errorf("%s: %q is %s, against %q", want, r.Plaintext, r.Verdict, r.Conflicts)
		}
	}
}

func TestTrueCluesAreNotDoubted(t *testing.T) {
	const plain = "Send the money to Zubrivak tonight, and say nothing of it to your brother."
	text := scramble(plain, 2)
	for _, options := range []kindi.Options{{Cribs: []string{"Zubrivak"}}, {Hints: []string{text[18:26] + "=zubrivak"}}, {Kind: "simple", Cribs: []string{"to zubrivak"}}} {
		if r := solve(t, text, options); r.Verdict != kindi.Solved || r.Plaintext != plain {
			t.Errorf("%+v: %q is %s, against %q", options, r.Plaintext, r.Verdict, r.Conflicts)
		}
	}
}

func TestPlainTextIsSolvedOnlyAsProse(t *testing.T) {
	if r := solve(t, orchard, kindi.Options{}); r.Kind != "plain" || r.Key != "plain" || r.Verdict != kindi.Solved {
		t.Errorf("prose is %s with %s", r.Verdict, r.Key)
	}
	const names = "Zbigniew Brzezinski and Nguyen Xuan Phuc met in Ouagadougou on Monday, and spoke for ten minutes."
	wantPlaintext(t, solve(t, names, kindi.Options{Effort: 0.1}), names)
	random := seeded(1)
	for _, text := range []string{
		"Weird, witty diary is an error in a place. Twice my day bears civil input. A road by its brick, rocky dream melts.",
		"table of went purple under sixty the spoon because horse quickly an window did river my although cheese",
		strings.Map(func(r rune) rune { return []rune{unicode.ToLower(r), unicode.ToUpper(r)}[random.IntN(2)] }, millStory),
	} {
		if r := solve(t, text, kindi.Options{Kind: "plain", Effort: 0.01}); r.Verdict != kindi.Uncertain {
			t.Errorf("%.40q is %s", text, r.Verdict)
		}
	}
}

func TestStoppedSearchStillLooksAtAHugeText(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	plain := newSetter(11).Prose(1 << 20)
	r := must(kindi.Solve(ctx, must(cipher.Affine{Multiplier: 1, Shift: 3}.Encrypt(plain)), kindi.Options{}))
	if r.Plaintext != plain {
		t.Errorf("got %.60q, with the advice %q", r.Plaintext, r.Advice)
	}
	if r := must(kindi.Solve(ctx, noise(1, 500), kindi.Options{})); !strings.Contains(r.Advice, "stopped") {
		t.Errorf("a stopped search gives the advice %q", r.Advice)
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	for want, c := range map[error]struct {
		text    string
		options kindi.Options
	}{
		kindi.ErrEmpty:           {" ", kindi.Options{}},
		kindi.ErrBadOption:       {hamlet, kindi.Options{Effort: -1}},
		kindi.ErrUnknownKind:     {hamlet, kindi.Options{Kind: "enigma"}},
		kindi.ErrUnknownLanguage: {hamlet, kindi.Options{Language: "xx"}},
		kindi.ErrBadClue:         {hamlet, kindi.Options{Hints: []string{"L=t", "L=s"}}},
	} {
		if _, err := kindi.Solve(t.Context(), c.text, c.options); !errors.Is(err, want) {
			t.Errorf("got the error %v, want %v", err, want)
		}
	}
}

func TestStepsGoFromTheOutsideIn(t *testing.T) {
	for _, key := range []string{"morse::vigenere:LEMON", "base64::caesar:7", "base64"} {
		text := must(must(cipher.Parse(key)).Encrypt(orchard))
		r := solve(t, text, kindi.Options{})
		var steps []string
		for _, step := range r.Steps {
			steps = append(steps, step.Key)
		}
		if strings.Join(steps, "::") != key || r.TypedKey.String() != key || r.Verdict != kindi.Solved || !(setter.Puzzle{Plaintext: orchard}).IsRead(r.Plaintext) {
			t.Errorf("%s is %s by %+v as %q", key, r.Verdict, r.Steps, r.Plaintext)
		}
		checkKeyDecrypts(t, text, r.Key, r.Plaintext)
	}
}
