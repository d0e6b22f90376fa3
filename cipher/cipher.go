// Package cipher enciphers and deciphers with classical ciphers.
//
// A key is a plain struct, and has a one-line text form that every later
// release reads; docs/keys.md describes it. A key's Alphabet holds the
// lower-case letters of a language in order, and is a to z if empty.
//
// Keys keep the case and layout of a text. Encrypt folds a letter that the
// alphabet lacks into those it has, so é becomes e and ß becomes ss.
package cipher

// A Key is one key of one kind of cipher. Keys are safe for concurrent use.
type Key interface {
	// Kind names the cipher, such as "caesar" or "columnar".
	Kind() string
	// String returns the text that Parse reads.
	String() string
	// Encrypt fails if the key is malformed, or has no way to write part of the text.
	Encrypt(plaintext string) (string, error)
	// Decrypt fails only if the key is malformed.
	Decrypt(ciphertext string) (string, error)
}

// Unknown stands for a symbol or a letter that a key does not know.
const Unknown = '?'

// check reports whether a key is malformed.
func check(k Key) error {
	_, err := k.Decrypt("")
	return err
}

// A step is one stage of enciphering or deciphering.
type step func(text string) (string, error)

func unchanged(text string) (string, error) { return text, nil }

// inTurn passes text through each step.
func inTurn(text string, steps ...step) (_ string, err error) {
	for _, apply := range steps {
		if text, err = apply(text); err != nil {
			return "", err
		}
	}
	return text, nil
}
