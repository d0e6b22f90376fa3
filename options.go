package kindi

import "kindi/model"

// Options adjust a search. The zero value solves any English cipher.
type Options struct {
	// Models are the languages to consider, the likeliest first. Nil means
	// English; builtin.All gives every built-in language.
	Models []*model.Model `json:"-"`
	// Language, if set, keeps only the model with this code.
	Language string `json:"language,omitempty"`
	// Kind, if set, is the only kind of cipher to try: one of Kinds.
	Kind string `json:"kind,omitempty"`
	// Reading overrides what is assumed about how the text is written.
	Reading Reading `json:"reading,omitzero"`

	// Hints fix a symbol ("X=g") or a word ("XYZ=the"), or rule letters out
	// for a symbol ("X!=gh").
	Hints []string `json:"hints,omitempty"`
	// NoSelf says that no letter stands for itself.
	NoSelf bool `json:"no_self,omitempty"`
	// Cribs are known to occur in the plaintext, however they are spaced.
	Cribs []string `json:"cribs,omitempty"`
	// Words, such as names or jargon, count as common words for this search.
	Words []string `json:"words,omitempty"`

	// Effort multiplies the work that a hard puzzle may take. Zero means 1.
	Effort float64 `json:"effort,omitempty"`
	// Seed picks the random numbers. The same seed gives the same answer.
	Seed uint64 `json:"seed,omitempty"`
	// Top is the most alternatives to return. Zero means up to three close
	// ones, and a negative number none.
	Top int `json:"top,omitempty"`
	// Detail asks for Result.Symbols and Result.Alignment.
	Detail bool `json:"detail,omitempty"`
	// Workers is the most cores to use; zero means all. It never changes the answer.
	Workers int `json:"-"`
	// Progress, if set, is called from Solve's goroutine between the stages of
	// a long search, with the best answer so far and the share of the budget spent.
	Progress func(best Result, spent float64) `json:"-"`
}

// A Reading says how a ciphertext is written. In Options, an empty field is
// left for Solve to work out.
type Reading struct {
	// Symbols is "letters" (digits and punctuation are literal), "characters"
	// (they are symbols too), "mixed" (those that stand where letters do are),
	// "leet" (digits are letters in clear, as in L1GH7),
	// "tokens" (divided by spaces, commas, dashes or slashes), "raw" (spaces are
	// symbols too, for ciphers on ASCII) or a number: that many characters to a symbol.
	Symbols string `json:"symbols,omitempty"`
	// Spacing is "words", "wrapped" (words, in lines that may end inside one) or "none".
	Spacing string `json:"spacing,omitempty"`
	// Space is the symbol that stands for the word space.
	Space string `json:"space,omitempty"`
	// Case is "same" or "distinct".
	Case string `json:"case,omitempty"`
	// Accents is "symbols" (É is a symbol of its own), "marks" (it is E with
	// an accent) or "literal" (it was not enciphered).
	Accents string `json:"accents,omitempty"`
	// Direction is "forwards" or "backwards".
	Direction string `json:"direction,omitempty"`
	// Clear is the part that is not enciphered: "none", "title", "attribution" or "both".
	Clear string `json:"clear,omitempty"`
}
