package cipher_test

import (
	"strings"
	"testing"

	"kindi/cipher"
)

func TestDecryptReadsEachWayOfWriting(t *testing.T) {
	const numbers = "simple:1=a,2=b,13=c:tokens"
	for _, c := range []struct{ name, key, ciphertext, want string }{
		{"dashes", numbers, "13-1-2 1 2-1-2-1", "cab a baba"},
		{"slashes", numbers, "13 1 2 / 1 / 2 1", "cab a ba"},
		{"commas over lines", numbers, "13, 1, 2,\r\n1, 2", "cab\r\nab"},
		{"punctuation between tokens", numbers, "13-1-2, 1'2 2-1-2-1.", "cab, a'b baba."},
		{"unknown token", numbers, "1 99 2", "a?b"},
		{"token for the space", "simple:_=%20,x=a,y=b:tokens", `x y _ y x`, "ab ba"},
		{"Morse between slashes", "simple:.-=a,--=b:tokens", ".-/--/.- --/.-", "aba ba"},
		{"lines cut inside tokens", numbers + ":wrapped", "1/2/1\r\n3/1/\n2", "abcab"},
		{"pairs across groups", "simple:11=a,12=b,21=c", "21111 21199 1", "ca ba? ?"},
		{"longest symbol first", "simple:👍=a,👍🏽=b,❤=c", "👍🏽👍 ❤️!", "ba c!"},
		{"unknown letter", "simple:X=a,Y=b", "Xyz, 7", "Ab?, 7"},
		{"letters beside other symbols", "simple:α=a,β=b", "Title: Αβ", "Title: Ab"},
		{"accent on a symbol", "simple:E=a,X=b", "xe\u0301É", "baA"},
		{"accent passed over", "simple:E=a,É=é", "eé", "aé"},
		{"null", "simple:%25=,X=a", "x%x", "aa"},
		{"unknown letter in a block", "substitution-block:X=a,Y=b:order=2,1", "xq yx", "?a ab"},
		{"keyword for an order", "columnar:Zebras", "EVLNA CDTES EAROF ODEEC WIREE", "WEARE DISCO VERED FLEEA TONCE"},
	} {
		if got := must(must(cipher.Parse(c.key))(t).Decrypt(c.ciphertext))(t); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEncryptRefusesToSpoilAMessage(t *testing.T) {
	for _, c := range []struct{ key, plaintext, cause string }{
		{"simple:X=a", "ab", "no symbol for the letter 'b'"},
		{"simple:7=a", "a7", "holds '7'"},
		{"simple:11=a:tokens", "a 2", "holds '2'"},
	} {
		if _, err := must(cipher.Parse(c.key))(t).Encrypt(c.plaintext); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s gives %v, want %q", c.key, err, c.cause)
		}
	}
}
