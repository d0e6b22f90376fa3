package lab

import (
	"fmt"
	"testing"
)

// BenchmarkStep includes the draws, the decision and the count of visits.
func BenchmarkStep(b *testing.B) {
	for _, method := range []Method{Metropolis, Climb} {
		for _, length := range []int{50, 500, 5000, 500_000} {
			b.Run(fmt.Sprintf("%s/%d", method, length), func(b *testing.B) {
				_, ciphertext := puzzle(length, 1, false)
				run := must(NewRun(ciphertext, persuasion(), Defaults(method)))
				for b.Loop() {
					run.step()
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
			})
		}
	}
}

// BenchmarkAlice cleans and counts Frankenstein, and deciphers all of Alice in Wonderland.
func BenchmarkAlice(b *testing.B) {
	frankenstein := sharedFile(b, "frankenstein.txt")
	ciphertext := RandomKey(1, false).Encipher(sharedFile(b, "alice_in_wonderland.txt"))
	for b.Loop() {
		finish(b, ciphertext, trainOn(frankenstein), Defaults(Climb)).Result()
	}
}
