package cipher

import "strings"

// SubstitutionBlock is a substitution followed by a block transposition.
type SubstitutionBlock struct {
	Substitution Substitution
	Block        Block
}

// Kind is "substitution-block".
func (k SubstitutionBlock) Kind() string { return "substitution-block" }

func (k SubstitutionBlock) String() string {
	return k.Kind() + ":" + k.Substitution.parameters() + ":order=" + formatOrder(k.Block.Order) + k.Block.Moves.option()
}

func (k SubstitutionBlock) Encrypt(plaintext string) (string, error) {
	return k.encrypt(plaintext, unchanged)
}

func (k SubstitutionBlock) Decrypt(ciphertext string) (string, error) {
	return k.decrypt(ciphertext, unchanged)
}

// encrypt moves letters and not symbols, which comes to the same and also suits
// symbols that are not letters. The step between acts on those letters.
func (k SubstitutionBlock) encrypt(plaintext string, between step) (string, error) {
	a, err := parseAlphabet(k.Substitution.Alphabet)
	if err != nil {
		return "", err
	}
	return inTurn(fold(a, plaintext), k.Block.Encrypt, between, k.Substitution.Encrypt)
}

func (k SubstitutionBlock) decrypt(ciphertext string, between step) (string, error) {
	const unknownLetter = 'ʔ' // unlike Unknown, it moves with the letters
	letters, err := k.Substitution.decrypt(ciphertext, unknownLetter)
	if err != nil {
		return "", err
	}
	plaintext, err := inTurn(letters, between, k.Block.Decrypt)
	return strings.ReplaceAll(plaintext, string(unknownLetter), string(Unknown)), err
}
