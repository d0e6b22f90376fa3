package main

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/cipher"
	"kindi/lab"
)

// kindFeatures has a puzzle for each cipher and layer in the table of kinds.
func kindFeatures(sizes ...int) (list []feature) {
	for _, kind := range cipher.Table() {
		if !kind.Frame {
			list = append(list, feature{"kind " + kind.Name, sizes, func(m material) (task, error) { return kindTask(kind, m) }})
		}
	}
	return list
}

// kindTask enciphers prose, or only its words if the kind cannot write the rest.
func kindTask(kind cipher.Kind, m material) (task, error) {
	plaintext, layout := m.passage(), cipher.Keep
	if kind.Takes("moves") {
		layout = cipher.Groups
	}
	key, err := cipher.Random(m.rng, cipher.Recipe{Kind: kind.Name, Sample: plaintext})
	if err != nil {
		return task{}, err
	}
	ciphertext, err := layout.Encrypt(key, plaintext)
	if errors.Is(err, cipher.ErrCannotEncipher) {
		ciphertext, err = layout.Encrypt(key, lab.Clean(folded(plaintext)))
	}
	if err == nil && !canBePasted(ciphertext) {
		ciphertext, err = cipher.Base64{}.Encrypt(ciphertext)
	}
	return solveTask(ciphertext, nil, against(plaintext, kind.Fillers)), err
}

func canBePasted(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) })
}
