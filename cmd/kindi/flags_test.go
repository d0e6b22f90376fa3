package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestListsTakeAnyCharacterButTheComma(t *testing.T) {
	var flags solveFlags
	cmd := &cobra.Command{}
	flags.registerHints(cmd)
	err := cmd.ParseFlags([]string{"--word", `Dwayne "Rock",Frodo`, "--word", "Sam\nPippin,"})
	if want := []string{`Dwayne "Rock"`, "Frodo", "Sam\nPippin"}; err != nil || !slices.Equal(flags.options.Words, want) {
		t.Errorf("got %q, %v", flags.options.Words, err)
	}
}

func TestNoFlagReadsCSV(t *testing.T) {
	for commands := []*cobra.Command{newRootCommand()}; len(commands) > 0; commands = append(commands[1:], commands[0].Commands()...) {
		commands[0].Flags().VisitAll(func(flag *pflag.Flag) {
			if kind := flag.Value.Type(); strings.HasSuffix(kind, "Slice") || strings.HasPrefix(kind, "stringTo") {
				t.Errorf("%s --%s is a %s; make it a commaList", commands[0].CommandPath(), flag.Name, kind)
			}
		})
	}
}
