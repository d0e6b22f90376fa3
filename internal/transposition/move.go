package transposition

import (
	"iter"
	"math/rand/v2"
)

// A move exchanges the runs of columns [m[0], m[1]) and [m[2], m[3]). If they
// touch, one slides past the other. What is right within a run stays right.
type move [4]int

// randomMove returns mostly a slide, and sometimes a swap of runs of one length,
// which leaves all other columns as long as they were.
func randomMove(random *rand.Rand, width int) move {
	const swapsInEight = 2
	for {
		bits := random.Uint64()
		cut := func(shift int) int { return int(uint16(bits>>shift)) * (width + 1) >> 16 }
		a, b, c := cut(0), cut(16), cut(32)
		first, last := min(a, b, c), max(a, b, c)
		middle := a + b + c - first - last
		if first == middle || middle == last {
			continue
		}
		if bits>>61 >= swapsInEight {
			return move{first, middle, middle, last}
		}
		length := min(middle-first, last-middle)
		if bits>>60&1 == 0 {
			length = 1
		}
		return move{first, first + length, last - length, last}
	}
}

// everyMove yields each move that randomMove can return.
func everyMove(width int) iter.Seq[move] {
	return func(yield func(move) bool) {
		for first := range width {
			for last := first + 2; last <= width; last++ {
				for middle := first + 1; middle < last; middle++ {
					other := last - (middle - first)
					if !yield(move{first, middle, middle, last}) || middle < other && !yield(move{first, middle, other, last}) {
						return
					}
				}
			}
		}
	}
}

// apply writes the moved arrangement over to.
func (m move) apply(to, from Arrangement) {
	to = append(to[:0], from[:m[0]]...)
	to = append(to, from[m[2]:m[3]]...)
	to = append(to, from[m[1]:m[2]]...)
	to = append(to, from[m[0]:m[1]]...)
	copy(to[len(to):len(from)], from[m[3]:])
}

// joins holds the links within a row, and those from one row to the next.
type joins struct{ within, wrap links }

// sum returns the sum of an arrangement's links.
func (j *joins) sum(a Arrangement) float64 {
	sum := j.wrap[a[len(a)-1]][a[0]]
	for i := 1; i < len(a); i++ {
		sum += j.within[a[i-1]][a[i]]
	}
	return float64(sum)
}

// change returns what a move adds to the sum of an arrangement's links.
func (j *joins) change(a Arrangement, m move) float64 {
	leftHead, leftTail, rightHead, rightTail := a[m[0]], a[m[1]-1], a[m[2]], a[m[3]-1]
	l, head, tail := &j.within, a[0], a[len(a)-1]
	change := -j.wrap[tail][head]
	if m[0] > 0 {
		change += l[a[m[0]-1]][rightHead] - l[a[m[0]-1]][leftHead]
	} else {
		head = rightHead
	}
	if m[3] < len(a) {
		change += l[leftTail][a[m[3]]] - l[rightTail][a[m[3]]]
	} else {
		tail = leftTail
	}
	if m[1] == m[2] {
		change += l[rightTail][leftHead] - l[leftTail][rightHead]
	} else {
		midHead, midTail := a[m[1]], a[m[2]-1]
		change += l[rightTail][midHead] + l[midTail][leftHead] - l[leftTail][midHead] - l[midTail][rightHead]
	}
	return float64(change + j.wrap[tail][head])
}
