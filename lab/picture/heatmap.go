package picture

import (
	"fmt"
	"io"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"kindi/lab"
)

// heatmapOrder names the columns and rows: the space comes first.
const heatmapOrder = "_abcdefghijklmnopqrstuvwxyz"

const side = len(heatmapOrder)

// cell is P(d|c) for the column of c, and the row of d counted from the top.
func cell(transitions *lab.Table, column, row int) float64 {
	return transitions[(column+side-1)%side][(row+side-1)%side]
}

// Heatmap draws Language.Transitions in viridis on a scale of 0 to 1, with the
// first letter along the top and the second down the side.
func Heatmap(w io.Writer, format Format, transitions *lab.Table) error {
	const width, height, barWidth, barGap, topAxis vg.Length = 470, 430, 54, 14, 36
	cells := plotter.NewHeatMap(heatGrid{transitions}, viridis{})
	cells.Min, cells.Max = 0, 1
	p := newPlot("", "first letter, c   ( _ is the space )", "second letter, d")
	p.Add(cells)
	p.Y.Padding, p.Y.Width, p.Y.Tick.Length = 3, 0, 0
	p.Y.Tick.Marker, p.Y.Tick.Label.XAlign = plot.TickerFunc(rowTicks), draw.XRight
	top := p.X
	p.HideX()
	p.X.Label.Text, p.X.Padding = "", 0
	return render(w, format, width, height, func(canvas draw.Canvas) {
		body := draw.Crop(canvas, 0, -barWidth-barGap, 0, -topAxis)
		p.Draw(body)
		drawTopAxis(p, top, p.DataCanvas(body))
		colourBar().Draw(draw.Crop(canvas, canvas.Size().X-barWidth, 0, 0, -topAxis+3*margin))
	})
}

// heatGrid turns the table over, since a plot counts rows from the bottom.
type heatGrid struct{ transitions *lab.Table }

func (heatGrid) Dims() (columns, rows int)   { return side, side }
func (heatGrid) X(column int) float64        { return float64(column) }
func (heatGrid) Y(row int) float64           { return float64(row) }
func (g heatGrid) Z(column, row int) float64 { return cell(g.transitions, column, side-1-row) }

func rowTicks(_, _ float64) (ticks []plot.Tick) {
	for row, name := range heatmapOrder {
		ticks = append(ticks, plot.Tick{Value: float64(side - 1 - row), Label: string(name)})
	}
	return ticks
}

// drawTopAxis labels the columns above the cells, where the library has no axis.
func drawTopAxis(p *plot.Plot, axis plot.Axis, cells draw.Canvas) {
	x, _ := p.Transforms(&cells)
	axis.Tick.Label.YAlign, axis.Label.TextStyle.YAlign = draw.YBottom, draw.YBottom
	for column, name := range heatmapOrder {
		cells.FillText(axis.Tick.Label, vg.Point{X: x(float64(column)), Y: cells.Max.Y + margin/2}, string(name))
	}
	cells.FillText(axis.Label.TextStyle, vg.Point{X: cells.Center().X, Y: cells.Max.Y + 2.5*margin}, axis.Label.Text)
}

func colourBar() *plot.Plot {
	p := newPlot("P(d|c)", "", "")
	p.Add(gradient{})
	p.HideX()
	p.X.Padding, p.Y.Padding = 0, 0
	p.Y.Min, p.Y.Max, p.Y.Tick.Marker = 0, 1, fifths("%.1f", 1)
	return p
}

// gradient fills a plot with viridis. The library's own colour bar is an
// embedded image, which some SVG viewers leave blank.
type gradient struct{}

func (gradient) Plot(c draw.Canvas, _ *plot.Plot) {
	band := c.Rectangle
	for _, colour := range (viridis{}).Colors() {
		c.SetColor(colour)
		c.Fill(band.Path()) // each reaches the top, so no seam shows
		band.Min.Y += c.Size().Y / viridisShades
	}
}

// fifths marks an axis from 0 to top.
func fifths(format string, top float64) (ticks plot.ConstantTicks) {
	for i := range 6 {
		value := top * float64(i) / 5
		ticks = append(ticks, plot.Tick{Value: value, Label: fmt.Sprintf(format, value)})
	}
	return ticks
}
