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

	"kindi/cipher"
)

const notOffered = "–"

const legend = "Each cell is wall ms / CPU ms / peak MB, with start-up; a wall time on the web is the request's alone, and the static site has only that. " +
	"A size is the plaintext's. ✗ gives the share of letters that are wrong, lost or added, if any; – means not offered.\n"

func timeFeatures(ctx context.Context, c *config, w io.Writer) error {
	grids := c.chosenGrids()
	if len(grids) == 0 {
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
	r := rig{folder: folder}
	if err := r.build(ctx); err != nil {
		return err
	}
	if slices.ContainsFunc(grids[0].columns, func(c column) bool { return c.name == staticSite }) {
		built := cmp.Or(c.site, r.path("site"))
		if c.site == "" {
			err = buildSite(ctx, built)
		}
		if err == nil {
			r.site, err = openSite(ctx, built)
		}
		if err != nil {
			return err
		}
		defer r.site.close()
	}
	fmt.Fprint(w, legend)
	for _, g := range grids {
		if err := r.timeGrid(ctx, c, g, books, w); err != nil {
			return err
		}
	}
	return nil
}

// timeGrid prints each row as soon as it is measured.
func (r rig) timeGrid(ctx context.Context, c *config, g grid, books string, w io.Writer) error {
	fmt.Fprint(w, "\n", tableHead("task", labels(g.columns)))
	for _, row := range g.rows {
		// Each row has its own random numbers, so a filter changes no input.
		rng := rand.New(rand.NewPCG(c.seed, uint64(row.size)))
		cells, err := r.timeRow(ctx, row, material{rng, books, row.size}, g.columns, c.limit)
		if err != nil {
			return fmt.Errorf("%s: %w", row, err)
		}
		fmt.Fprint(w, tableRow(row.String(), cells))
	}
	return nil
}

// timeRow ends at a cell that passes the limit, since the rest would too.
func (r rig) timeRow(ctx context.Context, row row, m material, columns []column, limit time.Duration) (cells []string, err error) {
	t, err := row.newTask(m)
	if errors.Is(err, cipher.ErrTooLarge) {
		return slices.Repeat([]string{notOffered}, len(columns)), nil
	}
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
			return notOffered, nil
		} else if err != nil {
			return "", err
		}
		answer, costs, spent = output, append(costs, c), spent+c.wall
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	wrong, err := t.judge(r.folder, answer)
	return describe(costs[len(costs)/2], wrong), err
}
