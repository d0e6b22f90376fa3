package lm

import "sync"

// Derived returns a table that some search works out from a model. It is built
// once for each key, whose type should be private to the caller, and lasts as
// long as the model.
func Derived[T any](m *Model, key any, build func() T) T {
	once, ok := m.derived.Load(key)
	if !ok {
		once, _ = m.derived.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() T)()
}
