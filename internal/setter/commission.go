package setter

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kindi/cipher"
)

// A Commission asks for a puzzle of one kind, and leaves the rest to the setter.
type Commission struct {
	Kind    string
	Letters int
	Size    int // as in cipher.Recipe
	// Variants are options, such as "moves=everything", one of which a few keys get.
	Variants []string
}

// Set returns a puzzle as some setter might write it. It has no Ciphertext if the kind cannot write the language.
func (s *Setter) Set(c Commission) Puzzle {
	plaintext := s.Passage(c.Letters)
	key, err := s.key(c, plaintext)
	if err != nil {
		return Puzzle{}
	}
	if blocks, ok := key.(interface{ Cells() int }); ok { // setters fill the blocks of such a key
		letters := max(c.Letters/blocks.Cells(), 1) * blocks.Cells()
		plaintext = string([]rune(Letters(s.Passage(letters)))[:letters])
	}
	layout, movesSpaces := pick(s, cipher.Keep, cipher.Keep, cipher.Strip, cipher.Groups), strings.Contains(key.String(), "moves=everything")
	if movesSpaces {
		layout = cipher.Keep
	}
	p := encipher(plaintext, key, layout)
	if table, ok := key.(cipher.Substitution); ok && p.Ciphertext != "" && (s.IntN(5) == 0 || table.Tokens && s.IntN(2) == 0) {
		p.Ciphertext, p.HasWords = s.renamed(p.Ciphertext, table.Tokens), false
	}
	p.MovesSpaces = movesSpaces
	return p
}

// key draws a key, from a keyword half the time if the kind takes one.
func (s *Setter) key(c Commission, sample string) (cipher.Key, error) {
	kind, err := cipher.Lookup(c.Kind)
	if err != nil {
		return nil, err
	}
	key, err := cipher.Random(s.Rand, cipher.Recipe{Kind: c.Kind, Alphabet: s.Alphabet, Size: c.Size, Sample: sample})
	if err == nil && kind.TakesKeyword && s.IntN(2) == 0 {
		key, err = s.keyed(kind, key)
	}
	if err != nil || len(c.Variants) == 0 || s.IntN(5) > 0 {
		return key, err
	}
	return cipher.Parse(key.String() + ":" + pick(s, c.Variants...))
}

var periodOption = regexp.MustCompile(`:period=\d+`)

// keyed returns a key from a keyword, or from two if the kind has two parts, with the period of a random key.
func (s *Setter) keyed(kind cipher.Kind, random cipher.Key) (cipher.Key, error) {
	keyword := s.Keyword()
	if strings.HasPrefix(kind.Parameter, "two ") || strings.HasPrefix(kind.Name, "adfg") {
		keyword += "," + s.Keyword()
	}
	key, err := kind.FromKeyword(s.Alphabet, keyword)
	if err != nil || periodOption.MatchString(key.String()) {
		return key, err
	}
	return cipher.Parse(key.String() + periodOption.FindString(random.String()))
}

// Keyword draws a word of the prose, of five letters or more.
func (s *Setter) Keyword() string {
	for {
		word := pick(s, strings.Fields(pick(s, s.sentences...))...)
		if letters := Letters(word); len([]rune(letters)) >= 5 && letters == word {
			return word
		}
	}
}

// renamed writes a substitution's symbols as other numbers, or its tokens as single signs.
func (s *Setter) renamed(ciphertext string, tokens bool) string {
	const signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#$%&*+<=>@^~ΓΔΘΛΞΠΣΦΨΩ§±÷¤¥£©®µ¶"
	symbols, divider := strings.Split(Letters(ciphertext), ""), " "
	if tokens {
		symbols = strings.FieldsFunc(ciphertext, func(r rune) bool { return r < '0' || r > '9' })
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(symbols))))
	names, first := make([]string, max(distinct, pick(s, 0, 26, 90, 300))), pick(s, 0, 1, 1, 10, 100)
	for i := range names {
		names[i] = fmt.Sprint(first + i)
	}
	if tokens && s.IntN(3) == 0 {
		divider, names = "", strings.Split(signs, "")
	}
	order, seen := s.Perm(len(names)), map[string]int{}
	for i, symbol := range symbols {
		if seen[symbol] == 0 {
			seen[symbol] = len(seen) + 1
		}
		if seen[symbol] > len(names) {
			return ciphertext
		}
		symbols[i] = names[order[seen[symbol]-1]]
	}
	return strings.Join(symbols, divider)
}

// ShiftedTransposition returns a common transposition under a Caesar or a Vigenère.
func (s *Setter) ShiftedTransposition() Puzzle {
	outer, letters := "caesar", s.Length(30, 400)
	if s.IntN(2) == 0 {
		outer, letters = "vigenere", s.Length(300, 1200)
	}
	return s.Encipher(s.Passage(letters), cipher.Recipe{Kind: outer + "::" + pick(s, "railfence", "block", "columnar", "route")}, cipher.Strip)
}

// FewRows returns a text under periodic alphabets, with barely enough letters to show each.
func (s *Setter) FewRows() Puzzle {
	period := s.Length(3, 7)
	return s.Encipher(s.Passage(period*s.Length(50, 110)), cipher.Recipe{Kind: "periodic", Size: period}, cipher.Strip)
}
