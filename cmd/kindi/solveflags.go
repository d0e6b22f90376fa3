package main

import (
	"errors"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"kindi"
)

// solveFlags fill in kindi.Options.
type solveFlags struct {
	options    kindi.Options
	modelFiles []string
	addedFiles []string
	wordFiles  []string
	keyFile    string
}

func (f *solveFlags) registerLanguages(cmd *cobra.Command) {
	registerLanguage(cmd, &f.options.Language, "consider only this `LANGUAGE`; see 'kindi languages'")
	cmd.Flags().StringArrayVar(&f.modelFiles, "model", nil, "use the model in `FILE` in place of the built-in ones; repeatable")
	registerAddedModels(cmd, &f.addedFiles)
}

func (f *solveFlags) registerHints(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &f.options
	registerChoice(cmd, &o.Kind, "kind", "try only this `KIND` of cipher", kindi.Kinds()...)
	flags.StringArrayVar(&o.Hints, "hint", nil, "a `HINT`: X=g fixes a symbol, XYZ=the a word, X!=gh rules letters out; repeatable")
	flags.StringVar(&f.keyFile, "key-file", "", "go on from the partial key in `FILE`")
	flags.BoolVar(&o.NoSelf, "no-self", false, "no letter stands for itself")
	flags.StringArrayVar(&o.Cribs, "crib", nil, "`TEXT` that occurs somewhere in the message; repeatable")
	flags.Var((*commaList)(&o.Words), "word", "`WORDS` to expect, such as names, divided by commas; repeatable")
	flags.StringVar(&o.Flag, "flag", "", "the `NAME` before the brace of a competition's flags, such as picoCTF")
	flags.StringArrayVar(&f.wordFiles, "word-file", nil, "expect the words in `FILE`; repeatable")
}

func (f *solveFlags) registerSearch(cmd *cobra.Command) {
	flags, o := cmd.Flags(), &f.options
	flags.Float64Var(&o.Effort, "effort", 1, "multiply the work that a hard puzzle may take by `FACTOR`")
	flags.Uint64Var(&o.Seed, "seed", 0, "search with other random numbers, from this `NUMBER`")
	flags.IntVar(&o.Workers, "workers", 0, "use at most `N` cores (default all)")
	flags.IntVar(&o.Top, "top", 0, "show `N` alternatives (default up to 3 close ones)")
}

func (f *solveFlags) registerReading(cmd *cobra.Command) {
	r := &f.options.Reading
	registerChoice(cmd, &r.Symbols, "symbols", "`WHAT` a symbol is (or a number of characters)", "letters", "leet", "mixed", "characters", "tokens", "raw")
	registerChoice(cmd, &r.Spacing, "spacing", "`WHAT` the spaces divide", "words", "wrapped", "none")
	cmd.Flags().StringVar(&r.Space, "space", "", "the `SYMBOL` that stands for the word space")
	registerChoice(cmd, &r.Case, "case", "`WHETHER` a and A are one symbol", "same", "distinct")
	registerChoice(cmd, &r.Accents, "accents", "`WHAT` accented letters are", "symbols", "marks", "literal")
	registerChoice(cmd, &r.Direction, "direction", "which `WAY` the text runs", "forwards", "backwards")
	registerChoice(cmd, &r.Clear, "clear", "the `PART` that is not enciphered", "none", "title", "attribution", "both")
}

// load checks the flags and reads the files that they name.
func (f *solveFlags) load(cmd *cobra.Command, encoding string) (err error) {
	o := &f.options
	switch {
	case cmd.Flags().Changed("effort") && !(o.Effort > 0 && o.Effort < math.Inf(1)):
		return errors.New("--effort must be a number above 0")
	case o.Top < 0 || o.Workers < 0:
		return errors.New("--top and --workers cannot be negative")
	case cmd.Flags().Changed("top") && o.Top == 0:
		o.Top = -1
	}
	for _, file := range f.wordFiles {
		text, err := readFile(file, encoding)
		if err != nil {
			return err
		}
		o.Words = append(o.Words, strings.Fields(text)...)
	}
	if f.keyFile != "" {
		o.PartialKey, err = readFile(f.keyFile, encoding)
		if err != nil {
			return err
		}
	}
	return f.loadModels()
}

func (f *solveFlags) loadModels() (err error) {
	o := &f.options
	o.Models, err = offeredModels(f.modelFiles, f.addedFiles)
	if err != nil || o.Language == "" {
		return err
	}
	m, err := findLanguage(o.Models, o.Language)
	if err == nil {
		o.Language = m.Language()
	}
	return err
}
