package parts

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/internal/grapheme"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// A language tells, from letter n-grams, how much likelier a word is to be in it than in a cipher.
type language struct {
	model *lm.Model
	ascii *[utf8.RuneSelf]int8 // the letter of each character, or -1
	grams *lm.Grams
	// The readers stand after a word space.
	full, single lm.GramReader
	flat         int // the cost of a letter, where all are as common
	// isThorough adds the vocabulary, which a first look leaves in its file.
	isThorough bool
	folder     *prose.Folder
	letters    []byte
}

type asciiKey struct{}

func newLanguage(m *lm.Model, order int) *language {
	grams := &m.Tables().Spaced
	l := &language{model: m, grams: grams, isThorough: order > screeningOrder, full: grams.Reader(order), single: grams.Reader(1), flat: int(lm.Cost(1 / float64(len(m.Alphabet()))))}
	l.full.Next(byte(grams.Space()))
	l.ascii = lm.Derived(m, asciiKey{}, func() *[utf8.RuneSelf]int8 {
		var table [utf8.RuneSelf]int8
		for r := range table {
			table[r] = int8(m.Alphabet().Index(rune(r)))
		}
		return &table
	})
	return l
}

// unknown stands in a deciphered word for a symbol that the key lacks.
const unknown = '\ufdd0'

// oddsAmong is odds for a word among others that use so many letters. A code of
// two or three, such as Morse in A and D, spells small words by chance.
func (l *language) oddsAmong(word string, variety int) float64 {
	const picking = 3 // a code must also say which letters it uses
	if variety == 0 || picking*variety >= len(l.model.Alphabet()) {
		return l.odds(word)
	}
	few := *l
	few.flat = int(lm.Cost(1 / float64(picking*variety)))
	return few.odds(word)
}

// odds returns the log odds of a word being in the language, against being enciphered.
func (l *language) odds(word string) float64 {
	// Clear text seldom has these inside a word. A key that has read a text seldom lacks a symbol.
	const perSign, perCaseChange, perUnknown, perUnenciphered = 0.4, 1, 1.5, 2
	odds, letters, signs, digits, foreign, unenciphered, previous := 0.0, 0, 0, 0, 0, 0, ' '
	l.letters = l.letters[:0]
	for _, r := range word {
		switch {
		case r == unknown:
			l.letters, letters, odds = append(l.letters, byte(l.grams.Any())), letters+1, odds-perUnknown
		case r == '\'' || r == '’' || r >= utf8.RuneSelf && unicode.IsMark(r):
		case isUnenciphered(r):
			unenciphered++
		case unicode.IsLetter(r):
			letters, foreign = letters+1, foreign+l.add(r)
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				odds -= perCaseChange
			}
		default:
			odds, signs = odds+l.takeRun(), signs+1
			if unicode.IsDigit(r) {
				digits++
			}
		}
		previous = r
	}
	odds += l.takeRun()
	switch {
	case letters == 0 && unenciphered > 1:
		return perUnenciphered * float64(unenciphered)
	case letters == 0:
		return signOdds(word, signs)
	case foreign > 0:
		return min(odds, 0) + oddWord(foreign)/2
	case digits > 0:
		odds = min(odds, 0) - perSign*float64(digits)
	}
	const usualSigns = 2 // such as a stop and a quotation mark
	return max(odds-perSign*float64(max(signs-digits-usualSigns, 0)), oddWord(letters+digits))
}

// isUnenciphered reports whether a letter is of a script that people write in, and seldom encipher with.
func isUnenciphered(r rune) bool {
	return r >= 0x590 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Arabic, unicode.Hebrew, unicode.Devanagari, unicode.Thai)
}

// add adds a letter to the run, and returns 1 if the language cannot spell it.
func (l *language) add(r rune) (foreign int) {
	if r < utf8.RuneSelf {
		if l.ascii[r] < 0 {
			return 1
		}
		l.letters = append(l.letters, byte(l.ascii[r]))
		return 0
	}
	if l.folder == nil {
		l.folder = prose.NewFolder(l.model.Alphabet())
	}
	c := l.folder.Read(r)
	l.letters = append(l.letters, c.Letters...)
	if c.Foreign {
		return 1
	}
	return 0
}

