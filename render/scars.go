package render

import (
	"image/color"
	"slices"

	"mechduel/game"
	"mechduel/maps"
	"mechduel/render/canvas"
	"mechduel/render/diorama"
	"mechduel/sprites/prop"
)

// scar is what the fight has left in a hex: a scorch, or shards of some team's armor.
type scar struct {
	scorch bool
	team   game.Team
}

// scars is those of the log so far.
type scars struct {
	byHex map[maps.Hex][]scar
	// events and last tell one log from another, and version counts the changes.
	events  int
	last    *game.Record
	version int
}

// Scar marks the ground of a tilted view with what a log has done. The first so many of its events have been shown.
func (a *Arena) Scar(s *game.State, log []game.Record, shown int) {
	var last *game.Record
	if shown > 0 {
		last = &log[shown-1]
	}
	if shown == a.scars.events && last == a.scars.last {
		return
	}
	a.scars.events = shown
	a.scars.last = last
	a.scars.byHex = scarsOf(s, log, shown)
	a.scars.version++
}

// scarsOf reads the log backward from the present, since that is where the units are known to be.
func scarsOf(s *game.State, log []game.Record, shown int) map[maps.Hex][]scar {
	const mostInAHex, mostEventsRead = 3, 20000
	found := map[maps.Hex][]scar{}
	where := make([]maps.Hex, len(s.Units))
	for i := range s.Units {
		where[i] = s.Units[i].At.Hex
	}
	for i := len(log) - 1; i >= max(0, len(log)-mostEventsRead); i-- {
		leave := func(h maps.Hex, mark scar) {
			if i < shown {
				found[h] = slices.Insert(found[h], 0, mark)
				found[h] = found[h][:min(mostInAHex, len(found[h]))]
			}
		}
		switch e := log[i].Event.(type) {
		case game.Moved:
			where[e.Unit] = e.From
		case game.Displaced:
			where[e.Unit] = e.From
		case game.Damaged:
			leave(where[e.Unit], scar{team: s.Units[e.Unit].Team})
		case game.Exploded:
			leave(where[e.Unit], scar{scorch: true})
		case game.Shot:
			if !e.Hit && e.Mount%2 == 0 { // every miss would blacken the whole floor
				wide := where[e.Unit].Toward(where[e.Target]).Turn(i%3 - 1)
				leave(where[e.Target].Neighbor(wide), scar{scorch: true})
			}
		}
	}
	return found
}

func (a *Arena) drawScars(art scenery, column placedColumn) {
	marks := a.scars.byHex[column.hex]
	if len(marks) == 0 {
		return
	}
	cell := a.relief.Cell(column.hex)
	if !cell.InArena() || cell.Terrain == maps.Water && !cell.Frozen() || cell.Terrain == maps.Pit {
		return
	}
	for i, mark := range marks {
		part := diorama.Part{Height: a.relief.surface(column.hex, column.Column)}
		variant := int8(i+int(column.hex.Col+column.hex.Row)) & 3
		if mark.scorch {
			part.Sprite = a.relief.Sprite(diorama.Scorch(int(variant)))
			part.Tint = canvas.Fade(canvas.White, 0.4)
		} else {
			shards := prop.Piece{Kind: prop.Shards, Color: color.RGBA(TeamColor(mark.team)), Variant: variant}
			part.Sprite = a.relief.Sprite(shards)
		}
		art.draw(part, column.foot)
	}
}
