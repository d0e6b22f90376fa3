package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"kindi/internal/script"
	"kindi/internal/textfile"
)

// stdinName stands for standard input among file names.
const stdinName = "-"

// input is where a command's text comes from: files, --text or standard input.
type input struct {
	texts    []string
	encoding string
}

func (in *input) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&in.texts, "text", "t", nil, "take this `TEXT` in place of a file")
	registerEncoding(cmd, &in.encoding)
}

func registerEncoding(cmd *cobra.Command, encoding *string) {
	cmd.Flags().StringVar(encoding, "encoding", "", "`NAME` of the encoding of files without a byte order mark (default utf-8)")
}

// read returns the one text that the command was given.
func (in *input) read(paths []string) (string, error) {
	if len(paths)+len(in.texts) > 1 {
		return "", errors.New("give one file or one --text, with quotes around a text that holds spaces")
	}
	texts, err := in.readAll(paths)
	if err != nil {
		return "", err
	}
	return texts[0], nil
}

// readAll returns the text of each file and then each --text, or else standard input.
func (in *input) readAll(paths []string) ([]string, error) {
	if len(paths)+len(in.texts) == 0 {
		paths = []string{stdinName}
	}
	var texts []string
	for _, path := range paths {
		text, err := readFile(path, in.encoding)
		if errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("%w\nto give the text itself, use --text", err)
		} else if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	for _, argument := range in.texts {
		text, err := textfile.ReadAll(strings.NewReader(argument), "", script.MaxBytes)
		if err != nil {
			return nil, fmt.Errorf("--text: %v", err) // --encoding does not apply
		}
		texts = append(texts, text)
	}
	return texts, nil
}

// readFile decodes a whole file, or standard input if path is "-".
func readFile(path, encoding string) (string, error) {
	f, err := openFile(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := textfile.ReadAll(f, encoding, script.MaxBytes)
	return text, inFile(path, err)
}

func openFile(path string) (io.ReadCloser, error) {
	if path != stdinName {
		return os.Open(path)
	}
	if isTerminal(os.Stdin) {
		note("Type or paste the text, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).")
	}
	return os.Stdin, nil
}

// inFile adds a file's name to an error that lacks it.
func inFile(path string, err error) error {
	if _, named := errors.AsType[*os.PathError](err); err == nil || named {
		return err
	}
	return fmt.Errorf("%s: %w", displayName(path), err)
}

func displayName(path string) string {
	if path == stdinName {
		return "standard input"
	}
	return path
}
