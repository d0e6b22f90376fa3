package layer

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"kindi/cipher"
)

// Costs, in nats, of naming a step.
const (
	// encodingCost is for about one in twenty texts, or in twenty layers, being in any one encoding.
	encodingCost = 3
	// turnCost is for ROT13, ROT47, reversal or XOR, each of which stands between about one in twenty pairs of layers.
	turnCost = 3
)

// The most that a layer adds to the log odds. Letters in a code may be those of
// a cipher in numbers, which only the text as it stands can show.
const mostForBytes, mostForCode = 10, 5

// encodings are the rows of the table that can tell their own form.
var encodings = slices.DeleteFunc(cipher.Table(), func(k cipher.Kind) bool { return !k.Encoding })

// IsKind reports whether a kind is one that is peeled, and not searched for.
func IsKind(name string) bool {
	return name == cipher.XOR{}.Kind() || slices.ContainsFunc(encodings, func(k cipher.Kind) bool { return k.Name == name })
}

// A route is the steps between two encodings.
type route struct {
	steps     cipher.Chain
	backwards bool
	table     [256]byte
}

// routes returns the direct route, and then the others.
var routes = sync.OnceValue(func() (list []route) {
	rot13, rot47 := cipher.Affine{Multiplier: 1, Shift: 13}, cipher.ASCIIShift{Shift: 47}
	var same [256]byte
	for b := range same {
		same[b] = byte(b)
	}
	for _, turns := range []cipher.Chain{{}, {rot13}, {rot47}, {rot13, rot47}, {rot47, rot13}} {
		r := route{steps: turns, table: same}
		if len(turns) > 0 {
			turned, _ := turns.Decrypt(string(same[:utf8.RuneSelf])) // these keys are well formed
			copy(r.table[:], turned)
		}
		list = append(list, r, route{append(cipher.Chain{cipher.Reverse{}}, turns...), true, r.table})
	}
	slices.SortStableFunc(list, func(a, b route) int { return len(a.steps) - len(b.steps) })
	return list
})

// probeBytes is how much of a text is looked at to choose among routes and encodings.
const probeBytes = 512

// opening returns how a text starts after XOR with a byte, and the route.
func (r *route) opening(text string, key byte) string {
	out := make([]byte, min(len(text), probeBytes))
	for i := range out {
		at := i
		if r.backwards {
			at = len(text) - 1 - i
		}
		out[i] = r.table[text[at]^key]
	}
	return string(out)
}

// offerLast offers some steps that no encoding follows, if they make a text more like a message.
func (s *search) offerLast(n *node, steps cipher.Chain, cost float64, opening string) {
	length := s.asMessage(opening) * float64(len(n.Text)) / float64(len(opening))
	last := &node{own: steps, steps: cost, length: length, most: mostForBytes}
	if n.isText {
		// Digits become letters under many a key, and a cipher on ASCII is often bettered by chance.
		if cost+length >= s.lengthOf(n.Text) || isDigits(n.Text) {
			return
		}
		last.most = 0
	}
	if n.parent != nil && isDigits(n.parent.Text) && !s.isLikeMessage(opening) && n.lastStep().Kind() != "binary" {
		return // they are likelier to be a cipher's own numbers
	}
	s.offer(n, last)
}

// probe offers each encoding that fits a text after a route, given how the text
// then starts. It reports whether one gave too good a text for chance.
func (s *search) probe(n *node, route cipher.Chain, cost float64, opening string, ordinary bool) (found bool) {
	const beyondChance = 12
	onlyReversed := len(route) == 1 && route[0].Kind() == cipher.Reverse{}.Kind()
	if len(route) > 0 && !onlyReversed && !isTidy(opening) {
		return false
	}
	for i := range encodings {
		kind := &encodings[i]
		if !kind.HidesLayout && (len(route) > 0 && !onlyReversed || s.Kind != kind.Name && s.Kind != "" && IsKind(s.Kind)) {
			continue
		}
		keys := kind.Recognize(opening)
		for _, key := range keys {
			next := &node{own: append(slices.Clip(route), key), steps: cost + encodingCost + math.Log(float64(len(keys))), most: mostForBytes, inCode: !kind.HidesLayout}
			if _, compressed := key.(cipher.Deflate); compressed {
				s.offer(n, next) // it cannot be decoded in part
				continue
			}
			inner, share := decodeOpening(key, opening, len(n.Text))
			if !next.mayHold(inner, opening, n.parent != nil, ordinary) {
				continue
			}
			if next.inCode {
				next.most = mostForCode
			}
			next.steps += layoutCost(key, len(inner), opening, len(n.Text))
			next.length, next.isNoise = s.lengthOf(inner)/share, share < 1 && !isText(inner) && !mayHoldLayers(inner)
			s.offer(n, next)
			found = found || len(inner) >= beyondChance && isText(inner) && s.asMessage(inner) < mostPerByte*float64(len(inner)) &&
				next.cost()-n.steps < s.lengthOf(n.Text) && shrinks(inner, opening)
		}
	}
	return found
}

// mayHold reports whether it is worth going on with what a stack's own steps make of the start of a text.
func (n *node) mayHold(inner, outer string, isInside, ordinary bool) bool {
	const fewest = 6 // as fewer bytes are too often text by chance
	route := n.own[:len(n.own)-1]
	switch {
	case inner == "" || inner == outer || (isInside || len(route) > 0) && len(inner) < fewest:
		return false
	case len(route) > 0 && (!shrinks(inner, outer) || strings.Trim(inner, inner[:1]) == ""):
		return false
	case n.inCode:
		return isText(inner) && !losesSigns(inner)
	case isText(inner):
		return true
	case len(route) > 1 || slices.ContainsFunc(route, isXOR):
		return mayHoldLayers(inner)
	}
	return !ordinary || isCompressed(inner)
}

// shrinks reports whether all of a text was in an encoding, of which the densest adds over a tenth.
func shrinks(inner, outer string) bool { return 10*len(inner) < 9*len(outer) }

// losesSigns reports whether a code's text has more unknown tokens than slips would make.
func losesSigns(text string) bool {
	const oneIn = 12
	return strings.Count(text, string(cipher.Unknown)) > 1+len(text)/oneIn
}

// decodeOpening decodes the start of a text of some size, and returns the share of the text that this is. The text is empty if it fails.
func decodeOpening(key cipher.Key, opening string, size int) (text string, share float64) {
	if len(opening) == size {
		text, _ = key.Decrypt(opening)
		return text, 1
	}
	const longestToken, spoilt = 12, 4 // the cut may fall inside a token, and spoil the last bytes
	for cut := len(opening); cut > len(opening)-longestToken; cut-- {
		if text, err := key.Decrypt(opening[:cut]); err == nil && len(text) > spoilt {
			end := len(text) - spoilt
			for end > len(text)-2*spoilt && end > 0 && !utf8.RuneStart(text[end]) {
				end--
			}
			return text[:end], float64(cut) / float64(size) * float64(end) / float64(len(text))
		}
	}
	return "", 1
}
