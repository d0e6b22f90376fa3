// Meter runs a program, and writes to a file the nanoseconds of wall time and
// of CPU time that it took, and its peak memory in bytes. The end of meter's
// standard input stops the program.
//
//	meter FILE PROGRAM [ARGUMENT]...
//
// It is a program of its own, and a small one, because Linux counts the memory
// of a parent in the peak of its child.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"time"
)

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: meter FILE PROGRAM [ARGUMENT]...")
	}
	cmd := exec.CommandContext(untilEndOfInput(), os.Args[2], os.Args[3:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	start := time.Now()
	err := cmd.Run()
	wall, state := time.Since(start), cmd.ProcessState
	if state == nil {
		log.Fatal(err)
	}
	figures := fmt.Appendf(nil, "%d %d %d\n", wall, state.UserTime()+state.SystemTime(), peakBytes(state))
	if err := os.WriteFile(os.Args[1], figures, 0o666); err != nil {
		log.Fatal(err)
	}
	os.Exit(state.ExitCode())
}

func untilEndOfInput() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		io.Copy(io.Discard, os.Stdin)
		cancel()
	}()
	return ctx
}
