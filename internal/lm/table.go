package lm

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// A Table maps word n-grams to Width bytes each. It keeps only a 16-bit
// fingerprint of each key, so about one absent key in 4,000 finds another's
// value; in return an entry is a few bytes, and a look-up reads one bucket.
// A bucket is 16 fingerprints, 0 where empty, and then their values.
type Table struct {
	Width   int
	Buckets []byte
}

const (
	// BigramWidth holds the cost, the cost of backing off from trigrams, and
	// the key's Check. A search tries so many absent bigrams that it would
	// find, and favour, those that a fingerprint alone lets through.
	BigramWidth  = 3
	TrigramWidth = 1

	bucketSlots     = 16
	fingerprintSize = 2
)

// NewTable makes an empty table of at most size bytes, but of one bucket at least.
func NewTable(width, size int) Table {
	t := Table{Width: width}
	t.Buckets = make([]byte, max(size/t.bucketSize(), 1)*t.bucketSize())
	return t
}

func (t *Table) bucketSize() int { return bucketSlots * EntrySize(t.Width) }

// EntrySize is the bytes that an entry takes in a table of the given width.
func EntrySize(width int) int { return fingerprintSize + width }

// Key joins up to three tokens; a bigram's first is Root.
func Key(first, second, third Token) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return uint64(first)*odd + uint64(second)<<24 + uint64(third)
}

// Check is eight more bits of fingerprint.
func Check(key uint64) byte { return byte(key * 0xd6e8feb86659fd93 >> 56) }

func (t *Table) locate(key uint64) (bucket []byte, fingerprint uint64) {
	high, low := bits.Mul64(key^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	hash := (high ^ low) * 0x8ebc6af09c88c6e3
	size := t.bucketSize()
	index := (hash >> 32) * uint64(uint32(len(t.Buckets))/uint32(size)) >> 32
	return t.Buckets[int(index)*size:][:size], max(hash>>16&0xffff, 1)
}

// slot returns the first slot of the bucket that holds the fingerprint, or -1.
func slot(bucket []byte, fingerprint uint64) int {
	const lanes = 0x0001000100010001
	bucket = bucket[:bucketSlots*fingerprintSize]
	for i := 0; i < bucketSlots/4; i++ {
		x := binary.LittleEndian.Uint64(bucket[8*i:]) ^ fingerprint*lanes
		if zero := (x - lanes) &^ x & (lanes << 15); zero != 0 {
			return 4*i + bits.TrailingZeros64(zero)/16
		}
	}
	return -1
}

// Get returns the key's value, which may be written to in a new table, or nil.
func (t *Table) Get(key uint64) []byte {
	bucket, fingerprint := t.locate(key)
	i := slot(bucket, fingerprint)
	if i < 0 {
		return nil
	}
	return bucket[bucketSlots*fingerprintSize+i*t.Width:][:t.Width]
}

// Add makes room for the key. It fails if the bucket is full or has the same
// fingerprint already, so the keys that matter most should come first.
func (t *Table) Add(key uint64) bool {
	bucket, fingerprint := t.locate(key)
	free := slot(bucket, 0)
	if free < 0 || slot(bucket, fingerprint) >= 0 {
		return false
	}
	binary.LittleEndian.PutUint16(bucket[free*fingerprintSize:], uint16(fingerprint))
	return true
}

func (t *Table) check() error {
	if len(t.Buckets) == 0 || len(t.Buckets)%t.bucketSize() != 0 {
		return errors.New("a table of word n-grams has the wrong size")
	}
	return nil
}
