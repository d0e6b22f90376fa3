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

// commaList is a repeatable flag whose values commas divide. The library's own
// list reads CSV, which refuses a quotation mark and stops at a line break.
type commaList []string

func (v *commaList) String() string { return strings.Join(*v, ",") }
func (v *commaList) Type() string   { return "stringArray" } // so that the shell offers the flag again

func (v *commaList) Set(text string) error {
	*v = append(*v, strings.FieldsFunc(text, func(r rune) bool { return r == ',' })...)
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
