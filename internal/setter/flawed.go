package setter

// Real puzzles are not clean. These have what no one key reads, or what no
// language model expects.

import (
	"fmt"
	"slices"
	"strings"

	"kindi/cipher"
)

// Mixed returns a text of which a part is in clear, or under another key than the rest.
func (s *Setter) Mixed() Puzzle {
	main, part := s.Prose(s.Length(120, 500)), s.Prose(s.Length(25, 120))
	other := s.Encipher(part, cipher.Recipe{Kind: pick(s, "simple", "rot13", "vigenere")}, cipher.Keep).Ciphertext
	words := strings.Fields(main)
	at := pick(s, 0, len(words)/2, len(words))
	divider := pick(s, " ", "\n", "\n\n")
	around := func(text, part string) string {
		words := strings.Fields(text)
		return strings.TrimSpace(strings.Join(words[:at], " ") + divider + part + divider + strings.Join(words[at:], " "))
	}
	switch plaintext := around(main, part); s.IntN(3) {
	case 0:
		return Puzzle{Ciphertext: around(main, other), Plaintext: plaintext, Kind: "cipher-in-clear"}
	case 1:
		return Puzzle{Ciphertext: around(s.Substitute(main).Ciphertext, part), Plaintext: plaintext, Kind: "clear-in-cipher"}
	default:
		return Puzzle{Ciphertext: around(s.Substitute(main).Ciphertext, other), Plaintext: plaintext, Kind: "two-keys"}
	}
}

// Nomenclator returns a homophonic cipher that also has nulls, or symbols for
// pairs of letters and for words, as the keys of chanceries had.
func (s *Setter) Nomenclator() Puzzle {
	plaintext := s.Prose(s.Length(250, 900))
	nulls, groups, words := s.Float64()*pick(s, 0, 0.15), s.IntN(pick(s, 1, 20)), s.IntN(pick(s, 1, 15))
	numbers, next := s.Perm(200), 0
	symbols := map[string][]string{}
	add := func(unit string) {
		symbols[unit], next = append(symbols[unit], fmt.Sprint(numbers[next])), next+1
	}
	letters, fields := []rune(Letters(plaintext)), strings.Fields(plaintext)
	for range 20 {
		add(string(pick(s, letters...)))
	}
	for range 4 {
		add("")
	}
	for range groups {
		add(string(letters[s.IntN(len(letters)-1):][:2]))
	}
	for range words {
		add(Letters(pick(s, fields...)))
	}
	var written []string
	for _, word := range fields {
		for rest := []rune(Letters(word)); len(rest) > 0; {
			n := len(rest)
			for n > 1 && symbols[string(rest[:n])] == nil {
				n--
			}
			if symbols[string(rest[:n])] == nil {
				add(string(rest[:n]))
			}
			written, rest = append(written, pick(s, symbols[string(rest[:n])]...)), rest[n:]
			if s.Float64() < nulls {
				written = append(written, pick(s, symbols[""]...))
			}
		}
	}
	return Puzzle{Ciphertext: strings.Join(written, " "), Plaintext: plaintext, Kind: "nomenclator"}
}

// Misspell returns a text with a slip in about so great a share of its words.
func (s *Setter) Misspell(text string, share float64) string {
	words := strings.Fields(text)
	for i, word := range words {
		letters := []rune(word)
		if len(letters) < 3 || Letters(word) != word || s.Float64() > share {
			continue
		}
		switch at := s.IntN(len(letters) - 1); s.IntN(3) {
		case 0:
			letters[at], letters[at+1] = letters[at+1], letters[at]
		case 1:
			letters = append(letters[:at], letters[at+1:]...)
		default:
			letters[at] = pick(s, []rune(Letters(text))...)
		}
		words[i] = string(letters)
	}
	return strings.Join(words, " ")
}

// Damaged returns a text without word spaces, under a key that goes by place, from which some letters have been lost.
func (s *Setter) Damaged() Puzzle {
	kind := pick(s, "vigenere", "vigenere", "block", "block", "columnar", "railfence", "playfair", "substitution-block", "vigenere::block", "hill")
	p := s.Encipher(s.Prose(s.Length(150, 1000)), cipher.Recipe{Kind: kind}, cipher.Strip)
	letters := []rune(p.Ciphertext)
	for lost := s.Length(1, 4); lost > 0 && len(letters) > 0; lost-- {
		at := s.IntN(len(letters))
		letters = slices.Delete(letters, at, at+1)
	}
	p.Ciphertext = string(letters)
	return p
}

// Shuffled returns a transposition whose key gives the message in pieces that are out of order, as a kindred key to the true one does.
func (s *Setter) Shuffled() Puzzle {
	plaintext := s.Prose(s.Length(100, 800))
	pieces := slices.Collect(slices.Chunk([]rune(Letters(plaintext)), s.Length(10, 30)))
	s.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
	p := s.Encipher(string(slices.Concat(pieces...)), cipher.Recipe{Kind: pick(s, "columnar", "route", "railfence", "myszkowski")}, cipher.Strip)
	p.Plaintext = plaintext
	return p
}

// oldSpellings are habits of early modern English.
var oldSpellings = [][2]string{{"v", "u"}, {"in", "yn"}, {"it", "yt"}, {"ea", "ee"}, {"ou", "ow"}, {"ed ", "id "}, {"er", "ar"}, {"d ", "de "}, {"l ", "ll "}, {"n ", "ne "}, {"k ", "ke "}, {"s ", "es "}, {"y ", "ie "}}

// OldSpelling returns a homophonic cipher of a text that is so spelt that the vocabulary knows few of its words.
func (s *Setter) OldSpelling() Puzzle {
	var habits []string
	for _, i := range s.Perm(len(oldSpellings))[:s.Length(len(oldSpellings)/2, len(oldSpellings))] {
		habits = append(habits, oldSpellings[i][:]...)
	}
	plaintext := strings.NewReplacer(habits...).Replace(strings.ToLower(s.Misspell(s.Prose(s.Length(250, 900)), s.Float64()/2)))
	return s.Encipher(plaintext, cipher.Recipe{Kind: "homophonic", Size: s.Length(26, 60)}, cipher.Strip)
}
