package homophonic

import "encoding/binary"

// sums has a 16-bit sum for each byte of a row, four to a word: the even bytes of
// each eight, and then the odd ones.
type sums [lanes / 8][2]uint64

func (s *sums) at(code int) int { return int(uint16(s[code/8][code%2] >> (code % 8 / 2 * 16))) }

// sumRows adds up the rows of some terms.
func (c *chain) sumRows(terms []term) (s sums) {
	const evenBytes = 0x00ff00ff00ff00ff
	for _, t := range terms {
		offset := c.digits[t.digits[0]] + c.digits[t.digits[1]] + c.digits[t.digits[2]]
		r := &c.rows[int(t.block)*blockRows+int(offset/lanes)]
		for i := range s {
			eight := binary.LittleEndian.Uint64(r[8*i:])
			s[i][0] += eight & evenBytes
			s[i][1] += eight >> 8 & evenBytes
		}
	}
	return s
}
