//go:build !purego

package homophonic

import "golang.org/x/sys/cpu"

func (c *chain) sweep(heat uint16) {
	if cpu.X86.HasAVX2 {
		sweepAVX2(c, heat)
	} else {
		c.sweepPortable(heat)
	}
}

// sweepAVX2 does exactly what sweepPortable does.
//
//go:noescape
func sweepAVX2(c *chain, heat uint16)