// takeRun returns the odds of the letters that have been added. A cipher's are all as
// common, or have the language's own frequencies, as a transposition leaves them.
func (l *language) takeRun() float64 {
	if len(l.letters) == 0 {
		return 0
	}
	const endCost, goOnCost, lonelyCost = 14, 2, 15 // a word ends after one letter in five, but seldom after its first
	full, single := l.full, l.single
	own, frequent, flat := 0, 0, endCost
	for _, letter := range l.letters {
		own += full.Next(letter)
		if int(letter) != l.grams.Any() {
			frequent, flat = frequent+single.Next(letter), flat+l.flat+goOnCost
		}
	}
	own += full.Next(byte(l.grams.Space()))
	if l.isThorough {
		own = min(own, l.wordCost(), l.nameCost())
	}
	cipher := min(flat, frequent+single.Next(byte(l.grams.Space()))+lm.Nat)
	if len(l.letters) == 1 {
		cipher += lonelyCost
	}
	odds := max(lm.Nats(cipher-own), oddWord(len(l.letters)))
	l.letters = l.letters[:0]
	return odds
}

// wordCost returns that of the run as a word of the vocabulary.
func (l *language) wordCost() int {
	trie := l.model.Tables().Trie
	if slices.Contains(l.letters, byte(l.grams.Any())) {
		return math.MaxInt
	}
	node := trie.Find(l.letters)
	if node == lm.Root {
		return math.MaxInt
	}
	return trie.Cost(node)
}

// nameCost returns that of the run as a name or a coinage, which trigrams spell better than longer n-grams do.
func (l *language) nameCost() int {
	const share = 0.1 // of the words around a cipher
	reader, cost := l.grams.Reader(screeningOrder), int(lm.Cost(share))
	reader.Next(byte(l.grams.Space()))
	for _, letter := range l.letters {
		cost += reader.Next(letter)
	}
	return cost + reader.Next(byte(l.grams.Space()))
}

// oddWord returns the log chance that a word of clear text is a code or an abbreviation, which is seldom long.
func oddWord(length int) float64 {
	const short, logShare, perLetter = 4, -4.5, -0.6
	return logShare + perLetter*float64(max(length-short, 0))
}

// signOdds returns the odds of a word without letters. Prose has some, and many ciphers have nothing else.
func signOdds(word string, signs int) float64 {
	const logOdds, ofMorse, short, perSign = -1.2, -2.5, 6, -0.4
	isRule := signs > short && strings.Trim(word, string(grapheme.FirstRune(word))) == ""
	switch {
	case signs == 0 || isRule:
		return 0
	case signs > 1 && strings.Trim(word, ".-·•−–_/") == "":
		return ofMorse + perSign*float64(max(signs-short, 0))
	}
	return logOdds + perSign*float64(max(signs-short, 0))
}

// rot13Odds returns the log odds of a word being in ROT13 or another cipher, against
// being in another. ROT13 is by far the commonest inside prose, and often only a word or two.
func (l *language) rot13Odds(word string) float64 {
	const logShare, shortest = -3, 4
	if len(word) < shortest {
		return 0
	}
	return math.Max(0, logShare+l.odds(strings.Map(func(r rune) rune {
		if place := (r | ' ') - 'a'; place >= 0 && place < 26 {
			return r - place + (place+13)%26
		}
		return r
	}, word)))
}

// mayOccur reports whether some stretch of the words is clearly more like the language than like the first, whose odds are given.
func (l *language) mayOccur(text string, words []word, first []float64) bool {
	const enough, stride = 7, 6
	gain := 0.0
	for i, w := range words {
		// A short stretch starts at punctuation, and a long one is met at any stride.
		if gain == 0 && i > 1 && i%stride != 0 && min(w.price, words[i-1].price) >= atComma {
			continue
		}
		gain = max(gain+l.oddsAmong(w.in(text), w.variety)-max(first[i]/2, 0), 0)
		if gain > enough {
			return true
		}
	}
	return false
}
