package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"kindi/internal/api"
	"kindi/lab"
	"kindi/lab/picture"
)

// labExperiment is one call of experiment.
type labExperiment struct {
	labSources
	design           lab.Experiment
	settings         lab.Settings
	methods          []string
	passages, styles []string
	withKindi        bool
	table            outFile
	plot             labPicture
	outputs          outFiles
	asJSON           bool
}

func labExperimentCommand() *cobra.Command {
	e := &labExperiment{settings: lab.Defaults(lab.Metropolis)}
	cmd := &cobra.Command{
		Use:   "experiment [length|iterations|weights|ngram|power|training]",
		Short: "Measure accuracy on many random passages as one thing varies",
		Long: `Experiment enciphers random passages, attacks each, and reports the share of
letters right with its 95% confidence interval, as one thing varies:

  length      characters in a passage (the default)
  iterations  steps in a run
  weights     the climb's letter and bigram weights, as in 1:3
  ngram       the n-gram size, from 1 to 5, or words
  power       the scaling power of the Metropolis score
  training    the number of books trained on, and each --style

The passages come from the last tenth of each book, which is left out of training.`,
		Example: `  kindi lab experiment length --kindi --plot length.png
  kindi lab experiment power --values 0.1,1,10 --csv power.csv
  kindi lab experiment training --style news.txt`,
		RunE: e.run,
	}
	e.register(cmd)
	return cmd
}

func (e *labExperiment) register(cmd *cobra.Command) {
	registerEncoding(cmd, &e.encoding)
	e.registerCorpus(cmd)
	e.registerList(cmd, &e.passages, "passages", "draw the passages from these `FILE...`, and train on the whole corpus")
	e.registerList(cmd, &e.styles, "style", "in the training experiment, also train on each of these `FILE...` alone")
	registerLabScoring(cmd, &e.settings)
	registerLabWeights(cmd, &e.settings)
	registerLabChain(cmd, &e.settings)
	registerLabSearch(cmd, &e.settings)
	flags := cmd.Flags()
	flags.Var((*commaList)(&e.design.Values), "values", "try this `LIST` of values, with commas between")
	flags.Var((*commaList)(&e.methods), "method", "run only this `RECIPE`: metropolis or climb")
	flags.IntVar(&e.design.Trials, "trials", 100, "attack `N` passages at each value")
	flags.IntVar(&e.design.Length, "length", 500, "passages have `N` characters")
	flags.IntVar(&e.settings.Iterations, "iterations", 0, "propose `N` swaps in a run (default: the recipe's)")
	flags.BoolVar(&e.withKindi, "kindi", false, "add a line for Kindi's own solver")
	e.table.kind, e.outputs.alsoPrints = findingsFile, true
	e.outputs.add(cmd, &e.table, "csv", "", "write the table to `FILE` as CSV")
	e.outputs.add(cmd, &e.plot, "plot", "", "draw the accuracies in this .svg or .png file")
	flags.BoolVar(&e.asJSON, "json", false, "print the findings as JSON")
	cmd.MarkFlagsMutuallyExclusive("kindi", "permute-space") // the solver is told that spaces are spaces
}

func (e *labExperiment) run(cmd *cobra.Command, args []string) error {
	if err := e.chooseFactor(args); err != nil {
		return err
	}
	if flag := labFlagFixing(cmd, e.design.Vary); flag != "" {
		return fmt.Errorf("--%s fixes what this experiment varies: list the values with --values", flag)
	}
	if err := e.outputs.check(slices.Concat(e.corpus, e.passages, e.styles)...); err != nil {
		return err
	}
	e.chooseRecipes(cmd.Flags().Changed("iterations"))
	if err := e.readTexts(); err != nil {
		return err
	}
	findings, err := e.measure(cmd.Context())
	if err != nil {
		return err
	}
	// The findings are printed first, so a file that cannot be written does not lose them.
	return errors.Join(e.print(findings), e.save(findings))
}

func (e *labExperiment) chooseFactor(args []string) error {
	var named []string
	if last := len(args) - 1; last >= 0 && slices.Contains(lab.Factors(), lab.Factor(args[last])) {
		args, named = args[:last], args[last:]
	}
	named = slices.Concat(e.claim(args), named)
	if len(named) > 1 {
		return fmt.Errorf("an experiment varies one thing, not %q", named)
	}
	e.design.Vary = lab.Factor(append(named, string(lab.Length))[0])
	return nil
}

// labFlagFixing finds a flag that the factor would silently override.
func labFlagFixing(cmd *cobra.Command, factor lab.Factor) string {
	others := map[lab.Factor][]string{lab.Weights: {"letter-weight", "bigram-weight"}, lab.NGram: {"words"}}
	for _, flag := range append(others[factor], string(factor)) {
		if cmd.Flags().Changed(flag) {
			return flag
		}
	}
	return ""
}

func (e *labExperiment) chooseRecipes(iterationsGiven bool) {
	methods := e.design.Vary.Methods()
	if len(e.methods) > 0 {
		methods = nil
		for _, name := range e.methods {
			methods = append(methods, lab.Method(name))
		}
	}
	for _, method := range methods {
		recipe := e.settings
		recipe.Method = method
		if !iterationsGiven {
			recipe.Iterations = lab.Defaults(method).Iterations
		}
		e.design.Recipes = append(e.design.Recipes, recipe)
	}
	e.design.Seed = e.settings.Seed
	if e.withKindi {
		e.design.Solver = api.LabSolver
	}
}

func (e *labExperiment) readTexts() error {
	var corpusErr, passagesErr, stylesErr error
	e.design.Corpus, corpusErr = e.books()
	e.design.Passages, passagesErr = e.readBooks(e.passages)
	e.design.Styles, stylesErr = e.readBooks(e.styles)
	return errors.Join(corpusErr, passagesErr, stylesErr)
}

func (e *labExperiment) measure(ctx context.Context) (*lab.Findings, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	bar := startProgress("training")
	defer bar.stop()
	e.design.Progress = func(done, total int) {
		bar.update(fmt.Sprintf("run %d of %d", done, total), float64(done)/float64(total))
	}
	findings, err := e.design.Run(ctx)
	if ctx.Err() != nil {
		return nil, errors.New("interrupted before the experiment was complete")
	}
	return findings, err
}

func (e *labExperiment) print(findings *lab.Findings) error {
	if findings.Vary == lab.Training && len(e.styles) == 0 {
		note("To compare training in another style, add --style FILE.")
	}
	if e.asJSON {
		return labPrintJSON(findings)
	}
	return printLines(labFindingsTable(findings))
}

func (e *labExperiment) save(findings *lab.Findings) error {
	if err := e.table.write(func(w io.Writer) error { return labWriteFindings(w, findings) }); err != nil {
		return err
	}
	return e.plot.save(func(w io.Writer, f picture.Format) error { return picture.Findings(w, f, findings) })
}
