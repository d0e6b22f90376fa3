package shift

import (
	"math"
	"slices"

	"kindi/cipher"
	"kindi/internal/attack"
	"kindi/internal/lm"
	"kindi/internal/prose"
)

// Plain takes the text as it stands.
var Plain = attack.Family{Name: "plain", Kinds: []string{"plain"}, Share: plainShare, Quick: true, Shortest: 8, Longest: 2000, Start: startPlain}

const plainShare = 0.02

func startPlain(p *attack.Puzzle) attack.Attack {
	r := p.Reading()
	table := p.FoldedTable()
	if table == nil || r.Raw || r.CaseDistinct || r.Space != "" && p.Own[0] < 0 || !p.Wants(cipher.Plain{}.Kind()) {
		return nil
	}
	c := attack.Candidate{Table: table, Characters: p.OwnCharacters, Key: attack.FixedKey(cipher.Plain{})}
	if p.IsDecoded() {
		c.LogKey = p.LogOddsOfPlain() - math.Log(plainShare)
	}
	if merges := mergedByCode(p); merges != nil {
		c.Characters, c.Decode = nil, func(spans []attack.Span) attack.Plain {
			return attack.Plain{Text: lm.Text{Units: p.Substitute(table, spans)}}.Merged(merges)
		}
	}
	return attack.Once(attack.Offer{Work: 5 + p.ScoringWork()/8, LogOdds: c.LogKey}, func() []attack.Candidate {
		if p.Kind == "" && !p.IsDecoded() && !hasOwnFrequencies(p, table) {
			return nil
		}
		return p.Admit(nil, c)
	})
}

// hasOwnFrequencies reports whether the language's frequencies suit a table's letters better than even ones do, as they do even for a list of names.
func hasOwnFrequencies(p *attack.Puzzle, table []byte) bool {
	costs, gain := p.LetterCosts(), 0.0
	for symbol, unit := range table {
		if !lm.IsMark(unit) {
			gain += float64(p.Sample.Counts[symbol]) * (math.Log(float64(len(costs))) - lm.Nats(int(costs[unit])))
		}
	}
	const chance = -3 // nats; a few words may have rare letters
	return gain > chance
}

// mergedByCode returns the letters that the innermost layer writes as others.
func mergedByCode(p *attack.Puzzle) []attack.Merge {
	if len(p.Layers) == 0 {
		return nil
	}
	kind, err := cipher.Lookup(p.Layers.Kind())
	if err != nil || kind.Merges == nil {
		return nil
	}
	written := slices.DeleteFunc(slices.Clone(prose.English), func(r rune) bool {
		return slices.ContainsFunc(kind.Merges, func(pair string) bool { return rune(pair[1]) == r })
	})
	return p.Merges(written, kind.Merges...)
}
