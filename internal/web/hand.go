package web

import (
	"context"

	"kindi"
	"kindi/internal/script"
)

// An attempt is someone's guesses, with the detailed result that the server gave earlier.
type attempt struct {
	Result  kindi.Result      `json:"result"`
	Guesses map[string]string `json:"guesses"`
}

// A revealed letter is empty if there is none left to give.
type revealed struct {
	Symbol string `json:"symbol,omitempty"`
	Letter string `json:"letter,omitempty"`
}

func reveal(_ context.Context, a attempt) (revealed, error) {
	if err := a.checkSize(); err != nil {
		return revealed{}, err
	}
	symbol, letter, _ := a.Result.Reveal(a.Guesses)
	return revealed{symbol, letter}, nil
}

type checked struct {
	Wrong []string `json:"wrong"`
}

func check(_ context.Context, a attempt) (checked, error) {
	if err := a.checkSize(); err != nil {
		return checked{}, err
	}
	wrong, err := a.Result.Check(a.Guesses)
	return checked{append([]string{}, wrong...)}, err
}

// checkSize bounds the work, which grows with the guesses times the symbols.
func (a attempt) checkSize() error {
	if max(len(a.Guesses), len(a.Result.Symbols)) > script.MaxSymbols {
		return script.ErrTooManySymbols
	}
	return nil
}
