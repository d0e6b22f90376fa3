package cipher_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"kindi/cipher"
)

func ExampleParse() {
	key, err := cipher.Parse("vigenere:LEMON")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(key.Decrypt("Lxfopv ef rnhr!"))
	// Output: Attack at dawn! <nil>
}

func ExampleFromKeyword() {
	key, err := cipher.FromKeyword("", "zebras", cipher.K2, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(key)
	fmt.Println(cipher.Groups.Encrypt(key, "Flee at once. We are discovered!"))
	// Output:
	// simple:ZEBRASCDFGHIJKLMNOPQTUVWXY
	// SIAAZ QLKBA VAZOA RFPBL UAOAR <nil>
}

func ExampleRandom() {
	key, err := cipher.Random(rand.New(rand.NewPCG(1, 2)), cipher.Recipe{Kind: "columnar", Size: 4})
	if err != nil {
		log.Fatal(err)
	}
	ciphertext, _ := key.Encrypt("Meet me at the mill")
	fmt.Println(key.Decrypt(ciphertext))
	// Output: Meet me at the mill <nil>
}

func ExampleSubstitution() {
	key := cipher.Substitution{Table: map[string]string{"12": "n", "7": "o", "30": "o"}, Tokens: true}
	fmt.Println(key)
	fmt.Println(key.Decrypt("12-7-30-12 12-7-99"))
	// Output:
	// homophonic:12=n,30+7=o:tokens
	// noon no? <nil>
}

func ExampleColumnar_Permutation() {
	fmt.Println(cipher.Columnar{Order: []int{2, 0, 1}}.Permutation(7, 0, 7))
	// Output: [2 5 0 3 6 1 4]
}
