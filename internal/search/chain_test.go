package search

import (
	"math"
	"math/rand/v2"
	"testing"
)

// swapWalk moves among the 24 keys of a four-letter alphabet.
type swapWalk struct {
	key, proposed [4]int
}

// toyScore gives the keys uneven scores.
func toyScore(key [4]int) (score float64) {
	for place, letter := range key {
		score += math.Sin(float64(1 + place*4 + letter*letter))
	}
	return score
}

func (w *swapWalk) Propose(random *rand.Rand) float64 {
	places := random.Perm(len(w.key))
	w.proposed = w.key
	w.proposed[places[0]], w.proposed[places[1]] = w.key[places[1]], w.key[places[0]]
	return toyScore(w.proposed) - toyScore(w.key)
}

func (w *swapWalk) Accept() { w.key = w.proposed }

func exactShares(power float64) map[[4]int]float64 {
	shares, total := map[[4]int]float64{}, 0.0
	for n := range 256 {
		key := [4]int{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}
		if 1<<key[0]|1<<key[1]|1<<key[2]|1<<key[3] == 0b1111 {
			shares[key] = math.Exp(power * toyScore(key))
			total += shares[key]
		}
	}
	for key := range shares {
		shares[key] /= total
	}
	return shares
}

func TestMetropolisSamplesTheExactDistribution(t *testing.T) {
	const steps = 200_000
	for _, power := range []float64{0, 0.5, 1, 2} {
		walk, random := &swapWalk{key: [4]int{0, 1, 2, 3}}, rand.New(rand.NewPCG(1, 2))
		visits := map[[4]int]float64{}
		for range steps {
			Metropolis(walk, power, random)
			visits[walk.key]++
		}
		distance := 0.0
		for key, share := range exactShares(power) {
			distance += math.Abs(visits[key]/steps-share) / 2
		}
		if distance > 0.015 {
			t.Errorf("power %g: the visits are %.4f from the exact distribution in total variation", power, distance)
		}
	}
}

// steadyWalk always proposes the same change.
type steadyWalk struct {
	delta    float64
	accepted int
}

func (w *steadyWalk) Propose(*rand.Rand) float64 { return w.delta }
func (w *steadyWalk) Accept()                    { w.accepted++ }

func TestMetropolisDecidesByTheTextbookRule(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20_000 {
		walk, power := &steadyWalk{delta: 5 - 50*random.Float64()}, 2*random.Float64()
		step := Metropolis(walk, power, random)
		want := step.U <= math.Exp(power*walk.delta)
		if step.Accepted != want || (walk.accepted == 1) != want || step.Delta != walk.delta {
			t.Fatalf("power %g: %+v, with %d moves", power, step, walk.accepted)
		}
	}
}

func TestInfinitePowerKeepsOnlyImprovements(t *testing.T) {
	for delta, want := range map[float64]bool{-1e-9: false, 0: false, 1e-9: true} {
		if got := Metropolis(&steadyWalk{delta: delta}, math.Inf(1), rand.New(rand.NewPCG(5, 6))); got.Accepted != want {
			t.Errorf("a change of %g: accepted is %v", delta, got.Accepted)
		}
	}
}
