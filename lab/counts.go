package lab

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Table has a number for each pair of symbols, in the order of Alphabet:
// row a, column b is for "ab".
type Table [symbols][symbols]float64

// maxCount keeps counts and their sums exact.
const maxCount = 1e14

// ParseCounts reads a table of counts as R's read.table takes it: no header,
// white space between numbers, any line ends, and # before a comment.
func ParseCounts(text string) (*Table, error) {
	var counts Table
	rows := 0
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if strings.TrimSpace(line) == "" {
			continue
		}
		if rows == symbols {
			return nil, fmt.Errorf("line %d: a table of counts has only %d rows", i+1, symbols)
		}
		if err := parseRow(&counts[rows], strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		rows++
	}
	if rows < symbols {
		return nil, fmt.Errorf("a table of counts has %d rows, for a to z and space, not %d", symbols, rows)
	}
	if counts == (Table{}) {
		return nil, errors.New("every count is 0")
	}
	return &counts, nil
}

func parseRow(row *[symbols]float64, fields []string) error {
	for i, field := range fields {
		count, err := strconv.ParseFloat(strings.Trim(field, `"`), 64)
		if err != nil || !(0 <= count && count <= maxCount) || count != math.Trunc(count) {
			return fmt.Errorf("%.20q is not a count: the table has whole numbers with white space between them, and no header", field)
		}
		if i < symbols {
			row[i] = count
		}
	}
	if len(fields) != symbols {
		return fmt.Errorf("a row has %d counts, for a to z and space, not %d", symbols, len(fields))
	}
	return nil
}

// String writes the table as ParseCounts reads it.
func (t *Table) String() string {
	var text []byte
	for _, row := range t {
		for _, value := range row {
			text = append(strconv.AppendFloat(text, value, 'f', -1, 64), '\t')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

func (t *Table) addPairsOf(cleaned string) {
	var counts [symbols][symbols]int // adding integers is several times quicker
	for i := 1; i < len(cleaned); i++ {
		counts[symbolOf(cleaned[i-1])][symbolOf(cleaned[i])]++
	}
	for c, row := range counts {
		for d, count := range row {
			t[c][d] += float64(count)
		}
	}
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// shares scales counts to sum to 1, unless they are all 0.
func shares(counts [symbols]float64) [symbols]float64 {
	if total := sum(counts[:]); total > 0 {
		for i := range counts {
			counts[i] /= total
		}
	}
	return counts
}
