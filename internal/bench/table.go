package main

import (
	"fmt"
	"strings"
	"time"
)

func tableHead(corner string, columns []string) string {
	return tableRow(corner, columns) + "|---|" + strings.Repeat("--:|", len(columns)) + "\n"
}

func tableRow(label string, cells []string) string {
	return "| " + label + " | " + strings.Join(cells, " | ") + " |\n"
}

func describe(c cost, wrong float64) string {
	cell := milliseconds(c.wall)
	if c.cpu > 0 {
		cell += " / " + milliseconds(c.cpu)
	}
	if c.peakBytes > 0 {
		cell += fmt.Sprintf(" / %.0f", float64(c.peakBytes)/mB)
	}
	if wrong > 0 {
		cell += fmt.Sprintf(" ✗ %.3g%%", 100*wrong)
	}
	return cell
}

func milliseconds(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f", 1000*d.Seconds())
	}
	return fmt.Sprintf("%.0f", 1000*d.Seconds())
}

func byteCount(n int) string {
	switch {
	case n >= mB:
		return fmt.Sprintf("%g MB", float64(n)/mB)
	case n >= kB:
		return fmt.Sprintf("%g kB", float64(n)/kB)
	}
	return fmt.Sprintf("%d B", n)
}
