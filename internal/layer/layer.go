// Package layer peels the public encodings off a text.
//
// Each encoding in cipher's table tells by a text's form whether it may have
// written it. ROT13, ROT47, reversal and XOR leave no form of their own, so they
// are tried only as routes to an encoding that then fits (route.go). The stack
// that describes the text in the fewest nats (length.go) is peeled further first.
// Only the start of a long text is decoded until its stack comes to the front.
package layer

import (
	"errors"
	"slices"
	"strings"

	"kindi/cipher"
	"kindi/internal/verbatim"
)

// Limits on one text.
const (
	// MaxDepth is the most encodings in a stack. The routes between them do not count.
	MaxDepth = 24
	// mostDecoded is the most stacks that are decoded in full, and mostStacks the most that are offered.
	mostDecoded, mostStacks = 4 * MaxDepth, 6
	// longText is the bytes at which the start of a text tells its encoding.
	longText = 2048
)

// A Peeled is a text without some layers.
type Peeled struct {
	Text string
	// Steps are the layers, from the outside in.
	Steps cipher.Chain
	// LogOdds is that of the text being so encoded, against being what it seems.
	LogOdds float64
	// Cover is the text whose case held this one, if any did.
	Cover string
}

// Options tell a search what plaintexts to expect.
type Options struct {
	Names verbatim.Names
	// Kind, if it is an encoding, is the only code for letters that is tried.
	Kind string
	// Judge, if set, returns the cost of a short plaintext in nats. It settles close keys of XOR, and the order of words.
	Judge func(text string) float64
}

// A Result is what is under a text.
type Result struct {
	// Stacks are the likeliest texts, among them the text as it stands unless a checksum rules that out.
	Stacks []Peeled
	// Bytes, unless it has no Steps, is the likeliest stack of all, and holds no text.
	Bytes Peeled
}

// Search peels a text. It fails with cipher.ErrTooLarge if its layers inflate past cipher.MaxInflated.
func Search(text string, o Options) (Result, error) {
	s := search{Options: o, room: 8*len(text) + 2*cipher.MaxInflated}
	s.root = &node{Peeled: Peeled{Text: text}, isText: true}
	s.nodes = []*node{s.root}
	s.expand(s.root)
	if len(s.open) == 0 {
		return Result{Stacks: append([]Peeled{s.root.Peeled}, s.wordOrders(s.root.Peeled)...)}, nil
	}
	s.root.length = s.lengthOf(text)
	if err := s.run(); err != nil {
		return Result{}, err
	}
	s.tryRepeatingKeys()
	if err := s.run(); err != nil {
		return Result{}, err
	}
	return s.result(), nil
}

// run decodes the open stacks, the cheapest first, while they may lead to a cheaper one than any so far.
func (s *search) run() error {
	// A false layer saves nothing, and the stack on the way to a message is seldom twice its length.
	const reach, slack = 2, 40
	for len(s.open) > 0 && s.decoded < mostDecoded {
		n := slices.MinFunc(s.open, byCost)
		s.open = slices.DeleteFunc(s.open, func(other *node) bool { return other == n })
		if n.isOutdone() || len(n.parent.Text) > s.room || n.cost() > reach*slices.MinFunc(s.nodes, byCost).cost()+slack {
			continue
		}
		if err := s.decode(n); errors.Is(err, cipher.ErrTooLarge) {
			return err
		} else if err != nil && len(n.parent.Text) > probeBytes && !n.parent.scanned {
			s.offerScattered(n.parent)
		}
	}
	return nil
}

func (s *search) decode(n *node) (err error) {
	s.decoded, s.room = s.decoded+1, s.room-len(n.parent.Text)
	n.Text, err = n.own.Decrypt(n.parent.Text)
	// A long text's stacks come in the order of guesses, so the cheaper way to it may come second.
	isKnown := func(other *node) bool { return other.Text == n.Text && other.steps <= n.steps }
	if err != nil || n.Text == "" || slices.ContainsFunc(s.nodes, isKnown) {
		return err
	}
	n.Steps, n.Cover, n.isText = slices.Concat(n.parent.Steps, n.own), n.parent.Cover, isText(n.Text)
	guessed := n.length
	n.length = s.lengthOf(n.Text)
	switch last := n.own[len(n.own)-1].(type) {
	case cipher.Deflate:
		s.inflated += len(n.Text)
		if s.inflated > cipher.MaxInflated {
			return cipher.ErrTooLarge
		}
		s.open, s.nodes, s.root = nil, nil, n // its checksum leaves no rival
	case idler:
		n.steps += idleCost(last, n.parent.Text)
	case cipher.Bacon:
		if last.InCase {
			n.Cover, n.steps = n.parent.Text, n.steps+s.lengthOf(strings.ToLower(n.parent.Text))
		}
	}
	if len(n.parent.Text) >= longText && n.parent.settled == 0 {
		n.parent.settled = n.steps + guessed // its rivals' lengths are guesses too
	}
	s.nodes = append(s.nodes, n)
	if n.depth < MaxDepth {
		s.expand(n)
	}
	return nil
}

// logOdds returns a stack's odds against the root, if it is the best or holds the best. They grow
// with what each layer saves, but only so far, as the scores then tell.
func (s *search) logOdds(n *node) float64 {
	if n == s.root || n.textAbove().depth < s.root.depth {
		return 0
	}
	above := n.textAbove()
	most := n.most
	// Some key makes digits of any text of few symbols, and some other makes letters of their bytes.
	if slices.ContainsFunc(n.Steps[len(above.Steps):], isXOR) && !s.isLikeMessage(n.Text) && (above.parent == nil && isXOR(n.Steps[0]) || isDigits(above.Text)) {
		most = -turnCost
	}
	return s.logOdds(above) + min(max(above.cost()-n.cost(), 0), most)
}

func (s *search) result() (r Result) {
	// Single bytes tell so little of a message that a stack may be this far behind, which counts for only a share.
	const hopeless, share = 18, 0.3
	texts := slices.DeleteFunc(slices.Clone(s.nodes), func(n *node) bool { return !n.isText })
	if len(texts) == 0 {
		return Result{Bytes: s.root.Peeled}
	}
	slices.SortStableFunc(texts, byCost)
	best := texts[0]
	bytes := slices.DeleteFunc(slices.Clone(s.nodes), func(n *node) bool {
		return n.isText || n.parent != best || len(n.own) > 1 || n.cost() > best.cost()+hopeless
	})
	if len(bytes) > 0 {
		r.Bytes = slices.MinFunc(bytes, byCost).Peeled
	}
	for _, n := range texts {
		lag := n.cost() - best.cost()
		switch {
		case n.holds(best):
			n.LogOdds = s.logOdds(n)
		case lag < hopeless:
			n.LogOdds = min(s.logOdds(best)-share*(n.length-best.length)-(n.steps-best.steps), s.logOdds(n)-n.doubt())
		default:
			continue
		}
		if len(r.Stacks) < mostStacks || n.parent == nil {
			r.Stacks = append(r.Stacks, n.Peeled)
		}
	}
	r.Stacks = append(r.Stacks, s.wordOrders(best.Peeled)...)
	return r
}

// doubt is the cost of a stack's steps, if they have saved nothing.
func (n *node) doubt() float64 {
	above := n.textAbove()
	return max(min(n.cost()-above.cost(), n.steps-above.steps), 0)
}
