package homophonic

import "math"

// A trial says how much each stage does.
type trial struct {
	founders, sweeps int
	children         int
	repair           bool
}

// trials are the sizes of trial in the order of their first use.
var ladder = []trial{
	{founders: 4, sweeps: 60, children: 8},
	{founders: 10, sweeps: 120, children: 30},
	{founders: 20, sweeps: 170, children: 70},
	{founders: 40, sweeps: 200, children: 120, repair: true},
	{founders: 90, sweeps: 200, children: 220, repair: true},
}

// About the microseconds that things take, for each letter of the text.
const (
	sweepWork  = 0.010
	judgeWork  = 0.16
	finishWork = 0.6
	repairWork = 100
)

// tableWork is the microseconds that a model's table takes to make.
const tableWork = 4000

func (t trial) work(letters int) float64 {
	const childShare = 0.7 // of a sweep, as some symbols are held
	each := float64(t.founders)*(float64(t.sweeps)*sweepWork+judgeWork) + float64(t.children)*(childShare*float64(childSweeps)*sweepWork+judgeWork) + finishWork
	if t.repair {
		each += repairWork
	}
	return each * float64(letters)
}

// plan returns the next round's trial, and how often to run it.
func (s *Search) plan() (t trial, n int) {
	t = ladder[min(s.trials, len(ladder)-1)]
	return t, max(int(s.work/4/t.work(len(s.p.Symbols))), 1)
}

// LogMissed returns the log of the chance that the rounds so far would have
// missed the key, if there is one. Half of all ordinary texts take under a
// typical amount of work, which falls steeply with the letters that a symbol
// has, but the rest have a long tail.
func (s *Search) LogMissed() float64 {
	letters := float64(len(s.p.Symbols))
	each := letters / float64(len(s.p.Allowed))
	typical := tableWork + 400*letters*math.Pow(3/each, 4)
	return -math.Log1p(s.work / typical)
}

// Work returns about the microseconds that the next round takes one core.
func (s *Search) Work() float64 {
	t, n := s.plan()
	if s.trials == 0 {
		return tableWork + t.work(len(s.p.Symbols))
	}
	return float64(n) * t.work(len(s.p.Symbols))
}
