package api

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"kindi/cipher"
	"kindi/internal/textfile"
	"kindi/model"
)

// An Order asks for a puzzle to be made.
type Order struct {
	Plaintext string `json:"plaintext"`
	Kind      string `json:"kind"`
	// Key is a whole key, or only what follows its kind, or a keyword.
	// If it is empty, Seed draws one.
	Key      string        `json:"key"`
	Seed     uint64        `json:"seed"`
	Language string        `json:"language"` // for its alphabet
	Layout   cipher.Layout `json:"layout"`
}

// A Puzzle is a ciphertext with the key that made it.
type Puzzle struct {
	Ciphertext string `json:"ciphertext"`
	Key        string `json:"key"`
	Kind       string `json:"kind"`
	Drawing
	// Solution is the message as the ciphertext holds it, with any fillers.
	Solution string `json:"solution"`
	// Cased says that a and A are different symbols.
	Cased    bool     `json:"cased"`
	Warnings []string `json:"warnings,omitempty"`
}

// Encrypt makes a puzzle in the alphabet of one of the models. Its errors name the page's fields.
func Encrypt(models []*model.Model, o Order) (Puzzle, error) {
	// On a short message a random transposition may move too few letters.
	const redraws = 8
	puzzle, err := encrypt(models, o)
	for n := 0; n < redraws && errors.Is(err, errInClear) && strings.TrimSpace(o.Key) == ""; n++ {
		o.Seed++
		puzzle, err = encrypt(models, o)
	}
	return puzzle, err
}

var errInClear = errors.New("this would leave the Message in clear: choose another Key, Kind or Alphabet")

func encrypt(models []*model.Model, o Order) (Puzzle, error) {
	if strings.TrimSpace(o.Plaintext) == "" {
		return Puzzle{}, errors.New(`"plaintext" is missing or empty`)
	}
	if err := o.checkSize(); err != nil {
		return Puzzle{}, err
	}
	alphabet, err := alphabetOf(models, o.Language)
	if err != nil {
		return Puzzle{}, err
	}
	key, err := o.key(alphabet)
	if err != nil {
		return Puzzle{}, fmt.Errorf("change the Key, the Kind or the Alphabet: %w", err)
	}
	if err := o.checkChain(key); err != nil {
		return Puzzle{}, err
	}
	ciphertext, err := o.Layout.Encrypt(key, o.Plaintext)
	if err == nil && !textfile.IsPrintable(ciphertext) && textfile.IsPrintable(o.Plaintext) {
		key = cipher.Join(cipher.Base64{}, key)
		ciphertext, err = o.Layout.Encrypt(key, o.Plaintext)
	}
	switch {
	case len(ciphertext) > MaxAnswer:
		return Puzzle{}, errAnswerTooLarge
	case err != nil:
		return Puzzle{}, fmt.Errorf("change the Message, the Alphabet or the Layout: %w", err)
	case isInClear(o.Plaintext, ciphertext):
		return Puzzle{}, errInClear
	}
	return Puzzle{
		Ciphertext: ciphertext, Key: key.String(), Kind: key.Kind(), Drawing: draw(key, alphabet),
		Solution: o.solution(key, ciphertext), Cased: caseMatters(key, ciphertext), Warnings: o.warnings(key),
	}, nil
}

func (o Order) key(alphabet string) (cipher.Key, error) {
	name, text := cmp.Or(o.Kind, "simple"), strings.TrimSpace(o.Key)
	if text == "" {
		return cipher.Random(rand.New(rand.NewPCG(o.Seed, 0)), cipher.Recipe{Kind: name, Alphabet: alphabet, Sample: o.Plaintext})
	}
	whole, wholeErr := cipher.ParseIn(alphabet, text)
	if strings.Contains(text, ":") {
		return whole, wholeErr
	}
	kind, err := cipher.Lookup(name)
	_, notKind := cipher.Lookup(text)
	switch {
	case wholeErr == nil && (o.Kind == "" || notKind == nil && !kind.TakesKeyword): // "morse" and "reverse" are keywords too
		return whole, nil
	case err != nil:
		return nil, err
	case kind.TakesKeyword:
		return kind.FromKeyword(alphabet, text)
	}
	return cipher.ParseIn(alphabet, name+":"+text)
}
