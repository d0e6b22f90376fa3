package lm

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"

	"kindi/internal/prose"
)

// A file is the magic, then the version, the checksum of all that follows it
// and the length of the header, 4 bytes each, then the header and the sections.
const (
	magic       = "KINDI-LM"
	version     = 1
	versionAt   = len(magic)
	checksumAt  = versionAt + 4
	lengthAt    = checksumAt + 4
	headerAt    = lengthAt + 4
	sectionsLen = 12
)

// MaxFileSize is the size of the largest model.
const MaxFileSize = 1 << 30

type header struct {
	Info
	Orders   [3]int           `json:"orders"`
	Classes  int              `json:"classes"`
	Sections [sectionsLen]int `json:"sections"`
}

func (t *Tables) letterTables() [3]*Grams { return [3]*Grams{&t.Unspaced, &t.Spaced, &t.Spelling} }

func (t *Tables) sections() [sectionsLen]*[]byte {
	return [sectionsLen]*[]byte{
		&t.Unspaced.Costs, &t.Longer.Listed, &t.Longer.Rows,
		&t.Spaced.Costs, &t.Spelling.Costs, (*[]byte)(&t.Trie),
		&t.Lexicon.Directory, &t.Lexicon.Records, &t.Bigrams.Buckets, &t.Trigrams.Buckets,
		&t.Classes.Pairs, &t.Classes.Triples,
	}
}

func checksum(file []byte) uint32 {
	return crc32.Checksum(file[lengthAt:], crc32.MakeTable(crc32.Castagnoli))
}

// Assemble makes a model of its parts.
func Assemble(info Info, tables *Tables) (*Model, error) {
	h := header{Info: info, Classes: tables.Classes.Count}
	for i, grams := range tables.letterTables() {
		h.Orders[i] = grams.Order
	}
	parts := [][]byte{make([]byte, headerAt), nil}
	for i, section := range tables.sections() {
		h.Sections[i] = len(*section)
		parts = append(parts, *section)
	}
	var err error
	if parts[1], err = json.Marshal(h); err != nil {
		return nil, err
	}
	file := bytes.Join(parts, nil)
	copy(file, magic)
	binary.LittleEndian.PutUint32(file[versionAt:], version)
	binary.LittleEndian.PutUint32(file[lengthAt:], uint32(len(parts[1])))
	binary.LittleEndian.PutUint32(file[checksumAt:], checksum(file))
	return Load(file)
}

// Load reads a model in place, after checking every byte of it.
func Load(file []byte) (*Model, error) {
	m, err := LoadTrusted(file)
	if err != nil {
		return nil, err
	}
	if checksum(file) != binary.LittleEndian.Uint32(file[checksumAt:]) {
		return nil, errors.New("the model is damaged: its checksum is wrong")
	}
	t, letters := &m.tables, len(m.alphabet)
	err = errors.Join(t.Longer.check(&t.Unspaced), t.Classes.check(), t.Trie.check(letters, t.Classes.Count),
		t.Lexicon.check(letters, t.Trie.Len()), t.Bigrams.check(), t.Trigrams.check())
	if err != nil {
		return nil, fmt.Errorf("the model is damaged: %w", err)
	}
	return m, nil
}

var errTruncated = errors.New("the model file is truncated")

// LoadTrusted reads a model in place and touches only its header, so that a
// built-in model costs nothing until it is used.
func LoadTrusted(file []byte) (*Model, error) {
	h, body, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	m := &Model{info: h.Info, file: file}
	if m.alphabet, err = prose.ParseAlphabet(h.Alphabet); err != nil {
		return nil, fmt.Errorf("the model is damaged: %w", err)
	}
	for i, section := range m.tables.sections() {
		if h.Sections[i] < 0 || h.Sections[i] > len(body) {
			return nil, errTruncated
		}
		*section, body = body[:h.Sections[i]], body[h.Sections[i]:]
	}
	m.tables.Bigrams.EntrySize, m.tables.Trigrams.EntrySize = BigramSize, TrigramSize
	m.expanded = sync.OnceValue(func() *Grams { return m.tables.Longer.expand(&m.tables.Unspaced) })
	m.tables.Classes.Count = h.Classes
	for i, grams := range m.tables.letterTables() {
		grams.Order, grams.Base = h.Orders[i], Base(len(m.alphabet), grams != &m.tables.Unspaced)
		highest := MaxOrder
		if grams == &m.tables.Spelling {
			highest = MaxSpellingOrder
		}
		if grams.Order < 2 || grams.Order > highest || grams.Size() != len(grams.Costs) {
			return nil, errors.New("the model is damaged: a table of letters has the wrong size")
		}
	}
	return m, nil
}

// Base is the number of codes in a table of letters.
func Base(letters int, spaced bool) int {
	if spaced {
		return letters + 2
	}
	return letters + 1
}

func readHeader(file []byte) (h header, body []byte, err error) {
	if !bytes.HasPrefix(file, []byte(magic)) {
		return h, nil, errors.New("not a Kindi model file")
	}
	if len(file) < headerAt {
		return h, nil, errTruncated
	}
	if v := binary.LittleEndian.Uint32(file[versionAt:]); v != version {
		return h, nil, fmt.Errorf("the model has format version %d, and this release reads version %d", v, version)
	}
	length := uint64(binary.LittleEndian.Uint32(file[lengthAt:]))
	if length > uint64(len(file)-headerAt) {
		return h, nil, errTruncated
	}
	if err := json.Unmarshal(file[headerAt:][:length], &h); err != nil {
		return h, nil, fmt.Errorf("the model is damaged: %w", err)
	}
	return h, file[headerAt:][length:], nil
}
