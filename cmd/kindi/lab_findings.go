package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"kindi/lab"
)

func labFindingsTable(findings *lab.Findings) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%d passages at each value, seed %d, with 95%% confidence intervals.\n", findings.Trials, findings.Seed)
	fmt.Fprint(&out, "A passage is read if at least 90% of its letters are right.\n\n")
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "method\t%s\tletters right\tpassages read\n", findings.Vary)
	for _, line := range findings.Lines {
		for _, o := range line.Outcomes {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", line.Name, o.Value, labEstimate(o.Accuracy), labEstimate(o.Read))
		}
	}
	table.Flush()
	return out.String()
}

func labEstimate(e lab.Estimate) string {
	return fmt.Sprintf("%6s (%.1f to %.1f)", labPercent(e.Mean), 100*e.Low, 100*e.High)
}

func labWriteFindings(w io.Writer, findings *lab.Findings) error {
	rows := [][]string{{"method", string(findings.Vary), "trials", "accuracy", "accuracy_low", "accuracy_high", "read", "read_low", "read_high"}}
	for _, line := range findings.Lines {
		for _, o := range line.Outcomes {
			row := []string{line.Name, o.Value, fmt.Sprint(findings.Trials)}
			for _, e := range []lab.Estimate{o.Accuracy, o.Read} {
				row = append(row, labDecimal(e.Mean), labDecimal(e.Low), labDecimal(e.High))
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
