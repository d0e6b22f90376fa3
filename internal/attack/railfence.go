package attack

import (
	"kindi/cipher"
	"kindi/internal/substitution"
	"kindi/internal/transposition"
)

// railFence tries every height and offset, the low fences first.
type railFence struct {
	*anagram
	round int
}

// railsByRound[i] is the highest fence that has been tried before round i.
var railsByRound = [...]int{1, 10, 24, transposition.MaxRails}

func startRailFence(p *Puzzle) Search {
	if a := newAnagram(p); a != nil {
		return &railFence{anagram: a}
	}
	return nil
}

func (s *railFence) rails() (from, to int) {
	return railsByRound[s.round] + 1, min(railsByRound[min(s.round+1, len(railsByRound)-1)], len(s.Reading().Text)/2)
}

func (s *railFence) Next() Round {
	from, to := s.rails()
	if from > to {
		return Round{}
	}
	return Round{Work: 20 + transposition.FenceWork(from, to) + s.scoringWork()/4, LogOdds: s.odds - 1.5*float64(s.round)}
}

func (s *railFence) Run(r *substitution.Runner) []Candidate {
	const margin, hopeless = 20, -15
	from, to := s.rails()
	s.round++
	text := s.text()
	fences := text.Fences(from, to, s.insists())
	for i, f := range fences {
		promising := i < s.mostScored() && f.Score() > max(fences[0].Score()-margin, hopeless)
		if !promising && !s.insists() || i > 0 && r.Context.Err() != nil {
			break
		}
		s.offer(cipher.RailFence{Rails: f.Rails, Offset: f.Offset, Moves: s.moves}, f.LogPrior())
	}
	return s.candidates
}
