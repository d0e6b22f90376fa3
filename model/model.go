// Package model trains, stores and opens language models.
package model

// A Model describes one language.
type Model struct{}
