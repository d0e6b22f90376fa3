package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"time"
)

const legend = "Each cell is wall ms / CPU ms / peak MB, with start-up; a wall time on the web is the request's alone. " +
	"A size is the plaintext's. ✗ gives the share of letters that are wrong or out of place, if any; – means not offered.\n\n"

// A column is an interface on some cores.
type column struct {
	way
	cores int
}

// A row is a feature at one size.
type row struct {
	feature
	size int
}

func (r row) String() string { return r.name + " " + byteCount(r.size) }

// timeFeatures prints each row as soon as it is measured.
func timeFeatures(ctx context.Context, c *config, w io.Writer) error {
	rows, columns := c.chosenRows(), c.chosenColumns()
	if len(rows) == 0 || len(columns) == 0 {
		return errors.New("-run and -via leave nothing to time")
	}
	books, err := readBooks(c.books)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "kindi-bench")
	if err != nil {
		return err
	}
	if c.keep {
		log.Print("the programs and the last input and output stay in ", folder)
	} else {
		defer os.RemoveAll(folder)
	}
	r := rig{folder}
	if err := r.build(ctx); err != nil {
		return err
	}
	fmt.Fprint(w, legend, tableHead("task", labels(columns)))
	for _, row := range rows {
		// Each row has its own random numbers, so a filter changes no input.
		rng := rand.New(rand.NewPCG(c.seed, uint64(row.size)))
		cells, err := r.timeRow(ctx, row, material{rng, books, row.size}, columns, c.limit)
		if err != nil {
			return fmt.Errorf("%s: %w", row, err)
		}
		fmt.Fprint(w, tableRow(row.String(), cells))
	}
	return nil
}

func (c *config) chosenRows() (rows []row) {
	for _, f := range features {
		for _, size := range f.sizes {
			if r := (row{f, size}); c.rows.MatchString(r.String()) {
				rows = append(rows, r)
			}
		}
	}
	return rows
}

func (c *config) chosenColumns() (columns []column) {
	for _, w := range ways {
		for _, cores := range c.cores {
			if c.via.MatchString(w.name) {
				columns = append(columns, column{w, cores})
			}
		}
	}
	return columns
}

func labels(columns []column) (names []string) {
	for _, c := range columns {
		names = append(names, fmt.Sprintf("%s, %d-core", c.name, c.cores))
	}
	return names
}

// timeRow ends at a cell that passes the limit, since the rest would too.
func (r rig) timeRow(ctx context.Context, row row, m material, columns []column, limit time.Duration) (cells []string, err error) {
	t, err := row.newTask(m)
	if err = cmp.Or(err, os.WriteFile(r.path(inputFile), []byte(t.input), 0o666)); err != nil {
		return nil, err
	}
	for _, column := range columns {
		limited, cancel := context.WithTimeout(ctx, limit)
		cell, err := r.timeCell(limited, t, column)
		cancel()
		if err != nil && limited.Err() == context.DeadlineExceeded {
			return append(cells, "✗ stopped after "+limit.String()), nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", column.name, err)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// timeCell gives the median run by wall time. Only quick runs, which noise
// affects most, are repeated.
func (r rig) timeCell(ctx context.Context, t task, column column) (string, error) {
	const mostRuns, enough = 5, 100 * time.Millisecond
	var costs []cost
	var answer string
	for spent := time.Duration(0); len(costs) < mostRuns && spent < enough; {
		output, c, err := column.do(r, ctx, t, column.cores)
		if errors.Is(err, errNoWay) {
			return "–", nil
		} else if err != nil {
			return "", err
		}
		answer, costs, spent = output, append(costs, c), spent+c.wall
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	wrong, err := t.judge(r.folder, answer)
	return describe(costs[len(costs)/2], wrong), err
}
