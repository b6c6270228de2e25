package files

// Empty reports whether there is nothing to list, whatever the search.
func (l *List) Empty() bool { return len(l.all) == 0 }
