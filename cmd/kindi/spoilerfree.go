package main

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/spf13/cobra"

	"kindi"
)

// spoilerFree holds the flags with which solve helps someone who is solving by hand.
type spoilerFree struct {
	reveal  bool
	guesses []string
}

// A nudge is all that such a person is told.
type nudge struct {
	Verdict     kindi.Verdict `json:"verdict"`
	Interrupted bool          `json:"interrupted,omitempty"`
	Wrong       []string      `json:"wrong,omitzero"`
	Symbol      string        `json:"symbol,omitempty"`
	Letter      string        `json:"letter,omitempty"`
}

func (s *spoilerFree) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&s.reveal, "reveal", false, "no spoilers: give away one letter beyond those in --check and --hint")
	cmd.Flags().StringArrayVar(&s.guesses, "check", nil, "no spoilers: say whether a `GUESS`, X=g or XYZ=the, is right; repeatable")
}

func (s *spoilerFree) wanted() bool { return s.reveal || len(s.guesses) > 0 }

// help is solve --reveal and solve --check.
func (c *solveCall) help(cmd *cobra.Command, args []string) error {
	guesses, err := parseGuesses(c.guesses)
	if err != nil {
		return err
	}
	texts, err := c.readAll(args)
	if err != nil {
		return err
	}
	if len(texts) > 1 {
		return errors.New("--reveal and --check take one text")
	}
	c.options.Detail = true
	results, err := c.solve(cmd.Context(), texts)
	if err != nil {
		return err
	}
	n, err := c.nudge(results[0], guesses)
	if err != nil {
		return err
	}
	if c.json {
		err = printJSON(n)
	} else {
		err = printText(n.describe(c.reveal))
	}
	return cmp.Or(err, outcome(results...))
}

func (c *solveCall) nudge(r kindi.Result, guesses map[string]string) (nudge, error) {
	n := nudge{Verdict: r.Verdict, Interrupted: r.Interrupted}
	if r.Verdict == kindi.Unsolved {
		return n, nil
	}
	if len(guesses) > 0 {
		wrong, err := r.Check(guesses)
		if err != nil {
			return n, err
		}
		n.Wrong = append([]string{}, wrong...) // so that JSON shows an empty list
	}
	if c.reveal {
		known := maps.Clone(guesses)
		for _, hint := range c.options.Hints {
			if !strings.Contains(hint, "!=") {
				_ = addGuess(known, hint) // Solve has checked it, and at worst it is revealed again
			}
		}
		n.Symbol, n.Letter, _ = r.Reveal(known)
	}
	return n, nil
}

func (n nudge) describe(reveal bool) string {
	if n.Verdict == kindi.Unsolved {
		return "This one is unsolved, so there is no help to give."
	}
	var lines []string
	if len(n.Wrong) > 0 {
		lines = append(lines, "Wrong: "+strings.Join(n.Wrong, " "))
	} else if n.Wrong != nil {
		lines = append(lines, "Right so far.")
	}
	if n.Symbol != "" {
		lines = append(lines, n.Symbol+"="+n.Letter)
	} else if reveal {
		lines = append(lines, "There is no letter left to reveal.")
	}
	if n.Verdict == kindi.Uncertain || n.Interrupted {
		lines = append(lines, "(The solver is not certain of its own answer.)")
	}
	return strings.Join(lines, "\n")
}
