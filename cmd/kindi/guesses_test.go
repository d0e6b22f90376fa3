package main

import (
	"maps"
	"testing"
)

func TestParseGuesses(t *testing.T) {
	got, err := parseGuesses([]string{"X=G", "==e", "QR=to", "12-7=at", "0304=up", "-. ..-=no", "👍🏽🐏=hi"})
	want := map[string]string{
		"X": "g", "=": "e", "Q": "t", "R": "o", "12": "a", "7": "t",
		"03": "u", "04": "p", "-.": "n", "..-": "o", "👍🏽": "h", "🐏": "i",
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{"X", "X=", "=g", "XYZ=to", "XX=to"} {
		if _, err := parseGuesses([]string{bad}); err == nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}
