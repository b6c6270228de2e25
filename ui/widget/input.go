package widget

import "image"

// Input is what the player did since the last frame.
type Input struct {
	// Mouse is in device pixels.
	Mouse image.Point
	// Held is the left button's state; Pressed and Released are its changes.
	Held, Pressed, Released bool
	// Again is set on a press that is the second of a double click.
	Again bool
	// Touch is set for a finger, and Swiping once it has moved too far to be a tap.
	Touch, Swiping bool
	// Pinch is set while two fingers are down, with Mouse between them.
	// It is how far apart they are, as a share of what they were at the last input.
	Pinch float64
	// Fling is the speed at which a swipe is let go, in device pixels a tick.
	Fling        image.Point
	RightPressed bool
	// Wheel is positive away from the player.
	Wheel float64
	Key   Key
	Typed string
	// Assist, if it names a control, is what a screen reader has done.
	Assist Assist
}

// Acts reports whether the input is more than the mouse moving.
func (in Input) Acts() bool {
	pointer := in.Pressed || in.Released || in.RightPressed || in.Wheel != 0 || in.Pinch != 0
	return pointer || in.Key != "" || in.Typed != "" || in.Assist.Control != ""
}

// Resting is the input that follows if the player does nothing more.
func (in Input) Resting() Input {
	return Input{Mouse: in.Mouse, Held: in.Held, Touch: in.Touch, Swiping: in.Swiping}
}
