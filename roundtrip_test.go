package kindi_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"kindi"
	"kindi/cipher"
	"kindi/internal/grapheme"
	"kindi/model/builtin"
)

var roundTrips = flag.Int("roundtrips", 5, "texts of each notation on which to try the reported keys")

// A notation writes a plaintext as a ciphertext.
type notation func(random *rand.Rand, plain string) string

func anyOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func underAnyKey(random *rand.Rand, plain string) string {
	key := must(cipher.Random(random, cipher.Recipe{Kind: anyOf(random, kindi.Kinds()...), Sample: plain}))
	text, err := key.Encrypt(plain)
	if err != nil {
		return plain // it holds letters or digits that this key refuses
	}
	return text
}

// inSymbols writes each letter from a to z as a symbol, under a random key or none.
func inSymbols(symbol func(letter int) string, gaps ...[2]string) notation {
	return func(random *rand.Rand, plain string) string {
		order, gap := random.Perm(26), anyOf(random, gaps...)
		if random.IntN(3) == 0 {
			slices.Sort(order)
		}
		var words []string
		for word := range strings.FieldsSeq(strings.ToLower(plain)) {
			var symbols []string
			for _, r := range word {
				if r >= 'a' && r <= 'z' {
					symbols = append(symbols, symbol(order[r-'a']))
				}
			}
			words = append(words, strings.Join(symbols, gap[0]))
		}
		return strings.Join(words, gap[1])
	}
}

func from(symbols string) func(int) string {
	return func(letter int) string { return strings.Fields(symbols)[letter] }
}

func numbered(format string, first int) func(int) string {
	return func(letter int) string { return fmt.Sprintf(format, first+letter) }
}

func asCodes(random *rand.Rand, plain string) string {
	format, text := anyOf(random, "%d ", "%02x", "%02X ", "%08b ", "%03o ", "%d,"), ""
	for _, b := range []byte(plain) {
		text += fmt.Sprintf(format, b)
	}
	return text
}

// keepingAccents shifts the bare letters, and leaves each accent where it is or its letter in clear.
func keepingAccents(random *rand.Rand, plain string) string {
	shifts, at := anyOf(random, []int{4}, []int{14}, []int{4, 0, 20}, random.Perm(26)), 0
	plain = anyOf(random, norm.NFD, norm.NFC).String(plain)
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		if len(shifts) == 26 {
			return 'a' + rune(shifts[r-'a'])
		}
		at++
		return 'a' + (r-'a'+rune(shifts[at%len(shifts)]))%26
	}, strings.ToLower(plain)))
}

var oddments = []string{
	"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789", "     \n", ".,-'/|:;!?_{}\\%+=\"", "éèñüçÉÑßøæ",
	"абвгдеёйЖЗИ", "αβγσςΣΩά", "ıİſǅµªʼ", "ᚠᚢᚦ漢字한אבकि", "🐊🐏👍🏽❤\ufe0f\u200d🇫🇷", "\u0301\u00ad\u200b\u00a0\ufeff\r\t", "†‡§·–½Ⅳⓐ٣",
}

func junk(random *rand.Rand, _ string) string {
	var pool []rune
	for range 1 + random.IntN(4) {
		pool = append(pool, []rune(anyOf(random, oddments...))...)
	}
	text := make([]rune, 5+random.IntN(80))
	for i := range text {
		text[i] = anyOf(random, pool...)
	}
	return string(text)
}

var (
	tokenGaps = [][2]string{{" ", " / "}, {"-", " "}, {", ", "\n"}, {" ", "   "}, {"/", " "}, {".", " | "}, {" ", " "}}
	runGaps   = [][2]string{{"", " "}, {"", ""}, {"", "_"}, {" ", " / "}}

	notations = map[string]notation{
		"letters": underAnyKey,
		"accents": keepingAccents,
		"codes":   asCodes,
		"junk":    junk,
		"numbers": inSymbols(numbered("%d", 1), tokenGaps...),
		"names":   inSymbols(numbered("x%X", 5), tokenGaps...),
		"pairs":   inSymbols(numbered("%02d", 1), runGaps...),
		"bits":    inSymbols(numbered("%05b", 0), runGaps...),
		"emoji":   inSymbols(from("🐊 👍 👍🏽 ❤️ 👩‍🚀 👩 🚀 🇫🇷 🇩🇪 1️⃣ 2️⃣ ☀️ 🐀 🐁 🐂 🐃 🐄 🐅 🐆 🐇 🐈 🐉 🐋 🐌 🐍 🐎"), runGaps...),
		"greek":   inSymbols(from("α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ ϝ σ τ υ φ χ ψ ω ϊ"), runGaps...), // ς is σ, and would stand for two letters
		"signs":   inSymbols(numbered("%c", '!'), runGaps...),
		"cases":   inSymbols(from("a A b B c C d D e E f F g G h H i I j J k K l L m M"), runGaps...),
		"morse": inSymbols(from(".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.."),
			[2]string{" ", " / "}, [2]string{"/", "//"}, [2]string{" ", "   "}),
		"flag": func(random *rand.Rand, _ string) string {
			return underAnyKey(random, "the flag is CTF{L1GH7_h0u5e_k33per}")
		},
	}

	accented = []string{
		"Le garçon a préféré rester près de la fenêtre, où il écoutait déjà la pluie d'été.",
		"El niño pequeño comió mañana en la montaña, y después volvió a su habitación.",
		"Die Bäume an der Straße blühen früh, und die Vögel hören nicht auf zu singen.",
	}
)

