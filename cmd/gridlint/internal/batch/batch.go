// Package batch spreads a stream of work over cores, and gives the results
// back in order, in bounded memory.
package batch

import (
	"context"
	"iter"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// Results wait for those before them. While one item is slow, the others go on
// until this many are waiting, or until their inputs add up to this many bytes.
const (
	mostWaiting = 2048
	mostBytes   = 16 << 20
)

// Work says what to do with each item.
type Work[Item, Result any] struct {
	// Cores is how many cores all the work may use together.
	Cores int
	// Size is the memory that an item stands for, in bytes.
	Size func(Item) int
	// Do is told its share of the cores: all of them when it has no company.
	Do func(ctx context.Context, item Item, cores int) Result
}

type task[Result any] struct {
	size   int64
	result chan Result
}

// Results lists the result for each item. When ctx ends no more items are
// taken, and the results of those that were started still come.
func (w Work[Item, Result]) Results(ctx context.Context, items iter.Seq[Item]) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		memory := semaphore.NewWeighted(mostBytes)
		tasks := make(chan task[Result], mostWaiting)
		go w.start(ctx, items, memory, tasks)
		for t := range tasks {
			if !yield(<-t.result) {
				return
			}
			memory.Release(t.size)
		}
	}
}

type job[Item, Result any] struct {
	item   Item
	result chan<- Result
}

// start hands the items to workers, and closes tasks as soon as ctx ends, even
// if the items come from a pipe that has nothing to say.
func (w Work[Item, Result]) start(ctx context.Context, items iter.Seq[Item], memory *semaphore.Weighted, tasks chan<- task[Result]) {
	defer close(tasks)
	var unfinished atomic.Int64
	read := make(chan Item)
	go func() {
		defer close(read)
		for item := range items {
			unfinished.Add(1)
			if !send(ctx, read, item) {
				return
			}
		}
	}()
	jobs := make(chan job[Item, Result])
	defer close(jobs)
	for workers := 0; ; {
		item, more := receive(ctx, read)
		if !more {
			return
		}
		if workers < w.Cores {
			workers++
			go func() {
				for j := range jobs {
					result := w.Do(ctx, j.item, max(w.Cores/int(unfinished.Load()), 1))
					unfinished.Add(-1)
					j.result <- result
				}
			}()
		}
		t := task[Result]{int64(min(max(w.Size(item), mostBytes/mostWaiting), mostBytes)), make(chan Result, 1)}
		if memory.Acquire(ctx, t.size) != nil || !send(ctx, jobs, job[Item, Result]{item, t.result}) {
			return
		}
		tasks <- t
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) (value T, more bool) {
	select {
	case value, more = <-from:
	case <-ctx.Done():
	}
	return value, more
}
