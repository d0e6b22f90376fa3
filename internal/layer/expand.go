package layer

import (
	"slices"
	"strings"

	"kindi/cipher"
)

// expand offers the layers that may be next under a stack.
func (s *search) expand(n *node) {
	opening := n.Text[:min(len(n.Text), probeBytes)]
	ordinary := n.isText && (isOrdinary(opening) || len(n.Text) >= longText && isOrdinary(n.Text[len(n.Text)/2:][:probeBytes])) // a book may open with its contents
	found := s.probe(n, nil, 0, opening, ordinary)
	if ordinary || n.inCode || !s.isWorthRoutes(n) {
		return
	}
	for i := 1; i < len(routes()) && n.isText; i++ {
		r := &routes()[i]
		turned := r.opening(n.Text, 0)
		found = s.probe(n, r.steps, turnCost*float64(len(r.steps)), turned, false) || found
		if n.parent != nil && !r.backwards {
			s.offerLast(n, r.steps, turnCost*float64(len(r.steps)), turned)
		}
	}
	if !isXOR(n.lastStep()) {
		s.trySingleKeys(n, !found && (n.parent != nil || !isDigits(opening)))
	}
}

// isWorthRoutes reports whether a stack is about the best so far, as that on the way to a message is in its turn.
func (s *search) isWorthRoutes(n *node) bool {
	const reach, slack = 1.1, 16
	return n.cost() <= reach*slices.MinFunc(s.nodes, byCost).cost()+slack
}

// offerScattered offers the encodings that may have touched only a few bytes, past the start of a long text.
func (s *search) offerScattered(n *node) {
	n.scanned = true
	for i := range encodings {
		kind := &encodings[i]
		if kind.HidesLayout && !kind.ByPlace && kind.Recognize(n.Text[:probeBytes]) == nil {
			for _, key := range kind.Recognize(n.Text) {
				s.offer(n, &node{own: cipher.Chain{key}, steps: encodingCost, length: n.length, most: mostForBytes})
			}
		}
	}
}

// wordOrders returns a stack with its words reversed, or in reverse order, if it reads better so.
func (s *search) wordOrders(p Peeled) (orders []Peeled) {
	// About one text in clear letters in a hundred and fifty is so written. A huge one must not pay for them.
	const logOdds, most, longest = -5, 2, 1 << 20
	if s.Judge == nil || len(p.Text) > longest || !hasClearLetters(p.Text[:min(len(p.Text), probeBytes)]) {
		return nil
	}
	opening := p.Text
	if len(opening) > judgedBytes {
		opening = opening[:strings.LastIndexByte(opening[:judgedBytes], ' ')+1]
	}
	backwards, _ := cipher.Reverse{}.Decrypt(opening) // which is a reading of its own
	asWritten, asBackwards := s.Judge(opening), s.Judge(backwards)
	// Any change moves the cost of letters that are no words, as a transposition's are, by about this share.
	const byChance = 0.04
	asWritten *= 1 - byChance
	for _, key := range []cipher.Key{cipher.ReverseWords{}, cipher.ReverseWords{Order: true}} {
		turned, _ := key.Decrypt(opening) // it cannot fail
		if cost := s.Judge(turned); cost < min(asWritten, asBackwards) {
			text, _ := key.Decrypt(p.Text)
			orders = append(orders, Peeled{text, append(slices.Clip(p.Steps), key), p.LogOdds + min(logOdds+(asWritten-cost)/2, most), p.Cover})
		}
	}
	return orders
}
