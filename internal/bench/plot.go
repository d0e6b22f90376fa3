package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"kindi/internal/atomicfile"
	"kindi/lab"
	"kindi/lab/picture"
)

// plotErrors gives every solver the same passages and keys. It draws the
// errors, and prints them as a table.
func plotErrors(ctx context.Context, c *config, w io.Writer) error {
	format, err := picture.FormatOf(c.plot)
	if err != nil {
		return err
	}
	experiment, err := c.experiment()
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "Mean %% of letters wrong in %d passages, by their length in characters, spaces included.\n\n", c.trials)
	fmt.Fprint(w, tableHead("solver", experiment.Values))
	findings := &lab.Findings{Vary: lab.Length, Axis: "characters in a passage, before any spaces are removed", Trials: c.trials}
	for _, s := range slices.Concat([]solver{{"Kindi", true, askKindi}, {"Kindi", false, askKindi}}, c.peers) {
		line, err := measure(ctx, experiment, s)
		if err != nil {
			return err
		}
		findings.Lines = append(findings.Lines, line)
		fmt.Fprint(w, tableRow(line.Name, percentsWrong(line)))
	}
	return atomicfile.Write(c.plot, func(w io.Writer) error { return picture.Errors(w, format, findings) })
}

func (c *config) experiment() (lab.Experiment, error) {
	text, err := readBooks(c.books)
	if err != nil {
		return lab.Experiment{}, err
	}
	book, err := lab.NewBook("books", text)
	// An experiment must have a recipe. Its line is not plotted, so it gets one step.
	recipe := lab.Defaults(lab.Climb)
	recipe.Iterations = 1
	return lab.Experiment{
		Vary: lab.Length, Values: strings.Split(c.lengths, ","), Trials: c.trials, Seed: c.seed,
		Recipes: []lab.Settings{recipe}, Corpus: []lab.Book{book}, Passages: []lab.Book{book},
	}, err
}

func measure(ctx context.Context, experiment lab.Experiment, s solver) (lab.Line, error) {
	experiment.Solver = s.solve
	findings, err := experiment.Run(ctx)
	if err != nil {
		return lab.Line{}, err
	}
	line := findings.Lines[len(findings.Lines)-1]
	line.Name = s.String()
	return line, nil
}

func percentsWrong(line lab.Line) (cells []string) {
	for _, outcome := range line.Outcomes {
		cells = append(cells, fmt.Sprintf("%.2f", 100*(1-outcome.Accuracy.Mean)))
	}
	return cells
}
