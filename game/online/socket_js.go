package online

import (
	"context"
	"io"
	"syscall/js"
)

// Socket is a client's end of a WebSocket. It is the browser's own, since any library for it brings in net/http.
type Socket struct {
	open context.Context
	// inbox is only touched by the page's one thread. It ends in nil once the socket has closed.
	inbox [][]byte
	woken chan struct{}
}

// Dial connects to a ws or wss address, and says one thing. The socket is closed when the context ends.
func Dial(open context.Context, address string, hello []byte) (s *Socket, err error) {
	// A page that came by TLS is refused a plain socket, with an exception.
	defer func() {
		if thrown, is := recover().(js.Error); is {
			err = thrown
		}
	}()
	browsers := js.Global().Get("WebSocket").New(address)
	s = &Socket{open: open, woken: make(chan struct{}, 1)}
	handlers := map[string]func(event js.Value){
		"onopen":    func(js.Value) { browsers.Call("send", string(hello)) },
		"onmessage": func(event js.Value) { s.receive([]byte(event.Get("data").String())) },
		"onclose":   func(js.Value) { s.receive(nil) },
	}
	for name, handle := range handlers {
		handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		})
		browsers.Set(name, handler)
		context.AfterFunc(open, func() {
			browsers.Set(name, js.Null())
			handler.Release()
			browsers.Call("close")
		})
	}
	return s, nil
}

func (s *Socket) receive(message []byte) {
	s.inbox = append(s.inbox, message)
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

// Read waits for the next message.
func (s *Socket) Read() ([]byte, error) {
	for len(s.inbox) == 0 {
		select {
		case <-s.woken:
		case <-s.open.Done():
			return nil, s.open.Err()
		}
	}
	message := s.inbox[0]
	if message == nil {
		return nil, io.EOF
	}
	s.inbox = s.inbox[1:]
	return message, nil
}
