package picture

import (
	"io"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"kindi/lab"
)

// Frequencies draws each letter's share of a text beside its share of the language.
func Frequencies(w io.Writer, format Format, text, language *lab.Language) error {
	const barWidth vg.Length = 5.5
	c := newChart("Letter frequencies", "", "% of characters")
	names := strings.Split(strings.TrimSpace(lab.Alphabet), "")
	for i, source := range []*lab.Language{text, language} {
		percents := make(plotter.Values, len(names))
		for letter := range percents {
			percents[letter] = 100 * source.Letters()[letter]
		}
		bars, err := plotter.NewBarChart(percents, barWidth)
		if err != nil {
			return err
		}
		bars.Color, bars.LineStyle.Width = lineColour(i), 0
		bars.Offset = barWidth * (vg.Length(i) - 0.5)
		c.Add(bars)
		c.legend.Add([]string{"text", "language"}[i], bars)
	}
	c.NominalX(names...)
	return c.write(w, format)
}
