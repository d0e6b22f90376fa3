package substitution

// The trie beam reads the text from left to right, through the words of the
// vocabulary. A partial key costs what the word model gives the text so far,
// and what the letter model expects of the known letters further on. It loses
// other keys than the letter beam does, so each covers for the other.

import (
	"math/rand/v2"
	"slices"

	"kindi/internal/lm"
	"kindi/internal/prose"
	"kindi/internal/search"
)

// A walker is where a partial key stands in the vocabulary.
type walker struct {
	node    lm.Token // of the word so far
	context lm.Context
	hash    uint32 // of the key
}

// A move's choice is its letter, and above that how the letter follows the word so far.
const (
	afterApostrophe = 1 << 8
	startsWord      = 2 << 8
)

type trieBeam struct {
	*Runner
	p      *Problem
	tables *lm.Tables
	// slipCost is the price of giving a letter a second symbol.
	slipCost int32
	outlook  *outlook

	// The place being read:
	at     int
	symbol int
	isNew  bool
	// isRepeat is set inside a passage that comes again, which must spell words but costs nothing.
	isRepeat bool
	own      term   // the n-gram that ends here
	terms    []term // those further on that a new symbol changes
}

// TrieBeam returns up to width keys that extend the seeds, which are partial
// keys. With word spaces, a letter may take a second symbol for slipCost nats.
func (r *Runner) TrieBeam(p *Problem, seeds [][]byte, width int, slipCost float64) Keys {
	b := &trieBeam{Runner: r, p: p, tables: p.Model.Tables(), slipCost: int32(slipCost * lm.Nat), outlook: newOutlook(p)}
	grams, symbols := p.Model.Grams(p.Spaced), len(p.Allowed)
	text := newStream(&p.Text, grams)
	touches, counts := text.touches(symbols, grams), p.Count(symbols)
	r.plant(p, seeds)
	r.walkers = resized(r.walkers, len(seeds))
	for i := range r.walkers {
		r.walkers[i] = walker{context: lm.After(lm.Token(prose.Stop)), hash: uint32(i)}
	}
	known := p.settledLetters(seeds)
	repeated := p.repeated()
	for end, item := range text {
		if item < 0 {
			continue
		}
		if r.Context.Err() != nil {
			return Keys{}
		}
		b.symbol, b.isNew = int(item), known&(1<<item) == 0
		b.isRepeat = repeated[b.at]
		later := touches[item]
		for len(later) > 0 && later[0].end <= int32(end) {
			later = later[1:]
		}
		b.own = text.term(int32(end), b.symbol, known, grams)
		b.terms = b.terms[:0]
		if b.isNew {
			b.terms = text.terms(b.terms, b.symbol, later, known, grams)
		}
		known |= 1 << item
		b.outlook.expect(counts, known)
		b.advance(r.Beam.Step(len(r.heads), max(width, len(seeds)), beamMargin, b.expand))
		b.at++
	}
	return r.harvest(symbols, Open)
}

// settledLetters returns the symbols to which all seeds give one letter. Those further on guide the choice of the ones before.
func (p *Problem) settledLetters(seeds [][]byte) (symbols uint64) {
	for symbol := range p.Allowed {
		differs := func(seed []byte) bool {
			return seed[symbol] != seeds[0][symbol] || int(seed[symbol]) >= len(p.Model.Alphabet())
		}
		if len(seeds) > 0 && !slices.ContainsFunc(seeds, differs) {
			symbols |= 1 << symbol
		}
	}
	return symbols
}

// endWord returns what it adds to end a walker's word here, and the context after it.
func (b *trieBeam) endWord(w *walker) (int32, lm.Context) {
	if w.node == lm.Root {
		return 0, w.context
	}
	cost, context := b.tables.Step(w.context, w.node)
	if mark := b.p.Marks[b.at]; lm.HasToken(mark) {
		more, after := b.tables.Step(context, lm.Token(mark))
		cost, context = cost+more, after
	}
	return int32(cost - b.tables.Trie.Prefix(w.node)), context
}

