package main

import (
	"errors"

	"kindi/cipher"
	"kindi/internal/textfile"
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
	// Some keys grow with their sample, and one as large as a book is no puzzle.
	key, err := cipher.Random(m.rng, cipher.Recipe{Kind: kind.Name, Sample: plaintext[:min(len(plaintext), puzzleSize)]})
	if err != nil {
		return task{}, err
	}
	if blocks, ok := key.(interface{ Cells() int }); ok { // such a key is used on full blocks
		letters, cells := lettersOf(plaintext), blocks.Cells()
		plaintext = (letters + letters)[:(len(letters)+cells-1)/cells*cells]
	}
	ciphertext, err := layout.Encrypt(key, plaintext)
	if errors.Is(err, cipher.ErrCannotEncipher) {
		ciphertext, err = layout.Encrypt(key, lab.Clean(folded(plaintext)))
	}
	if err == nil && !textfile.IsPrintable(ciphertext) {
		ciphertext, err = cipher.Base64{}.Encrypt(ciphertext)
	}
	return solveTask(ciphertext, nil, against(plaintext)), err
}
