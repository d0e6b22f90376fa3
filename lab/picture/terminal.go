package picture

import (
	"fmt"
	"strings"

	"kindi/lab"
)

// TerminalHeatmap draws Heatmap as text: in 24-bit colour, or else in marks of growing weight.
func TerminalHeatmap(transitions *lab.Table, colour bool) string {
	paint := markOf
	if colour {
		paint = colourOf
	}
	var out strings.Builder
	out.WriteString("P(d|c): first letter along the top, second down the side, _ is the space\n  ")
	fmt.Fprintln(&out, strings.Join(strings.Split(heatmapOrder, ""), " "))
	for row, name := range heatmapOrder {
		fmt.Fprintf(&out, "%c ", name)
		for column := range side {
			out.WriteString(paint(cell(transitions, column, row)))
		}
		out.WriteByte('\n')
	}
	out.WriteString("\n ")
	for _, mark := range marks {
		fmt.Fprintf(&out, " %s %g ", paint(mark.from), mark.from)
	}
	return out.String() + "\n"
}

// marks are closer together at the low end, where most probabilities lie.
var marks = [...]struct {
	from  float64
	shape string
}{{0, "  "}, {0.02, ". "}, {0.1, "░░"}, {0.25, "▒▒"}, {0.5, "▓▓"}, {0.9, "██"}}

func markOf(value float64) (shape string) {
	for _, mark := range marks {
		if value >= mark.from {
			shape = mark.shape
		}
	}
	return shape
}

func colourOf(value float64) string {
	c := viridisAt(value)
	return fmt.Sprintf("\x1b[48;2;%d;%d;%dm  \x1b[0m", c.R, c.G, c.B)
}
