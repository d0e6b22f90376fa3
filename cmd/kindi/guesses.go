package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// parseGuesses gives the letter that is guessed for each symbol.
func parseGuesses(list []string) (map[string]string, error) {
	guesses := map[string]string{}
	for _, guess := range list {
		if err := addGuess(guesses, guess); err != nil {
			return nil, fmt.Errorf("--check %s: %w", guess, err)
		}
	}
	return guesses, nil
}

func addGuess(guesses map[string]string, guess string) error {
	at := strings.LastIndexByte(guess, '=')
	letters := graphemes(strings.ToLower(guess[at+1:]))
	if at <= 0 || len(letters) == 0 {
		return errors.New("write a guess as X=g or XYZ=the")
	}
	symbols := splitSymbols(guess[:at], len(letters))
	if len(symbols) != len(letters) {
		return fmt.Errorf("there are %d symbols for %d letters", len(symbols), len(letters))
	}
	for i, symbol := range symbols {
		if earlier, ok := guesses[symbol]; ok && earlier != letters[i] {
			return fmt.Errorf("%s is guessed to be both %s and %s", symbol, earlier, letters[i])
		}
		guesses[symbol] = letters[i]
	}
	return nil
}

// splitSymbols cuts the left side of a guess into n symbols if it can: XYZ, 12-7-3 or 120703.
func splitSymbols(written string, n int) []string {
	if n == 1 {
		return []string{written}
	}
	for _, separator := range []string{" ", ",", "/", "-"} {
		if tokens := strings.Split(written, separator); len(tokens) == n && !slices.Contains(tokens, "") {
			return tokens
		}
	}
	characters := graphemes(written)
	if len(characters)%n != 0 {
		return characters
	}
	var symbols []string
	for symbol := range slices.Chunk(characters, len(characters)/n) {
		symbols = append(symbols, strings.Join(symbol, ""))
	}
	return symbols
}

func graphemes(text string) (characters []string) {
	for g := uniseg.NewGraphemes(text); g.Next(); {
		characters = append(characters, g.Str())
	}
	return characters
}
