package kindi

// A Verdict says how far an answer can be trusted.
type Verdict string

const (
	Solved    Verdict = "solved"    // the message is read, but for the odd doubtful letter
	Uncertain Verdict = "uncertain" // readable rivals exist, or the text is too short to tell
	Unsolved  Verdict = "unsolved"  // nothing looks like language
)

// Sure is the confidence below which a letter counts as doubtful.
const Sure = 0.9

// A Result is the best answer found.
type Result struct {
	// Plaintext has the ciphertext's layout, with word spaces added if it had none.
	Plaintext string  `json:"plaintext"`
	Verdict   Verdict `json:"verdict"`
	// Confidence holds, for each letter of Plaintext, the probability that it is right.
	Confidence []float32 `json:"confidence"`
	// Key is in the format of cipher.Parse.
	Key string `json:"key"`
	// Keyword is the word from which the key's alphabet was made, if any.
	Keyword  string `json:"keyword,omitempty"`
	Kind     string `json:"kind"`
	Language string `json:"language"`
	// Reading is how the text was taken to be written, and Assumed says so in one line.
	Reading      Reading       `json:"reading"`
	Assumed      string        `json:"assumed"`
	Alternatives []Alternative `json:"alternatives"`
	// Interrupted is set if the context ended before the search did.
	Interrupted bool `json:"interrupted,omitempty"`
	// Advice, for an unsolved text, says what its statistics suggest and what to try.
	Advice string `json:"advice,omitempty"`

	// Symbols lists the cipher's symbols, the commonest first. It needs Options.Detail.
	Symbols []Symbol `json:"symbols,omitempty"`
	// Alignment holds, for each letter of Plaintext, the index in Symbols of
	// the symbol that gave it, or -1 if it was in clear. It needs Options.Detail.
	Alignment []int `json:"alignment,omitempty"`
}

// An Alternative is a rival to the best answer. The Plaintext of a very long
// one is cut short.
type Alternative struct {
	Plaintext   string  `json:"plaintext"`
	Probability float64 `json:"probability"`
	Key         string  `json:"key"`
	Kind        string  `json:"kind"`
	Language    string  `json:"language"`
}

// A Symbol is one symbol of the cipher, and what it may stand for.
type Symbol struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Letters starts with the answer's letter. It is empty for a cipher in
	// which a symbol has no one letter, such as Vigenère.
	Letters []Guess `json:"letters"`
}

// A Guess is a letter that a symbol may stand for.
type Guess struct {
	Letter      string  `json:"letter"`
	Probability float64 `json:"probability"`
}
