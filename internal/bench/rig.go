package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A rig is a folder that holds the programs to time, and in which they run.
type rig struct {
	folder string
	site   *site // nil unless it is to be timed
}

func (r rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r rig) build(ctx context.Context) error {
	return runGo(ctx, "build", "-o", r.folder, "kindi/cmd/kindi", "kindi/internal/bench/library", "kindi/internal/bench/meter")
}

func runGo(ctx context.Context, args ...string) error {
	if said, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, said)
	}
	return nil
}

// A cost is what one run took.
type cost struct {
	wall, cpu time.Duration
	peakBytes int
}

// A process is a program that runs under the meter.
type process struct {
	meter      *exec.Cmd
	stop       func() error
	complaints strings.Builder
	costFile   string
}

func (r rig) start(ctx context.Context, cores int, output *os.File, program string, args ...string) (*process, error) {
	p := &process{costFile: r.path("cost")}
	p.meter = exec.CommandContext(ctx, r.path("meter"), append([]string{p.costFile, r.path(program)}, args...)...)
	p.meter.Dir, p.meter.Stdout, p.meter.Stderr = r.folder, output, &p.complaints
	p.meter.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
	lifeline, err := p.meter.StdinPipe()
	if err != nil {
		return nil, err
	}
	p.stop, p.meter.Cancel = lifeline.Close, lifeline.Close
	return p, p.meter.Start()
}

// wait returns the cost, unless the exit status is one that fails.
func (p *process) wait(fails func(status int) bool) (c cost, err error) {
	if err := p.meter.Wait(); fails(p.meter.ProcessState.ExitCode()) {
		return c, fmt.Errorf("%w: %s", err, &p.complaints)
	}
	defer os.Remove(p.costFile)
	figures, err := os.ReadFile(p.costFile)
	if err != nil {
		return c, fmt.Errorf("%w: %s", err, &p.complaints)
	}
	_, err = fmt.Sscan(string(figures), &c.wall, &c.cpu, &c.peakBytes)
	return c, err
}

// run runs a program to its end. Its output goes to a file, so that no reader
// competes with it for the cores.
func (r rig) run(ctx context.Context, cores int, program string, args ...string) ([]byte, cost, error) {
	const statusUnsolved = 1 // which is a wrong answer, and no failure
	output, err := os.Create(r.path("output"))
	if err != nil {
		return nil, cost{}, err
	}
	defer output.Close()
	p, err := r.start(ctx, cores, output, program, args...)
	if err != nil {
		return nil, cost{}, err
	}
	c, err := p.wait(func(status int) bool { return status != 0 && (program != "kindi" || status != statusUnsolved) })
	if err != nil {
		return nil, cost{}, err
	}
	printed, err := os.ReadFile(output.Name())
	return printed, c, err
}
