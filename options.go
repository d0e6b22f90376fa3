package kindi

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"kindi/internal/clue"
	"kindi/internal/layer"
	"kindi/internal/lm"
	"kindi/internal/script"
	"kindi/internal/solver"
	"kindi/internal/view"
	"kindi/model"
)

// Options adjust a search. The zero value tries every kind of cipher, in English.
type Options struct {
	// Models are the languages to consider, the likeliest first. Nil means
	// English; builtin.All gives every built-in language. A program that always
	// sets them can be built with the tag kindi_no_english, which leaves out
	// the 50 MB of English unless the program names it.
	Models []*model.Model `json:"-"`
	// Language, if set, keeps only the model with this code.
	Language string `json:"language,omitempty"`
	// Kind, if set, is the only kind of cipher to try: one of Kinds, or the innermost encoding.
	Kind string `json:"kind,omitempty"`
	// Reading overrides what is assumed about how the text is written.
	Reading Reading `json:"reading,omitzero"`

	// Hints fix a symbol ("X=g") or a word ("XYZ=the"), or rule letters out
	// for a symbol ("X!=gh"). A symbol may be a null ("16="), a group ("35=qu") or a word ("265=Rome").
	Hints []string `json:"hints,omitempty"`
	// PartialKey is a substitution's table, as Result.Key prints it, to go on from. Each entry is a hint, if the text has its symbol.
	PartialKey string `json:"partial_key,omitempty"`
	// NoSelf says that no letter stands for itself.
	NoSelf bool `json:"no_self,omitempty"`
	// Cribs are known to occur in the plaintext, however they are spaced.
	Cribs []string `json:"cribs,omitempty"`
	// Words, such as names or jargon, count as common words for this search.
	Words []string `json:"words,omitempty"`
	// Flag is what a competition's flags start with, such as "picoCTF".
	Flag string `json:"flag,omitempty"`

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
	// "parts" is whatever is found to be, anywhere in a paste.
	Clear string `json:"clear,omitempty"`
}

// job checks the options, and makes a job of them.
func (o Options) job(texts []string) (solver.Job, error) {
	j := solver.Job{
		Request:  view.Request{Texts: texts, Kind: o.Kind, Style: script.Style(o.Reading), Seed: o.Seed},
		Language: o.Language, Effort: cmp.Or(o.Effort, 1), Cores: cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0)), Top: o.Top, Detail: o.Detail,
	}
	if err := o.check(j.Effort, len(texts)); err != nil {
		return j, err
	}
	if o.Progress != nil {
		j.Progress = func(best solver.Answer, spent float64) { o.Progress(newResult(best), spent) }
	}
	models := o.Models
	if len(models) == 0 {
		models = defaultModels()
	}
	if len(models) == 0 {
		return j, badOption("this program was built with the tag kindi_no_english, so it must set Models")
	}
	j.Models = convert(models, func(m *model.Model) *lm.Model { return (*lm.Model)(m) })
	flag, err := clue.ParseFlag(o.Flag)
	if err != nil {
		return j, err
	}
	j.Clues = clue.Set{NoSelf: o.NoSelf, Cribs: o.Cribs, Words: o.Words, Flag: flag}
	for _, written := range o.Hints {
		hints, err := clue.ParseHints(written)
		if err != nil {
			return j, err
		}
		j.Clues.Hints = append(j.Clues.Hints, hints...)
	}
	if o.PartialKey == "" {
		return j, nil
	}
	hints, err := clue.ParseKey(o.PartialKey)
	if len(hints) > maxClues {
		return j, badOption("a partial key can have at most %d symbols", maxClues)
	}
	j.Clues.Hints = append(j.Clues.Hints, hints...)
	return j, err
}

func (o Options) check(effort float64, texts int) error {
	switch {
	case !(effort > 0 && effort <= maxEffort):
		return badOption("the effort must be above 0 and at most %d, not %v", maxEffort, effort)
	case texts > MaxMessages:
		return badOption("at most %d messages can be solved together, not %d", MaxMessages, texts)
	case o.Top > maxTop:
		return badOption("top can be at most %d, not %d", maxTop, o.Top)
	case max(len(o.Hints), len(o.Cribs), len(o.Words)) > maxClues:
		return badOption("there can be at most %d hints, and as many cribs and words", maxClues)
	case slices.ContainsFunc(o.Models, func(m *model.Model) bool { return m == nil || m.Size() == 0 }):
		return badOption("a model is nil or empty")
	case o.Kind != "" && !slices.Contains(Kinds(), o.Kind) && !layer.IsKind(o.Kind):
		return fmt.Errorf("%w %q: the kinds are %s", ErrUnknownKind, o.Kind, strings.Join(Kinds(), ", "))
	}
	return nil
}
