package web

import (
	"net/http"

	"kindi/internal/request"
	"kindi/lab"
)

// pairs sends the numbers of the heat map.
func (s *Server) pairs(w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, map[string]any{"alphabet": lab.Alphabet, "transitions": s.austen().Transitions()})
}

// lengthExperiment streams its progress, and then the findings.
func (s *Server) lengthExperiment(w http.ResponseWriter, r *http.Request) error {
	const maxTrials = 200
	var design struct {
		Trials int    `json:"trials"`
		Seed   uint64 `json:"seed"`
		Kindi  bool   `json:"kindi"`
	}
	if err := readJSON(r, &design); err != nil {
		return err
	}
	if err := within("trials", design.Trials, 2, maxTrials); err != nil {
		return err
	}
	if err := s.long.enter(r.Context()); err != nil {
		return err
	}
	defer s.long.leave()
	var solver lab.Solver
	if design.Kindi {
		solver = s.config.LabSolver
	}
	lines := &stream{ResponseWriter: w}
	findings, err := lab.Experiment{
		Vary: lab.Length, Trials: design.Trials, Seed: design.Seed, Corpus: lab.Austen(), Workers: s.workers(),
		Recipes:  []lab.Settings{lab.Defaults(lab.Metropolis), lab.Defaults(lab.Climb)},
		Solver:   solver,
		Progress: func(done, total int) { lines.send(update{Progress: float64(done) / float64(total)}) },
	}.Run(r.Context())
	if err != nil {
		writeAnswer(lines, request.Answer{Err: unfinished(r.Context(), err)})
		return nil
	}
	return writeJSON(lines, findings)
}
