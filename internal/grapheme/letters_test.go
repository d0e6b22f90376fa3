package grapheme

import (
	"strings"
	"testing"
	"unicode"
)

func TestLetterFinderAgreesWithCounting(t *testing.T) {
	var every strings.Builder
	for r := range rune(0x180) {
		every.WriteRune(r)
	}
	text := strings.Repeat(every.String()+"Жук 🐏 and a long tail of plain words", 3)
	var letters []int
	for at, r := range text {
		if unicode.IsLetter(r) {
			letters = append(letters, at)
		}
	}
	for _, step := range []int{1, 7, 8, 9, 60, 333} {
		f := LetterFinder{Text: text}
		for letter := 0; letter < len(letters); letter += step {
			if from, to := f.Find(letter); from != letters[letter] || text[from:to] != string(FirstRune(text[from:])) {
				t.Fatalf("by steps of %d, letter %d is at %d to %d, want from %d", step, letter, from, to, letters[letter])
			}
		}
		if from, to := f.Find(len(letters) + 20); from != len(text) || to != len(text) {
			t.Errorf("a letter past the end is at %d to %d", from, to)
		}
	}
}
