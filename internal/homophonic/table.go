package homophonic

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"weak"

	"kindi/internal/lm"
)

const (
	order    = 4
	codeBits = 5
	// lanes is the number of codes, and the bytes in a row.
	lanes = 1 << codeBits

	// The codes below these two are letters, the commonest first.
	spaceCode   = lanes - 2
	unknownCode = lanes - 1

	// blockRows is the unit in which a section's place is given.
	blockRows = lanes * lanes
)

// mostCost caps an n-gram's cost, so that a slip or a name does little harm.
var mostCost = 160
var weights = [order]int{16, 16, 16, 16}

// A row has an n-gram's cost for each code that may fill its holes.
type row [lanes]byte

// holes has a bit for each place of an n-gram that one symbol fills. The lowest is the last place.
type holes uint8

// A table has a section for each set of holes. The codes in the other places,
// first to last, are the digits of a row's index within the section.
type table struct {
	rows    []row
	letters []byte // by code; the rarest of a large alphabet have none
}

// sections gives the block at which each section starts, and then the end of the last.
var sections = func() (start [1<<order + 1]uint16) {
	for h := 1; h < 1<<order; h++ {
		if start[h+1] = start[h] + 1; bits.OnesCount(uint(h)) == 1 {
			start[h+1] = start[h] + lanes
		}
	}
	return start
}()

// tables holds a table for each letter model, for as long as the model lives.
var tables sync.Map

func tableOf(grams *lm.Grams, letters int) *table {
	key := weak.Make(grams)
	t, ok := tables.Load(key)
	if !ok {
		if t, ok = tables.LoadOrStore(key, newTable(grams, letters)); !ok {
			runtime.AddCleanup(grams, tables.Delete, any(key))
		}
	}
	return t.(*table)
}

func newTable(grams *lm.Grams, letters int) *table {
	t := &table{rows: make([]row, int(sections[1<<order])*blockRows), letters: commonest(grams, letters)}
	var used []int
	var native [lanes]byte
	for code, letter := range t.letters {
		used, native[code] = append(used, code), letter
	}
	if grams.Space() == letters {
		used, native[spaceCode] = append(used, spaceCode), byte(grams.Space())
	}
	used, native[unknownCode] = append(used, unknownCode), byte(grams.Any())
	t.fillLast(grams, used, &native)
	for h := holes(2); h < 1<<order; h++ {
		t.fill(h, used)
	}
	return t
}

// commonest returns the letters that get a code.
func commonest(grams *lm.Grams, n int) []byte {
	letters := make([]byte, n)
	for i := range letters {
		letters[i] = byte(i)
	}
	slices.SortStableFunc(letters, func(a, b byte) int { return cmp.Compare(grams.Last(a), grams.Last(b)) })
	return letters[:min(n, spaceCode)]
}

func (t *table) section(h holes) []row { return t.rows[int(sections[h])*blockRows:] }

// fillLast fills the section whose hole is the last place, from the model.
func (t *table) fillLast(grams *lm.Grams, used []int, native *[lanes]byte) {
	section := t.section(1)
	for _, a := range used {
		for _, b := range used {
			two := weights[0]*grams.Last(native[a]) + weights[1]*grams.Last(native[a], native[b])
			for _, c := range used {
				three := two + weights[2]*grams.Last(native[a], native[b], native[c])
				last := grams.Costs[grams.Index([]byte{native[a], native[b], native[c], 0}):]
				r := &section[(a*lanes+b)*lanes+c]
				for _, d := range used {
					r[d] = byte(min((three+weights[3]*int(last[native[d]]))/16, mostCost))
				}
			}
		}
	}
}

// fill copies the costs into another section.
func (t *table) fill(h holes, used []int) {
	var others []int // the shift of each other place, first to last
	stride := 0
	for place := order - 1; place >= 0; place-- {
		if h>>place&1 != 0 {
			stride += 1 << (codeBits * place)
		} else {
			others = append(others, codeBits*place)
		}
	}
	source, section := t.section(1), t.section(h)
	var walk func(others []int, index, gram int)
	walk = func(others []int, index, gram int) {
		if len(others) > 0 {
			for _, code := range used {
				walk(others[1:], index*lanes+code, gram+code<<others[0])
			}
			return
		}
		r := &section[index]
		for code := range t.letters {
			r[code%lanes] = source[gram>>codeBits][gram%lanes]
			gram += stride
		}
	}
	walk(others, 0, 0)
}

// cost returns the cost of the n-gram whose codes are the lowest digits of gram.
func (t *table) cost(gram uint32) int {
	return int(t.rows[gram>>codeBits%(lanes*blockRows)][gram%lanes])
}

// code returns the code of a unit of plaintext.
func (t *table) code(unit byte) byte {
	if code := slices.Index(t.letters, unit); code >= 0 {
		return byte(code)
	}
	return unknownCode
}
