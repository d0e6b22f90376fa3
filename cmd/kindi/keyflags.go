package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kindi/cipher"
	"kindi/internal/prose"
	"kindi/model/builtin"
)

// keyFlags are the ways to give encrypt and decrypt a key.
type keyFlags struct {
	cmd                *cobra.Command
	text, file         string
	keyword, keying    string
	kind               string
	shift              int
	rot13              bool
	language, alphabet string
}

var keyings = []string{"k1", "k2", "k3"}

func (k *keyFlags) register(cmd *cobra.Command) {
	k.cmd, k.keying = cmd, "k2"
	flags := cmd.Flags()
	flags.StringVarP(&k.text, "key", "k", "", "the `KEY`, as solve prints it, or a cipher alphabet")
	flags.StringVar(&k.file, "key-file", "", "read the key from `FILE`")
	flags.StringVar(&k.keyword, "keyword", "", "make the key from a `WORD`")
	registerChoice(cmd, &k.keying, "keying", "the `SIDE` that a keyword alphabet is on (plain, cipher or both)", keyings...)
	flags.IntVar(&k.shift, "shift", 0, "a Caesar shift of `N`, or the shift of a keyword alphabet")
	flags.BoolVar(&k.rot13, "rot13", false, "a Caesar shift of 13")
	registerChoice(cmd, &k.kind, "kind", "the `KIND` of cipher", cipher.Kinds()...)
	registerLanguage(cmd, &k.language, "use the alphabet of this `LANGUAGE` (default en)")
	flags.StringVar(&k.alphabet, "alphabet", "", "use these `LETTERS` as the alphabet")
	cmd.MarkFlagsMutuallyExclusive("lang", "alphabet")
}

// key returns the key that the flags give, or nil if they name no more than a kind.
func (k *keyFlags) key(encoding string) (cipher.Key, error) {
	if err := k.chooseAlphabet(); err != nil {
		return nil, err
	}
	given := k.cmd.Flags().Changed
	switch {
	case given("key"):
		return k.parse("--key", k.text, "key-file", "keyword", "keying", "shift", "rot13", "kind")
	case given("key-file"):
		text, err := readFile(k.file, encoding)
		if err != nil {
			return nil, err
		}
		key, err := k.parse("--key-file", text, "keyword", "keying", "shift", "rot13", "kind")
		return key, inFile(k.file, err)
	case given("keyword"):
		return k.fromKeyword()
	case k.rot13:
		return k.parse("--rot13", "rot13", "keying", "shift", "kind")
	case given("shift"):
		return k.fromShift()
	case k.kind == "rot13", k.kind == "rot47", k.kind == "atbash":
		return k.parse("--kind "+k.kind, k.kind, "keying")
	}
	return nil, refuseWith(k.cmd, "a key that has no --keyword", "keying")
}

func (k *keyFlags) chooseAlphabet() error {
	if k.language != "" {
		m, err := findLanguage(builtin.All(), k.language)
		if err != nil {
			return err
		}
		k.alphabet = m.Alphabet()
	}
	a, err := prose.ParseAlphabet(cmp.Or(k.alphabet, string(prose.English)))
	k.alphabet = string(a)
	return err
}

// parse reads the text of a key in the chosen alphabet, unless a rival flag was given too.
func (k *keyFlags) parse(source, text string, rivals ...string) (cipher.Key, error) {
	if err := refuseWith(k.cmd, source, rivals...); err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	if k.alphabet == string(prose.English) || strings.Contains(text, ":alphabet=") {
		return cipher.Parse(text)
	}
	if !strings.Contains(text, ":") && !slices.Contains(cipher.Kinds(), text) {
		text = "simple:" + text
	}
	return cipher.Parse(text + ":alphabet=" + k.alphabet)
}

func (k *keyFlags) fromKeyword() (cipher.Key, error) {
	switch k.kind {
	case "vigenere", "beaufort":
		return k.parse("--kind "+k.kind, k.kind+":"+url.PathEscape(k.keyword), "keying", "shift", "rot13")
	case "block", "columnar":
		k.alphabet = string(prose.English) // a transposition has none
		return k.parse("--kind "+k.kind, k.kind+":"+k.keyword, "keying", "shift", "rot13")
	case "", "simple":
		keying := slices.Index(keyings, k.keying)
		if keying < 0 {
			return nil, fmt.Errorf("--keying is one of %s, not %q", strings.Join(keyings, ", "), k.keying)
		}
		key, err := cipher.FromKeyword(k.alphabet, k.keyword, cipher.K1+cipher.Keying(keying), k.shift)
		return key, cmp.Or(refuseWith(k.cmd, "--keyword", "rot13"), err)
	}
	return nil, errors.New("--keyword makes keys of the kinds simple, vigenere, beaufort, block and columnar")
}

func (k *keyFlags) fromShift() (cipher.Key, error) {
	kind := cmp.Or(k.kind, "caesar")
	if kind != "caesar" && kind != "ascii-shift" && kind != "keyboard" {
		return nil, errors.New("--shift alone makes keys of the kinds caesar, ascii-shift and keyboard")
	}
	return k.parse("--shift alone", fmt.Sprintf("%s:%d", kind, k.shift), "keying")
}
