package main

import (
	"log"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"kindi/internal/fitted"
	"kindi/internal/logmath"
	"kindi/internal/rank"
)

// An example is one case for a logistic regression, whose prediction is
// ceiling × logistic(offset + weights · features).
type example struct {
	features        []float64
	outcome         float64 // from 0 to 1
	offset, ceiling float64
}

func newExample(features []float64, outcome float64) example {
	return example{features: features, outcome: outcome, ceiling: 1}
}

// A leaning is the sign that the weights of an answer's assuring features must have, or 0 if the features are others.
type leaning float64

const towardsRight, towardsWrong, free leaning = 1, -1, 0

// freakShare is about how many examples come out true for a reason that no feature shows. They must not bend the line.
const freakShare = 1e-3

// regress returns the likeliest weights, under a Gaussian prior that keeps them
// finite where the examples never fail. The features are all of about unit size.
//
// A few thousand examples cannot show a chance of one in a million. So the prior
// says how the odds go on beyond them: each assuring feature counts, and none the wrong way.
func regress(name string, examples []example, sign leaning) fitted.Network {
	if len(examples) == 0 {
		return nil
	}
	// With few examples, the prior is narrower.
	const widest, examplesEach, tiny = 25, 80, 1e-12
	const usualWeight, barrier = 2, 1e-2
	priorVariance := min(1+float64(len(examples))/examplesEach, widest)
	n := len(examples[0].features)
	loss := func(gradient, weights []float64) float64 {
		sum := 0.0
		for i, weight := range weights {
			mean, variance := 0.0, priorVariance
			if i < rank.Assuring && sign != free {
				mean, variance = usualWeight*float64(sign), 1
			}
			gradient[i] = (weight - mean) / variance
			sum += (weight - mean) * gradient[i] / 2
			if weight*mean < 0 {
				gradient[i], sum = gradient[i]+weight/barrier, sum+weight*weight/barrier/2
			}
		}
		for _, e := range examples {
			s := logmath.Logistic(e.offset + weights[n] + floats.Dot(weights[:n], e.features))
			p, freak := e.ceiling*s, tiny+freakShare*fitted.Flag(e.outcome == 1)
			sum -= e.outcome*math.Log(p+freak) + (1-e.outcome)*math.Log(1-p+tiny)
			slope := (1-e.outcome)*p*(1-s)/(1-p+tiny) - e.outcome*p*(1-s)/(p+freak)
			floats.AddScaled(gradient[:n], slope, e.features)
			gradient[n] += slope
		}
		return sum
	}
	// A line search that can no longer improve is reported as an error, with the best weights.
	result, _ := optimize.Minimize(optimize.Problem{
		Func: func(weights []float64) float64 { return loss(make([]float64, n+1), weights) },
		Grad: func(gradient, weights []float64) { loss(gradient, weights) },
	}, make([]float64, n+1), nil, &optimize.BFGS{})
	if math.IsInf(result.F, 0) || math.IsNaN(result.F) {
		log.Fatalf("%s: an example is not finite", name)
	}
	log.Printf("%s: %d examples, %.4f nats each, and a gradient of %.2g left", name, len(examples), result.F/float64(len(examples)), floats.Norm(result.Gradient, 2))
	return fitted.Network{{narrowed(result.X)}}
}

func narrowed(row []float64) (narrow []float32) {
	for _, weight := range row {
		narrow = append(narrow, float32(weight))
	}
	return narrow
}
