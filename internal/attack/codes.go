package attack

import (
	"slices"
	"strconv"
	"strings"

	"kindi/internal/prose"
)

var morse = strings.Fields(".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..")

// codes are the well-known ways to write letters. Each returns the letter that
// a symbol stands for, or -1.
var codes = []func(a prose.Alphabet, name string) int{
	func(a prose.Alphabet, name string) int { return letterAt(a, prose.English, slices.Index(morse, name)) },
	func(a prose.Alphabet, name string) int { return letterAt(a, a, number(name, 10)-1) }, // A1Z26
	func(a prose.Alphabet, name string) int { return letterAt(a, a, number(name, 10)) },
	func(a prose.Alphabet, name string) int { return a.Index(rune(number(name, 10))) }, // ASCII
	func(a prose.Alphabet, name string) int { return a.Index(rune(number(name, 16))) },
	func(a prose.Alphabet, name string) int { return a.Index(rune(number(name, 2))) },
	func(a prose.Alphabet, name string) int { return letterAt(a, a, number(name, 2)) }, // Bacon
	polybius,
}

func polybius(a prose.Alphabet, name string) int {
	const side = 5
	n := number(name, 10)
	row, column := n/10-1, n%10-1
	if row < 0 || column < 0 || column >= side {
		return -1
	}
	return letterAt(a, prose.Alphabet("abcdefghiklmnopqrstuvwxyz"), row*side+column)
}

func letterAt(a, order prose.Alphabet, place int) int {
	if place < 0 || place >= len(order) {
		return -1
	}
	return a.Index(order[place])
}

func number(name string, base int) int {
	n, err := strconv.ParseUint(name, base, 16)
	if err != nil {
		return -1
	}
	return int(n)
}

// codePlaces returns each symbol's letter in the first code that has them all, or nil.
func codePlaces(alphabet prose.Alphabet, names []string) []int {
	for _, code := range codes {
		var places []int
		for _, name := range names {
			place := code(alphabet, name)
			if place < 0 {
				break
			}
			places = append(places, place)
		}
		if len(places) == len(names) {
			return places
		}
	}
	return nil
}
