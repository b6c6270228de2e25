//go:build !js

package online

import (
	"context"

	"github.com/coder/websocket"
)

// Socket is a client's end of a WebSocket.
type Socket struct {
	connection *websocket.Conn
	open       context.Context
}

// Dial connects to a ws or wss address, and says one thing. The socket is closed when the context ends.
func Dial(open context.Context, address string, hello []byte) (*Socket, error) {
	options := &websocket.DialOptions{CompressionMode: websocket.CompressionNoContextTakeover}
	connection, _, err := websocket.Dial(open, address, options)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(open, func() { _ = connection.CloseNow() }) // it may be closed already
	connection.SetReadLimit(MaxAnswer)
	return &Socket{connection: connection, open: open}, connection.Write(open, websocket.MessageText, hello)
}

// Read waits for the next message.
func (s *Socket) Read() ([]byte, error) {
	_, data, err := s.connection.Read(s.open)
	return data, err
}
