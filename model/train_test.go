package model_test

import (
	"strings"
	"testing"

	"kindi/model"
)

func trainOn(t *testing.T, text string) *model.Model {
	return must(model.Train(t.Context(), []model.Source{{Text: strings.NewReader(text)}}, model.TrainOptions{MaxBytes: 500_000}))
}

func TestTrainedModelSolves(t *testing.T) {
	checkSolves(t, trainOn(t, persuasion()), invitation)
}

func TestAnotherScriptNeedsNoCode(t *testing.T) {
	inArmenianLetters := func(text string) string {
		return strings.Map(func(r rune) rune {
			if r >= 'a' && r <= 'z' {
				return 'ա' + r - 'a'
			}
			return r
		}, strings.ToLower(text))
	}
	checkSolves(t, trainOn(t, inArmenianLetters(persuasion())), inArmenianLetters(invitation))
}

func TestModelOfTwoHundredWordsReadsItsOwnText(t *testing.T) {
	words := strings.Fields(persuasion())[8:208]
	m := trainOn(t, strings.Join(words, " "))
	checkSolves(t, m, strings.Join(words[:40], " "))
	checkAnswers(t, m)
}

func TestModelsOfOddTextsStillAnswer(t *testing.T) {
	for _, text := range []string{"a ", "αβ ", "l'a'b'c ", strings.Repeat("long", 40) + " ", "one, 2. "} {
		checkAnswers(t, trainOn(t, strings.Repeat(text, 200)))
	}
}
