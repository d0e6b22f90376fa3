package kindi

import (
	"slices"
	"strings"

	"kindi/internal/identify"
	"kindi/internal/script"
	"kindi/internal/solver"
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
	// Kinds are the likely kinds of cipher, the likeliest first.
	Kinds []KindChance `json:"kinds"`
	// Advice says what the statistics suggest, and what to try.
	Advice string `json:"advice"`
}

// A KindChance is the probability of a kind of cipher, going by statistics and a brief search.
// The kind "unknown" is noise, and every cipher that Solve does not know.
type KindChance struct {
	Kind        string  `json:"kind"`
	Probability float64 `json:"probability"`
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
	const mostStudied, longestPeriod, leastColumn = 20_000, 40, 6
	job, err := Options{Models: options.Models, Reading: options.Reading}.job([]string{text})
	if err != nil {
		return Analysis{}, err
	}
	survey, err := solver.Analyze(job)
	if err != nil {
		return Analysis{}, err
	}
	r := survey.Reading
	studied := r.Text[:min(len(r.Text), mostStudied)]
	a := Analysis{
		Assumed: survey.Assumed, Length: len(r.Text), Coincidence: identify.Coincidence(survey.Counts), Advice: survey.Advice,
		Frequencies: convert(survey.Order, func(symbol int) Frequency { return Frequency{r.Names[symbol], survey.Counts[symbol]} }),
		Kinds:       convert(survey.Kinds, func(c solver.Chance) KindChance { return KindChance(c) }),
		Periods:     []Period{}, Repeats: repeats(r, studied),
	}
	for period := 1; period <= min(longestPeriod, len(studied)/leastColumn); period++ {
		a.Periods = append(a.Periods, Period{period, identify.PeriodicCoincidence(studied, len(r.Names), period)})
	}
	return a, nil
}

// repeats returns the runs that repeat most.
func repeats(r *script.Reading, text []script.Symbol) []Repeat {
	const longest, most, mostPlaces = 40, 12, 8
	found := []Repeat{}
	for _, run := range identify.Repeats(text, longest) {
		names := convert(text[run.Places[0]:][:run.Length], func(symbol script.Symbol) string { return r.Names[symbol] })
		found = append(found, Repeat{strings.Join(names, r.Separator), run.Places[:min(len(run.Places), mostPlaces)], len(run.Places)})
	}
	slices.SortStableFunc(found, func(a, b Repeat) int { return (b.Count-1)*len(b.Text) - (a.Count-1)*len(a.Text) })
	return found[:min(len(found), most)]
}
