package families_test

import (
	"regexp"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model/builtin"
)

// crackTold enciphers a message in groups of five, and checks that it is read, told the kind, under a key that deciphers it.
func crackTold(t *testing.T, written, message string, options kindi.Options) kindi.Result {
	t.Helper()
	key, err := cipher.Parse(written)
	if err != nil {
		t.Fatal(err)
	}
	ciphertext, err := cipher.Groups.Encrypt(key, message)
	if err != nil {
		t.Fatal(err)
	}
	options.Kind, options.Effort = key.Kind(), 0.1
	r, err := kindi.Solve(t.Context(), ciphertext, options)
	if err != nil || r.TypedKey == nil {
		t.Fatalf("%s gives no key, and the error %v", written, err)
	}
	if back, _ := r.TypedKey.Decrypt(ciphertext); capitalLetters(back) != capitalLetters(message) || r.Kind != key.Kind() {
		t.Errorf("%s is read as %s, %s: %q", written, r.Verdict, r.Key, r.Plaintext)
	}
	return r
}

func capitalLetters(text string) string {
	letters, _ := cipher.Strip.Decrypt(cipher.Plain{}, text)
	return strings.ReplaceAll(letters, "7", "")
}

func storyLetters(t *testing.T, n int) string { return capitalLetters(lighthouseStory(t))[:n] }

func TestKeyedTranspositions(t *testing.T) {
	for _, c := range []struct {
		key     string
		letters int
		keyword string
	}{
		{"route:9:write=snaking-diagonals:read=column-spiral@top-right", 72, ""},
		{"route:7:write=columns:read=snaking-rows", 66, ""},
		{"route:8:read=columns@bottom-left::route:24:read=columns@bottom-left", 336, ""},
		{"redefence:35142:offset=6", 70, ""},
		{"amsco:BLACKSMITH:pair", 130, "BLACKSMITH"},
		{"amsco:3142:aligned", 80, ""},
		{"myszkowski:COMMITTEE", 110, "COMMITTEE"},
		{"cadenus:WINDOW", 150, "WINDOW"},
		{"nihilist-transposition:PARLIAMENT:columns", 100, "PARLIAMENT"},
		{"grille:3,6,10,21,24,26,28,32,35", 72, ""},
		{"grille:1,9,10,11,18,22:anticlockwise", 50, ""},
		{"swagman:32145/15324/24531/53412/41253", 130, ""},
		{"double-columnar:ZEBRAS:order=STRIPE", 130, ""},
		{"substitution-columnar:ZEBRASCDFGHIJKLMNOPQTUVWXY:order=41523", 303, ""},
		{"vigenere-columnar:LEMON:order=415263", 400, "LEMON"},
		{"columnar:BLACKSMITH", 40, "BLACKSMITH"},
	} {
		if testing.Short() && c.letters > 100 {
			continue
		}
		r := crackTold(t, c.key, storyLetters(t, c.letters), kindi.Options{Language: "en"})
		if c.keyword != "" && r.Keyword != strings.ToLower(c.keyword) {
			t.Errorf("%s has the keyword %q", c.key, r.Keyword)
		}
	}
}

func TestWideKeysOfTranspositions(t *testing.T) {
	if testing.Short() {
		t.Skip("these take some tenths of a second")
	}
	scytale := "ranks=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25"
	for key, letters := range map[string]int{
		"cadenus:QXWVBKJA": 200, "double-columnar:52817463:order=36817254": 500,
		"vigenere-columnar:KEYWORD:order=" + scytale: 750, "substitution-columnar:ZEBRASCDFGHIJKLMNOPQTUVWXY:order=" + scytale: 750,
	} {
		crackTold(t, key, storyLetters(t, letters), kindi.Options{Language: "en"})
	}
}

func TestTranspositionsBackwardsKeepTheirPhrasesInOrder(t *testing.T) {
	for _, key := range []string{"block:4172635", "columnar:418273695", "myszkowski:COMMITTEE", "amsco:41325", "double-columnar:ZEBRAS:order=STRIPE"} {
		for _, letters := range []int{126, 131} {
			crackTold(t, key+":backwards", storyLetters(t, letters), kindi.Options{Language: "en"})
		}
	}
}

