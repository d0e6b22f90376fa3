package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"kindi"
)

// listShifts is solve --shifts.
func (c *solveCall) listShifts(cmd *cobra.Command, args []string) error {
	if err := refuseWith(cmd, "--shifts", "kind", "reveal", "check"); err != nil {
		return err
	}
	text, err := c.read(args)
	if err != nil {
		return err
	}
	shifts, err := kindi.Shifts(text, c.options)
	if err != nil {
		return err
	}
	if top := c.options.Top; top > 0 {
		shifts = shifts[:min(top, len(shifts))]
	}
	if c.json {
		return printJSON(shifts)
	}
	var rows []string
	for _, shift := range shifts {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s", shift.Key, percent(shift.Probability), excerpt(shift.Plaintext, 0, lineWidth)))
	}
	return printText(columns(rows))
}
