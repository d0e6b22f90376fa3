package lab_test

import (
	"context"
	"fmt"
	"log"

	"kindi/lab"
)

func Example() {
	plaintext, err := lab.Passage(lab.Austen(), 1500, 2)
	if err != nil {
		log.Fatal(err)
	}
	ciphertext := lab.RandomKey(1, false).Encipher(plaintext)
	run, err := lab.NewRun(ciphertext, lab.Train(lab.Austen()...), lab.Defaults(lab.Metropolis))
	if err != nil {
		log.Fatal(err)
	}
	for !run.Done() {
		fmt.Printf("%4d %s\n", run.Point().Iteration, run.Text(40))
		if err := run.Advance(context.Background(), 500); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("answer: %.40s\n", run.Result().Plaintext)
	// Output:
	// 0 hzimldizn crmzcg qvm gdv sydvcn mzcc myz
	//  500 wemsaomey liself nus fou thouly sell she
	// 1000 mentioned lately but you should tell the
	// 1500 mentioned lately but you should tell the
	// 2000 mentioned lately but you should tell the
	// answer: mentioned lately but you should tell the
}

func ExampleRun_Step() {
	run, err := lab.NewRun("Lw uo wq pwl lw uo", lab.Train(lab.Austen()...), lab.Defaults(lab.Metropolis))
	if err != nil {
		log.Fatal(err)
	}
	for range 4 {
		step := run.Step()
		fmt.Printf("swap %s: ratio %.3g, u %.3f, accepted %v\n", step.Swap, step.Ratio, step.U, step.Accepted)
	}
	// Output:
	// swap pj: ratio 0.043, u 0.692, accepted false
	// swap zk: ratio 1, u 0.320, accepted true
	// swap dq: ratio 5.72e+05, u 0.927, accepted true
	// swap hk: ratio 1, u 0.220, accepted true
}

func ExampleLanguage_Transitions() {
	transitions := lab.Train(lab.Austen()...).Transitions()
	fmt.Printf("P(h|t) = %.2f\n", transitions['t'-'a']['h'-'a'])
	// Output:
	// P(h|t) = 0.29
}

func ExampleExperiment() {
	experiment := lab.Experiment{
		Vary:    lab.Length,
		Values:  []string{"50", "1000"},
		Recipes: []lab.Settings{lab.Defaults(lab.Climb)},
		Trials:  20,
		Corpus:  lab.Austen(),
	}
	findings, err := experiment.Run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for _, outcome := range findings.Lines[0].Outcomes {
		fmt.Printf("%s characters: %.0f%% of letters right\n", outcome.Value, 100*outcome.Accuracy.Mean)
	}
	// Output:
	// 50 characters: 16% of letters right
	// 1000 characters: 80% of letters right
}

func ExampleClean() {
	fmt.Println(lab.Clean("Don't  panic -\n it's only MCMC!"))
	// Output: dont panic its only mcmc
}
