package model_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"kindi"
	"kindi/model"
)

func ExampleTrain() {
	novel, err := os.Open("testdata/persuasion.txt")
	if err != nil {
		log.Fatal(err)
	}
	defer novel.Close()
	m, err := model.Train(context.Background(), []model.Source{{Text: novel}}, model.TrainOptions{Language: "en", Name: "Regency English"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Name(), m.Alphabet())
	// Output: Regency English abcdefghijklmnopqrstuvwxyz
}

func ExampleOpen() {
	m, err := model.Open("testdata/format1.model")
	if err != nil {
		log.Fatal(err)
	}
	result, err := kindi.Solve(context.Background(), "Lit iqr ftctk wttf lg iqhhn of qss itk soyt wtygkt.", kindi.Options{Models: []*model.Model{m}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Plaintext)
	// Output: She had never been so happy in all her life before.
}

func ExampleModel_Save() {
	m, err := model.Open("testdata/format1.model")
	if err != nil {
		log.Fatal(err)
	}
	folder, err := os.MkdirTemp("", "kindi")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "austen.model")
	if err := m.Save(path); err != nil {
		log.Fatal(err)
	}
	saved, err := model.Open(path)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(saved.Name(), saved.Size() == m.Size())
	// Output: Austen true
}
