package server

import "sync"

// cache keeps at most so many values, and forgets any one of them to make room. It is safe for several goroutines.
type cache[K comparable, V any] struct {
	most   int
	lock   sync.Mutex
	values map[K]V
}

// find is the value for a key, if it is kept.
func (c *cache[K, V]) find(key K) (value V, kept bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	value, kept = c.values[key]
	return value, kept
}

func (c *cache[K, V]) clear() {
	c.lock.Lock()
	defer c.lock.Unlock()
	clear(c.values)
}

// get is the value for a key, made afresh if it is not kept.
func (c *cache[K, V]) get(key K, fresh func() V) V {
	c.lock.Lock()
	defer c.lock.Unlock()
	if value, kept := c.values[key]; kept {
		return value
	}
	if c.values == nil {
		c.values = map[K]V{}
	}
	for other := range c.values {
		if len(c.values) < c.most {
			break
		}
		delete(c.values, other)
	}
	c.values[key] = fresh()
	return c.values[key]
}
