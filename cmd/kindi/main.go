// Kindi solves classical ciphers.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "kindi", Short: "Paste a classical cipher, get the message", SilenceUsage: true, SilenceErrors: true}
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "kindi:", err)
		os.Exit(2)
	}
}
