package main

import (
	"errors"

	"github.com/spf13/cobra"

	"kindi/cipher"
)

func decryptCommand() *cobra.Command {
	var c keyedCall
	cmd := &cobra.Command{
		Use:   "decrypt [FILE]",
		Short: "Decipher a text with its key",
		Long:  "Decipher a file, standard input or --text. A symbol that the key lacks comes out as ?.",
		Example: `  kindi decrypt --key caesar:3 --text 'Phhw ph dw wkh ploo'
  kindi decrypt --key-file puzzle.key puzzle.txt`,
		RunE: func(_ *cobra.Command, args []string) error { return c.decrypt(args) },
	}
	c.register(cmd)
	return cmd
}

func (c *keyedCall) decrypt(args []string) error {
	key, err := c.keys.key(c.encoding)
	if err != nil {
		return err
	}
	if key == nil {
		return errors.New("give --key, --key-file, --keyword, --shift or --rot13; to find the key, use 'kindi solve'")
	}
	ciphertext, err := c.message(args)
	if err != nil {
		return err
	}
	plaintext, err := cipher.Layout(c.layout).Decrypt(key, ciphertext)
	if err != nil {
		return err
	}
	return printText(plaintext)
}
