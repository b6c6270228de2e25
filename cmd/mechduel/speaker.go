package main

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"

	"mechduel/game/task"
	"mechduel/sprites/sound"
)

// newSpeaker returns a function that plays cues and never blocks. With no sound device it does nothing.
// Ebitengine's own audio package is no use here: it ends the game when there is none.
func newSpeaker() func(sound.Cue, float64) {
	type request struct {
		cue    sound.Cue
		volume float64
	}
	const mostAtOnce = 10
	requests := make(chan request, mostAtOnce)
	go func() {
		// The device is left alone until something is to be heard. A browser is slow to open it, and so does that
		// while the game is loading. It is not ready there until the first click.
		next := func() request { return <-requests }
		first := sync.OnceValue(next)
		if runtime.GOOS != "js" {
			first()
		}
		options := &oto.NewContextOptions{SampleRate: sound.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE}
		device, ready, err := oto.NewContext(options)
		if err != nil {
			return
		}
		<-ready
		if device.Err() != nil {
			return
		}
		var samples [sound.Cues][]byte
		var playing []*oto.Player
		for r := first(); ; r = next() {
			if samples[r.cue] == nil {
				samples[r.cue], _ = binary.Append(nil, binary.LittleEndian, sound.SynthesizeWith(r.cue, task.Yield))
			}
			playing = slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() })
			if len(playing) < mostAtOnce {
				player := device.NewPlayer(bytes.NewReader(samples[r.cue]))
				player.SetVolume(r.volume * r.volume)
				player.Play()
				playing = append(playing, player)
			}
		}
	}()
	return func(cue sound.Cue, volume float64) {
		select {
		case requests <- request{cue, volume}:
		default:
		}
	}
}
