package lab

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
)

func smallExperiment(vary Factor, values ...string) Experiment {
	method := vary.Methods()[0]
	return Experiment{Vary: vary, Values: values, Recipes: []Settings{Defaults(method)}, Trials: 12, Length: 400, Corpus: Austen()[2:4]}
}

func TestEveryFactorHasItsEffect(t *testing.T) {
	statistical(t)
	for vary, worseThenBetter := range map[Factor][]string{
		Length: {"25", "1000"}, Iterations: {"50", "5000"}, Weights: {"1:0", "1:1"}, NGram: {"1", "3"}, Power: {"0.001", "1"},
	} {
		outcomes := must(smallExperiment(vary, worseThenBetter...).Run(t.Context())).Lines[0].Outcomes
		if worse, better := outcomes[0], outcomes[1]; worse.Accuracy.High >= better.Accuracy.Low || better.Value != worseThenBetter[1] {
			t.Errorf("%s: %+v", vary, outcomes)
		}
	}
}

func TestTrainingOnAnotherStyle(t *testing.T) {
	e := smallExperiment(Training)
	e.Styles = []Book{must(NewBook("=odd\x1b[0m<b>", "zzz qqq xq"))}
	var labels []string
	outcomes := must(e.Run(t.Context())).Lines[0].Outcomes
	for _, outcome := range outcomes {
		labels = append(labels, outcome.Value)
	}
	if strings.Join(labels, ",") != "1 book,2 books,odd 0m b" || outcomes[2].Accuracy.High >= outcomes[0].Accuracy.Low {
		t.Errorf("%+v", outcomes)
	}
}

func TestFindingsDependOnTheSeedAlone(t *testing.T) {
	e := smallExperiment(Length, "100", "200")
	e.Workers = 1
	alone := must(e.Run(t.Context()))
	e.Workers = 5
	if shared := must(e.Run(t.Context())); !reflect.DeepEqual(alone, shared) {
		t.Errorf("one worker finds %+v, and five %+v", alone, shared)
	}
	e.Seed++
	if reflect.DeepEqual(alone.Lines, must(e.Run(t.Context())).Lines) {
		t.Error("the seed changes nothing")
	}
}

func TestASolverIsALine(t *testing.T) {
	e := smallExperiment(Power, "0.5", "1", "2")
	var calls atomic.Int32
	e.Solver = func(_ context.Context, ciphertext string, seed uint64) (string, error) {
		calls.Add(1)
		return strings.ToUpper(RandomKey(seed, false).substitution().inverse().apply(ciphertext)), nil
	}
	var progress [2]int
	e.Progress = func(done, total int) { progress = [2]int{done, total} }
	line := must(e.Run(t.Context())).Lines[1]
	if line.Name != "kindi" || line.Outcomes[2].Accuracy != (Estimate{1, 1, 1}) || calls.Load() != 12 || progress != [2]int{48, 48} {
		t.Errorf("%+v, after %d calls and progress %v", line, calls.Load(), progress)
	}
	e.Solver = func(context.Context, string, uint64) (string, error) { return "", errors.New("out of ideas") }
	_, err := e.Run(t.Context())
	failsWith(t, err, "out of ideas")
}

func TestPassagesAreHeldOutOfTraining(t *testing.T) {
	training, passages := holdOut(Austen())
	for i, book := range Austen() {
		if training[i].text+passages[i].text != book.text {
			t.Errorf("%s is not cut in two", book.name)
		}
		near(t, "the share held out", share(len(passages[i].text), len(book.text)), 0.1, 0.001)
	}
}

func TestBadExperiments(t *testing.T) {
	for cause, adjust := range map[string]func(*Experiment){
		"varies one of":      func(e *Experiment) { e.Vary = "luck" },
		"trials go":          func(e *Experiment) { e.Trials = 1 },
		`"x" is no value`:    func(e *Experiment) { e.Values = []string{"x"} },
		`"3" is no value`:    func(e *Experiment) { e.Vary, e.Values = Training, []string{"3"} },
		"n-gram size":        func(e *Experiment) { e.Vary, e.Values = NGram, []string{"9"} },
		"no book has room":   func(e *Experiment) { e.Values = []string{"9999999"} },
		"no weights to vary": func(e *Experiment) { e.Vary = Weights },
		"other styles":       func(e *Experiment) { e.Styles = e.Corpus },
		"needs a recipe":     func(e *Experiment) { e.Recipes = nil },
	} {
		e := smallExperiment(Length)
		adjust(&e)
		_, err := e.Run(t.Context())
		failsWith(t, err, cause)
	}
}

func TestIntervals(t *testing.T) {
	read := wilson(27, 100)
	near(t, "Wilson's lower end", read.Low, 0.1927, 1e-4)
	near(t, "Wilson's upper end", read.High, 0.3643, 1e-4)
	coins := make([]float64, 400)
	for i := range 200 {
		coins[i] = 1
	}
	mean := bootstrap(coins, 1) // the standard error is 0.025
	near(t, "the bootstrap's lower end", mean.Low, 0.5-1.96*0.025, 0.005)
	near(t, "the bootstrap's upper end", mean.High, 0.5+1.96*0.025, 0.005)
}
