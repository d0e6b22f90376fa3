// Package lab runs the two textbook attacks on a substitution cipher exactly
// as they are taught, so they fail where the originals fail.
//
// [Metropolis] is Example 5.3 of Dobrow's Introduction to Stochastic Processes
// with R: a Markov chain over keys, whose answer is the key it visits most.
// [Climb] starts from a random key and keeps only the swaps that improve it.
//
// [Train] makes a [Language] from books, such as the built-in [Austen]. A [Run]
// attacks one ciphertext a step at a time, and an [Experiment] measures many
// runs. Package kindi/lab/picture draws the results.
package lab
