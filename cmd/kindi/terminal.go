package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// note writes a line to standard error.
func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, harmless(fmt.Sprintf(format, args...)))
}

// printText writes text to standard output, ending its last line. A file or a
// pipe gets every character as it is.
func printText(text string) error {
	if isTerminal(os.Stdout) {
		text = harmless(text)
	}
	return printLines(text)
}

func printLines(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	if err == nil && !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
		_, err = io.WriteString(os.Stdout, "\n")
	}
	return err
}

// harmless replaces the characters that a terminal would obey with pictures of them.
func harmless(text string) string {
	const controlPictures = '␀'
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case r == '\r':
			return '\n'
		case r < ' ':
			return controlPictures + r
		case actsOnTerminal(r):
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

func actsOnTerminal(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

// takesColour reports whether text written to f may hold escape sequences.
func takesColour(f *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(f) && enableEscapes(f)
}
