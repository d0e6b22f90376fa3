package homophonic

import (
	"cmp"
	"math/bits"
	"slices"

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
)

// An n-gram costs what its last letter does, plus a quarter of what its second
// and third do, each after the letters before it. The lower orders give a slope
// to follow while the key is mostly wrong.
const (
	// nat is the cost of one nat of the last letter.
	nat = lm.Nat
	// mostCost caps an n-gram's cost, so that a slip or a name does little harm.
	// A quad's rows add up within a byte.
	mostCost = 6 * nat
)

// A row has an n-gram's cost for each code that may fill its holes.
type row [lanes]byte

// holes has a bit for each place of an n-gram that one symbol fills. The lowest is the last place.
type holes uint8

// A table has a section for each set of holes. The codes in the other places,
// first to last, are the digits of a row's index within the section.
type table struct {
	rows    []row
	letters []byte         // by code; the rarest of a large alphabet have none
	codes   [lm.Units]byte // by unit of plaintext
}

// sections gives the row at which each section starts, and then the end of the
// last. The section with no holes is one row of zeros.
var sections = func() (start [1<<order + 1]uint32) {
	start[1] = 1
	for h := 1; h < 1<<order; h++ {
		start[h+1] = start[h] + 1<<(codeBits*(order-bits.OnesCount(uint(h))))
	}
	return start
}()

type tableKey struct{ grams *lm.Grams }

// tableOf returns the table of some n-grams of a model's letters.
func tableOf(m *lm.Model, grams *lm.Grams) *table {
	return lm.Derived(m, tableKey{grams}, func() *table { return newTable(grams, len(m.Alphabet())) })
}

func newTable(grams *lm.Grams, letters int) *table {
	t := &table{rows: make([]row, sections[1<<order]), letters: commonest(grams, letters)}
	var used []int
	var native [lanes]byte
	for unit := range t.codes {
		t.codes[unit] = unknownCode
	}
	for code, letter := range t.letters {
		used, native[code], t.codes[letter] = append(used, code), letter, byte(code)
	}
	if grams.Space() == letters {
		used, native[spaceCode] = append(used, spaceCode), byte(grams.Space())
	}
	used, native[unknownCode] = append(used, unknownCode), byte(grams.Any())
	t.fillLast(grams, used, &native)
	for h := holes(2); h < 1<<order; h++ {
		if bits.OnesCount(uint(h)) == 1 {
			t.fillOne(bits.TrailingZeros(uint(h)), used)
		} else {
			t.fillMany(h)
		}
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

func (t *table) section(h holes) []row { return t.rows[sections[h]:sections[h+1]] }

// fillLast fills the section whose hole is the last place, from the model.
func (t *table) fillLast(grams *lm.Grams, used []int, native *[lanes]byte) {
	section := t.section(1)
	for _, a := range used {
		for _, b := range used {
			two := grams.Last(native[a], native[b])
			for _, c := range used {
				lower := (two + grams.Last(native[a], native[b], native[c]) + 2) / 4
				last := grams.Costs[grams.Index([]byte{native[a], native[b], native[c], 0}):]
				r := &section[(a*lanes+b)*lanes+c]
				for _, d := range used {
					r[d] = byte(min(lower+int(last[native[d]]), mostCost))
				}
			}
		}
	}
}

// fillOne fills the section with one hole, so many places before the last. It
// is the first section with that place and the last exchanged, tile by tile.
func (t *table) fillOne(place int, used []int) {
	source, section := t.section(1), t.section(1<<place)
	below := codeBits * (place - 1) // the bits of the places between the two
	var tile [lanes]row
	for _, x := range used {
		for _, y := range used {
			others := x*lanes + y
			first := others>>below<<(below+codeBits) | others&(1<<below-1)
			for code := range t.letters {
				tile[code] = source[first+code<<below]
			}
			for _, last := range used {
				r := &section[others*lanes+last]
				for code := range min(len(t.letters), lanes) {
					r[code] = tile[code][last&(lanes-1)]
				}
			}
		}
	}
}

// fillMany fills a section with several holes, which is small.
func (t *table) fillMany(h holes) {
	source := t.section(1)
	for index := range t.section(h) {
		gram, stride, digits := 0, 0, index
		for place := range order {
			if h>>place&1 != 0 {
				stride += 1 << (codeBits * place)
			} else {
				gram, digits = gram+digits%lanes<<(codeBits*place), digits/lanes
			}
		}
		r := &t.section(h)[index]
		for code := range t.letters {
			r[code] = source[gram>>codeBits][gram&(lanes-1)]
			gram += stride
		}
	}
}
