package world

import "testing"

func TestNames(t *testing.T) {
	n := Names()
	lists := map[string][]string{"given names": n.Given, "family names": n.Family, "nicknames": n.Nicknames}
	for what, list := range lists {
		within(t, "the number of "+what, len(list), 40, 200)
		distinct(t, what, list)
	}
	within(t, "the number of towns", len(n.Towns), 15, 200)
	distinct(t, "towns", n.Towns)

	var patrons []string
	byStatus := map[int]int{}
	for _, p := range n.Patrons {
		patrons = append(patrons, p.Name)
		byStatus[p.Status]++
		filled(t, p.Name, p.About)
	}
	distinct(t, "patrons", patrons)
	within(t, "the number of patrons", len(patrons), 20, 20)
	for status := 1; status <= 5; status++ {
		within(t, "the number of patrons of one Status", byStatus[status], 4, 4)
	}
}
