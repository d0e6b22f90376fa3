package kindi

import (
	"cmp"
	"slices"
	"strings"

	"kindi/internal/attack"
	"kindi/internal/script"
)

// An Analysis is the statistics of a ciphertext, in its likeliest reading.
type Analysis struct {
	Assumed string `json:"assumed"`
	Length  int    `json:"length"` // in symbols
	// Frequencies has the commonest symbol first.
	Frequencies []Frequency `json:"frequencies"`
	// Coincidence is the chance that two symbols picked at random are the same:
	// about 0.066 for English, and 0.038 for 26 equally common letters.
	Coincidence float64 `json:"coincidence"`
	// Periods and Repeats are of the first 20,000 symbols.
	Periods []Period `json:"periods"`
	Repeats []Repeat `json:"repeats"`
	// Advice says what the statistics suggest, and what to try.
	Advice string `json:"advice"`
}

// A Frequency is how often a symbol occurs.
type Frequency struct {
	Symbol string `json:"symbol"`
	Count  int    `json:"count"`
}

// A Period is the mean index of coincidence of the symbols that stand a
// multiple of Period apart. It peaks at the length of a repeating key.
type Period struct {
	Period      int     `json:"period"`
	Coincidence float64 `json:"coincidence"`
}

// A Repeat is a run of symbols that occurs more than once.
type Repeat struct {
	Text   string `json:"text"`
	Places []int  `json:"places"` // of the first few, counted in symbols from 0
	Count  int    `json:"count"`
}

// Analyze returns the statistics of a text. Of the options it uses Reading.
func Analyze(text string, options Options) (Analysis, error) {
	j, err := newJob([]string{text}, Options{Models: options.Models, Reading: options.Reading})
	if err != nil {
		return Analysis{}, err
	}
	return j.analyze(), nil
}

func (j *job) advice() string { return j.analyze().Advice }

func (j *job) analyze() Analysis {
	const mostStudied, longestPeriod, leastColumn = 20_000, 40, 6
	r := j.readings[0].Reading()
	order, counts := byFrequency(r)
	a := Analysis{Assumed: j.readings[0].Describe(), Length: len(r.Text), Coincidence: attack.Coincidence(counts), Periods: []Period{}}
	for _, symbol := range order {
		a.Frequencies = append(a.Frequencies, Frequency{r.Names[symbol], counts[symbol]})
	}
	text := r.Text[:min(len(r.Text), mostStudied)]
	for period := 1; period <= min(longestPeriod, len(text)/leastColumn); period++ {
		a.Periods = append(a.Periods, Period{period, attack.PeriodicCoincidence(text, len(r.Names), period)})
	}
	a.Repeats = repeats(r, text)
	a.Advice = advise(j.texts[0], a)
	return a
}

// byFrequency returns a reading's symbols, the commonest first, and the count of each.
func byFrequency(r *script.Reading) (order, counts []int) {
	whole := attack.Whole(r)
	counts = whole.Count(len(r.Names))
	for symbol := range counts {
		order = append(order, symbol)
	}
	slices.SortStableFunc(order, func(a, b int) int { return counts[b] - counts[a] })
	return order, counts
}

// repeats returns the runs of three symbols or more that repeat most, each as long as it goes.
func repeats(r *script.Reading, text []script.Symbol) []Repeat {
	const shortest, longest, most, mostPlaces = 3, 40, 12, 8
	places := map[[shortest]script.Symbol][]int{}
	for at := 0; at+shortest <= len(text); at++ {
		run := [shortest]script.Symbol(text[at:])
		places[run] = append(places[run], at)
	}
	allHave := func(list []int, offset int) bool {
		return !slices.ContainsFunc(list, func(at int) bool {
			return at+offset < 0 || at+offset >= len(text) || text[at+offset] != text[list[0]+offset]
		})
	}
	found := []Repeat{}
	for _, list := range places {
		if len(list) < 2 || allHave(list, -1) {
			continue
		}
		var names []string
		for length := 0; length < longest && allHave(list, length); length++ {
			names = append(names, r.Names[text[list[0]+length]])
		}
		found = append(found, Repeat{strings.Join(names, r.Separator), list[:min(len(list), mostPlaces)], len(list)})
	}
	slices.SortFunc(found, func(a, b Repeat) int {
		return cmp.Or((b.Count-1)*len(b.Text)-(a.Count-1)*len(a.Text), a.Places[0]-b.Places[0])
	})
	return found[:min(len(found), most)]
}
