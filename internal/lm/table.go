package lm

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// A Table maps word n-grams to small values. It keeps only a fingerprint of
// each key, so now and then an absent key finds another's value; in return an
// entry is 2 or 3 bytes, and a look-up reads one bucket.
//
// A bucket has 16 slots of 16 bits, which are 0 where empty. With an EntrySize
// of 3, a slot is all fingerprint, and 16 bytes of values follow. With 2, the
// value is the slot's low 4 bits.
type Table struct {
	EntrySize int
	Buckets   []byte
}

const (
	BigramSize  = 3
	TrigramSize = 2

	bucketSlots = 16
	slotSize    = 2
	inlineValue = 0xf
)

// NewTable makes an empty table of at most size bytes, but of one bucket at least.
func NewTable(entrySize, size int) Table {
	t := Table{EntrySize: entrySize}
	t.Buckets = make([]byte, max(size/t.bucketSize(), 1)*t.bucketSize())
	return t
}

func (t *Table) bucketSize() int { return bucketSlots * t.EntrySize }

// Key joins up to three tokens; a bigram's first is Root.
func Key(first, second, third Token) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return uint64(first)*odd + uint64(second)<<24 + uint64(third)
}

// locate returns a key's bucket and fingerprint, and the bits of a slot that hold one.
func (t *Table) locate(key uint64) (bucket []byte, fingerprint, mask uint64) {
	high, low := bits.Mul64(key^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	hash := (high ^ low) * 0x8ebc6af09c88c6e3
	size, buckets, mask := BigramSize*bucketSlots, len(t.Buckets)/(BigramSize*bucketSlots), uint64(0xffff)
	if t.EntrySize == TrigramSize {
		size, buckets, mask = TrigramSize*bucketSlots, len(t.Buckets)/(TrigramSize*bucketSlots), mask&^inlineValue
	}
	index := (hash >> 32) * uint64(buckets) >> 32
	return t.Buckets[int(index)*size:][:size], max(hash>>16&mask, inlineValue+1), mask
}

// slot returns the first slot of the bucket that holds the fingerprint, or -1.
func slot(bucket []byte, fingerprint, mask uint64) int {
	const lanes = 0x0001000100010001
	bucket = bucket[:bucketSlots*slotSize]
	for i := range bucketSlots / 4 {
		x := binary.LittleEndian.Uint64(bucket[8*i:])&(mask*lanes) ^ fingerprint*lanes
		if zero := (x - lanes) &^ x & (lanes << 15); zero != 0 {
			return 4*i + bits.TrailingZeros64(zero)/16
		}
	}
	return -1
}

// cell returns the byte that holds a key's value, or nil, and the bits of it that do.
func (t *Table) cell(key uint64) (*byte, byte) {
	bucket, fingerprint, mask := t.locate(key)
	switch i := slot(bucket, fingerprint, mask); {
	case i < 0:
		return nil, 0
	case t.EntrySize == TrigramSize:
		return &bucket[i*slotSize], inlineValue
	default:
		return &bucket[bucketSlots*slotSize+i], 0xff
	}
}

// Get returns the key's value.
func (t *Table) Get(key uint64) (value byte, found bool) {
	if cell, mask := t.cell(key); cell != nil {
		return *cell & mask, true
	}
	return 0, false
}

// Add makes room for the key. It fails if the bucket is full or has the same
// fingerprint already, so the keys that matter most should come first.
func (t *Table) Add(key uint64) bool {
	bucket, fingerprint, mask := t.locate(key)
	free := slot(bucket, 0, mask)
	if free < 0 || slot(bucket, fingerprint, mask) >= 0 {
		return false
	}
	binary.LittleEndian.PutUint16(bucket[free*slotSize:], uint16(fingerprint))
	return true
}

// Set sets bits in the value of a key that was added.
func (t *Table) Set(key uint64, value byte) {
	cell, mask := t.cell(key)
	*cell |= value & mask
}

func (t *Table) check() error {
	if len(t.Buckets) == 0 || len(t.Buckets)%t.bucketSize() != 0 {
		return errors.New("a table of word n-grams has the wrong size")
	}
	return nil
}
