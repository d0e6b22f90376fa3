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
	return without(folded(text), func(r rune) bool { return r > unicode.MaxASCII })
}

func without(text string, drops func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if drops(r) {
			return -1
		}
		return r
	}, text)
}

// A judge returns the share of an answer's letters that are wrong.
type judge func(answer string) (float64, error)

// against compares letters by position, so layout counts for nothing. It passes
// over the letters that the cipher uses as fillers, since one left in would displace all the rest.
func against(plaintext, fillers string) judge {
	judged := func(text string) string {
		return without(lettersOf(text), func(r rune) bool { return strings.ContainsRune(fillers, r) })
	}
	truth := lab.Truth{Plaintext: judged(plaintext)}
	return func(answer string) (float64, error) {
		letters := judged(answer)
		if len(letters) > len(truth.Plaintext) {
			return 1, nil
		}
		return 1 - truth.Check(letters).LettersRight, nil
	}
}
