package kindi_test

import (
	"testing"

	"kindi"
	"kindi/cipher"
	"kindi/model/builtin"
)

func TestShiftsListsEachShiftOnceInOrder(t *testing.T) {
	for plain, alphabet := range map[string]string{
		"Bring a ladder at 9!":  builtin.English().Alphabet(),
		"Принеси завтра письмо": builtin.Russian().Alphabet(),
	} {
		text := must(cipher.Affine{Alphabet: alphabet, Shift: 7}.Encrypt(plain))
		shifts := must(kindi.Shifts(text, kindi.Options{Models: builtin.All()}))
		seen := map[string]bool{}
		for i, s := range shifts {
			seen[s.Plaintext] = true
			if got := must(must(cipher.Parse(s.Key)).Decrypt(text)); got != s.Plaintext || i > 0 && s.Probability > shifts[i-1].Probability {
				t.Errorf("shift %d is %+v, and its key gives %q", i, s, got)
			}
		}
		if letters := len([]rune(alphabet)); shifts[0].Plaintext != plain || len(shifts) != letters || len(seen) != letters {
			t.Errorf("%d shifts, %d of them different, the first %q", len(shifts), len(seen), shifts[0].Plaintext)
		}
	}
}

func TestShiftsRefusesWhatIsNoAlphabet(t *testing.T) {
	_, err := kindi.Shifts("♠♣♥ ♦♠♣", kindi.Options{})
	wantError(t, err, "no shift fits")
}
