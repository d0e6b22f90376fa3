package attack

import (
	"math"
	"testing"

	"kindi/internal/lm"
	"kindi/internal/prose"
)

func TestSymbolsOfOneMarkPayForTheirPicks(t *testing.T) {
	comma, stop, counts := lm.MarkUnit(prose.Comma), lm.MarkUnit(prose.Stop), []int{20, 20, 5}
	if got := LogMarkPicks([]byte{comma, stop, 0}, counts); got != 0 {
		t.Errorf("marks of one symbol each pay %.1f", got)
	}
	if got, even := LogMarkPicks([]byte{comma, comma, 0}, counts), -40*math.Ln2; got > even || got < even-3 {
		t.Errorf("forty even picks pay %.1f", got)
	}
}
