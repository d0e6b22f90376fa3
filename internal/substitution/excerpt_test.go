package substitution

import (
	"slices"
	"strings"
	"testing"
)

func TestShortenedTextKeepsEverySymbol(t *testing.T) {
	bothSpacings(t, strings.Repeat(outing+". ", 20)+"Just six zebras", func(t *testing.T, p *Problem, truth []byte) {
		short := p.Shortened(100, 0)
		if counts := short.Count(len(truth)); slices.Contains(counts, 0) || len(short.Symbols) > len(p.Symbols)/5 || len(short.Marks) != len(short.Symbols)+1 {
			t.Errorf("got %s, with %d marks", short.spell(truth), len(short.Marks))
		}
	})
}

func TestShortTextIsNotCut(t *testing.T) {
	p, truth := problemOf(picnic, true)
	if short := p.Shortened(100, 0); !slices.Equal(short.Symbols, p.Symbols) {
		t.Errorf("got %s", short.spell(truth))
	}
}
