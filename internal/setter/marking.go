package setter

import (
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// bare returns a text's letters without case or accents.
func bare(text string) []rune { return []rune(Letters(norm.NFKD.String(cases.Fold().String(text)))) }

// Right tells, for each letter of an answer, whether it is the plaintext's. It
// aligns the two by their longest common subsequence, unless they are equally long.
func (p Puzzle) Right(answer string) []bool {
	want, got := bare(p.Plaintext), bare(answer)
	right := make([]bool, len(got))
	if len(want) == len(got) {
		for i := range got {
			right[i] = got[i] == want[i]
		}
		return right
	}
	// common[i][j] is the length of the longest subsequence that got[i:] and want[j:] share.
	common := make([][]int32, len(got)+1)
	for i := len(got); i >= 0; i-- {
		common[i] = make([]int32, len(want)+1)
		for j := len(want) - 1; j >= 0 && i < len(got); j-- {
			common[i][j] = max(common[i+1][j], common[i][j+1])
			if got[i] == want[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(got) && j < len(want); {
		switch {
		case got[i] == want[j]:
			right[i], i, j = true, i+1, j+1
		case common[i+1][j] >= common[i][j+1]:
			i++
		default:
			j++
		}
	}
	return right
}

// Error is the share of an answer's letters, or of the plaintext's if those are more, that are wrong.
func (p Puzzle) Error(answer string) float64 {
	right, count := p.Right(answer), 0
	for _, isRight := range right {
		if isRight {
			count++
		}
	}
	return 1 - float64(count)/float64(max(len(right), len(bare(p.Plaintext)), 1))
}

// MostWrong is the share of its letters that an answer may have wrong, and still be read.
const MostWrong = 0.1

// IsRead reports whether at most MostWrong of an answer is wrong.
func (p Puzzle) IsRead(answer string) bool { return p.Error(answer) <= MostWrong }
