package web

// A run is deterministic, so the server keeps none. The page asks for some
// frames from an iteration on, and the server replays the run up to there.

import (
	"cmp"
	"context"
	"fmt"

	"kindi/lab"
)

// These limits keep a replay short.
const (
	maxLabText       = 5000
	maxLabIterations = 100_000
	maxFrames        = 200
)

// A viewing asks for a stretch of one run.
type viewing struct {
	// The run attacks Ciphertext, or else Plaintext under a random key, or else
	// Passage characters of Austen under one.
	Ciphertext string       `json:"ciphertext"`
	Plaintext  string       `json:"plaintext"`
	Passage    int          `json:"passage"`
	Settings   lab.Settings `json:"settings"`
	// The first frame is at iteration From, and each other is Stride after the last.
	From   int `json:"from"`
	Stride int `json:"stride"`
	Frames int `json:"frames"`
}

type film struct {
	// Truth is absent if the caller gave only a ciphertext.
	Truth  *truth  `json:"truth,omitempty"`
	Frames []frame `json:"frames"`
}

type truth struct {
	Plaintext string  `json:"plaintext"`
	Score     float64 `json:"score"`
}

// A frame is a run at one iteration.
type frame struct {
	lab.Point
	Text           string        `json:"text"`
	Step           *lab.Step     `json:"step,omitempty"` // that led here; the first frame has none
	LettersRight   *float64      `json:"letters_right,omitempty"`
	AcceptanceRate float64       `json:"acceptance_rate"`
	Visited        []lab.Reading `json:"visited,omitempty"`
	Done           bool          `json:"done"`
}

func (s *Server) labRun(ctx context.Context, v viewing) (film, error) {
	if err := cmp.Or(
		within("the bytes of text", max(len(v.Ciphertext), len(v.Plaintext), v.Passage), 1, maxLabText),
		within("iterations", v.Settings.Iterations, 1, maxLabIterations),
		within("from", v.From, 0, v.Settings.Iterations),
		within("stride", v.Stride, 1, maxLabIterations),
		within("frames", v.Frames, 1, maxFrames),
	); err != nil {
		return film{}, err
	}
	if err := s.runs.enter(ctx); err != nil {
		return film{}, err
	}
	defer s.runs.leave()
	run, known, err := v.start(s.austen())
	if err != nil {
		return film{}, err
	}
	frames, err := v.record(ctx, run, known)
	return film{known, frames}, unfinished(ctx, err)
}

func within(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", name, least, most, value)
	}
	return nil
}

func (v viewing) start(language *lab.Language) (run *lab.Run, known *truth, err error) {
	if v.Ciphertext != "" {
		run, err = lab.NewRun(v.Ciphertext, language, v.Settings)
		return run, nil, err
	}
	if v.Plaintext == "" {
		if v.Plaintext, err = lab.Passage(lab.Austen(), v.Passage, v.Settings.Seed); err != nil {
			return nil, nil, err
		}
	}
	key := lab.RandomKey(v.Settings.Seed, v.Settings.PermuteSpace)
	if run, err = lab.NewRun(key.Encipher(v.Plaintext), language, v.Settings); err != nil {
		return nil, nil, err
	}
	actual, err := run.TrueKey(key)
	if err != nil {
		return nil, nil, err
	}
	score, err := language.Score(actual.Plaintext, v.Settings)
	return run, &truth{actual.Plaintext, score}, err
}

func (v viewing) record(ctx context.Context, run *lab.Run, known *truth) ([]frame, error) {
	if err := run.Advance(ctx, v.From); err != nil {
		return nil, err
	}
	frames := []frame{snapshot(run, nil, known)}
	for len(frames) < v.Frames && !run.Done() {
		left := v.Settings.Iterations - run.Point().Iteration
		if err := cmp.Or(run.Advance(ctx, min(v.Stride, left)-1), ctx.Err()); err != nil {
			return nil, err
		}
		var step *lab.Step
		if !run.Done() {
			step = new(run.Step())
		}
		frames = append(frames, snapshot(run, step, known))
	}
	return frames, nil
}

func snapshot(run *lab.Run, step *lab.Step, known *truth) frame {
	const shownText, shownVisit = 1000, 80
	result := run.Result()
	f := frame{
		Point: run.Point(), Text: run.Text(shownText), Step: step,
		AcceptanceRate: result.AcceptanceRate, Visited: result.Visited, Done: run.Done(),
	}
	for i, visit := range f.Visited {
		f.Visited[i].Plaintext = visit.Plaintext[:min(len(visit.Plaintext), shownVisit)]
	}
	if known != nil {
		f.LettersRight = new(lab.Truth{Plaintext: known.Plaintext}.Check(run.Text(0)).LettersRight)
	}
	return f
}
