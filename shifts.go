package kindi

import (
	"errors"
	"math"
	"slices"
)

// Shifts returns the text under every Caesar shift, the likeliest first, in the
// language and reading that suit its best shift.
func Shifts(text string, options Options) ([]Alternative, error) {
	j, err := newJob([]string{text}, options)
	if err != nil {
		return nil, err
	}
	s := newSchedule(j)
	for _, r := range j.readings {
		for language := range j.models {
			setting := r.setting(language)
			if setting.err != nil || r.Reading().Raw {
				continue
			}
			t := &task{reading: r, puzzle: setting.puzzle, logPrior: r.LogPrior + setting.logPrior, candidates: setting.puzzle.Shifts()}
			s.consider(t)
		}
	}
	if s.best.task == nil {
		return nil, errors.New("no shift fits: the text is not in the letters of a known language, or the hints rule them all out")
	}
	s.ran, s.Top = []*task{s.best.task}, math.MaxInt
	var shifts []Alternative
	ranked := s.rank().hypotheses
	slices.SortStableFunc(ranked, byScore)
	for _, h := range ranked {
		shifts = append(shifts, h.alternative(j.render(h, nil)[0]))
	}
	return shifts, nil
}
