package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"unicode/utf8"
)

func printJSON(value any) error {
	encoder := json.NewEncoder(jsonOutput())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// jsonOutput is standard output, made safe if it is a terminal: JSON itself
// escapes only the first 32 control characters.
func jsonOutput() io.Writer {
	if isTerminal(os.Stdout) {
		return &jsonEscaper{out: os.Stdout}
	}
	return os.Stdout
}

type jsonEscaper struct {
	out     io.Writer
	pending []byte // part of a character that the last write cut in two
}

func (e *jsonEscaper) Write(p []byte) (int, error) {
	var escaped []byte
	for e.pending = append(e.pending, p...); utf8.FullRune(e.pending); {
		r, size := utf8.DecodeRune(e.pending)
		if r >= ' ' && actsOnTerminal(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, e.pending[:size]...)
		}
		e.pending = e.pending[size:]
	}
	_, err := e.out.Write(escaped)
	return len(p), err
}

// columns lines up rows whose cells are divided by tabs.
func columns(rows []string) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprint(w, strings.Join(rows, "\n"))
	w.Flush()
	return out.String()
}

// excerpt fits a text on one line of at most width characters, from the byte at start.
func excerpt(text string, start, width int) string {
	shown := fmt.Sprintf("%.*s", width, text[start:])
	line := strings.Join(strings.Fields(shown), " ")
	if start > 0 {
		line = "…" + line
	}
	if strings.TrimSpace(text[start+len(shown):]) != "" {
		line += "…"
	}
	return line
}

// percent does not round a small chance to none, or a great one to certainty.
func percent(probability float64) string {
	switch {
	case probability < 0.01:
		return "<1%"
	case probability > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*probability)
}
