package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"kindi/internal/textfile"
)

const (
	statusOK       = 0 // solved or uncertain
	statusUnsolved = 1
	statusBadCall  = 2 // a bad call or bad input
)

// errUnsolved ends a command that has already said all there is to say.
var errUnsolved = errors.New("unsolved")

// exitStatus reports a command's error, if it needs reporting, and classifies it.
func exitStatus(err error) int {
	switch {
	case err == nil, isClosedPipe(err):
		return statusOK
	case errors.Is(err, errUnsolved):
		return statusUnsolved
	case errors.Is(err, textfile.ErrEncoding):
		err = fmt.Errorf("%w; if it is text, name its encoding, as in --encoding windows-1252 or --encoding utf-16le", err)
	}
	note("kindi: %v", err)
	return statusBadCall
}

// isClosedPipe reports whether the reader of the output has gone, as head does.
func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}

func pointToHelp(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nsee '%s --help'", err, cmd.CommandPath())
}

// interruptible returns a context that Ctrl-C ends; a second Ctrl-C ends the
// program. Call it after reading standard input, whose wait it cannot cut short.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
