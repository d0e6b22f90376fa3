package model_test

import (
	"os"
	"strings"
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model"
)

// firstFormat is never rebuilt: every release must open it. It is Jane Austen's
// Persuasion, trained with --lang en --name Austen --max-size 0.099.
const firstFormat = "testdata/format1.model"

const invitation = "My father would be very happy to see you at the house this evening, and he hopes that you will bring your sister with you."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// persuasion returns the novel's first seven chapters.
func persuasion() string { return string(must(os.ReadFile("testdata/persuasion.txt"))) }

func encipher(m *model.Model, plain string) string {
	return must(must(cipher.FromKeyword(m.Alphabet(), string([]rune(m.Alphabet())[9:14]), cipher.K3, 7)).Encrypt(plain))
}

func checkSolves(t *testing.T, m *model.Model, plain string) {
	t.Helper()
	r, err := kindi.Solve(t.Context(), encipher(m, plain), kindi.Options{Models: []*model.Model{m}, Effort: 0.2})
	if err != nil || r.Plaintext != plain || r.Language != m.Language() {
		t.Errorf("got %q in %q, %v; want %q", r.Plaintext, r.Language, err, plain)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}
