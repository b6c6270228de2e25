// Package ssw reads the .ssw files of Solaris Skunk Werks.
package ssw

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mechduel/maps/names"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

var opening = regexp.MustCompile(`(?i)^\s*(<\?xml[^>]*>\s*)?<mech\s`)

// Is reports whether a file is named, or begins, as an .ssw does.
func Is(f textfile.File) bool {
	return strings.EqualFold(path.Ext(f.Name), ".ssw") || opening.MatchString(f.Text)
}

// Read makes a design of an .ssw file. Of an OmniMech's loadouts it reads the first.
func Read(f textfile.File, armory rules.Armory) (*rules.Design, error) {
	mech, err := parse(f)
	if err != nil {
		return nil, err
	}
	if mech.name != "mech" {
		return nil, f.Fault(mech.line, fmt.Sprintf("this is not a Skunk Werks 'Mech: it holds <%s>, not <mech>", mech.name))
	}
	r := reader{file: f, armory: armory, mech: mech, lines: map[string]int{}}
	r.chooseLoadout()
	r.header()
	r.armor()
	r.frame()
	r.sinks()
	r.jets()
	r.equipment()
	r.extras()
	r.finishSlots()
	if r.err != nil {
		return nil, r.err
	}
	d, err := rules.Build(r.b, armory)
	if flaw, ok := errors.AsType[*rules.Flaw](err); ok {
		return nil, f.Fault(max(mech.line, r.lines[flaw.Table+"."+flaw.Key]), flaw.Cause)
	}
	return d, err
}

// reader keeps the first fault, so that its callers need not check after each field.
type reader struct {
	file   textfile.File
	armory rules.Armory
	mech   *element
	// loadouts is the base loadout, and then an OmniMech's pods.
	loadouts []*element
	b        rules.Blueprint
	slots    [rules.Locations][maxSlots]string
	// loose is what still has to grow into the slots that are left.
	loose []run
	// lines gives the line that each of the blueprint's keys came from.
	lines map[string]int
	err   error
}

func (r *reader) fail(e *element, format string, values ...any) {
	if r.err == nil {
		r.err = r.file.Fault(e.line, fmt.Sprintf(format, values...))
	}
}

func (r *reader) need(parent *element, name string) *element {
	if !parent.has(name) {
		r.fail(parent, "<%s> has no <%s>", parent.name, name)
	}
	return parent.child(name)
}

var wholeNumber = regexp.MustCompile(`^([+-]?\d{1,6})(?:\.0+)?$`)

// number reads an element's attribute, or its text if no attribute is named.
func (r *reader) number(e *element, attribute string) int {
	text := e.text()
	label := "<" + e.name + ">"
	if attribute != "" {
		text = e.attribute(attribute)
		label = "the " + attribute + " of " + label
	}
	m := wholeNumber.FindStringSubmatch(text)
	if m == nil {
		r.fail(e, "%s must be a whole number, not %q", label, text)
		return 0
	}
	n, _ := strconv.Atoi(m[1])
	return n
}

// flag reads an attribute that is false if it is absent.
func (r *reader) flag(e *element, attribute string) bool {
	text := e.attribute(attribute)
	set, err := strconv.ParseBool(strings.ToLower(text))
	if err != nil && text != "" {
		r.fail(e, "the %s of <%s> must be TRUE or FALSE, not %q", attribute, e.name, text)
	}
	return set
}

// note lists, once, something of the file's that plays no part.
func (r *reader) note(text string) {
	const mostNotes = 40
	if !slices.Contains(r.b.Ignored, text) && len(r.b.Ignored) < mostNotes {
		r.b.Ignored = append(r.b.Ignored, text)
	}
}

func (r *reader) chooseLoadout() {
	r.loadouts = []*element{r.need(r.mech, "baseloadout")}
	pods := r.mech.all("loadout")
	if len(pods) == 0 {
		return
	}
	r.loadouts = append(r.loadouts, pods[0])
	if len(pods) > 1 {
		first := short(pods[0].attribute("name"))
		r.note(fmt.Sprintf("%s (only %s, the first of %d, was read)", rules.OtherLoadouts, first, len(pods)))
	}
}

// latest is an element as the pods have it, or else as the base loadout does.
func (r *reader) latest(name string) *element {
	if pods := r.loadouts[len(r.loadouts)-1]; pods.has(name) {
		return pods.child(name)
	}
	return r.loadouts[0].child(name)
}

func (r *reader) header() {
	b := &r.b
	b.Chassis = r.mech.attribute("name")
	b.Model = r.mech.attribute("model")
	b.Omni = r.flag(r.mech, "omnimech")
	b.Era, _ = strconv.Atoi(r.mech.child("year").text())
	for _, pods := range r.loadouts[1:] {
		b.Model = tidy(b.Model + " " + pods.attribute("name"))
		if year, err := strconv.Atoi(pods.child("loadout_year").text()); err == nil {
			b.Era = year
		}
	}
	b.Tech = r.chassisTech()
	motive := r.need(r.mech, "motive_type")
	b.Quad = strings.EqualFold(motive.text(), "Quad")
	if !b.Quad && !strings.EqualFold(motive.text(), "Biped") {
		r.fail(motive, "only a Biped or a Quad can duel, not %q", motive.text())
	}
	b.Tons = r.number(r.mech, "tons")
	if b.Tons < 20 || b.Tons > 100 {
		r.fail(r.mech, "the %s weighs %d tons; only 'Mechs of 20 to 100 tons can duel", tidy(b.Chassis+" "+b.Model), b.Tons)
		return
	}
	engine := r.need(r.mech, "engine")
	rating := r.number(engine, "rating")
	if rating%b.Tons != 0 {
		r.fail(engine, "an engine's rating is tons times Walk MP, and %d is no multiple of %d", rating, b.Tons)
	}
	b.Walk = rating / b.Tons
	r.lines[".walk"] = engine.line
}

// chassisTech takes a 'Mech of mixed technology for a Clan one if it has Clan CASE, the one thing that it decides.
func (r *reader) chassisTech() rules.Tech {
	base := r.need(r.mech, "techbase")
	switch names.Squash(base.text()) {
	case "innersphere":
		return rules.InnerSphere
	case "clan":
		return rules.Clan
	case "mixed", "mixedtech":
		if strings.EqualFold(r.latest("clancase").text(), "TRUE") {
			return rules.Clan
		}
	default:
		r.fail(base, "<techbase> must be Inner Sphere, Clan or Mixed, not %q", base.text())
	}
	return rules.InnerSphere
}

// techOf reads an element's techbase attribute, whose 2 means either technology.
func (r *reader) techOf(e *element) rules.Tech {
	switch e.attribute("techbase") {
	case "0":
		return rules.InnerSphere
	case "1":
		return rules.Clan
	}
	return r.b.Tech
}

func (r *reader) armor() {
	armor := r.need(r.mech, "armor")
	r.b.Armor = map[string]int{}
	for _, code := range []string{"HD", "CT", "CTR", "LT", "LTR", "RT", "RTR", "LA", "RA", "LL", "RL"} {
		points := r.need(armor, strings.ToLower(code))
		r.b.Armor[code] = r.number(points, "")
		r.lines["armor."+code] = points.line
	}
}
