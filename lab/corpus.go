package lab

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// A Book is a cleaned text to train on or to draw passages from.
type Book struct{ name, text string }

// NewBook cleans text. The name labels the book in tables and pictures.
func NewBook(name, text string) (Book, error) {
	book := Book{name: plainLabel(name), text: Clean(text)}
	if !hasLetters(book.text) {
		return Book{}, errNoLetters
	}
	return book, nil
}

// plainLabel leaves nothing that a terminal or a spreadsheet would act on.
func plainLabel(name string) string {
	const longest = 40
	label := strings.Join(strings.FieldsFunc(name, isNotAlphanumeric), " ")
	return fmt.Sprintf("%.*s", longest, label)
}

// Each file is made by: kindi lab clean NOVEL | zstd -19
//
//go:embed austen/*.zst
var austenFiles embed.FS

var austen = sync.OnceValue(func() []Book {
	paths := must(fs.Glob(austenFiles, "austen/*.zst"))
	decoder := must(zstd.NewReader(nil))
	defer decoder.Close()
	books := make([]Book, len(paths))
	var decoding sync.WaitGroup
	for i, path := range paths {
		decoding.Go(func() {
			text := must(decoder.DecodeAll(must(austenFiles.ReadFile(path)), nil))
			name := strings.TrimSuffix(strings.TrimPrefix(path, "austen/"), ".zst")
			books[i] = Book{name: plainLabel(name), text: strings.TrimSuffix(string(text), "\n")}
		})
	}
	decoding.Wait()
	return books
})

// must is for what is built in, which can fail only in a broken binary.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Austen returns Jane Austen's six novels, which are decompressed on first use.
func Austen() []Book { return slices.Clone(austen()) }

// Passage returns length characters from the start of a random word of books.
// A seed gives the same start whatever the length, where the book has room.
func Passage(books []Book, length int, seed uint64) (string, error) {
	if length < 2 {
		return "", fmt.Errorf("a passage needs at least 2 characters, not %d", length)
	}
	books = slices.DeleteFunc(slices.Clone(books), func(b Book) bool { return len(b.text) < length })
	if len(books) == 0 {
		return "", fmt.Errorf("no book has room for a passage of %d characters", length)
	}
	text, place := locate(books, newRandom(seed, passageStream).IntN(totalLength(books)))
	place %= len(text) - length + 1
	start := strings.LastIndexByte(text[:place+1], ' ') + 1
	start = min(start, len(text)-length)
	return text[start : start+length], nil
}

// locate finds a place in the books laid end to end.
func locate(books []Book, place int) (text string, within int) {
	for place >= len(books[0].text) {
		place -= len(books[0].text)
		books = books[1:]
	}
	return books[0].text, place
}

func totalLength(books []Book) (length int) {
	for _, book := range books {
		length += len(book.text)
	}
	return length
}

func isNotAlphanumeric(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
