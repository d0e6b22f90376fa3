package script

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"kindi/internal/prose"
)

const story = "when the tide went out we walked across the sand to the old wreck and found a box " +
	"of wet maps that nobody in the village had ever seen or could begin to read"

// storyRun is the story without its spaces.
var storyRun = strings.ReplaceAll(story, " ", "")

// spell writes text with a symbol for each letter, a divider between the letters
// of a word, and another between words.
func spell(text string, symbol func(letter int) string, divider, space string) string {
	words := strings.Fields(text)
	for i, word := range words {
		var symbols []string
		for _, r := range word {
			symbols = append(symbols, symbol(int(r-'a')))
		}
		words[i] = strings.Join(symbols, divider)
	}
	return strings.Join(words, space)
}

func from(symbols ...string) func(int) string  { return func(i int) string { return symbols[i] } }
func fromCharacters(s string) func(int) string { return from(strings.Split(s, "")...) }
func formatted(format string, first int) func(int) string {
	return func(i int) string { return fmt.Sprintf(format, first+i) }
}

var (
	capitals = fromCharacters("QWERTYUIOPASDFGHJKLZXCVBNM")
	morse    = from(strings.Fields(".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..")...)
	emoji    = from(strings.Fields("👩‍🚀 👩 👍🏽 👍 🇳🇿 🇳🇴 1️⃣ ❤️ 🍎 🍐 🍊 🍋 🍌 🍉 🍇 🍓 🍒 🍑 🍍 🥝 🍅 🥕 🌽 ⭐ ☂ 🏳️‍🌈")...)
)

// cutEvery puts a divider after every n characters.
func cutEvery(n int, divider, text string) string {
	var pieces []string
	for runes := []rune(text); len(runes) > 0; runes = runes[min(n, len(runes)):] {
		pieces = append(pieces, string(runes[:min(n, len(runes))]))
	}
	return strings.Join(pieces, divider)
}

// knownWords stands in for a language model.
func knownWords(line string) float64 {
	gain := 0.0
	for _, word := range strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if strings.Contains(" a note from the captain message mary shelley part two ", " "+word+" ") {
			gain += 2 * float64(len(word))
		} else {
			gain -= float64(len(word))
		}
	}
	return gain
}

func mustRead(t testing.TB, want Style, texts ...string) []Option {
	t.Helper()
	options, err := Read(texts, want, knownWords)
	if err != nil {
		t.Fatalf("Read(%q, %+v): %v", texts, want, err)
	}
	return options
}

// plaintextOf gives each symbol of a reading the next character of answer. A
// space in answer starts a word.
func plaintextOf(answer string) Plaintext {
	var p Plaintext
	index, afterSpace := map[rune]byte{}, false
	for _, r := range answer {
		if r != ' ' {
			if _, known := index[r]; !known {
				index[r] = byte(len(p.Spellings))
				p.Spellings = append(p.Spellings, string(r))
			}
			p.Units, p.Breaks = append(p.Units, index[r]), append(p.Breaks, afterSpace)
		}
		afterSpace = r == ' '
	}
	return p
}

// fits reports whether one key turns the reading into answer, with its word
// breaks if the reading has any.
func fits(r *Reading, answer string) bool {
	p := plaintextOf(answer)
	if len(p.Units) != len(r.Text) {
		return false
	}
	key := map[Symbol]byte{}
	for i, symbol := range r.Text {
		if unit, known := key[symbol]; known && unit != p.Units[i] {
			return false
		}
		key[symbol] = p.Units[i]
		if i > 0 && r.Marks[i].Breaks() != p.Breaks[i] && (r.Spaced || r.Marks[i].Breaks()) {
			return false
		}
	}
	return true
}

// outline writes a reading as its names, with a character for each mark.
func outline(r *Reading) string {
	signs := map[prose.Mark]string{
		prose.Apostrophe: "'", prose.Hyphen: "-", prose.Space: " ", prose.Comma: ",",
		prose.Number: "#", prose.Stop: ".", prose.Gap: "~",
	}
	var b strings.Builder
	for i, symbol := range r.Text {
		b.WriteString(signs[r.Marks[i]] + r.Names[symbol])
	}
	return b.String() + signs[r.Marks[len(r.Text)]]
}
