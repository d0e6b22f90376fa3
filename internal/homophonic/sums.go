package homophonic

import "encoding/binary"

// sums has a 16-bit sum for each byte of a row, four to a word: the even bytes of
// each eight, and then the odd ones.
type sums [lanes / 8][2]uint64

func (s *sums) at(code int) int { return int(uint16(s[code/8][code%2] >> (code % 8 / 2 * 16))) }

func (c *chain) row(t *term) *row {
	return &c.rows[(t.section+c.digits[t.digits[0]]+c.digits[t.digits[1]]+c.digits[t.digits[2]])/lanes]
}

func (r *row) eight(i int) uint64 { return binary.LittleEndian.Uint64(r[8*i:]) }

// sumRows adds up the rows of some quads.
func (c *chain) sumRows(quads []quad) (s sums) {
	const evenBytes = 0x00ff00ff00ff00ff
	for i := range quads {
		q := &quads[i]
		r0, r1, r2, r3 := c.row(&q[0]), c.row(&q[1]), c.row(&q[2]), c.row(&q[3])
		for i := range s {
			eight := r0.eight(i) + r1.eight(i) + r2.eight(i) + r3.eight(i)
			s[i][0] += eight & evenBytes
			s[i][1] += eight >> 8 & evenBytes
		}
	}
	return s
}
