package lm

import (
	"os"
	"syscall"
	"unsafe"
)

// preferHugePages asks for a new table to lie in large pages, which take a
// tenth of the time to fill and speed up random look-ups. It is only advice.
func preferHugePages(table []byte) {
	skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(table))) % uintptr(os.Getpagesize()))
	if skip < len(table) {
		_ = syscall.Madvise(table[skip:], syscall.MADV_HUGEPAGE)
	}
}
