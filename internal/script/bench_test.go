package script

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// shuffledStory returns about size bytes of the story's words in random order,
// so that no branch predictor learns them.
func shuffledStory(size int, symbol func(int) string, divider, space string) string {
	random := rand.New(rand.NewPCG(5, 6))
	var words []string
	for _, word := range strings.Fields(story) {
		words = append(words, spell(word, symbol, divider, "")+space)
	}
	words = append(words, words[0]+"\n")
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(words[random.IntN(len(words))])
	}
	return text.String()
}

func BenchmarkReadAndRender(b *testing.B) {
	const large = 10 << 20
	for _, c := range []struct{ name, text string }{
		{"80 letters", shuffledStory(100, capitals, "", " ")},
		{"2000 letters", shuffledStory(2500, capitals, "", " ")},
		{"10 MB of words", shuffledStory(large, capitals, "", " ")},
		{"10 MB in one run", shuffledStory(large, capitals, "", "")},
		{"10 MB of Cyrillic", shuffledStory(large, formatted("%c", 'а'), "", " ")},
		{"10 MB of emoji", shuffledStory(large, emoji, "", " ")},
		{"10 MB of numbers", shuffledStory(large, formatted("%d", 1), "-", " ")},
	} {
		b.Run(c.name, func(b *testing.B) {
			want := mustRead(b, Style{}, c.text)
			size := len(want[0].Reading().Text)
			p := Plaintext{Units: make([]byte, size), Spellings: []string{"e"}, Breaks: make([]bool, size)}
			b.SetBytes(int64(len(c.text)))
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, Style{}, c.text)[0].Reading().Render(p, nil)
			}
		})
	}
}
