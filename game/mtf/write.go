package mtf

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"mechduel/rules"
)

// Write makes an .mtf file of a design. Its paint, TICs and unplaced items have no place in one.
func Write(d *rules.Design) []byte {
	w := writer{Design: d}
	// The slots come last, but they decide whether the header says that the technology is mixed.
	slots := w.slotLines()
	systems := w.systems()
	w.line("chassis:%s", cmp.Or(oneLine(d.Chassis), "Unnamed"))
	if alias := oneLine(d.Alias); alias != "" {
		w.line("clanname:%s", alias)
	}
	w.line("model:%s\n", oneLine(d.Model))
	w.line("Config:%s", w.config())
	w.line("techbase:%s", w.techBase())
	w.line("era:%d", d.Era)
	w.line("rules level:%d\n", w.rulesLevel())
	w.notes()
	w.figures(systems)
	w.armor(systems)
	w.weaponList()
	for _, at := range blockOrder {
		w.line("\n%s:", w.heading(at))
		w.line("%s", strings.Join(slots[at], "\n"))
	}
	return w.out.Bytes()
}

type writer struct {
	*rules.Design
	out bytes.Buffer
	// mixed is set once something of the other technology has been named.
	mixed bool
}

func (w *writer) line(format string, values ...any) { fmt.Fprintf(&w.out, format+"\n", values...) }

// oneLine keeps a user's text from starting a line, and so a key, of its own.
func oneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), isGap), " ")
}

func (w *writer) config() string {
	shape := "Biped"
	if w.Quad {
		shape = "Quad"
	}
	if w.Omni {
		return shape + " OmniMek"
	}
	return shape
}

func (w *writer) techBase() string {
	if w.mixed {
		return "Mixed (" + w.Tech.String() + " Chassis)"
	}
	return techInFull(w.Tech)
}

func techInFull(tech rules.Tech) string {
	if tech == rules.Clan {
		return "Clan"
	}
	return "Inner Sphere"
}

func (w *writer) notes() {
	written := false
	for _, note := range w.Ignored {
		if text := oneLine(note); text != "" {
			w.line("%s%s", noteOpening, text)
			written = true
		}
	}
	if written {
		w.line("")
	}
}

func (w *writer) figures(s systems) {
	w.line("mass:%d", w.Tons)
	w.line("engine:%d %s", w.Tons*w.Walk, s.engine)
	w.line("structure:%s", s.structure)
	w.line("myomer:%s", s.myomer)
	if s.cockpit != "" {
		w.line("cockpit:%s", s.cockpit)
	}
	if s.gyro != "" {
		w.line("gyro:%s", s.gyro)
	}
	w.line("\nheat sinks:%d %s", w.HeatSinks, s.sinks)
	w.line("walk mp:%d", w.Walk)
	w.line("jump mp:%d\n", w.Jump)
}

func (w *writer) armor(s systems) {
	points := map[string]int{}
	for at := range rules.Locations {
		points[at.String()] = w.Plate[at]
		points[at.String()+"R"] = w.RearPlate[at]
	}
	w.line("armor:%s", s.armor)
	for _, code := range armorCodes {
		label := code.biped
		if w.Quad {
			label = code.quad
		}
		w.line("%s armor:%d", label, points[code.ours])
	}
}

// weaponList is for people: MegaMek skips it, as we do.
func (w *writer) weaponList() {
	w.line("\nWeapons:%d", len(w.Mounts))
	for _, m := range w.Mounts {
		w.line("%s, %s", oneLine(m.Name), w.heading(m.Location))
	}
}

var blockOrder = []rules.Location{rules.LA, rules.RA, rules.LT, rules.RT, rules.CT, rules.HD, rules.LL, rules.RL}

var (
	bipedHeadings = [rules.Locations]string{
		rules.HD: "Head", rules.CT: "Center Torso", rules.LT: "Left Torso", rules.RT: "Right Torso",
		rules.LA: "Left Arm", rules.RA: "Right Arm", rules.LL: "Left Leg", rules.RL: "Right Leg",
	}
	quadHeadings = [rules.Locations]string{
		rules.LA: "Front Left Leg", rules.RA: "Front Right Leg", rules.LL: "Rear Left Leg", rules.RL: "Rear Right Leg",
	}
)

func (w *writer) heading(at rules.Location) string {
	if w.Quad && quadHeadings[at] != "" {
		return quadHeadings[at]
	}
	return bipedHeadings[at]
}
