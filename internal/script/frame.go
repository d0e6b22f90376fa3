package script

import "unicode"

// ClearLengths counts the characters, white space apart, that the first
// message has in clear before and after its cipher.
func (r *Reading) ClearLengths() (head, tail int) {
	visible := func(text string) (n int) {
		for _, c := range text {
			if !unicode.IsSpace(c) {
				n++
			}
		}
		return n
	}
	return visible(r.messages[0].title), visible(r.messages[0].attribution)
}
