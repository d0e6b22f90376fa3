package train

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

// longestWord is the most bytes in a word; a longer run of letters is cut up.
const longestWord = 120

// A corpus is the training text as numbers. Those below lm.FirstWord are marks.
type corpus struct {
	words  []string // in lower case, by number
	number map[string]lm.Token
	texts  []*text
	listed map[lm.Token]float64 // weighted probabilities from word lists
	// listWeight is the sum of the lists' weights.
	listWeight float64
}

type text struct {
	weight float64
	tokens []lm.Token
	// damping scales down, by token, what the text repeats far more than the others do.
	damping []float32
}

func newCorpus() *corpus {
	return &corpus{words: make([]string, lm.FirstWord), number: map[string]lm.Token{}, listed: map[lm.Token]float64{}}
}

func (c *corpus) intern(word []byte) lm.Token {
	token, ok := c.number[string(word)]
	if !ok {
		token = lm.Token(len(c.words))
		c.words = append(c.words, string(word))
		c.number[c.words[token]] = token
	}
	return token
}

// A tokenizer divides text into words and marks.
type tokenizer struct {
	*corpus
	tokens    []lm.Token
	word      []byte
	mark      prose.Mark // since the last letter
	emptyLine bool
}

func (t *tokenizer) read(r rune) {
	if unicode.IsLetter(r) && r != 'ʼ' || r >= utf8.RuneSelf && t.mark == prose.None && unicode.IsMark(r) {
		switch {
		case t.mark == prose.Apostrophe:
			t.word = append(t.word, '\'')
		case t.mark != prose.None || len(t.word) >= longestWord:
			t.endWord()
		}
		t.word, t.mark, t.emptyLine = utf8.AppendRune(t.word, unicode.ToLower(r)), prose.None, false
		return
	}
	if r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) {
		return
	}
	if r == '\n' && t.emptyLine {
		t.mark = prose.Stop
	}
	t.emptyLine = r == '\n' || t.emptyLine && unicode.IsSpace(r)
	t.mark = t.mark.Then(prose.MarkOf(r))
}

func (t *tokenizer) endWord() {
	if len(t.word) > 0 {
		t.tokens = append(t.tokens, t.intern(t.word))
	}
	if lm.HasToken(t.mark) {
		t.tokens = append(t.tokens, lm.Token(t.mark))
	}
	t.word = t.word[:0]
}

func (c *corpus) readText(ctx context.Context, source Source) error {
	t := tokenizer{corpus: c, mark: prose.Stop}
	input := bufio.NewReaderSize(source.Text, 1<<16)
	for i := 0; ; i++ {
		r, size, err := input.ReadRune()
		switch {
		case err == io.EOF:
			t.mark = prose.Stop
			t.endWord()
			c.texts = append(c.texts, &text{weight: source.Weight, tokens: t.tokens})
			return nil
		case err != nil:
			return err
		case r == 0 || r == utf8.RuneError && size == 1:
			return errors.New("this is not UTF-8 text")
		case i%(1<<16) == 0 && ctx.Err() != nil:
			return ctx.Err()
		}
		if r == '\r' { // a line end, alone or with the \n after it
			if next, _ := input.Peek(1); string(next) == "\n" {
				continue
			}
			r = '\n'
		}
		t.read(r)
	}
}

func (c *corpus) readWordList(source Source) error {
	fields := bufio.NewScanner(source.Text)
	fields.Split(bufio.ScanWords)
	c.listWeight += source.Weight
	for entry := 1; fields.Scan(); entry++ {
		word := norm.NFC.String(fields.Text())
		fields.Scan()
		logarithm, err := strconv.ParseFloat(fields.Text(), 64)
		if err != nil || !(logarithm <= 0) {
			return errors.Join(fields.Err(), fmt.Errorf("entry %d: want a word and its log10 probability, not %q %q", entry, word, fields.Text()))
		}
		if len(word) <= longestWord {
			word = strings.ReplaceAll(strings.ToLower(word), "’", "'")
			c.listed[c.intern([]byte(word))] += source.Weight * math.Pow(10, logarithm)
		}
	}
	return fields.Err()
}

// holdOut removes a few passages from the texts, to measure the model on.
func (c *corpus) holdOut() (passages [][]lm.Token) {
	const passageTokens, mostPassages, leastPeriod = 40, 1000, 50
	period := passageTokens * max(c.size()/passageTokens/mostPassages, leastPeriod)
	for _, t := range c.texts {
		kept := t.tokens[:0]
		for rest := t.tokens; len(rest) > 0; rest = rest[min(period, len(rest)):] {
			block := rest[:min(period, len(rest))]
			if len(block) == period {
				block = block[:period-passageTokens]
				passages = append(passages, append([]lm.Token(nil), rest[len(block):period]...))
			}
			kept = append(kept, block...)
		}
		t.tokens = kept
	}
	return passages
}

func (c *corpus) size() (tokens int) {
	for _, t := range c.texts {
		tokens += len(t.tokens)
	}
	return tokens
}

// damp keeps one text's pet words, such as the names in a phrase book, from
// seeming common in the language.
func (c *corpus) damp() {
	const excess, allowance, leastTokens = 6, 50, 50_000
	everywhere := make([]float64, len(c.words))
	for _, t := range c.texts {
		for _, token := range t.tokens {
			everywhere[token]++
		}
	}
	size := c.size()
	for _, t := range c.texts {
		others := size - len(t.tokens)
		if others < len(t.tokens) || len(t.tokens) < leastTokens {
			continue
		}
		t.damping = make([]float32, len(c.words))
		for _, token := range t.tokens {
			t.damping[token]++
		}
		for token, here := range t.damping {
			expected := (everywhere[token] - float64(here)) * float64(len(t.tokens)) / float64(others)
			t.damping[token] = float32(min(1, (excess*expected+allowance)/float64(here)))
		}
	}
}

// weightOf returns the weight of one occurrence of a token.
func (t *text) weightOf(token lm.Token) float64 {
	if t.damping == nil {
		return t.weight
	}
	return t.weight * float64(t.damping[token])
}