func (b *trieBeam) expand(parent int, cutoff int32, moves []search.Move) []search.Move {
	h, w, key := &b.heads[parent], &b.walkers[parent], b.key(parent, len(b.p.Allowed))
	trie, grams, mark := b.tables.Trie, b.p.Model.Grams(b.p.Spaced), b.p.Marks[b.at]

	// The ways to go on: from a node, for a price that leaves out the next letter's prefix.
	type way struct {
		node        lm.Token
		price, kind int32
	}
	ways := make([]way, 0, 3)
	if w.node != lm.Root && !mark.Breaks() {
		price := -int32(trie.Prefix(w.node))
		if mark == prose.None {
			ways = append(ways, way{w.node, price, 0})
		}
		if elided := trie.Child(w.node, lm.ApostropheCode); elided != lm.Root {
			ways = append(ways, way{elided, price, afterApostrophe})
		}
	}
	if w.node == lm.Root || trie.Cost(w.node) != lm.NotAWord && (mark != prose.None || !b.p.Spaced) {
		price, _ := b.endWord(w)
		ways = append(ways, way{lm.Root, price, startsWord})
	}

	var possible uint64
	least := int32(0)
	for _, way := range ways {
		codes, _ := trie.Children(way.node)
		possible |= codes
		if way.kind == startsWord {
			least = min(least, way.price)
		}
	}
	from, taken := search.Move{Cost: h.cost, Parent: int32(parent)}, h.used
	if !b.isNew {
		from.Cost -= int32(grams.Costs[b.own.index(key)+int32(key[b.symbol])*b.own.stride])
	}
	if b.p.Spaced {
		taken = 0
	}
	var room [prose.MaxLetters]search.Move
	var debts debts
	choices := possible & b.p.choices(b.symbol, key[b.symbol], taken)
	b.outlook.debts(&debts, h.used, choices)
	for _, m := range tryLetters(room[:0], grams, b.terms, key, choices, &debts, from, cutoff-least) {
		if key[b.symbol] == Open && h.used&(1<<byte(m.Choice)) != 0 {
			m.Cost += b.slipCost
		}
		for _, way := range ways {
			if child := trie.Child(way.node, byte(m.Choice)); child != lm.Root {
				cost := m.Cost + way.price + int32(trie.Prefix(child))
				if b.isRepeat {
					cost = m.Cost + (cost-m.Cost)/4
				}
				if cost <= cutoff {
					moves = append(moves, search.Move{Cost: cost, Parent: m.Parent, Choice: m.Choice | way.kind})
				}
			}
		}
	}
	return moves
}

// hashes has a random number for each symbol and letter.
var hashes = func() (table [MaxSymbols][prose.MaxLetters]uint32) {
	random := rand.NewPCG(1, 1)
	for symbol := range table {
		for letter := range table[symbol] {
			table[symbol][letter] = uint32(random.Uint64())
		}
	}
	return table
}()

// advance makes the moves. Of those that reach the same node with the same key,
// which differ only in earlier word breaks, it keeps the cheapest.
func (b *trieBeam) advance(moves []search.Move) {
	b.nextWalkers = resized(b.nextWalkers, len(moves))
	search.ParallelRange(len(moves), copyChunk, b.Beam.Workers, func(_, from, to int) {
		for i := from; i < to; i++ {
			b.nextWalkers[i] = b.walk(moves[i])
		}
	})
	b.seen = resized(b.seen, 4*len(moves)+1)
	clear(b.seen)
	kept := moves[:0]
	b.walkers = b.walkers[:0]
	for i, w := range b.nextWalkers {
		fingerprint := w.hash + uint32(w.node)*0x9e3779b1
		if slot := &b.seen[uint64(fingerprint)*uint64(len(b.seen))>>32]; *slot != fingerprint {
			*slot, kept, b.walkers = fingerprint, append(kept, moves[i]), append(b.walkers, w)
		}
	}
	b.grow(kept, len(b.p.Allowed), func(child *head, key []byte, m search.Move) {
		key[b.symbol] = byte(m.Choice)
		if !b.p.IsLiteral(b.symbol) {
			child.used |= 1 << byte(m.Choice)
		}
	})
}

// walk returns where a move takes its parent.
func (b *trieBeam) walk(m search.Move) walker {
	trie, w, letter := b.tables.Trie, b.walkers[m.Parent], byte(m.Choice)
	switch m.Choice & (startsWord | afterApostrophe) {
	case startsWord:
		_, w.context = b.endWord(&w)
		w.node = lm.Root
	case afterApostrophe:
		w.node = trie.Child(w.node, lm.ApostropheCode)
	}
	w.node = trie.Child(w.node, letter)
	if b.isNew {
		w.hash ^= hashes[b.symbol][letter]
	}
	return w
}
