package ssw

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"mechduel/maps/textfile"
)

// maxNesting bounds the elements open at once. Skunk Werks opens five.
const maxNesting = 32

// element is an XML element, and the line that it is on. Names are in lower case.
type element struct {
	name       string
	line       int
	attributes []xml.Attr
	content    []byte
	children   []*element
}

// parse reads as far as the end of the first element.
func parse(f textfile.File) (*element, error) {
	decoder := xml.NewDecoder(strings.NewReader(f.Text))
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	var open []*element
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, xmlFault(f, line, err)
		}
		last := len(open) - 1
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) == maxNesting {
				return nil, f.Fault(line, fmt.Sprintf("elements are nested more than %d deep", maxNesting))
			}
			open = append(open, &element{name: strings.ToLower(token.Name.Local), line: line, attributes: token.Attr})
		case xml.CharData:
			if last >= 0 {
				open[last].content = append(open[last].content, token...)
			}
		case xml.EndElement:
			if last == 0 {
				return open[0], nil
			}
			open[last-1].children = append(open[last-1].children, open[last])
			open = open[:last]
		}
	}
}

func xmlFault(f textfile.File, line int, err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return f.Fault(1, "this is not a Skunk Werks .ssw file: it has no <mech> element")
	case !isSyntax:
		return f.Fault(line, strings.TrimPrefix(err.Error(), "xml: "))
	case syntax.Msg == "unexpected EOF":
		return f.Fault(syntax.Line, "the file is cut short")
	}
	return f.Fault(syntax.Line, "the XML is broken: "+syntax.Msg)
}

// all lists the children of a name.
func (e *element) all(name string) (found []*element) {
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

func (e *element) has(name string) bool { return len(e.all(name)) > 0 }

// child is the first child of a name, or else an empty element on its parent's line.
func (e *element) child(name string) *element {
	if found := e.all(name); len(found) > 0 {
		return found[0]
	}
	return &element{name: name, line: e.line}
}

func (e *element) text() string { return tidy(string(e.content)) }

// kind is the text of the type child, or the element's own if it has none.
func (e *element) kind() string {
	if e.has("type") {
		return e.child("type").text()
	}
	return e.text()
}

func (e *element) attribute(name string) string {
	for _, a := range e.attributes {
		if strings.EqualFold(a.Name.Local, name) {
			return tidy(a.Value)
		}
	}
	return ""
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }
