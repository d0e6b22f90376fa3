package web

import (
	"net/http"

	"kindi"
	"kindi/internal/request"
)

// An update is a line of a stream that comes before its answer.
type update struct {
	Progress float64       `json:"progress"` // the share of the work that is done
	Waiting  bool          `json:"waiting,omitempty"`
	Best     *kindi.Result `json:"best,omitempty"`
}

func (s *Server) solve(w http.ResponseWriter, r *http.Request) error {
	writeAnswer(w, s.answer(r, nil))
	return nil
}

func (s *Server) solveStream(w http.ResponseWriter, r *http.Request) error {
	lines := &stream{ResponseWriter: w}
	writeAnswer(lines, s.answer(r, lines))
	return nil
}

// answer solves a request, and sends updates unless they are nil.
func (s *Server) answer(r *http.Request, updates *stream) request.Answer {
	body, err := readBody(r)
	if err != nil {
		return request.Answer{Err: err}
	}
	call, err := request.Decode(body, kindi.Options{Models: s.config.Models})
	if err != nil {
		return request.Answer{ID: call.ID, Err: err}
	}
	search := search{Server: s, call: call, updates: updates, soFar: request.Answer{ID: call.ID, Err: busy()}}
	if updates != nil {
		search.call.Progress = func(best kindi.Result, spent float64) { updates.send(update{Progress: spent, Best: &best}) }
	}
	search.run(r.Context(), len(body))
	return search.soFar
}
