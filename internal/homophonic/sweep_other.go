//go:build !amd64 || purego

package homophonic

func (c *chain) sweep(heat uint16) { c.sweepPortable(heat) }
