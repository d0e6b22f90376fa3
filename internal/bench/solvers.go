package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"kindi"
	"kindi/model/builtin"
)

// A solver gives one line of the plot.
type solver struct {
	name   string
	spaced bool // whether it is shown the word spaces
	ask    func(ctx context.Context, ciphertext string) (plaintext string, err error)
}

func (s solver) String() string {
	if s.spaced {
		return s.name + ", spaces"
	}
	return s.name + ", no spaces"
}

// solve is a lab.Solver. The lab compares by position, so the answer's letters
// get the ciphertext's spaces, and only the letters are judged.
func (s solver) solve(ctx context.Context, ciphertext string, _ uint64) (string, error) {
	shown := strings.TrimSpace(ciphertext)
	if !s.spaced {
		shown = lettersOf(ciphertext)
	}
	answer, err := s.ask(ctx, shown)
	return spaceLike(ciphertext, lettersOf(answer)), err
}

func spaceLike(pattern, letters string) string {
	var spaced []byte
	for i := 0; i < len(pattern) && letters != ""; i++ {
		if pattern[i] == ' ' {
			spaced = append(spaced, ' ')
		} else {
			spaced, letters = append(spaced, letters[0]), letters[1:]
		}
	}
	return string(spaced)
}

// askKindi has the command's defaults, so it is told neither the kind nor the language.
func askKindi(ctx context.Context, ciphertext string) (string, error) {
	result, err := kindi.Solve(ctx, ciphertext, kindi.Options{Models: builtin.All(), Workers: 1})
	return result.Plaintext, err
}

// askPeer starts a shell command for each ciphertext.
func askPeer(command string) func(context.Context, string) (string, error) {
	return func(ctx context.Context, ciphertext string) (string, error) {
		peer := exec.CommandContext(ctx, "sh", "-c", command)
		peer.Stdin, peer.Stderr = strings.NewReader(ciphertext+"\n"), os.Stderr
		printed, err := peer.Output()
		// A solver may exit with 1 after a poor answer, so only the count of lines decides.
		if lines := strings.Count(string(printed), "\n"); lines != 1 {
			return "", fmt.Errorf("%s: %d lines in answer to one (error: %v)", command, lines, err)
		}
		return string(printed), nil
	}
}
