package main

import (
	"math"

	"kindi/cipher"
	"kindi/internal/attack/families"
	"kindi/internal/attack/flags"
	"kindi/internal/attack/homophone"
	"kindi/internal/attack/joined"
	"kindi/internal/attack/periodic"
	"kindi/internal/attack/reorder"
	"kindi/internal/attack/shift"
	"kindi/internal/setter"
)

// A sort is one sort of trial, and how many of it to make.
type sort struct {
	name    string
	n       int
	foreign float64
	make    maker
}

// messages are texts as people paste them: mostly short cryptograms, some flawed, and a few of every family.
func messages() []sort {
	sorts := []sort{
		{"spaced", 3000, foreign / 2, cryptograms(4, 300, cipher.Keep, 0)},
		{"unspaced", 700, foreign, cryptograms(24, 300, cipher.Strip, 0)},
		{"long", 200, foreign, cryptograms(600, 4000, cipher.Keep, 0)},
		{"long and unspaced", 100, foreign, cryptograms(400, 3000, cipher.Strip, 0)},
		{"misspelt", 700, 2 * foreign, cryptograms(40, 300, cipher.Keep, 0.6)},
		{"misspelt and unspaced", 300, 0, cryptograms(60, 300, cipher.Strip, 0.6)},
		{"clean homophonic", 200, foreign, ofFamily(&homophone.Family, "")},
		{"encoded", 300, 0, ofThis(&shift.Plain, (*setter.Setter).Encoded)},
		{"joined", 60, 0, ofThis(&joined.Family, (*setter.Setter).Joined)},
		{"flags", 150, 0, ofThis(&flags.Family, (*setter.Setter).Flagged)},
		{"lists", 300, 0, ofSimple((*setter.Setter).List)},
		{"mixed", 100, 0, ofNoFamily((*setter.Setter).Mixed)},
		{"few rows", 90, 0, ofThis(&periodic.Alphabets, (*setter.Setter).FewRows)},
		{"damaged", 120, 0, ofNoFamily((*setter.Setter).Damaged)},
		{"old spelling", 50, 0, ofThis(&homophone.Antique, (*setter.Setter).OldSpelling)},
		{"shuffled", 15, 0, ofNoFamily((*setter.Setter).Shuffled)},
		{"shifted", 30, 0, ofThis(&reorder.Shifted, (*setter.Setter).ShiftedTransposition)},
		{"nomenclators", 160, foreign, ofNoFamily((*setter.Setter).Nomenclator)},
	}
	for _, f := range fittable(families.All) {
		sorts = append(sorts, sort{f.Name, int(12 + 2000*math.Min(f.Share, 0.1)), foreign, ofFamily(f, "")})
	}
	return sorts
}

// transpositions are texts of each family that moves letters.
func transpositions() (sorts []sort) {
	const perFamily = 50
	for _, f := range fittable(families.Transpositions) {
		sorts = append(sorts, sort{"more " + f.Name, perFamily, foreign / 3, ofFamily(f, "")})
	}
	return append(sorts, sort{"more shifted", perFamily, 0, ofThis(&reorder.Shifted, (*setter.Setter).ShiftedTransposition)})
}
