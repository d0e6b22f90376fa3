package attack

// movedOdds returns the log odds that the symbols have been moved from their
// places, whatever their letters: in a language, pairs of neighbours repeat
// about 1.7 times as often as by chance. There must be few symbols.
func (s *Sample) movedOdds() float64 {
	const enough, moved, inPlace, surest = 600, 1.1, 1.7, 8
	text, symbols := s.Symbols[:min(len(s.Symbols), enough)], len(s.Counts)
	singles, pairs := make([]int, symbols), make([]int, symbols*symbols)
	for at := 1; at < len(text); at++ {
		singles[text[at]]++
		pairs[int(text[at-1])*symbols+int(text[at])]++
	}
	chance := Coincidence(singles)
	if chance == 0 {
		return 0
	}
	ratio, spread := Coincidence(pairs)/(chance*chance), 0.1+20/float64(len(text))
	return max(min((inPlace-moved)*((inPlace+moved)/2-ratio)/(spread*spread), surest), -surest)
}
