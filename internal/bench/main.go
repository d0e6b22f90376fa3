// Bench times Kindi's main jobs through each of its interfaces, and each kind of
// cipher and layer through the first, and prints Markdown tables. The rows that -run
// names go through every interface. With -plot it measures error against length instead.
//
//	go run ./internal/bench
//	go run ./internal/bench -run 'kind .* 500 B' -via site
//	go run ./internal/bench -run 'vigenere|train' -via command -cores 1
//	go run ./internal/bench -plot docs/img/error-by-length.svg -peer 'other=./solver'
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"strconv"
	"strings"
	"time"
)

type config struct {
	books string
	seed  uint64

	rows, via regexp.Regexp
	cores     numbers
	limit     time.Duration
	keep      bool
	site      string

	plot    string
	trials  int
	lengths string
	peers   []solver
}

func main() {
	log.SetFlags(0)
	c := parseFlags()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt) // so that temporary files go
	defer stop()
	run := timeFeatures
	if c.plot != "" {
		run = plotErrors
	}
	if err := run(ctx, c, os.Stdout); err != nil {
		log.Fatal("bench: ", err)
	}
}

func parseFlags() *config {
	c := &config{cores: numbers{1, 2}}
	flag.StringVar(&c.books, "books", "../shared/books", "draw the texts from the novels in this `FOLDER`")
	flag.Uint64Var(&c.seed, "seed", 1, "pick the passages and keys by this `NUMBER`")
	flag.TextVar(&c.rows, "run", regexp.MustCompile(""), "time only the rows, such as 'german 1 MB' or 'kind hill 10 MB', that match this `REGEXP`")
	flag.TextVar(&c.via, "via", regexp.MustCompile(""), "time only the interfaces (command, jsonl, library, web, site) that match this `REGEXP`")
	flag.Var(&c.cores, "cores", "time on each number of cores in this `LIST`")
	flag.DurationVar(&c.limit, "limit", 10*time.Second, "give up a row when one of its runs passes this `TIME`")
	flag.BoolVar(&c.keep, "keep", false, "keep the last row's input and output, to study or profile it")
	flag.StringVar(&c.site, "site", "", "time the static site in this `FOLDER`, in place of building one")
	flag.StringVar(&c.plot, "plot", "", "measure error against length, and draw it in this `FILE`")
	flag.IntVar(&c.trials, "trials", 50, "plot the mean of `N` passages at each length")
	flag.StringVar(&c.lengths, "lengths", "16,32,64,128,256", "plot this `LIST` of lengths, in characters")
	flag.Func("peer", "also plot `NAME=COMMAND`, a shell command that reads and writes bare lines", c.addPeer(true, false))
	flag.Func("unspaced-peer", "also plot `NAME=COMMAND`, but only without spaces, since it ignores them", c.addPeer(false))
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("bench: unexpected %q; -run takes a filter", flag.Arg(0))
	}
	return c
}

func (c *config) addPeer(spacings ...bool) func(string) error {
	return func(value string) error {
		name, command, _ := strings.Cut(value, "=")
		if name == "" || command == "" {
			return fmt.Errorf("%q is not NAME=COMMAND", value)
		}
		for _, spaced := range spacings {
			c.peers = append(c.peers, solver{name, spaced, askPeer(command)})
		}
		return nil
	}
}

// numbers is a flag such as 1,2.
type numbers []int

func (n *numbers) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(*n), "[]"), " ", ",")
}

func (n *numbers) Set(list string) error {
	*n = nil
	for field := range strings.SplitSeq(list, ",") {
		number, err := strconv.Atoi(field)
		if err != nil || number < 1 {
			return fmt.Errorf("%q is not a number above 0", field)
		}
		*n = append(*n, number)
	}
	return nil
}
