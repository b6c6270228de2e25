package main

import (
	"encoding/json"
	"math"
	"syscall/js"

	"mechduel/ui"
	"mechduel/ui/widget"
)

// mirror keeps the page's copy of the screen, which web/mirror.js makes for screen readers, and takes input from it.
func mirror(window *ui.Window) {
	page := js.Global().Get("mechduelMirror")
	window.App.MirrorTo(func(readout widget.Readout) {
		if encoded, err := json.Marshal(forPage(readout)); err == nil {
			page.Call("show", string(encoded))
		}
	})
	// The page's events and the game's ticks take turns on one thread.
	var pending []widget.Assist
	page.Set("onAssist", js.FuncOf(func(_ js.Value, args []js.Value) any {
		kind, control, value := args[0].String(), args[1].String(), args[2].String()
		pending = append(pending, widget.Assist{Kind: assistKinds[kind], Control: control, Value: value})
		return nil
	}))
	window.Assists = func() []widget.Assist {
		assists := pending
		pending = nil
		return assists
	}
}

var assistKinds = map[string]widget.AssistKind{
	"press":  widget.AssistPress,
	"reveal": widget.AssistReveal,
	"set":    widget.AssistSet,
}

// pageRoles names each role as mirror.js does. Any other is a button.
var pageRoles = map[widget.Role]string{
	widget.TextRole:      "text",
	widget.CheckboxRole:  "checkbox",
	widget.StepperRole:   "number",
	widget.SliderRole:    "range",
	widget.TextFieldRole: "field",
}

type pageReadout struct {
	Dialog  string     `json:"dialog"`
	Prompt  string     `json:"prompt"`
	Preview string     `json:"preview"`
	Message string     `json:"message"`
	Items   []pageItem `json:"items,omitempty"`
	Log     []pageLine `json:"log,omitempty"`
}

type pageItem struct {
	Name    string `json:"name,omitempty"`
	Role    string `json:"role,omitempty"`
	Label   string `json:"label"`
	Value   string `json:"value,omitempty"`
	Detail  string `json:"detail,omitempty"`
	Refusal string `json:"refusal,omitempty"`
	Low     int    `json:"low,omitempty"`
	High    int    `json:"high,omitempty"`
	// Box is its left, top, width and height, in CSS pixels.
	Box [4]float64 `json:"box"`
}

type pageLine struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

func forPage(readout widget.Readout) pageReadout {
	page := pageReadout{Dialog: readout.Dialog, Prompt: readout.Prompt, Preview: readout.Preview, Message: readout.Message}
	for _, c := range readout.Items {
		page.Items = append(page.Items, pageItem{
			Name:    c.Name,
			Role:    pageRoles[c.Role],
			Label:   c.Label,
			Value:   c.Value,
			Detail:  c.Detail,
			Refusal: c.Refusal,
			Low:     c.Low,
			High:    c.High,
			Box:     [4]float64{math.Round(c.Bounds.X), math.Round(c.Bounds.Y), math.Round(c.Bounds.W), math.Round(c.Bounds.H)},
		})
	}
	for _, line := range readout.Log {
		page.Log = append(page.Log, pageLine(line))
	}
	return page
}
