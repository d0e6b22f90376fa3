package layer

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kindi/cipher"
)

// A text's length is the nats that it takes to describe, by a model of single
// bytes. It only orders the stacks: the language model judges them.

// byteCost is the length of a byte that nothing predicts.
var byteCost = math.Log(256)

// messageCosts has the cost of each byte in a message that is mostly in small letters, and in one that is in capitals.
var messageCosts = func() (costs [2][256]float64) {
	// Letters in a thousand, in English. They serve for other languages in its alphabet too.
	perMille := [...]float64{82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1}
	const letters, inOtherCase = 0.72, 0.06
	for b := range 256 {
		var p float64
		switch r := rune(b); {
		case r == ' ':
			p = 0.13
		case strings.ContainsRune(".,_", r):
			p = 0.012
		case unicode.IsDigit(r):
			p = 0.005
		case strings.ContainsRune("'\"-:/!?\n", r):
			p = 0.003
		case r >= utf8.RuneSelf || r > ' ' && r <= '~' || r == '\r' || r == '\t':
			p = 0.0003
		default:
			p = 1e-6
		}
		costs[0][b], costs[1][b] = -math.Log(p), -math.Log(p)
	}
	for i, share := range perMille {
		usual, other := -math.Log(letters*share/1000), -math.Log(inOtherCase*letters*share/1000)
		costs[0]['a'+i], costs[0]['A'+i], costs[1]['a'+i], costs[1]['A'+i] = usual, other, other, usual
	}
	return costs
}()

// asMessage returns the length of a short text if it is a message.
func (s *search) asMessage(text string) float64 {
	const inCapitals = 1.5
	small, capitals := 0.0, inCapitals
	for _, b := range []byte(text) {
		small, capitals = small+messageCosts[0][b], capitals+messageCosts[1][b]
	}
	return min(small, capitals) - s.Names.Saving(text)
}

// asSymbols returns the length of a short text by its own frequencies, which it must first state.
func asSymbols(text string) (nats float64) {
	const printable = 95
	var counts [256]float64
	for _, b := range []byte(text) {
		counts[b]++
	}
	n, used := float64(len(text)), 0.0
	for _, count := range counts {
		if count > 0 {
			nats, used = nats+count*math.Log(n/count), used+1
		}
	}
	stated := used * (1 + math.Log(max(printable/used, 1)) + math.Log1p(n/used)/2)
	even := byteCost
	for _, alphabet := range usualAlphabets {
		if strings.Trim(text, alphabet) == "" {
			even = min(even, math.Log(float64(len(alphabet))))
		}
	}
	return min(nats+stated, n*even)
}

// usualAlphabets need no stating.
var usualAlphabets = func() []string {
	var printable []byte
	for b := byte(' '); b <= '~'; b++ {
		printable = append(printable, b)
	}
	return []string{"0123456789 ", "0123456789abcdef ", "0123456789ABCDEF ", string(printable) + "\r\n"}
}()

// sequenceCost returns the nats that it takes to give the sort of each piece after the first. A sort is as likely as it has been so far.
func sequenceCost[S comparable](pieces []string, sortOf func(string) S) (nats float64) {
	const novelty = 0.2 // the weight of any one new sort
	counts := map[S]float64{}
	for before, piece := range pieces {
		sort := sortOf(piece)
		nats -= math.Log((counts[sort] + novelty) / (float64(before) + novelty))
		counts[sort]++
	}
	return nats
}

