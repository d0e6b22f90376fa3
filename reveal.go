package kindi

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Reveal gives away one letter to someone who solves by hand: that of the
// commonest symbol that known, which maps symbols to letters, lacks or has
// wrong. It prefers letters that it is sure of. It needs Options.Detail.
func (r Result) Reveal(known map[string]string) (symbol, letter string, ok bool) {
	right := map[string]bool{}
	for name, guess := range known {
		if s := r.symbol(name); s != nil && s.is(guess) {
			right[s.Name] = true
		}
	}
	for _, s := range r.Symbols {
		if len(s.Letters) == 0 || right[s.Name] || r.Verdict == Unsolved {
			continue
		}
		if s.Letters[0].Probability >= Sure {
			return s.Name, s.Letters[0].Letter, true
		}
		if !ok {
			symbol, letter, ok = s.Name, s.Letters[0].Letter, true
		}
	}
	return symbol, letter, ok
}

// Check returns the symbols whose guessed letters differ from the answer's, in
// order, and gives away nothing else. It needs Options.Detail.
func (r Result) Check(guesses map[string]string) (wrong []string, err error) {
	switch {
	case r.Verdict == Unsolved:
		return nil, errors.New("the cipher is unsolved, so guesses cannot be checked")
	case len(r.Symbols) == 0:
		return nil, errors.New("checking guesses needs a result made with Options.Detail")
	}
	for _, name := range slices.Sorted(maps.Keys(guesses)) {
		switch s := r.symbol(name); {
		case s == nil:
			return nil, fmt.Errorf("%q is not a symbol of the ciphertext", name)
		case len(s.Letters) == 0:
			return nil, fmt.Errorf("in a %s cipher a symbol has no one letter", r.Kind)
		case !s.is(guesses[name]):
			wrong = append(wrong, s.Name)
		}
	}
	return wrong, nil
}

// symbol finds a symbol by its name, in another case if need be.
func (r Result) symbol(name string) *Symbol {
	i := slices.IndexFunc(r.Symbols, func(s Symbol) bool { return s.Name == name })
	if i < 0 && r.Reading.Case != "distinct" {
		i = slices.IndexFunc(r.Symbols, func(s Symbol) bool { return strings.EqualFold(s.Name, name) })
	}
	if i < 0 {
		return nil
	}
	return &r.Symbols[i]
}

func (s *Symbol) is(letter string) bool {
	return len(s.Letters) > 0 && strings.EqualFold(s.Letters[0].Letter, letter)
}
