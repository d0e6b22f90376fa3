package cipher_test

import (
	"errors"
	"strings"
	"testing"

	"kindi/cipher"
)

// An example is a key with a plaintext, its ciphertext, and what that deciphers to.
type example struct{ key, plaintext, ciphertext, back string }

func checkExamples(t *testing.T, examples ...example) {
	t.Helper()
	for _, e := range examples {
		key := must(cipher.Parse(e.key))(t)
		if got := must(key.Encrypt(e.plaintext))(t); got != e.ciphertext {
			t.Errorf("%s enciphers %q as %q, want %q", e.key, e.plaintext, got, e.ciphertext)
		}
		if got := must(must(cipher.Parse(key.String()))(t).Decrypt(e.ciphertext))(t); got != e.back {
			t.Errorf("%s deciphers %q as %q, want %q", key, e.ciphertext, got, e.back)
		}
	}
}

func TestMorse(t *testing.T) {
	checkExamples(t,
		example{"morse", "MORSE CODE", "-- --- .-. ... . / -.-. --- -.. .", "morse code"}, // Wikipedia's
		example{"morse", "It’s 7, ok?", ".. - .----. ... / --... --..-- / --- -.- ..--..", "it's 7, ok?"},
		example{"morse", "a/b {ß}\né", ".- -..-. -... / {... ...}\n..-..", "a/b {ss}\né"},
		example{"morse::vigenere:LEMON", "Attack", ".-.. -..- ..-. --- .--. ...-", "attack"},
		example{"morse:signs=01", "To be 1", "1 111 / 1000 0 / 01111", "to be 1"},
		example{"morse:signs=🍎🍌", "an", "🍎🍌 🍌🍎", "an"},
		example{"morse:signs=012", "To be", "1211122100020", "to be"},
	)
}

func TestMorseInAnySignsAndDividers(t *testing.T) {
	for _, text := range []string{
		".. / .- -- / .-", "·· / ·− −− / ·−", "•• | •– –– | •–", ".. /._ __ /._", "..   .- --   .-", "..|.- --|.-",
		"..//.-/--//.-", "..  /  .- --  /  .-", "\ufeff..\u00a0/ .- -- / .-", ".. / .-,-- / .-",
	} {
		if got := must(cipher.Morse{}.Decrypt(text))(t); strings.TrimSpace(got) != "i am a" {
			t.Errorf("%q gives %q", text, got)
		}
	}
	if got := must(cipher.Morse{}.Decrypt("… --- ........"))(t); got != "so?" {
		t.Errorf("got %q", got)
	}
}

func TestMorseTableRunsBothWays(t *testing.T) {
	for r := range rune(0x100) {
		if back, ok := cipher.MorseCharacter(cipher.MorseCode(r)); ok && back != r || !ok && r >= 'a' && r <= 'z' {
			t.Errorf("%q comes back as %q", r, back)
		}
	}
}

func TestBase64(t *testing.T) {
	checkExamples(t,
		example{"base64", "foob", "Zm9vYg==", "foob"}, // RFC 4648
		example{"base64:unpadded", "fooba", "Zm9vYmE", "fooba"},
		example{"base64:wrap=4", "foobar", "Zm9v\nYmFy", "foobar"},
		example{"base64", "\xfb\xff", "+/8=", "\xfb\xff"},
		example{"base64:url", "\xfb\xff", "-_8=", "\xfb\xff"},
		example{"reverse::base64::rot13", "sbbo", "==gYv9mZ", "sbbo"},
	)
	if got := must(cipher.Base64{}.Decrypt(" Zm9v\r\n\tYg= =\n"))(t); got != "foob" {
		t.Errorf("got %q", got)
	}
	for _, text := range []string{"Zm9vY", "Zm9v!", "Zg==Zg=="} {
		if _, err := (cipher.Base64{}).Decrypt(text); !errors.Is(err, cipher.ErrBadCiphertext) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if _, err := must(cipher.Parse("morse::base64"))(t).Encrypt("Meet me"); !errors.Is(err, cipher.ErrAmbiguous) {
		t.Errorf("Base64 in Morse gives %v", err)
	}
}

func TestMorbit(t *testing.T) {
	checkExamples(t, // the American Cryptogram Association's
		example{"morbit:WISECRACK", "Once upon a time", "27435881512827465679378", "once upon a time"},
		example{"morbit:958427136", "Once upon a time", "27435881512827465679378", "once upon a time"},
	)
	key := cipher.MorbitFromKeyword("wisecrack")
	if got := must(cipher.Groups.Encrypt(key, "Once upon a time"))(t); got != "27435 88151 28274 65679 378" {
		t.Errorf("in groups it is %q", got)
	}
	if got := must(key.Decrypt("27435 88051 28274 65679 378."))(t); got != "once?pon a time" {
		t.Errorf("with a stray digit it is %q", got)
	}
	for _, text := range []string{"morbit:SHORT", "morbit:112345678", "morbit:12345678", "morbit:1234-5678"} {
		if _, err := cipher.Parse(text); !errors.Is(err, cipher.ErrBadKey) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