// isLikeMessage reports whether a text starts with the characters of a message in clear, and about as many different ones.
func (s *search) isLikeMessage(text string) bool {
	const share = 0.9
	opening := text[:min(len(text), probeBytes)]
	length := s.asMessage(opening)
	return length < likeMessage*float64(len(opening)) && asSymbols(opening) > share*length
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789 ,.-/\r\n") == "" }

// likeMessage is more than the nats that a byte of a message in clear takes, and mostPerByte more than one in a cipher does.
const likeMessage, mostPerByte = 3.6, 4.6

// lengthOf returns the length of any bytes. A long text is judged by both of its ends, so that reversing it gains nothing.
func (s *search) lengthOf(text string) float64 {
	if len(text) <= probeBytes {
		return s.lengthOfPart(text)
	}
	// Stacks that differ by a closing line break must not differ by the noise of another sample.
	text = strings.TrimRight(text, "\r\n")
	end, start := min(len(text), probeBytes), max(len(text)-probeBytes, 0)
	for end < len(text) && end < probeBytes+utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end++
	}
	for least := max(start-utf8.UTFMax, 0); start > least && !utf8.RuneStart(text[start]); {
		start--
	}
	return (s.lengthOfPart(text[:end]) + s.lengthOfPart(text[start:])) * float64(len(text)) / float64(max(end+len(text)-start, 1))
}

func (s *search) lengthOfPart(part string) float64 {
	if isText(part) {
		return min(asSymbols(part), s.asMessage(part))
	}
	return asSymbols(part)
}

func isText(text string) bool {
	for _, b := range []byte(text) {
		if !isTextByte(b) {
			return false
		}
	}
	return utf8.ValidString(text) && !strings.ContainsFunc(text[:min(len(text), probeBytes)], func(r rune) bool { return r > '~' && unicode.IsControl(r) })
}

func isTextByte(b byte) bool {
	return b >= ' ' && b != 0x7f || b == '\n' || b == '\r' || b == '\t' || b == '\x1b'
}

// isTidy reports whether a text could be as a tool writes bytes. One of few
// symbols becomes digits under many a key, but then has odd dividers.
func isTidy(opening string) bool {
	const many, mostSigns = 16, 3
	var used [256]bool
	distinct, signs, odd := 0, 0, false
	for _, b := range []byte(opening) {
		if used[b] {
			continue
		}
		used[b], distinct = true, distinct+1
		if r := rune(b); !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			signs, odd = signs+1, odd || !strings.ContainsRune(" ,:\r\n=+/\\%&#;", r)
		}
	}
	return distinct >= many || signs <= mostSigns && !odd || isCompressed(opening)
}

// isOrdinary reports whether a text looks like most ciphertexts: letters, in words or in one case.
func isOrdinary(opening string) bool {
	var small, capitals, spaces, digits, foreign int
	for _, b := range []byte(opening) {
		switch {
		case 'a' <= b && b <= 'z':
			small++
		case 'A' <= b && b <= 'Z':
			capitals++
		case b == ' ':
			spaces++
		case '0' <= b && b <= '9':
			digits++
		case b >= utf8.RuneSelf:
			foreign++
		case strings.IndexByte(".,'\"!?;:-()\r\n\t", b) < 0:
			return false
		}
	}
	const longestWords, fewDigits = 12, 10
	letters := small + capitals + foreign
	return 2*letters > len(opening) && fewDigits*digits <= letters && (longestWords*spaces >= letters || (small == 0 || capitals == 0) && digits == 0)
}

// hasClearLetters reports whether a text is words whose letters are about as common as they are in clear.
func hasClearLetters(opening string) bool {
	const dearest = 3.45 // nats a letter: clear text takes about 3.2, and a cipher over 4
	cost, letters := 0.0, 0
	for _, b := range []byte(opening) {
		if small := b | ('a' - 'A'); 'a' <= small && small <= 'z' {
			cost, letters = cost+messageCosts[0][small], letters+1
		}
	}
	return 2*letters > len(opening) && cost < dearest*float64(letters)+2 && strings.Contains(strings.TrimSpace(opening), " ")
}

func isCompressed(opening string) bool {
	return slices.ContainsFunc(encodings, func(k cipher.Kind) bool {
		return (k.Name == "gzip" || k.Name == "zlib") && k.Recognize(opening) != nil
	})
}
