package main

import "kindi/cipher"

const kB, mB = 1000, 1000_000

// puzzleSize is about the bytes of a long puzzle in a magazine.
const puzzleSize = 500

// A feature is something that Kindi does, and gives a row for each size.
type feature struct {
	name string
	// sizes are in bytes of plaintext.
	sizes   []int
	newTask func(material) (task, error)
}

var (
	usualSizes = []int{puzzleSize, mB, 10 * mB}
	// The lab takes up to 4 MB.
	labSizes = []int{puzzleSize, 300 * kB, 3 * mB}
)

// features are the jobs that a default run times through every interface. Among them is a cipher for each
// way of reading a text and of writing its answer, which is most of the work on a long one.
var features = []feature{
	{"simple", append([]int{60}, usualSizes...), puzzle{kind: "simple"}.task},
	{"unspaced", append([]int{60}, usualSizes...), puzzle{kind: "simple", layout: cipher.Groups}.task},
	{"german", usualSizes, puzzle{kind: "simple", text: german}.task},
	{"hints", []int{60, puzzleSize}, puzzle{kind: "simple", hinted: "eta"}.task},
	{"rot47", usualSizes, puzzle{kind: "rot47", asciiOnly: true}.task},
	{"columnar", usualSizes, puzzle{kind: "columnar", layout: cipher.Groups}.task},
	{"base64", usualSizes, puzzle{kind: "base64"}.task},
	{"stack", []int{puzzleSize, mB}, puzzle{kind: "hex::rot13::base64::gzip::vigenere"}.task},
	{"post", []int{puzzleSize, 100 * kB}, puzzle{kind: "base64::playfair", inPost: true}.task},
	{"lab", labSizes, climbTask},
	{"train", []int{100 * kB, mB, 10 * mB}, trainTask},
	{"encrypt", usualSizes, encryptTask},
}
