package kindi_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model/builtin"
)

var despatch = millStory + " " + strings.Join(sentences[1:], " ")

// A scribe enciphers with two numbers for each common letter, and one for each of his groups and words.
type scribe struct {
	groups, words, nulls []string
}

// number returns the first symbol of a letter or a group.
func (s scribe) number(plain string) int {
	if i := slices.Index(s.groups, plain); i >= 0 {
		return 70 + i
	}
	return 10 + int(plain[0]-'a')*7%26
}

// write returns the symbols of a text, and the letters that they give away.
func (s scribe) write(text string) (symbols []string, letters string) {
	random := seeded(1)
	for word := range strings.FieldsSeq(text) {
		word = lettersOf(word)
		if i := slices.Index(s.words, word); i >= 0 {
			symbols = append(symbols, strconv.Itoa(265+i))
			continue
		}
		for letters += word; word != ""; {
			unit := word[:1]
			if i := slices.IndexFunc(s.groups, func(g string) bool { return strings.HasPrefix(word, g) }); i >= 0 {
				unit = s.groups[i]
			}
			number := s.number(unit)
			if len(unit) == 1 && strings.Contains("etaoinsrhldu", unit) {
				number += 26 * random.IntN(2)
			}
			symbols, word = append(symbols, strconv.Itoa(number)), word[len(unit):]
			if len(s.nulls) > 0 && random.IntN(12) == 0 {
				symbols = append(symbols, s.nulls[random.IntN(len(s.nulls))])
			}
		}
	}
	return symbols, letters
}

func inLines(symbols []string, divider string) (text string) {
	for line := range slices.Chunk(symbols, 20) {
		text += strings.Join(line, divider) + "\n"
	}
	return text
}

// wantRead checks that an answer is nearly right, and that its printed key gives it.
func wantRead(t *testing.T, text string, r kindi.Result, letters string) {
	t.Helper()
	got := lettersOf(r.Plaintext)
	if r.Verdict == kindi.Unsolved || len(got) != len(letters) || 100*wrongLetters(got, letters) > len(letters) {
		t.Errorf("the answer is %v: %q", r.Verdict, r.Plaintext)
	}
	if decrypted := must(must(cipher.Parse(r.Key)).Decrypt(text)); lettersOf(decrypted) != got {
		t.Errorf("the key %s gives %q, not %q", r.Key, decrypted, r.Plaintext)
	}
}

var secretary = scribe{groups: []string{"th", "ll", "ing", "er"}, words: []string{"museum", "river", "railway"}, nulls: []string{"91", "92"}}

func TestNomenclatorIsRead(t *testing.T) {
	symbols, letters := secretary.write(despatch)
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{Detail: true})
	wantRead(t, text, r, letters)
	if !strings.Contains(r.Plaintext, " [266] ") || len(r.Nulls) != 2 || !strings.Contains(r.Key, "70=th") {
		t.Errorf("the key is %s, with the nulls %v: %q", r.Key, r.Nulls, r.Plaintext)
	}
}

func TestPlainHomophonicKeyStaysPlain(t *testing.T) {
	symbols, letters := scribe{}.write(millStory)
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{Detail: true})
	wantRead(t, text, r, letters)
	for _, s := range r.Symbols {
		if len(s.Letters[0].Letter) != 1 {
			t.Errorf("%s is %q", s.Name, s.Letters[0].Letter)
		}
	}
}

func TestHintsGiveNullsGroupsAndWords(t *testing.T) {
	symbols, _ := secretary.write(despatch)
	text := inLines(symbols, " ")
	for _, options := range []kindi.Options{
		{Hints: []string{"91=", "72=ing", "266=Tiber"}},
		{PartialKey: "homophonic:91=,72=ing,266=tiber,10=a,999=z:tokens\n"},
	} {
		r := solve(t, text, options)
		if !strings.Contains(lettersOf(r.Plaintext), "whenthetiberfroze") || !strings.Contains(r.Plaintext, "[265]") {
			t.Errorf("%v%s gives %q", options.Hints, options.PartialKey, r.Plaintext)
		}
	}
}

