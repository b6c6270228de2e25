package ssw

import (
	"strings"

	"mechduel/rules"
)

// extras reads the later equipment that has elements of its own. None of it is modelled.
func (r *reader) extras() {
	for _, loadout := range r.loadouts {
		for _, e := range loadout.children {
			r.extra(e)
		}
	}
	noCASE := strings.EqualFold(r.latest("clancase").text(), "FALSE")
	if r.b.Tech == rules.Clan && noCASE && r.hasBin() {
		r.note("Its lack of CASE")
	}
}

func (r *reader) hasBin() bool {
	for _, entries := range r.slots {
		if strings.Contains(strings.Join(entries[:], " "), " Ammo") {
			return true
		}
	}
	return false
}

func (r *reader) extra(e *element) {
	const bipedTonsPerAES, quadTonsPerAES = 35, 50
	aes := fitting{entry: "AES" + rules.NotModelled, size: ceilDiv(r.b.Tons, bipedTonsPerAES)}
	if r.b.Quad {
		aes.size = ceilDiv(r.b.Tons, quadTonsPerAES)
	}
	switch e.name {
	case "multislot":
		for _, p := range r.placesOf(e) {
			r.putIfFree(p, r.deadWeight(e.attribute("name"), r.b.Tech).entry, 1)
		}
	case "partialwing":
		tech := rules.Clan
		if e.attribute("tech") == "0" {
			tech = rules.InnerSphere
		}
		wing := r.deadWeight("Partial Wing", tech)
		r.putIfFree(r.sideStart(e, rules.LT, "lsstart"), wing.entry, wing.size)
		r.putIfFree(r.sideStart(e, rules.RT, "rsstart"), wing.entry, wing.size)
	case "leg_aes":
		for _, p := range r.placesOf(e) {
			r.putIfFree(p, aes.entry, aes.size)
		}
	case "arm_aes":
		r.putIfFree(r.indexIn(e, r.location(e, e.attribute("location"))), aes.entry, aes.size)
	case "turret":
		r.turret(e)
	case "boobytrap":
		r.putIfFree(r.indexIn(e, rules.CT), "Booby Trap"+rules.NotModelled, 1)
	case "jumpbooster":
		r.note("Jump booster")
	case "armored_locations":
		r.note("Armored components")
	}
}

func (r *reader) indexIn(e *element, at rules.Location) place {
	return place{at: at, index: r.number(e, "index"), from: e}
}

func (r *reader) turret(e *element) {
	name := "Shoulder Turret"
	if r.b.Quad {
		name = "Quad Turret"
	}
	at := rules.LT
	switch strings.ToLower(e.attribute("type")) {
	case "right torso":
		at = rules.RT
	case "head":
		name = "Head Turret"
		at = rules.CT
	}
	r.putIfFree(r.indexIn(e, at), name+rules.NotModelled, 1)
}
