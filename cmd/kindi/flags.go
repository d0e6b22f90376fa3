package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// offer gives the shell the values of a flag.
func offer(cmd *cobra.Command, flag string, values func() []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return values(), cobra.ShellCompDirectiveNoFileComp
	}))
}

// registerChoice adds a flag whose values are listed in its help and completed by the shell.
func registerChoice(cmd *cobra.Command, value *string, flag, usage string, values ...string) {
	cmd.Flags().Var((*lowerCase)(value), flag, usage+": "+strings.Join(values, ", "))
	offer(cmd, flag, func() []string { return values })
}

// lowerCase is a flag's value that may be typed in any case.
type lowerCase string

func (v *lowerCase) String() string { return string(*v) }
func (v *lowerCase) Type() string   { return "string" }

func (v *lowerCase) Set(text string) error {
	*v = lowerCase(strings.ToLower(text))
	return nil
}

// refuseWith fails if any of the flags was given, since it would be ignored.
func refuseWith(cmd *cobra.Command, reason string, flags ...string) error {
	for _, flag := range flags {
		if cmd.Flags().Changed(flag) {
			return fmt.Errorf("--%s does not go with %s", flag, reason)
		}
	}
	return nil
}