func TestOneSymbolForTwoLetters(t *testing.T) {
	text := scramble(strings.NewReplacer("v", "u", "p", "b").Replace(strings.ToLower(millStory+" We have never given up on the seven trees above the cave.")), 3)
	if r := solve(t, text, kindi.Options{}); !strings.Contains(r.Plaintext, "we have never given") || !strings.Contains(r.Plaintext, "until") {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

func TestNumbersThatRunTogether(t *testing.T) {
	symbols, letters := scribe{}.write(despatch)
	for i, symbol := range symbols {
		if short := slices.Index([]string{"10", "12", "13"}, symbol); short >= 0 {
			symbols[i] = strconv.Itoa(7 + short)
		}
	}
	for _, text := range []string{inLines(symbols, ""), inLines(strings.Split(strings.Join(symbols, ""), ""), " ")} {
		wantRead(t, text, solve(t, text, kindi.Options{}), letters)
	}
}

func TestHomophonesTransposedByAPeriod(t *testing.T) {
	symbols, letters := scribe{}.write(despatch)
	const period = 13
	var moved []string
	for column := range period {
		for at := column; at < len(symbols); at += period {
			moved = append(moved, symbols[at])
		}
	}
	text := inLines(moved, " ")
	wantRead(t, text, solve(t, text, kindi.Options{}), letters)
}

func TestTranscribersNotesAreNoSymbols(t *testing.T) {
	symbols, letters := scribe{}.write(millStory)
	const header, clear, bracket = "#IMAGE NAME: 0042.png\n", "<CLEARTEXT FR Monsieur le 12 mai>\n", "[tear in xq leaf]\n"
	text, line := header+clear, 0
	symbols[7], symbols[90] = symbols[7]+"?", symbols[90]+"?"
	for some := range slices.Chunk(symbols, 30) {
		line++
		text += fmt.Sprintf("Line %d: %s\n", line, strings.Join(some, " "))
	}
	r := solve(t, text+bracket, kindi.Options{})
	wantRead(t, text+bracket, r, lettersOf(header+clear+"Line")+letters+lettersOf(bracket))
	if strings.Contains(r.Plaintext, "?") || !strings.HasPrefix(r.Plaintext, header+clear) {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

func TestBarMayBeNamedAsTheSpaceBetweenTokens(t *testing.T) {
	var words []string
	for word := range strings.FieldsSeq(orchard) {
		symbols, _ := scribe{}.write(word)
		words = append(words, strings.Join(symbols, " "))
	}
	r := solve(t, strings.Join(words, " | "), kindi.Options{Reading: kindi.Reading{Symbols: "tokens", Space: "|"}})
	if r.Reading.Spacing == "none" || !strings.Contains(r.Plaintext, "comes early we light small") {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

// wantMostlyRead allows for the letters that old spelling leaves open, such as i and y.
func wantMostlyRead(t *testing.T, r kindi.Result, letters string) {
	t.Helper()
	if got := lettersOf(r.Plaintext); r.Verdict == kindi.Unsolved || len(got) != len(letters) || 20*wrongLetters(got, letters) > len(letters) {
		t.Errorf("the answer is %v: %q", r.Verdict, r.Plaintext)
	}
}

// oldStyle respells a text so that the vocabulary knows few of its words.
var oldStyle = strings.NewReplacer("v", "u", "in", "yn", "it", "yt", "ea", "ee", "ou", "ow", "ed ", "id ", "er", "ar", "d ", "de ", "l ", "ll ", "n ", "ne ", "k ", "ke ")

func TestOldSpellingIsRead(t *testing.T) {
	symbols, letters := scribe{nulls: []string{"91"}}.write(oldStyle.Replace(strings.ToLower(despatch)))
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{})
	wantMostlyRead(t, r, letters)
	if r.Verdict != kindi.Uncertain {
		t.Errorf("no words vouch for %q, but it is %v", r.Plaintext, r.Verdict)
	}
}

func TestOldSpellingFindsItsLanguage(t *testing.T) {
	const letter = "wolgeborner herr ich thue euch hiemit zu wissen dass der feindt gestern abendt mit etlichen tausendt pferdten uber das wasser gangen undt " +
		"sich bey der muhlen gelagert hatt weyl wir aber weder puluer noch brodt genugsamb haben so bitt ich gantz gehorsamblich ihr wollet uns " +
		"auffs eylendste zu hulff khommen sonsten mussen wir die statt innerhalb dreyen tagen ubergeben welches gott gnediglich uerhuten wolle"
	symbols, letters := scribe{}.write(letter)
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{Models: builtin.All()})
	wantMostlyRead(t, r, letters)
	if r.Language != "de" {
		t.Errorf("the language is %s", r.Language)
	}
}

func TestSeveralSymbolsForTheWordSpace(t *testing.T) {
	var symbols []string
	letters, random := "", seeded(2)
	for word := range strings.FieldsSeq(despatch) {
		own, plain := scribe{}.write(word)
		symbols, letters = append(append(symbols, own...), strconv.Itoa(80+random.IntN(8))), letters+plain
	}
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{})
	wantRead(t, text, r, letters)
	if !strings.Contains(r.Key, "80+81+82+83+84+85+86+87=%20") || strings.Contains(r.Plaintext, "  ") {
		t.Errorf("the key is %s: %q", r.Key, r.Plaintext)
	}
}

func TestStopsAfterSymbolsAndBracketsAmongThem(t *testing.T) {
	const note = "[torn: qx zv]"
	var words []string
	letters := ""
	for word := range strings.FieldsSeq(millStory) {
		symbols, plain := scribe{}.write(word)
		for i, symbol := range symbols {
			if number := must(strconv.Atoi(symbol)); number < 20 {
				symbols[i] = string(rune('a' + number - 10))
			}
		}
		words, letters = append(words, strings.Join(symbols, ". ")+"."), letters+plain
	}
	text := strings.Join(words, ", ") + "\n" + note
	r := solve(t, text, kindi.Options{})
	wantRead(t, text, r, letters+lettersOf(note))
	if r.Reading.Spacing == "none" || strings.Contains(r.Plaintext, ",") {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

func TestSignsNamedAsTheyAreMet(t *testing.T) {
	letters, met := lettersOf(millStory), ""
	var symbols []string
	for _, letter := range letters {
		if !strings.ContainsRune(met, letter) {
			met += string(letter)
		}
		symbols = append(symbols, string(rune('A'+strings.IndexRune(met, letter))))
	}
	text := ""
	for at, line := 0, 0; at < len(symbols); at, line = at+11+line%3, line+1 {
		text += strings.Join(symbols[at:min(at+11+line%3, len(symbols))], " ") + "\n"
	}
	r := solve(t, text, kindi.Options{})
	wantRead(t, text, r, letters)
	if r.Reading.Spacing != "none" {
		t.Errorf("lines are taken for words: %q", r.Plaintext)
	}
}

func TestCatchwordIsDeciphered(t *testing.T) {
	words := strings.Fields(scramble(strings.ToLower(millStory), 3))
	text := strings.Join(words, " ") + "\n<CATCHWORD " + words[4] + ">"
	if r, want := solve(t, text, kindi.Options{}), "<CATCHWORD "+strings.Fields(strings.ToLower(millStory))[4]+">"; !strings.HasSuffix(r.Plaintext, want) {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

func TestSignsNamedByWordsAreNotInClear(t *testing.T) {
	names := strings.Fields("sun moon star fire water earth air salt gold iron tin lead cross circle square heart arrow dot crown key tree fish bird eye hand ship")
	var symbols []string
	for _, letter := range lettersOf(despatch) {
		symbols = append(symbols, names[letter-'a'])
	}
	text := inLines(symbols, " ")
	wantRead(t, text, solve(t, text, kindi.Options{}), lettersOf(despatch))
}

func TestEditorsMarksOnASymbolAreDropped(t *testing.T) {
	symbols, letters := scribe{}.write(millStory)
	for at := 5; at < len(symbols); at += 30 {
		symbols[at], symbols[at-3] = "["+symbols[at]+"]", symbols[at-3]+"(?)"
	}
	text := inLines(symbols, " ")
	r := solve(t, text, kindi.Options{})
	wantRead(t, text, r, letters)
	if strings.ContainsAny(r.Plaintext, "[]()?") {
		t.Errorf("the answer is %q", r.Plaintext)
	}
}

func TestClearWordsAmongNumbers(t *testing.T) {
	words := strings.Fields(despatch)
	for i, word := range words {
		if symbols, _ := (scribe{}).write(word); i%9 > 1 {
			words[i] = strings.Join(symbols, " ")
		}
	}
	text := strings.Join(words, " ")
	wantRead(t, text, solve(t, text, kindi.Options{}), lettersOf(despatch))
}

func TestKeyRunsOnPastClearWords(t *testing.T) {
	words := strings.Fields(strings.ToLower(millStory))
	var secret []string
	for _, word := range words {
		if len(word) > 4 {
			secret = append(secret, strings.ToUpper(word))
		}
	}
	secret = strings.Fields(must(must(cipher.Parse("vigenere:HARBOUR")).Encrypt(strings.Join(secret, " "))))
	for i, word := range words {
		if len(word) > 4 {
			words[i], secret = secret[0], secret[1:]
		}
	}
	text := strings.Join(words, " ")
	wantRead(t, text, solve(t, text, kindi.Options{}), lettersOf(millStory))
}
