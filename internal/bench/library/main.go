// Library does one job through Kindi's public packages, as a user's program would.
//
//	library solve FILE [HINT]...
//	library encrypt FILE KEY
//	library climb FILE
//	library train FILE MODEL
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"kindi"
	"kindi/cipher"
	"kindi/lab"
	"kindi/model"
	"kindi/model/builtin"
)

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: library JOB FILE [ARGUMENT]...")
	}
	text, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	output, err := do(context.Background(), os.Args[1], string(text), os.Args[3:])
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.WriteString(output); err != nil {
		log.Fatal(err)
	}
}

func do(ctx context.Context, job, text string, args []string) (string, error) {
	switch {
	case job == "solve":
		// Every language competes, as in the other interfaces.
		result, err := kindi.Solve(ctx, text, kindi.Options{Models: builtin.All(), Hints: args})
		return result.Plaintext, err
	case job == "encrypt" && len(args) == 1:
		return encrypt(text, args[0])
	case job == "climb":
		return climb(ctx, text)
	case job == "train" && len(args) == 1:
		return "", train(ctx, text, args[0])
	}
	return "", fmt.Errorf("no job %q takes %d arguments", job, len(args))
}

func encrypt(plaintext, keyText string) (string, error) {
	key, err := cipher.Parse(keyText)
	if err != nil {
		return "", err
	}
	return key.Encrypt(plaintext)
}

func climb(ctx context.Context, ciphertext string) (string, error) {
	settings := lab.Defaults(lab.Climb)
	run, err := lab.NewRun(ciphertext, lab.Train(lab.Austen()...), settings)
	if err != nil {
		return "", err
	}
	err = run.Advance(ctx, settings.Iterations)
	return run.Result().Plaintext, err
}

func train(ctx context.Context, text, path string) error {
	m, err := model.Train(ctx, []model.Source{{Name: "text", Text: strings.NewReader(text)}}, model.TrainOptions{})
	if err != nil {
		return err
	}
	return m.Save(path)
}
