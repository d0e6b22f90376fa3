package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kindi/lab"
)

func labCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab",
		Short: "Watch the textbook attacks at work, and experiment with them",
		Long: `The lab runs two textbook attacks exactly as taught, so they fail where the
originals fail. Jane Austen's six novels are built in as the training text and
the source of passages; --corpus FILE... replaces them.`,
		Example: `  kindi lab metropolis --passage 600 --width 70
  kindi lab heatmap -o pairs.png
  kindi lab experiment length --plot length.png`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		labMetropolisCommand(),
		labClimbCommand(),
		labScoreCommand(),
		labCleanCommand(),
		labCountsCommand(),
		labHeatmapCommand(),
		labFrequenciesCommand(),
		labExperimentCommand(),
	)
	return cmd
}

// The flags below are shared by the attacks, score and experiment.

func registerLabScoring(cmd *cobra.Command, s *lab.Settings) {
	cmd.Flags().IntVar(&s.NGram, "ngram", s.NGram, fmt.Sprintf("score runs of `N` characters, from 1 to %d", lab.MaxNGram))
	cmd.Flags().BoolVar(&s.Words, "words", false, "score whole words")
	cmd.MarkFlagsMutuallyExclusive("ngram", "words")
}

func registerLabWeights(cmd *cobra.Command, s *lab.Settings) {
	cmd.Flags().Float64Var(&s.LetterWeight, "letter-weight", s.LetterWeight, "`WEIGHT` of P(c) in the climb's score")
	cmd.Flags().Float64Var(&s.BigramWeight, "bigram-weight", s.BigramWeight, "`WEIGHT` of P(d|c) in the climb's score")
}

func registerLabChain(cmd *cobra.Command, s *lab.Settings) {
	cmd.Flags().Float64Var(&s.Power, "power", s.Power, "raise the Metropolis score to the power `P`: below 1 the chain roams more")
	cmd.Flags().Float64Var(&s.Anneal, "anneal", s.Anneal, "start at temperature `T`, and cool to 1 over the run")
	cmd.Flags().IntVar(&s.BurnIn, "burn-in", 0, "count no visits in the first `N` iterations")
}

func registerLabSearch(cmd *cobra.Command, s *lab.Settings) {
	cmd.Flags().Uint64Var(&s.Seed, "seed", s.Seed, "the same `SEED` gives the same result")
	cmd.Flags().BoolVar(&s.PermuteSpace, "permute-space", false, "let the space move like a letter")
}

// labPercent writes a share.
func labPercent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// labMessage drops the last line end of a file, which is no part of its message.
func labMessage(text string) string { return strings.TrimRight(text, "\r\n") }
