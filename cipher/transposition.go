package cipher

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Block rearranges each block of len(Order) letters: place j of the ciphertext
// takes the letter at Order[j], counted from 0. A last, short block passes over
// the places that it lacks.
type Block struct {
	Order []int
	Moves Scope
}

// Kind is "block".
func (k Block) Kind() string   { return "block" }
func (k Block) String() string { return "block:" + formatOrder(k.Order) + k.Moves.option() }

func (k Block) Encrypt(plaintext string) (string, error)  { return transpose(k, plaintext, scatter) }
func (k Block) Decrypt(ciphertext string) (string, error) { return transpose(k, ciphertext, gather) }
func (k Block) scope() (Scope, error)                     { return k.Moves, checkOrder(k.Order) }

// Permutation returns p such that plain[i] = cipher[p[i]] in a text of n letters.
// The key must be well formed.
func (k Block) Permutation(n int) []int32 {
	p, next := make([]int32, n), int32(0)
	for start := 0; start < n; start += len(k.Order) {
		for _, place := range k.Order {
			if start+place < n {
				p[start+place] = next
				next++
			}
		}
	}
	return p
}

// Columnar writes the text in rows of len(Order) letters and reads it out by
// columns, column Order[0] first, counted from 0. The last row may be short.
type Columnar struct {
	Order []int
	Moves Scope
}

// Kind is "columnar".
func (k Columnar) Kind() string   { return "columnar" }
func (k Columnar) String() string { return "columnar:" + formatOrder(k.Order) + k.Moves.option() }

func (k Columnar) Encrypt(plaintext string) (string, error)  { return transpose(k, plaintext, scatter) }
func (k Columnar) Decrypt(ciphertext string) (string, error) { return transpose(k, ciphertext, gather) }
func (k Columnar) scope() (Scope, error)                     { return k.Moves, checkOrder(k.Order) }

// Permutation returns p such that plain[i] = cipher[p[i]] in a text of n letters.
// The key must be well formed.
func (k Columnar) Permutation(n int) []int32 {
	turns := make([]int, len(k.Order))
	for turn, column := range k.Order {
		turns[column] = turn
	}
	return deal(n, turns)
}

// RailFence writes the text in a zigzag over some rails, and reads it out rail by rail.
type RailFence struct {
	Rails  int
	Offset int // how many steps of the zigzag come before the first letter
	Moves  Scope
}

const maxRails = 1 << 16

// Kind is "railfence".
func (k RailFence) Kind() string { return "railfence" }

func (k RailFence) String() string {
	return "railfence:" + strconv.Itoa(k.Rails) + numberOption("offset", k.Offset) + k.Moves.option()
}

func (k RailFence) Encrypt(plaintext string) (string, error) { return transpose(k, plaintext, scatter) }
func (k RailFence) Decrypt(ciphertext string) (string, error) {
	return transpose(k, ciphertext, gather)
}

func (k RailFence) scope() (Scope, error) {
	if k.Rails < 2 || k.Rails > maxRails {
		return 0, fmt.Errorf("a rail fence has 2 to %d rails, not %d", maxRails, k.Rails)
	}
	return k.Moves, nil
}

// Permutation returns p such that plain[i] = cipher[p[i]] in a text of n letters.
// The key must be well formed.
func (k RailFence) Permutation(n int) []int32 {
	period := 2 * (k.Rails - 1)
	rails := make([]int, period)
	for i := range rails {
		step := mod(i+k.Offset%period, period)
		rails[i] = min(step, period-step)
	}
	return deal(n, rails)
}

// deal gives n letters to the piles in turn, over and over, and returns where
// each letter lies once the piles are joined in order.
func deal(n int, piles []int) []int32 {
	next := make([]int32, len(piles)+1)
	for turn, pile := range piles {
		next[pile+1] += int32((n + len(piles) - 1 - turn) / len(piles))
	}
	for pile := range piles {
		next[pile+1] += next[pile]
	}
	p := make([]int32, n)
	for round := range slices.Chunk(p, len(piles)) {
		for turn := range round {
			round[turn] = next[piles[turn]]
			next[piles[turn]]++
		}
	}
	return p
}

func checkOrder(order []int) error {
	if len(order) == 0 {
		return errors.New("the order is empty")
	}
	for want, got := range slices.Sorted(slices.Values(order)) {
		if got != want {
			return fmt.Errorf("the order must hold each number from 1 to %d once", len(order))
		}
	}
	return nil
}

// formatOrder counts from 1, as people do.
func formatOrder(order []int) string {
	numbers := make([]string, len(order))
	for i, place := range order {
		numbers[i] = strconv.Itoa(place + 1)
	}
	return strings.Join(numbers, ",")
}
