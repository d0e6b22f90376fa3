package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"kindi"
	"kindi/cipher"
	"kindi/lab"
	"kindi/model"
)

// The files of a task, in the folder where its programs run.
const inputFile, modelFile = "input", "trained.model"

// A task is one piece of work, spelt for each interface. A nil spelling means
// that the interface cannot do it.
type task struct {
	input string // what inputFile holds
	// command and library are arguments. The answer is what the program prints.
	command, library []string
	line             object // for solve --jsonl
	route            string // of the web API, below api/, which is sent body
	body             object
	// judge is told the folder, where an answer may be a file.
	judge func(folder, answer string) (float64, error)
}

type object = map[string]any

// A puzzle says how to make a ciphertext for the solver.
type puzzle struct {
	kind      string
	layout    cipher.Layout
	text      string // in place of the books
	asciiOnly bool
	inPost    bool   // between two paragraphs in clear
	hinted    string // letters whose symbols are given away
}

func (p puzzle) task(m material) (task, error) {
	plaintext := passage(m.rng, cmp.Or(p.text, m.books), m.size)
	if p.asciiOnly {
		plaintext = asciiOf(plaintext)
	}
	key, err := cipher.Random(m.rng, cipher.Recipe{Kind: p.kind, Sample: plaintext})
	if err != nil {
		return task{}, err
	}
	ciphertext, err := cmp.Or(p.layout, cipher.Keep).Encrypt(key, plaintext)
	if err != nil {
		return task{}, err
	}
	if p.inPost {
		const paragraph = 200
		before, after := passage(m.rng, m.books, paragraph)+"\n\n", "\n\n"+passage(m.rng, m.books, paragraph)
		plaintext, ciphertext = before+plaintext+after, before+ciphertext+after
	}
	hints, err := hintsFor(key, p.hinted)
	return solveTask(ciphertext, hints, against(plaintext)), err
}

func hintsFor(key cipher.Key, letters string) (hints []string, err error) {
	for letter := range strings.SplitSeq(letters, "") {
		symbol, err := key.Encrypt(letter)
		if err != nil {
			return nil, err
		}
		hints = append(hints, symbol+"="+letter)
	}
	return hints, nil
}

func solveTask(ciphertext string, hints []string, wrong judge) task {
	command := []string{"solve", inputFile}
	for _, hint := range hints {
		command = append(command, "--hint", hint)
	}
	request := object{"ciphertext": ciphertext, "hints": hints}
	return task{
		input: ciphertext, command: command, library: append([]string{"solve", inputFile}, hints...),
		line: request, route: "solve", body: request, judge: wrong.ofOutput,
	}
}

func (j judge) ofOutput(_, answer string) (float64, error) { return j(answer) }

func encryptTask(m material) (task, error) {
	plaintext := m.passage()
	key, err := cipher.Random(m.rng, cipher.Recipe{})
	if err != nil {
		return task{}, err
	}
	wrong := against(plaintext)
	return task{
		input:   plaintext,
		command: []string{"encrypt", inputFile, "--key", key.String()},
		library: []string{"encrypt", inputFile, key.String()},
		route:   "encrypt", body: object{"plaintext": plaintext, "key": key.String()},
		judge: func(_, ciphertext string) (float64, error) {
			deciphered, err := key.Decrypt(ciphertext)
			if err != nil {
				return 0, err
			}
			return wrong(deciphered)
		},
	}, nil
}

func climbTask(m material) (task, error) {
	const shownByWeb = 1000
	plaintext := lab.Clean(m.passage())
	t := task{
		input:   lab.RandomKey(m.rng.Uint64(), false).Encipher(plaintext),
		command: []string{"lab", "climb", inputFile, "--json"},
		library: []string{"climb", inputFile},
		judge:   against(plaintext).ofOutput,
	}
	if settings := lab.Defaults(lab.Climb); len(t.input) <= shownByWeb {
		t.route = "lab/run"
		t.body = object{"ciphertext": t.input, "settings": settings, "from": settings.Iterations, "stride": 1, "frames": 1}
	}
	return t, nil
}

// trainTask judges a model by how it solves a puzzle.
func trainTask(m material) (task, error) {
	trial, err := puzzle{}.task(material{m.rng, m.books, 2 * kB})
	return task{
		input:   m.passage(),
		command: []string{"train", inputFile, "--output", modelFile},
		library: []string{"train", inputFile, modelFile},
		judge: func(folder, _ string) (float64, error) {
			answer, err := solveWith(filepath.Join(folder, modelFile), trial.input)
			if err != nil {
				return 0, err
			}
			return trial.judge(folder, answer)
		},
	}, err
}

// solveWith uses a model file up, so that the next run is judged by its own.
func solveWith(path, ciphertext string) (string, error) {
	defer os.Remove(path)
	trained, err := model.Open(path)
	if err != nil {
		return "", err
	}
	result, err := kindi.Solve(context.Background(), ciphertext, kindi.Options{Models: []*model.Model{trained}})
	return result.Plaintext, err
}

// material is what a task is made from.
type material struct {
	rng   *rand.Rand
	books string
	size  int
}

func (m material) passage() string { return passage(m.rng, m.books, m.size) }
