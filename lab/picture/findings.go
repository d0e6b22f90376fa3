package picture

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"kindi/lab"
)

// Findings draws an experiment's accuracies with their 95% confidence intervals.
func Findings(w io.Writer, format Format, findings *lab.Findings) error {
	return drawFindings(w, format, findings, accuracy)
}

// Errors draws the same as Findings, but as the share of letters that are wrong.
func Errors(w io.Writer, format Format, findings *lab.Findings) error {
	return drawFindings(w, format, findings, errorRate)
}

// A measure is what the vertical axis shows of an outcome.
type measure struct {
	name, axis string
	of         func(lab.Outcome) lab.Estimate
}

var (
	accuracy  = measure{"Accuracy", "% of letters right", func(o lab.Outcome) lab.Estimate { return o.Accuracy }}
	errorRate = measure{"Error", "% of letters wrong", func(o lab.Outcome) lab.Estimate {
		return lab.Estimate{Mean: 1 - o.Accuracy.Mean, Low: 1 - o.Accuracy.High, High: 1 - o.Accuracy.Low}
	}}
)

func drawFindings(w io.Writer, format Format, findings *lab.Findings, m measure) error {
	if len(findings.Lines) == 0 || len(findings.Lines[0].Outcomes) == 0 {
		return errors.New("there are no findings to draw")
	}
	title := fmt.Sprintf("%s over %d passages, with 95%% confidence intervals", m.name, findings.Trials)
	c := newChart(title, findings.Axis, m.axis)
	ticks := placeValues(findings)
	for i, line := range findings.Lines {
		// Training texts have no order, so no line joins them.
		if err := c.addLine(i, line, m, ticks, findings.Vary != lab.Training); err != nil {
			return err
		}
	}
	room := max(c.X.Max-c.X.Min, 1) / 16
	c.X.Min, c.X.Max, c.X.Tick.Marker = c.X.Min-room, c.X.Max+room, ticks
	c.Y.Min, c.Y.Max, c.Y.Tick.Marker = 0, 102, fifths("%.0f", 100)
	if crowded(ticks) {
		c.X.Tick.Label.Rotation, c.X.Tick.Label.XAlign, c.X.Tick.Label.YAlign = math.Pi/7, draw.XRight, draw.YTop
	}
	return c.write(w, format)
}

// crowded reports whether level labels might run into each other.
func crowded(ticks []plot.Tick) bool {
	const charactersAcross = 70
	return slices.ContainsFunc(ticks, func(t plot.Tick) bool { return (len(t.Label)+1)*len(ticks) > charactersAcross })
}

// placeValues spaces amounts by their logarithms, and anything else evenly.
func placeValues(findings *lab.Findings) plot.ConstantTicks {
	var even, logarithmic plot.ConstantTicks
	for i, outcome := range findings.Lines[0].Outcomes {
		even = append(even, plot.Tick{Value: float64(i), Label: outcome.Value})
		if amount, err := strconv.ParseFloat(outcome.Value, 64); err == nil && amount > 0 {
			logarithmic = append(logarithmic, plot.Tick{Value: math.Log(amount), Label: outcome.Value})
		}
	}
	if len(logarithmic) < len(even) || findings.Vary == lab.NGram {
		return even
	}
	return logarithmic
}

// estimates are points with error bars.
type estimates struct {
	plotter.XYs
	plotter.YErrors
}

func (c *chart) addLine(index int, line lab.Line, m measure, places []plot.Tick, joined bool) error {
	var data estimates
	for i, outcome := range line.Outcomes {
		a := m.of(outcome)
		data.XYs = append(data.XYs, plotter.XY{X: places[i].Value, Y: 100 * a.Mean})
		data.YErrors = append(data.YErrors, struct{ Low, High float64 }{100 * (a.Mean - a.Low), 100 * (a.High - a.Mean)})
	}
	bars, err := plotter.NewYErrorBars(data)
	if err != nil {
		return err
	}
	slices.SortFunc(data.XYs, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) })
	path, dots, err := plotter.NewLinePoints(data.XYs)
	if err != nil {
		return err
	}
	shapes := []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, draw.PyramidGlyph{}}
	colour := lineColour(index)
	path.Color, path.Width, bars.Color = colour, 1.3, colour
	dots.Color, dots.Shape, dots.Radius = colour, shapes[index%len(shapes)], 3
	if joined {
		c.Add(path)
	}
	c.Add(bars, dots)
	c.legend.Add(line.Name, dots)
	return nil
}
