package request

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"math"
	"strconv"

	"kindi"
)

// An Answer is the outcome of a Request.
type Answer struct {
	ID      json.RawMessage
	Result  kindi.Result   // of a ciphertext
	Results []kindi.Result // of ciphertexts
	Err     error
	Line    int // of the request, if it failed and came from a file
}

// An Encoder writes answers as lines of JSON. It streams each confidence array,
// which can be many times the size of the text, and leaves the rest to encoding/json.
type Encoder struct {
	out     *bufio.Writer
	scratch bytes.Buffer
	json    *json.Encoder
	numbers [256]number // letters share few probabilities, which are slow to format
}

type number struct {
	value float32
	text  []byte
}

// NewEncoder returns an encoder that writes to w when it is full or flushed.
func NewEncoder(w io.Writer) *Encoder {
	e := &Encoder{out: bufio.NewWriterSize(w, 64<<10)}
	e.json = json.NewEncoder(&e.scratch)
	e.json.SetEscapeHTML(false)
	return e
}

// Flush writes what is buffered.
func (e *Encoder) Flush() error { return e.out.Flush() }

// identified comes first in every answer.
type identified struct {
	ID json.RawMessage `json:"id,omitempty"`
}

// Encode adds one line.
func (e *Encoder) Encode(a Answer) (err error) {
	switch {
	case a.Err != nil:
		err = e.failure(a)
	case a.Results != nil:
		err = e.results(a)
	default:
		err = e.result(a.ID, a.Result)
	}
	if err != nil {
		return err
	}
	return e.out.WriteByte('\n') // a bufio.Writer repeats any earlier error
}

func (e *Encoder) failure(a Answer) error {
	err := e.open(struct {
		identified
		Error string `json:"error"`
		Line  int    `json:"line,omitempty"`
	}{identified{a.ID}, a.Err.Error(), a.Line})
	e.out.WriteByte('}')
	return err
}

func (e *Encoder) results(a Answer) error {
	if err := e.open(identified{a.ID}); err != nil {
		return err
	}
	if len(a.ID) > 0 {
		e.out.WriteByte(',')
	}
	e.out.WriteString(`"results":[`)
	for i, result := range a.Results {
		if i > 0 {
			e.out.WriteByte(',')
		}
		if err := e.result(nil, result); err != nil {
			return err
		}
	}
	_, err := e.out.WriteString("]}")
	return err
}

func (e *Encoder) result(id json.RawMessage, r kindi.Result) error {
	if r.Alternatives == nil {
		r.Alternatives = []kindi.Alternative{}
	}
	if err := e.open(struct {
		identified
		kindi.Result
		Confidence *struct{} `json:"confidence,omitempty"` // hides the result's own
	}{identified{id}, r, nil}); err != nil {
		return err
	}
	e.out.WriteString(`,"confidence":[`)
	for i, probability := range r.Confidence {
		if i > 0 {
			e.out.WriteByte(',')
		}
		e.out.Write(e.format(probability))
	}
	_, err := e.out.WriteString("]}")
	return err
}

// open writes an object without its closing brace.
func (e *Encoder) open(object any) error {
	e.scratch.Reset()
	if err := e.json.Encode(object); err != nil {
		return err
	}
	_, err := e.out.Write(bytes.TrimSuffix(e.scratch.Bytes(), []byte("}\n")))
	return err
}

func (e *Encoder) format(value float32) []byte {
	const goldenRatio = 0x9e3779b9
	n := &e.numbers[math.Float32bits(value)*goldenRatio>>24]
	if n.text == nil || n.value != value {
		n.value, n.text = value, strconv.AppendFloat(n.text[:0], float64(value), 'g', -1, 32)
	}
	return n.text
}
