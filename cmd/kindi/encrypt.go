package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"kindi/cipher"
	"kindi/internal/atomicfile"
)

// keyedCall is what encrypt and decrypt have in common.
type keyedCall struct {
	input
	keys   keyFlags
	layout string
}

func (c *keyedCall) register(cmd *cobra.Command) {
	c.input.register(cmd)
	c.keys.register(cmd)
	c.layout = string(cipher.Keep)
	registerChoice(cmd, &c.layout, "layout", "the `LAYOUT` of the output", c.layout, string(cipher.Strip), string(cipher.Groups))
	cmd.Flags().SortFlags = false
}

func (c *keyedCall) message(args []string) (string, error) {
	text, err := c.read(args)
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("the input is empty")
	}
	return text, err
}

type encryptCall struct {
	keyedCall
	seed    uint64
	size    int
	saveKey string
	force   bool
}

func encryptCommand() *cobra.Command {
	var c encryptCall
	cmd := &cobra.Command{
		Use:   "encrypt [FILE]",
		Short: "Encipher a text",
		Long: `Encipher a file, standard input or --text. Without a key, encrypt draws a random
one and shows it on standard error, or saves it with --save-key.

These ciphers make puzzles. They keep no secret: kindi solve reads them.`,
		Example: `  kindi encrypt --text 'Meet me at the mill'
  kindi encrypt --keyword lighthouse --layout groups message.txt
  kindi encrypt --kind columnar --size 7 --save-key puzzle.key message.txt`,
		RunE: c.run,
	}
	c.register(cmd)
	cmd.Flags().Uint64Var(&c.seed, "seed", 0, "draw the random key from this `NUMBER`, to get the same key again")
	cmd.Flags().IntVar(&c.size, "size", 0, "`N` columns, rails, keyword letters or homophonic symbols in a random key")
	cmd.Flags().StringVar(&c.saveKey, "save-key", "", "write the key to a new `FILE`")
	cmd.Flags().BoolVar(&c.force, "force", false, "let --save-key replace a file")
	return cmd
}

func (c *encryptCall) run(cmd *cobra.Command, args []string) error {
	key, err := c.keys.key(c.encoding)
	random := key == nil
	if err == nil && !random {
		err = refuseWith(cmd, "a key that is not random", "seed", "size")
	}
	if err != nil {
		return err
	}
	plaintext, err := c.message(args)
	if err != nil {
		return err
	}
	if random {
		if key, err = c.randomKey(cmd, plaintext); err != nil {
			return err
		}
	}
	ciphertext, err := cipher.Layout(c.layout).Encrypt(key, plaintext)
	if err != nil {
		return err
	}
	if err := c.keep(key, random); err != nil {
		return err
	}
	warnIfUnchanged(key, plaintext)
	return printText(ciphertext)
}

func (c *encryptCall) randomKey(cmd *cobra.Command, plaintext string) (cipher.Key, error) {
	if !cmd.Flags().Changed("seed") {
		c.seed = rand.Uint64()
	}
	recipe := cipher.Recipe{Kind: c.keys.kind, Alphabet: c.keys.alphabet, Size: c.size, Sample: plaintext}
	return cipher.Random(rand.New(rand.NewPCG(c.seed, 0)), recipe)
}

// keep saves or shows the key before any ciphertext is written, so it is never lost.
func (c *encryptCall) keep(key cipher.Key, random bool) (err error) {
	if c.saveKey != "" {
		return saveKey(c.saveKey, key, c.force)
	}
	if random {
		_, err = fmt.Fprintf(os.Stderr, "key: %s\n", key)
	}
	return err
}

func saveKey(path string, key cipher.Key, replace bool) error {
	if replace {
		return atomicfile.Write(path, func(w io.Writer) error {
			_, err := fmt.Fprintln(w, key)
			return err
		})
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists; use it with --key-file, or replace it with --force", path)
	} else if err != nil {
		return err
	}
	_, err = fmt.Fprintln(f, key)
	if err = cmp.Or(err, f.Close()); err != nil {
		os.Remove(path) // half a key is no key
	}
	return err
}

// warnIfUnchanged catches a text in another script, which would go out in clear.
func warnIfUnchanged(key cipher.Key, plaintext string) {
	firstLetter := max(0, strings.IndexFunc(plaintext, unicode.IsLetter))
	sample := fmt.Sprintf("%.1000s", plaintext[firstLetter:])
	if ciphertext, err := key.Encrypt(sample); err == nil && ciphertext == sample {
		note("kindi: the key leaves this text as it is; for another alphabet, use --lang or --alphabet")
	}
}
