package campaign

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"mechduel/maps/textfile"
)

// Orders as files: the judge sends each side its briefing, which is the campaign SeenBy it, and gets its orders back.

const (
	// OrdersExtension ends the name of a file of orders.
	OrdersExtension = ".orders"
	ordersKind      = "mechduel orders"
)

// orderKinds has each order that can be given while planning, by the name that a file has for it.
var orderKinds = map[string]Order{
	"build": Build{}, "cancel": Cancel{}, "hasten": Hasten{}, "allot": Allot{}, "depot": SetDepot{}, "adopt": Adopt{},
	"propose": Proposal{}, "retract": Retract{}, "answer": Answer{}, "gift": Gift{}, "ransom": Ransom{},
	"move": Move{}, "recall": Recall{}, "dig in": DigIn{}, "swap": Swap{}, "combine": Combine{}, "scrap": Scrap{},
	"delegate": Delegate{}, "seal": Seal{}, "unseal": Unseal{},
}

// Recorded is an order, as a file holds it: an object whose one key is its kind.
type Recorded struct{ Order Order }

// MarshalJSON writes the order under its kind.
func (r Recorded) MarshalJSON() ([]byte, error) {
	for name, kind := range orderKinds {
		if reflect.TypeOf(kind) == reflect.TypeOf(r.Order) {
			return json.Marshal(map[string]Order{name: r.Order})
		}
	}
	return nil, fmt.Errorf("a file cannot hold the order %T", r.Order)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (r *Recorded) UnmarshalJSON(data []byte) error {
	var tagged map[string]json.RawMessage
	if err := json.Unmarshal(data, &tagged); err != nil {
		return err
	}
	for name, body := range tagged {
		kind, known := orderKinds[name]
		if !known || len(tagged) > 1 {
			break
		}
		order := reflect.New(reflect.TypeOf(kind))
		err := json.Unmarshal(body, order.Interface())
		r.Order, _ = reflect.TypeAssert[Order](order.Elem())
		return err
	}
	return refusal("an order is of no known kind")
}

// Orders is one side's for one turn.
type Orders struct {
	heading
	Campaign uint64     `json:"campaign,string"`
	Turn     int        `json:"turn"`
	Side     SideID     `json:"side"`
	Given    []Recorded `json:"orders"`
}

// WriteOrders is the file of a side's orders for this turn.
func (c *Campaign) WriteOrders(side SideID) ([]byte, error) {
	o := Orders{Campaign: c.ID, Turn: c.Turn, Side: side, Given: c.Sides[side].Given}
	o.heading = heading{Kind: ordersKind, Format: format}
	data, err := json.Marshal(o)
	return append(data, '\n'), err
}

// ReadOrders reads a file of them.
func ReadOrders(text textfile.File) (o Orders, err error) {
	err = decode(text, ordersKind, "set of orders", &o)
	return o, err
}

// TakeOrders carries out a side's file: all of it, or none. A later file from the same briefing adds to an earlier one.
func (c *Campaign) TakeOrders(o Orders) error {
	switch {
	case o.Campaign != c.ID || !inRange(o.Side, c.Sides):
		return refusal("these orders are for another campaign")
	case c.Viewer != Nobody:
		return refusal("orders go to the judge's copy of the campaign, and this is a briefing")
	case o.Turn != c.Turn || c.Step != Planning:
		return refusal("these orders are for turn %d, and the campaign is at turn %d's %s", o.Turn, c.Turn, c.Step)
	case c.Sides[o.Side].Seat != ByFile:
		return refusal("%s does not play by file", c.Name(o.Side))
	}
	known := c.Sides[o.Side].Given
	if len(o.Given) < len(known) || !slices.EqualFunc(known, o.Given[:len(known)], sameOrder) {
		return refusal("%s has given other orders since that briefing: send it a new one", c.Name(o.Side))
	}
	next := c.Clone()
	for i := len(known); i < len(o.Given); i++ {
		if err := next.Give(o.Side, o.Given[i].Order); err != nil {
			return fmt.Errorf("order %d of %s's: %w", i+1, c.Name(o.Side), err)
		}
	}
	*c = *next
	return nil
}

func sameOrder(a, b Recorded) bool {
	first, _ := a.MarshalJSON()
	second, _ := b.MarshalJSON()
	return bytes.Equal(first, second)
}
