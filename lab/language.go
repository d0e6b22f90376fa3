package lab

import (
	"slices"
	"sync"
)

// MaxNGram is the size of the longest n-grams that a score can use.
const MaxNGram = 5

// A Language holds the statistics of a training text. It is safe for concurrent use.
type Language struct {
	letterCounts [symbols]float64
	pairCounts   Table
	fromTable    bool
	// terms counts words and n-grams of each size on first use.
	terms [MaxNGram + 1]func() termCounts
}

type termCounts struct {
	of    map[string]termCount
	total float64
}

type termCount struct {
	count float64
	// rivals is the count of the n-grams that differ at most in their last symbol.
	rivals float64
}

// Train counts the books. No pair or longer n-gram spans two of them.
func Train(books ...Book) *Language {
	var pairs Table
	for _, book := range books {
		pairs.addPairsOf(book.text)
	}
	language := newLanguage(&pairs, books)
	for _, book := range books {
		if book.text != "" { // its last character starts no pair
			language.letterCounts[symbolOf(book.text[len(book.text)-1])]++
		}
	}
	return language
}

// FromCounts makes a Language that scores only bigrams, from a table. The books,
// if any, give it the words that Settings.StopWhenReadable looks for.
func FromCounts(pairs *Table, vocabulary ...Book) *Language {
	language := newLanguage(pairs, vocabulary)
	language.fromTable = true
	return language
}

func newLanguage(pairs *Table, books []Book) *Language {
	language := &Language{pairCounts: *pairs}
	for c, row := range pairs {
		language.letterCounts[c] = sum(row[:])
	}
	books = slices.Clone(books)
	for size := range language.terms {
		language.terms[size] = sync.OnceValue(func() termCounts { return countTerms(books, size) })
	}
	return language
}

// Counts is Dobrow's M: how often each pair occurs.
func (l *Language) Counts() *Table {
	counts := l.pairCounts
	return &counts
}

// Letters is P(c): each symbol's share of all characters, in the order of Alphabet.
func (l *Language) Letters() [len(Alphabet)]float64 { return shares(l.letterCounts) }

// Transitions is P(d|c), in row c and column d: the numbers of the heat map.
func (l *Language) Transitions() *Table {
	var transitions Table
	for c, row := range l.pairCounts {
		transitions[c] = shares(row)
	}
	return &transitions
}

func countTerms(books []Book, size int) termCounts {
	counts := map[string]float64{}
	for _, book := range books {
		for term := range termsOf(book.text, size) {
			counts[term]++
		}
	}
	contexts := map[string]float64{}
	for term, count := range counts {
		contexts[term[:len(term)-1]] += count
	}
	terms := termCounts{of: make(map[string]termCount, len(counts))}
	for term, count := range counts {
		terms.of[term] = termCount{count: count, rivals: contexts[term[:len(term)-1]]}
		terms.total += count
	}
	return terms
}
