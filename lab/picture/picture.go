// Package picture draws what package lab measures, as SVG or PNG. It stands
// apart so that a program that only imports lab links no plotting library.
package picture

import (
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// A Format is a kind of picture file.
type Format string

const (
	SVG Format = "svg"
	PNG Format = "png"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	if format != SVG && format != PNG {
		return "", fmt.Errorf("%s: the name of a picture ends in .svg or .png", path)
	}
	return format, nil
}

const (
	chartWidth  vg.Length = 520
	chartHeight vg.Length = 290
	margin      vg.Length = 8
	dotsPerInch           = 120
)

func render(w io.Writer, format Format, width, height vg.Length, paint func(draw.Canvas)) error {
	var file vg.CanvasWriterTo
	switch format {
	case SVG:
		file = vgsvg.New(width, height)
	case PNG:
		file = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))}
	default:
		return fmt.Errorf("a picture is %s or %s, not %q", SVG, PNG, format)
	}
	canvas := draw.New(file)
	canvas.SetColor(color.White) // or the margin of an SVG is transparent
	canvas.Fill(canvas.Rectangle.Path())
	paint(draw.Crop(canvas, margin, -margin, margin, -margin))
	_, err := file.WriteTo(w)
	return err
}

func newPlot(title, xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, xLabel, yLabel
	p.Title.Padding, p.X.Label.Padding, p.Y.Label.Padding = margin, margin/2, margin/2
	for _, style := range []*text.Style{
		&p.Title.TextStyle, &p.Legend.TextStyle,
		&p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label,
	} {
		style.Font.Variant = "Sans"
	}
	return p
}

// newChart is a plot with faint rules, and a legend that stands beside it.
func newChart(title, xLabel, yLabel string) *chart {
	c := &chart{Plot: newPlot(title, xLabel, yLabel)}
	c.legend = c.Legend
	c.legend.Top, c.legend.Left, c.legend.Padding, c.legend.TextStyle.Font.Size = true, true, 3, 10
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, color.Gray{Y: 225}
	c.Add(grid)
	return c
}

type chart struct {
	*plot.Plot
	legend plot.Legend
}

func (c *chart) write(w io.Writer, format Format) error {
	return render(w, format, chartWidth, chartHeight, func(canvas draw.Canvas) {
		legendWidth := c.legend.Rectangle(canvas).Size().X
		c.Draw(draw.Crop(canvas, 0, -legendWidth-margin, 0, 0))
		c.legend.Draw(draw.Crop(canvas, canvas.Size().X-legendWidth, 0, 0, -3*margin))
	})
}

// lineColour picks from Okabe and Ito's colours, which colour-blind readers can tell apart.
func lineColour(i int) color.NRGBA {
	colours := [...]uint32{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9}
	return rgb(colours[i%len(colours)])
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}
