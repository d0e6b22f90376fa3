package main

import (
	"fmt"
	"log"
	"slices"
)

// A grid is one table of the output.
type grid struct {
	rows    []row
	columns []column
}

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

// chosenGrids returns what is to be timed; the first has every column. All the rows in all the columns would take
// hours, so without -run each kind goes through one interface, on the most cores, and not at the largest size.
func (c *config) chosenGrids() []grid {
	columns := c.chosenColumns()
	if len(columns) == 0 {
		return nil
	}
	if c.rows.String() != "" {
		rows := c.chosenRows(slices.Concat(features, kindFeatures(usualSizes...)))
		return slices.DeleteFunc([]grid{{rows, columns}}, func(g grid) bool { return len(g.rows) == 0 })
	}
	fastest := slices.MaxFunc(columns, func(a, b column) int { return a.cores - b.cores })
	return []grid{
		{c.chosenRows(features), columns},
		{c.chosenRows(kindFeatures(usualSizes[:len(usualSizes)-1]...)), []column{fastest}},
	}
}

func (c *config) chosenRows(from []feature) (rows []row) {
	for _, f := range from {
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
		switch {
		case !c.via.MatchString(w.name):
		case w.name != staticSite:
			for _, cores := range c.cores {
				columns = append(columns, column{w, cores})
			}
		case hasBrowser():
			columns = append(columns, column{w, 1}) // WebAssembly has no threads
		default:
			log.Print("the static site is not timed, as chromium is not on PATH")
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
