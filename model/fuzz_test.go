package model_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"kindi"
	"kindi/model"
)

const checksumAt, lengthAt, headerAt = 12, 16, 20

// forge returns a file with a new header and body, and the checksum that suits them.
func forge(file, header, body []byte) []byte {
	file = slices.Concat(file[:headerAt], header, body)
	binary.LittleEndian.PutUint32(file[lengthAt:], uint32(len(header)))
	binary.LittleEndian.PutUint32(file[checksumAt:], crc32.Checksum(file[lengthAt:], crc32.MakeTable(crc32.Castagnoli)))
	return file
}

// FuzzLoad changes a model's header, and writes a patch at every so many bytes of its tables.
func FuzzLoad(f *testing.F) {
	file := must(os.ReadFile(firstFormat))
	end := headerAt + binary.LittleEndian.Uint32(file[lengthAt:])
	header, body := file[headerAt:end], file[end:]
	for at := 0; at < len(body); at += len(body) / 12 {
		f.Add(header, uint32(at), uint8(13), uint16(300), []byte{0})
		f.Add(header, uint32(at), uint8(1), uint16(5000), []byte{0xff})
	}
	for _, change := range [][2]string{{`"entropy":`, `"entropy":-`}, {`"typical":`, `"typical":1e308,"x":`}, {`"classes":`, `"classes":-`}, {"xyz", "жщя"}} {
		f.Add(bytes.Replace(header, []byte(change[0]), []byte(change[1]), 1), uint32(0), uint8(0), uint16(0), []byte{})
	}
	f.Fuzz(func(t *testing.T, header []byte, at uint32, step uint8, times uint16, patch []byte) {
		patched := slices.Clone(body)
		for i := range int(times) {
			copy(patched[(int(at)+i*int(step))%len(body):], patch)
		}
		if m, err := model.Load(forge(file, header, patched)); err == nil {
			checkAnswers(t, m)
		}
	})
}

// checkAnswers fails unless a model, however poor, gives answers with real probabilities.
func checkAnswers(t *testing.T, m *model.Model) {
	const spaced = "Lit iqr ftctk wttf lg iqhhn, qfr ror'fz afgv vin."
	for _, text := range []string{spaced, strings.ReplaceAll(spaced[:28], " ", "")} {
		r, err := kindi.Solve(t.Context(), text, kindi.Options{Models: []*model.Model{m}, Effort: 0.01, Workers: 1})
		if err != nil || slices.ContainsFunc(r.Confidence, func(p float32) bool { return !(p >= 0 && p <= 1) }) {
			t.Errorf("%q gives %+v, %v", text, r, err)
		}
	}
}
