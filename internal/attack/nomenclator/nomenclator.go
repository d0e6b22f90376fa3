// Package nomenclator reads keys in which a symbol may stand for nothing, a group
// of letters, the word space, a whole word, or either of two letters.
//
// An attack that gives each symbol one letter reads such a text in part, so the
// search starts from its best key. Letter n-grams change that a symbol at a time
// (search.go), and words settle it (words.go). Each departure from a plain key
// has its price (prior.go).
package nomenclator

import (
	"context"
	"math"
	"slices"

	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/script"
	"kindi/internal/stretch"
)

// An extension runs an attack on plain keys, and goes on from those that read in part.
type extension struct {
	*attack.Puzzle
	plain attack.Attack
	least float64

	// The quests are nil until a key is worth them. In the spaced one, symbols stand for all of the word spaces.
	usual, spaced *quest
	// tried is the score of the last plain key that was gone on from.
	tried float64
	found []attack.Candidate
}

// MaxSymbols is the most that a key may have, which leaves each meaning a unit of its own when it is written.
const MaxSymbols = 250

// Takes reports whether a reading may be of a nomenclator.
func Takes(r *script.Reading) bool { return !r.Raw && r.Literal == nil && len(r.Names) <= MaxSymbols }

// Extend returns an attack that also finds the nomenclators near another's keys,
// which are tables. A key reads in part, and is gone on from, if it has the least score.
func Extend(p *attack.Puzzle, plain attack.Attack, least float64) attack.Attack {
	// A shorter text cannot pay for a richer key, and would only be bent to fit.
	const shortest = 80
	if !Takes(p.Reading()) || len(p.Symbols) < shortest && p.Given == nil {
		return plain
	}
	return &extension{Puzzle: p, plain: plain, least: least, tried: math.Inf(-1)}
}

func (e *extension) Next() attack.Offer { return e.plain.Next() }

func (e *extension) Run(ctx context.Context, work attack.Work) ([]attack.Candidate, float64) {
	plain, spent := e.plain.Run(ctx, work)
	if start := attack.Best(plain); start != nil && start.IsTable() && e.isWorthTrying(start) {
		spent += e.goOn(ctx, start)
	}
	if e.Given != nil {
		return e.found, spent
	}
	if len(e.found) > 0 { // they hold the rivals of a loose key, which would count twice
		plain = slices.DeleteFunc(plain, func(c attack.Candidate) bool { return c.IsLoose })
	}
	return slices.Concat(plain, e.found), spent
}

func (e *extension) isWorthTrying(start *attack.Candidate) bool {
	// A key that has gained less than about a word is the same start again.
	const newStart = 8
	// Clean prose fits the model about so well, and leaves nothing to explain.
	const clean = 0.93
	isClean := e.Model.Fit(start.Measure) > clean && !slices.Contains(start.Table, lm.Null)
	return start.Score() > e.tried+newStart && (e.Given != nil || start.Score() > e.least && !isClean && !e.failsInOnePlace(start))
}

// failsInOnePlace reports whether a key to a text with word spaces misses whole
// stretches. Those are under another key, and no symbol's meaning explains them.
func (e *extension) failsInOnePlace(start *attack.Candidate) bool {
	if !e.Spaced {
		return false
	}
	plain := e.Plaintext(start, e.Sample.Spans).Text
	return len(stretch.Find(e.Model, plain, nil, []attack.Span{{To: len(plain.Units)}}, 1).Stretches) > 0
}

// goOn searches from a plain key, and returns the work that it did.
func (e *extension) goOn(ctx context.Context, start *attack.Candidate) (work float64) {
	if e.usual == nil {
		e.usual = newQuest(e.Puzzle, writing{isLoose: start.IsLoose})
	}
	e.tried = start.Score()
	quests := []*quest{e.usual}
	if !e.usual.pursue(ctx, e.usual.keyOf(start.Table)) {
		return e.usual.takeWork()
	}
	if e.maySpellSpaces(start) {
		if e.spaced == nil {
			e.spaced = newQuest(e.Puzzle, writing{isLoose: e.usual.isLoose, spellsSpaces: true})
		}
		e.spaced.pursue(ctx, e.spaced.withSpaces(e.usual.best))
		if e.spaced.bestScore > e.usual.bestScore-spacedMargin {
			quests = append(quests, e.spaced)
		}
		work = e.spaced.takeWork()
	}
	for _, q := range quests {
		if found := q.polish(ctx, q.best); len(e.found) == 0 || len(found) > 0 && attack.Best(found).Score() > attack.Best(e.found).Score() {
			e.found = found
		}
		work += q.takeWork()
	}
	return work
}

// spacedMargin is about how many nats the word model may see otherwise than n-grams do.
const spacedMargin = 20

// maySpellSpaces reports whether the best key reads, but not so well that its symbols can hide no word spaces.
func (e *extension) maySpellSpaces(start *attack.Candidate) bool {
	// One symbol in six, taken for a letter, leaves a fit of at most about this.
	const mostFit = 0.5
	return !e.Spaced && max(e.usual.bestScore, start.Score()) > e.usual.bent() && e.Model.Fit(start.Measure) < mostFit
}