// roughen does to a ciphertext some of what people and their programs do.
func roughen(random *rand.Rand, text string) string {
	runes := []rune(text)
	switch random.IntN(10) {
	case 0:
		slices.Reverse(runes)
	case 1:
		return "A puzzle for the week\u00adend\n" + text + "\n— Mary Shelley"
	case 2:
		for at := 30; at < len(runes); at += 31 {
			runes = slices.Insert(runes, at, '\n')
		}
	case 3, 4:
		for range 1 + random.IntN(3) {
			runes = slices.Insert(runes, random.IntN(len(runes)), anyOf(random, []rune(anyOf(random, oddments...))...))
		}
	case 5:
		return norm.NFD.String(text)
	}
	return string(runes)
}

// exactLetters returns a text's letters with their accents, and with their case if cased.
func exactLetters(text string, cased bool) string {
	if !cased {
		text = strings.ToLower(strings.ToUpper(text))
	}
	return strings.Map(func(r rune) rune {
		if grapheme.IsLetter(r) || r >= '\u0300' && r <= '\u036f' {
			return r
		}
		return -1
	}, norm.NFD.String(text))
}

// spells reports whether a key's output has a plaintext's letters. A key whose symbols stand for several gives them all, as in [bhq].
func spells(output, plaintext, key string) bool {
	want := exactLetters(plaintext, false)
	if kind := must(cipher.Parse(key)).Kind(); kind != "tridigital" && kind != "key-phrase" {
		return exactLetters(output, false) == want
	}
	choices := regexp.MustCompile(`\[\pL+\]|\pL`).FindAllString(strings.ToLower(output), -1)
	return regexp.MustCompile("^" + strings.Join(choices, "") + "$").MatchString(want)
}

func TestEveryReportedKeyGivesItsLetters(t *testing.T) {
	for n, name := range slices.Sorted(maps.Keys(notations)) {
		t.Run(name, func(t *testing.T) {
			for seed := range trials(*roundTrips) {
				random := rand.New(rand.NewPCG(uint64(seed), uint64(n)))
				plain, options := anyOf(random, sentences...), kindi.Options{Effort: 0.01, Top: 5, Workers: 1}
				if name == "accents" || random.IntN(5) == 0 {
					plain, options.Models = anyOf(random, accented...), builtin.All()
				}
				text := roughen(random, notations[name](random, plain))
				r, err := kindi.Solve(t.Context(), text, options)
				if err != nil || r.Key == "" {
					continue // junk may hold no symbols
				}
				for _, a := range append([]kindi.Alternative{{Key: r.Key, Plaintext: r.Plaintext}}, r.Alternatives...) {
					got, err := must(cipher.Parse(a.Key)).Decrypt(text)
					if err != nil || !spells(got, a.Plaintext, a.Key) {
						t.Errorf("seed %d, %+v: %s\nturns %q\n into %q (%v),\n  not %q", seed, r.Reading, a.Key, text, got, err, a.Plaintext)
						break
					}
				}
			}
		})
	}
}

func TestKeyOfASCIINumbersKeepsCase(t *testing.T) {
	const plain = "Meet Mr McAdam at the Mill, at 7 PM, and bring the maps."
	for seed := range 6 {
		text := asCodes(seeded(seed), plain)
		r := solve(t, text, kindi.Options{Effort: 0.1})
		if got := must(must(cipher.Parse(r.Key)).Decrypt(text)); exactLetters(got, true) != exactLetters(plain, true) {
			t.Errorf("%s turns %q into %q", r.Key, text, got)
		}
	}
}
