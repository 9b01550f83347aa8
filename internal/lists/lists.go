// Package lists holds the few functions on slices that package slices lacks.
package lists

import "slices"

// Map is a changed copy of some items. It is nil if there are none.
func Map[T, U any](items []T, change func(T) U) (changed []U) {
	for _, item := range items {
		changed = append(changed, change(item))
	}
	return changed
}

// Subset reports whether each of some items is among others, in any order.
func Subset[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}
