// Package flags reads short texts that are not prose: flags, web addresses and
// coordinates, as they stand or under a small key. It works on the raw reading,
// so every character is accounted for, and package verbatim judges the plaintexts.
package flags

import (
	"math"
	"strings"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/verbatim"
)

// Family's share is of the short texts that have a flag's signs, or are under a layer.
var Family = attack.Family{
	Name:      "flags",
	Kinds:     []string{"plain", "caesar", "rot13", "atbash", "affine", "rot47", "ascii-shift", "vigenere", "beaufort", "railfence", "block", "columnar", "bifid"},
	OnRequest: []string{"rot18"},
	Share:     share, ByForm: true, Start: start,
}

const (
	share = 0.5
	// longest is the most characters that are taken as they stand, and longestKeyed the most under a key.
	longest, longestKeyed = 2000, 300
	// mostSymbols leaves each character a unit of its own when the plaintext is written.
	mostSymbols = math.MaxUint8 - lm.Units
)

func start(p *attack.Puzzle) attack.Attack {
	r := p.Reading()
	if !r.Raw || p.Hinted || r.Messages() > 1 || p.Sample.Spans != nil || len(r.Text) > longest || len(r.Names) > mostSymbols || p.Model.Alphabet().Index('e') < 0 {
		return nil
	}
	var text strings.Builder
	for _, symbol := range r.Text {
		text.WriteString(r.Names[symbol])
	}
	s := &search{Puzzle: p, text: text.String()}
	if utf8.RuneCountInString(s.text) != len(r.Text) {
		return nil
	}
	if p.IsDecoded() || verbatim.Find(s.text) != nil {
		s.rounds = []round{{s.tryPlain, 2}}
	}
	if len(s.text) > longestKeyed || len(s.text) != len(r.Text) {
		return s
	}
	if verbatim.MayHoldShape(s.text) {
		s.rounds = append(s.rounds, round{s.tryShifts, 8})
	} else if !strings.Contains(s.text, " ") && strings.Trim(s.text, alphabet+strings.ToUpper(alphabet)) != "" {
		s.rounds = append(s.rounds, round{s.tryASCII, 4})
	}
	if verbatim.HasFlagSigns(s.text) {
		s.rounds = append(s.rounds, round{func() { s.tryFences(); s.tryOrders(2, 5); s.tryCribs(2); s.tryBifid() }, 60})
		s.rounds = append(s.rounds, round{func() { s.tryOrders(6, 7); s.tryCribs(3); s.tryKeywords() }, 1200})
	}
	return s
}

func (s *search) tryPlain() {
	// A flag that is pasted as it stands is seldom what its owner wants read.
	logKey := math.Log(0.05)
	if s.IsDecoded() {
		logKey = s.LogOddsOfPlain() - math.Log(share)
	}
	if s.Wants(cipher.Plain{}.Kind()) {
		s.trials = append(s.trials, trial{key: cipher.Plain{}, logKey: logKey, plain: s.text})
	}
}
