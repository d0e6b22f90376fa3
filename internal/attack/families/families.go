// Package families lists the attacks.
package families

import (
	"slices"

	"kindi/internal/attack"
	"kindi/internal/attack/code"
	"kindi/internal/attack/flags"
	"kindi/internal/attack/hill"
	"kindi/internal/attack/homophone"
	"kindi/internal/attack/joined"
	"kindi/internal/attack/periodic"
	"kindi/internal/attack/reorder"
	"kindi/internal/attack/shift"
	"kindi/internal/attack/simple"
	"kindi/internal/attack/square"
)

// All has a row for each family. A row is defined in its attack's file.
var All = append([]*attack.Family{
	// Substitutions.
	&shift.Plain,
	&simple.Family,
	&shift.Affine,
	&shift.ASCII,
	&flags.Family,
	&homophone.Family,
	&homophone.Undivided,
	&homophone.Transposed,
	&homophone.Antique,

	// Codes.
	&joined.Family,
	&code.Morbit,
	&code.Pollux,
	&code.FractionatedMorse,
	&code.BaconianSets,
	&code.BaconianWords,
	&code.Straddling,
	&code.MonomeDinome,
	&code.Tridigital,
	&code.KeyPhrase,

	// Key streams.
	&periodic.Vigenere,
	&periodic.Porta,
	&periodic.Autokey,
	&periodic.Progressive,
	&periodic.Slidefair,
	&periodic.Quagmire,
	&periodic.Alphabets,
	&periodic.Gromark,
	&periodic.Ragbaby,
	&periodic.Condi,
	&periodic.Nihilist,
	&periodic.Nicodemus,

	// Squares and matrices.
	&square.Playfair,
	&square.TwoSquare,
	&square.FourSquare,
	&square.Bifid,
	&square.Trifid,
	&square.ADFGX,
	&square.Phillips,
	&square.Bazeries,
	&hill.Family,
}, Transpositions...)

// Transpositions are the families that move letters.
var Transpositions = []*attack.Family{
	&reorder.RailFence,
	&reorder.Block,
	&reorder.Columnar,
	&reorder.Redefence,
	&reorder.Route,
	&reorder.Amsco,
	&reorder.Myszkowski,
	&reorder.Cadenus,
	&reorder.Nihilist,
	&reorder.Grille,
	&reorder.Swagman,
	&reorder.DoubleColumnar,
	&reorder.SubstitutionBlock,
	&reorder.SubstitutionColumnar,
	&reorder.VigenereColumnar,
	&reorder.Shifted,
}

// Kinds lists the kinds of cipher that some family solves.
func Kinds() (kinds []string) {
	for _, family := range All {
		for _, kind := range family.Kinds {
			if !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// Requestable lists the kinds of cipher that a user may ask for.
func Requestable() []string {
	kinds := Kinds()
	for _, family := range All {
		kinds = append(kinds, family.OnRequest...)
	}
	return kinds
}