func TestTranspositionsUnderShiftsAreFoundUntold(t *testing.T) {
	for key, letters := range map[string]int{
		"caesar:7::railfence:4": 60, "atbash::columnar:CHILD": 80, "vigenere:HARBOUR::block:7654321": 700,
		"beaufort:TIDE::route:12:read=spiral": 240, "caesar:11::block:54321": 150,
	} {
		message := storyLetters(t, letters)
		r := solveWith(t, encipherWith(t, key, message), kindi.Options{})
		if back, _ := r.TypedKey.Decrypt(encipherWith(t, key, message)); r.Verdict != kindi.Solved || back != message || capitalLetters(r.Plaintext) != message {
			t.Errorf("%s is %s as %s: %q", key, r.Verdict, r.Key, r.Plaintext)
		}
	}
}

func TestDigitsMoveWithTheLettersOfGroups(t *testing.T) {
	const message = "THE7THBRIGADEWILLCROSSTHERIVERAT0430ANDHOLDTHEBRIDGEUNTILTHE2NDDIVISIONHASCOMEUPFROMTHECOAST"
	for _, key := range []string{"columnar:CHILDREN:moves=visible", "railfence:5:moves=visible"} {
		text := regexp.MustCompile(".....").ReplaceAllString(encipherWith(t, key, message), "$0 ")
		if r := solveWith(t, text, kindi.Options{}); strings.Join(strings.Fields(r.Plaintext), "") != message {
			t.Errorf("%s is %s as %s: %q", key, r.Verdict, r.Key, r.Plaintext)
		}
	}
}

func TestTranspositionsInAnotherAlphabet(t *testing.T) {
	for _, key := range []string{"amsco:4132", "myszkowski:МОЛОКО", "route:8:read=spiral", "double-columnar:3142:order=25314"} {
		crackTold(t, key, russian, kindi.Options{Language: "ru", Models: builtin.All()})
	}
}

func TestPaddingIsDroppedButNotFromAWord(t *testing.T) {
	for padded, want := range map[string]string{
		"leave the letter under the stone by the gate tonight xx": "LEAVE THE LETTER UNDER THE STONE BY THE GATE TONIGHT",
		"leave all the letters for me inside the wooden box xxxx": "LEAVE ALL THE LETTERS FOR ME INSIDE THE WOODEN BOX",
	} {
		if r := crackTold(t, "columnar:CHILD", padded, kindi.Options{Language: "en"}); strings.TrimSpace(r.Plaintext) != want || r.Ranks != "13452" {
			t.Errorf("%q is read as %q, with the ranks %s", padded, r.Plaintext, r.Ranks)
		}
	}
}

func TestBlocksAreReadPastALostLetter(t *testing.T) {
	message := storyLetters(t, 700)
	ciphertext := encipherWith(t, "block:4172635", message)
	for _, lost := range []int{60, 350, 600} {
		r, err := kindi.Solve(t.Context(), ciphertext[:lost]+ciphertext[lost+1:], kindi.Options{Kind: "block", Language: "en", Effort: 0.1})
		got := capitalLetters(r.Plaintext)
		if err != nil || !strings.HasPrefix(got, message[:lost-14]) || !strings.HasSuffix(got, message[lost+14:]) {
			t.Errorf("without letter %d, %s gives %q and the error %v", lost, r.Key, r.Plaintext, err)
		}
	}
}

func TestKeyedTranspositionsSurviveOddTexts(t *testing.T) {
	kinds := "route redefence amsco myszkowski cadenus nihilist-transposition grille swagman double-columnar substitution-columnar vigenere-columnar"
	for kind := range strings.FieldsSeq(kinds) {
		for _, text := range []string{"a", "etaoinshrdlu", strings.Repeat("e", 100), strings.Repeat("te", 33), "a 1, b 2, c 3; d 4! e 5? f6 g7 h8 i9"} {
			r, err := kindi.Solve(t.Context(), text, kindi.Options{Kind: kind, Language: "en", Effort: 0.002})
			if err == nil && r.Key != "" {
				_, err = cipher.Parse(r.Key)
			}
			if err != nil {
				t.Errorf("%q as %s gives the error %v", text, kind, err)
			}
		}
	}
}
