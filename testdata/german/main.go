// German is a program that solves only German. It also shows what Options{} gives.
package main

import (
	"context"
	"fmt"

	"kindi"
	"kindi/model"
	"kindi/model/builtin"
)

func main() {
	for _, options := range []kindi.Options{{Models: []*model.Model{builtin.German()}}, {}} {
		result, err := kindi.Solve(context.Background(), "Zlu wuhiihq xqv prujhq dp dowhq Edkqkri.", options)
		fmt.Println(result.Plaintext, err)
	}
}
