package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"kindi/cipher"
	"kindi/internal/textfile"
	"kindi/lab"
)

// german was written for this benchmark, so no model has seen it.
//
//go:embed german.txt
var german string

// readBooks joins the novels in a folder, and passes over its small files.
func readBooks(folder string) (string, error) {
	const leastNovel = 100 * kB
	paths, err := filepath.Glob(filepath.Join(folder, "*.txt"))
	if err != nil {
		return "", err
	}
	var books []string
	for _, path := range paths {
		book, err := os.ReadFile(path)
		if err == nil {
			err = textfile.Check(book)
		}
		if err != nil {
			return "", fmt.Errorf("%s: %w", path, err)
		}
		if len(book) >= leastNovel {
			books = append(books, string(book))
		}
	}
	if len(books) == 0 {
		return "", fmt.Errorf("%s has no .txt file of %s or more; name another folder with -books", folder, byteCount(leastNovel))
	}
	return strings.Join(books, "\n"), nil
}

// passage returns up to size bytes of whole words, from the start of a random
// sentence. It goes round the text as often as it must.
func passage(rng *rand.Rand, text string, size int) string {
	_, rest, _ := strings.Cut(text[rng.IntN(len(text)):], ". ")
	if len(rest) <= size {
		rest += strings.Repeat(" "+text, size/len(text)+1)
	}
	return rest[:max(0, strings.LastIndexAny(rest[:size+1], " \n"))]
}

// folded returns a text with its letters as a to z, as enciphering folds them.
func folded(text string) string {
	text, _ = cipher.Affine{}.Encrypt(text) // the identity
	return text
}

func lettersOf(text string) string { return strings.ReplaceAll(lab.Clean(folded(text)), " ", "") }

func asciiOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, folded(text))
}

// A judge returns the share of an answer's letters that are wrong.
type judge func(answer string) (float64, error)

// against compares letters in order, so layout counts for nothing.
func against(plaintext string) judge {
	truth := lettersOf(plaintext)
	return func(answer string) (float64, error) {
		return min(float64(slips(truth, lettersOf(answer)))/float64(len(truth)), 1), nil
	}
}

// slips counts the letters that are changed, lost or added. It is about the edit distance, which
// would take too long to find for megabytes. A filler that is left in then displaces nothing.
func slips(truth, answer string) (count int) {
	const agreeing = 12 // letters, which seldom repeat by chance
	agree := func(a, b string) bool { return a[:min(len(a), agreeing)] == b[:min(len(b), agreeing)] }
	for truth != "" && answer != "" {
		inTruth, inAnswer := 1, 1
		if truth[0] != answer[0] {
			count++
			switch {
			case agree(truth[1:], answer[1:]):
			case agree(truth[1:], answer):
				inAnswer = 0
			case agree(truth, answer[1:]):
				inTruth = 0
			}
		}
		truth, answer = truth[inTruth:], answer[inAnswer:]
	}
	return count + len(truth) + len(answer)
}
