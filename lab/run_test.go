package lab

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A text of two different letters has only 650 readings, so their exact distribution can be listed.
func TestVisitsMatchTheExactDistribution(t *testing.T) {
	statistical(t)
	const ciphertext = " xy yxx "
	s := Defaults(Metropolis)
	s.Iterations, s.Power = 3_000_000, 0.3
	run := finish(t, ciphertext, persuasion(), s)
	run.recordStay()
	seen := map[string]float64{}
	for key, count := range run.visits {
		seen[key.complete().apply(ciphertext)] = share(count, s.Iterations)
	}
	exact, total, worthOf := map[string]float64{}, 0.0, persuasion().worth(s)
	for pair := range letters * letters {
		if x, y := Alphabet[pair/letters:][:1], Alphabet[pair%letters:][:1]; x != y {
			text := strings.NewReplacer("x", x, "y", y).Replace(ciphertext)
			exact[text] = math.Exp(s.Power * plainScore(worthOf, text, s))
			total += exact[text]
		}
	}
	distance := 0.0
	for text, weight := range exact {
		distance += math.Abs(seen[text]-weight/total) / 2
	}
	near(t, "the total variation distance", distance, 0, 0.03)
}

func TestResultAgreesWithCountingEveryStep(t *testing.T) {
	s := Defaults(Metropolis)
	s.BurnIn = 700
	run := must(NewRun("xyz zyw", persuasion(), s))
	visits, accepted, best := map[string]int{}, 0, run.Point().Score
	for !run.Done() {
		step := run.Step()
		if step.Accepted != (step.U <= step.Ratio) || step.Swap[0] == step.Swap[1] || strings.Contains(step.Swap, "_") {
			t.Fatalf("%+v breaks the recipe", step)
		}
		if step.Accepted {
			accepted, best = accepted+1, max(best, step.Proposed)
		}
		if step.Iteration > s.BurnIn {
			visits[run.Text(0)]++
		}
	}
	result, counts := run.Result(), slices.Sorted(maps.Values(visits))
	for rank, reading := range result.Visited {
		near(t, "a key's share", reading.Share, share(visits[reading.Plaintext], 1800), 0)
		near(t, "the share at its rank", reading.Share, share(counts[len(counts)-1-rank], 1800), 0)
	}
	if len(result.Visited) != oftenVisited || result.Reading != result.Visited[0] || result.Key.Encipher(result.Plaintext) != "xyz zyw" {
		t.Errorf("the result is %+v", result)
	}
	near(t, "the acceptance rate", result.AcceptanceRate, share(accepted, 2500), 0)
	near(t, "the best score", result.Best.Score, best, 1e-9)
}

func TestPausingChangesNothing(t *testing.T) {
	_, ciphertext := puzzle(300, 1, false)
	for _, s := range []Settings{Defaults(Metropolis), Defaults(Climb)} {
		paused := must(NewRun(ciphertext, persuasion(), s))
		for !paused.Done() {
			must(json.Marshal([]any{paused.Step(), paused.Point(), paused.Result()}))
			if err := paused.Advance(t.Context(), 99); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := paused.Result(), finish(t, ciphertext, persuasion(), s).Result(); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestFirstKeys(t *testing.T) {
	_, ciphertext := puzzle(300, 1, false)
	if start := must(NewRun(ciphertext, persuasion(), Defaults(Metropolis))); start.Text(0) != ciphertext {
		t.Errorf("Metropolis starts from %s", start.Point().Key)
	}
	key := must(NewRun(ciphertext, persuasion(), Defaults(Climb))).Point().Key
	if key == identity().key() || key == RandomKey(1, false) || key.substitution() == RandomKey(1, false).substitution().inverse() {
		t.Errorf("the climb starts from %s, which is not random", key)
	}
}

func TestClimbKeepsOnlyImprovements(t *testing.T) {
	run := must(NewRun(busyNothings, persuasion(), Defaults(Climb)))
	for !run.Done() {
		if step := run.Step(); step.Accepted != (step.Proposed > step.Score) {
			t.Fatalf("%+v", step)
		}
	}
}

func TestAnnealingCoolsToThePower(t *testing.T) {
	s := Defaults(Metropolis)
	s.Iterations, s.Power, s.Anneal = 100, 2, 16
	run := must(NewRun(busyNothings, persuasion(), s))
	for i := 1; i <= 110; i++ {
		step := run.Step()
		power := 2 / math.Pow(16, 1-min(float64(i)/100, 1))
		near(t, "the log ratio", math.Log(step.Ratio), power*(step.Proposed-step.Score), 1e-6)
	}
}

func TestSeveralChainsReadAMovedSpace(t *testing.T) {
	plaintext, ciphertext := puzzle(3000, 2, true)
	s := Defaults(Metropolis)
	s.PermuteSpace, s.Iterations = true, 8000
	var runs []*Run
	for s.Chain = range 12 {
		runs = append(runs, finish(t, ciphertext, persuasion(), s))
	}
	result := runs[0].Result(runs[1:]...)
	if lettersRight(result.Plaintext, plaintext) < 0.99 || result.Iterations != 12*8000 || len(result.Chains) != 12 {
		t.Fatalf("after %d iterations the answer is %.60s", result.Iterations, result.Plaintext)
	}
	for i, chain := range result.Chains {
		if chain.Reading != runs[i].Result().Reading || chain.Score > result.Score || (chain.Agreement == 1) != (chain.Key == result.Key) {
			t.Errorf("chain %d has key %s, score %g and agreement %g", i, chain.Key, chain.Score, chain.Agreement)
		}
	}
}

func TestStoppingWhenReadable(t *testing.T) {
	s := Defaults(Metropolis)
	s.Iterations, s.StopWhenReadable = 10_000, true
	stopped := 0
	for s.Seed = range 20 {
		plaintext, ciphertext := puzzle(1000, s.Seed, false)
		if result := finish(t, ciphertext, persuasion(), s).Result(); result.Readable {
			stopped++
			if result.Iterations == s.Iterations || lettersRight(result.Plaintext, plaintext) < 0.99 {
				t.Errorf("stopped after %d iterations at %s", result.Iterations, result.Plaintext)
			}
		}
	}
	if stopped < 10 {
		t.Errorf("only %d of 20 runs stopped", stopped)
	}
}

func TestVisitsStayBounded(t *testing.T) {
	s := Defaults(Metropolis)
	s.Iterations, s.Power = 3*maxVisited, 0
	run := finish(t, Alphabet, persuasion(), s)
	if len(run.visits) > maxVisited || len(run.Result().Visited) == 0 {
		t.Errorf("%d keys are remembered", len(run.visits))
	}
}

func TestAdvanceStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	run := must(NewRun(busyNothings, persuasion(), Defaults(Metropolis)))
	if err := run.Advance(ctx, 100); !errors.Is(err, context.Canceled) || run.Result().Plaintext != busyNothings {
		t.Errorf("the error is %v, at %+v", err, run.Point())
	}
}
