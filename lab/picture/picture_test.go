package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"kindi/lab"
)

// onlyQU has a single certain pair.
func onlyQU() *lab.Table {
	var table lab.Table
	table['q'-'a']['u'-'a'] = 1
	return &table
}

func oneOutcome(value string) *lab.Findings {
	outcome := lab.Outcome{Value: value, Accuracy: lab.Estimate{Mean: 0.5, Low: 0.4, High: 0.7}}
	return &lab.Findings{Axis: "an axis", Lines: []lab.Line{{Name: "a line", Outcomes: []lab.Outcome{outcome}}}}
}

func TestPicturesInBothFormats(t *testing.T) {
	language := lab.FromCounts(onlyQU())
	trace := [][]lab.Point{{{Score: 1}, {Iteration: 1, Score: 1}, {Iteration: 2, Score: 3}}, {{Score: 1}}}
	for label, draw := range map[string]func(io.Writer, Format) error{
		"P(d|c)":   func(w io.Writer, f Format) error { return Heatmap(w, f, onlyQU()) },
		"language": func(w io.Writer, f Format) error { return Frequencies(w, f, language, language) },
		"true key": func(w io.Writer, f Format) error { return Trace(w, f, trace, new(9.0)) },
		"chain 1":  func(w io.Writer, f Format) error { return Trace(w, f, trace[1:], nil) },
		"<b>&":     func(w io.Writer, f Format) error { return Findings(w, f, oneOutcome("<b>&")) },
	} {
		if labels := svgLabels(t, draw); !slices.Contains(labels, label) {
			t.Errorf("%q is not among the labels %q", label, labels)
		}
		if size := raster(t, draw).Bounds().Size(); size.X < 600 || size.Y < 400 {
			t.Errorf("the picture with %q measures %v", label, size)
		}
	}
}

func svgLabels(t *testing.T, draw func(io.Writer, Format) error) []string {
	var file bytes.Buffer
	if err := draw(&file, SVG); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg.Labels
}

func raster(t *testing.T, draw func(io.Writer, Format) error) image.Image {
	var file bytes.Buffer
	if err := draw(&file, PNG); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// extent bounds the pixels of a colour, left of the colour bar.
func extent(picture image.Image, colour color.NRGBA) (box image.Rectangle) {
	for x := range picture.Bounds().Dx() * 7 / 8 {
		for y := range picture.Bounds().Dy() {
			if color.NRGBAModel.Convert(picture.At(x, y)) == colour {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestHeatmapHasTheFirstLetterAlongTheTop(t *testing.T) {
	picture := raster(t, func(w io.Writer, f Format) error { return Heatmap(w, f, onlyQU()) })
	cells, bright := extent(picture, rgb(0x440154)), extent(picture, rgb(0xFDE725))
	centre := bright.Min.Add(bright.Max).Div(2).Sub(cells.Min)
	if c, d := heatmapOrder[centre.X*side/cells.Dx()], heatmapOrder[centre.Y*side/cells.Dy()]; c != 'q' || d != 'u' {
		t.Errorf("the bright cell is in column %c and row %c", c, d)
	}
}

func TestTerminalHeatmap(t *testing.T) {
	want := "\nu " + strings.Repeat("  ", strings.Index(heatmapOrder, "q")) + "██ "
	if plain := TerminalHeatmap(onlyQU(), false); !strings.Contains(plain, want) || strings.Contains(plain, "\x1b") {
		t.Errorf("without colour:\n%s", plain)
	}
	if yellow := strings.Count(TerminalHeatmap(onlyQU(), true), "\x1b[48;2;253;231;37m"); yellow != 1 {
		t.Errorf("%d cells are yellow", yellow)
	}
}
