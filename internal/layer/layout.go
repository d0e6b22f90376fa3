package layer

// A key that passes over part of a text makes it shorter without explaining it. On
// a long text that would outweigh the cost of any steps, so the key pays for that part.

import (
	"slices"
	"strings"
	"unicode"

	"kindi/cipher"
)

// layoutCost returns the nats of what a key ignores in a text of some size, going by an opening in which it read so many bytes.
func layoutCost(key cipher.Key, bytes int, opening string, size int) float64 {
	isDivider := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",/|", r) }
	numbers, isNumbers := key.(cipher.Numbers)
	if _, isBaudot := key.(cipher.Baudot); !isBaudot && !isNumbers {
		return 0
	} else if isNumbers && numbers.Signs == "" {
		isDivider = func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	}
	groups, gaps := strings.FieldsFunc(opening, isDivider), strings.FieldsFunc(strings.TrimFunc(opening, isDivider), func(r rune) bool { return !isDivider(r) })
	usual := commonest(gaps)
	nats := sequenceCost(gaps, func(gap string) string { return gap }) + wordBreakCost(gaps, usual)
	isPadded := slices.ContainsFunc(groups, func(group string) bool { return len(group) > 1 && group[0] == '0' })
	if numbers.Base != 8 && numbers.Base != 10 || len(groups) < bytes || isPadded { // else the bytes tell the sizes
		nats += sequenceCost(groups, func(group string) int { return len(group) })
	}
	return nats*float64(size)/float64(len(opening)) + spellingCost(usual)
}

// commonest returns the first of the gaps that occur most often.
func commonest(gaps []string) (usual string) {
	counts := map[string]int{}
	for _, gap := range gaps {
		counts[gap]++
		if counts[gap] > counts[usual] {
			usual = gap
		}
	}
	return usual
}

// wordBreakCost prices each odd gap within a line as the word space that it most likely is.
func wordBreakCost(gaps []string, usual string) (nats float64) {
	for _, gap := range gaps {
		if gap != usual && !strings.Contains(gap, "\n") {
			nats += messageCosts[0][' ']
		}
	}
	return nats
}

// spellingCost prices the signs of a gap that people do not put between numbers, as those are another encoding's own.
func spellingCost(gap string) (nats float64) {
	for _, r := range gap {
		if strings.ContainsRune(`&#%\`, r) {
			nats += byteCost
		}
	}
	return nats
}

// An idler is a code with signs that a text may hold and that write nothing.
type idler interface{ Idle(ciphertext string) int }

// idleCost returns the nats of the codes that a key passed over in a text, going by its start.
func idleCost(key idler, text string) float64 {
	const looked, perCode = 16 * probeBytes, 6 // about one code in four hundred is idle
	seen := text[:min(len(text), looked)]
	return perCode * float64(key.Idle(seen)) * float64(len(text)) / float64(len(seen))
}
