package picture

import (
	"fmt"
	"image/color"
	"io"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"kindi/lab"
)

// namedChains is the most chains whose colours differ, and so get a legend.
const namedChains = 6

// Trace draws score against iteration for each chain, and the true key's score unless that is nil.
func Trace(w io.Writer, format Format, chains [][]lab.Point, trueScore *float64) error {
	c := newChart("Score against iteration", "iteration", "log score")
	for i, points := range chains {
		line, err := plotter.NewLine(corners(points))
		if err != nil {
			return err
		}
		line.Color, line.Width, line.StepStyle = lineColour(i), 1.2, plotter.PostStep
		c.Add(line)
		if len(chains) <= namedChains {
			c.legend.Add(fmt.Sprint("chain ", i+1), line)
		}
	}
	if trueScore != nil {
		line := plotter.NewFunction(func(float64) float64 { return *trueScore })
		line.Color, line.Dashes, line.Samples = color.Black, []vg.Length{4, 3}, 2
		c.Add(line)
		c.legend.Add("true key", line)
		c.Y.Min, c.Y.Max = min(c.Y.Min, *trueScore), max(c.Y.Max, *trueScore)
	}
	c.Y.Max += (c.Y.Max - c.Y.Min) / 50 // or the top line is half cut off
	return c.write(w, format)
}

// corners leaves out the points at which nothing happens, which are most of them.
func corners(points []lab.Point) (xys plotter.XYs) {
	for i, point := range points {
		if i == 0 || i == len(points)-1 || point.Score != points[i-1].Score {
			xys = append(xys, plotter.XY{X: float64(point.Iteration), Y: point.Score})
		}
	}
	return xys
}
