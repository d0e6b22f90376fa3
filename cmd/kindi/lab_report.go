package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"kindi/lab"
)

// labReport is what an attack prints, as text or as JSON.
type labReport struct {
	lab.Result
	*lab.Check
	TrueScore *float64 `json:"true_score,omitempty"`
	// TrueKey and Ciphertext are set if the lab made the puzzle.
	TrueKey     lab.Key      `json:"true_key,omitempty"`
	Ciphertext  string       `json:"ciphertext,omitempty"`
	Interrupted bool         `json:"interrupted,omitempty"`
	Settings    lab.Settings `json:"settings"`

	width int
}

func (r labReport) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s\n%s\n\n", r.heading(), r.Plaintext)
	fmt.Fprintf(&out, "Key: %s\nScore: %.4f\n", r.Key, r.Score)
	fmt.Fprintf(&out, "Acceptance rate: %s of %d proposals\n", labPercent(r.AcceptanceRate), r.Iterations)
	if r.Settings.Method == lab.Metropolis {
		r.writeReadings(&out, "Most visited keys", r.Visited...)
		r.writeReadings(&out, "Best-scoring key", r.Best)
	}
	if len(r.Chains) > 0 {
		r.writeChains(&out)
	}
	if r.Check != nil {
		r.writeCheck(&out)
	}
	return out.String()
}

func (r labReport) heading() string {
	why := "the best key found"
	if r.Readable {
		why = "stopped with no gibberish left"
	} else if len(r.Chains) > 0 {
		why = "the best-scoring of the chains' answers"
	} else if len(r.Visited) > 0 {
		why = "the most visited key, with " + labPercent(r.Share) + " of the visits"
	}
	if r.Interrupted {
		why += "; interrupted"
	}
	return "Answer (" + why + "):"
}

func (r labReport) writeReadings(out io.Writer, title string, readings ...lab.Reading) {
	fmt.Fprintf(out, "\n%s (share of visits, score, key, text):\n", title)
	for _, reading := range readings {
		r.writeReading(out, reading.Share, reading)
	}
}

func (r labReport) writeReading(out io.Writer, share float64, reading lab.Reading) {
	const glimpse = 40
	text := reading.Plaintext[:min(len(reading.Plaintext), cmp.Or(r.width, glimpse))]
	fmt.Fprintf(out, "%7s %11.2f  %s  %s\n", labPercent(share), reading.Score, reading.Key, text)
}

func (r labReport) writeChains(out io.Writer) {
	fmt.Fprintln(out, "\nEach chain's answer (agreement with the answer, score, key, text):")
	agreeing := 0
	for _, chain := range r.Chains {
		r.writeReading(out, chain.Agreement, chain.Reading)
		if chain.Plaintext == r.Plaintext {
			agreeing++
		}
	}
	fmt.Fprintf(out, "Chains that agree on every letter: %d of %d\n", agreeing, len(r.Chains))
}

func (r labReport) writeCheck(out io.Writer) {
	recovered := "no"
	if r.KeyRecovered {
		recovered = "yes, for every letter in the text"
	}
	fmt.Fprintln(out)
	if r.TrueKey != "" {
		fmt.Fprintln(out, "True key:", r.TrueKey)
	}
	fmt.Fprintf(out, "True key's score: %.4f\nLetters right: %s\nKey recovered: %s\n", *r.TrueScore, labPercent(r.LettersRight), recovered)
}
