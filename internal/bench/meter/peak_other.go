//go:build !unix

package main

import "os"

// peakBytes is 0 where the system does not report it with the exit status.
func peakBytes(*os.ProcessState) int64 { return 0 }
