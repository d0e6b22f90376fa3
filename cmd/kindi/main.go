// Kindi solves classical ciphers.
package main

import (
	"os"

	"github.com/spf13/cobra"
)

func main() {
	os.Exit(exitStatus(newRootCommand().Execute()))
}

func newRootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "kindi",
		Short:         "Paste a classical cipher, get the message",
		Example:       "  kindi solve --text 'LW UO WQ PWL LW UO'",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(pointToHelp)
	root.AddCommand(
		// One line for each command, in the order of the help.
		solveCommand(),
		analyzeCommand(),
		encryptCommand(),
		decryptCommand(),
		trainCommand(),
		languagesCommand(),
		serveCommand(),
		labCommand(),
	)
	return root
}
