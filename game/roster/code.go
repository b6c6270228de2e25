package roster

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"regexp"
	"strings"

	"mechduel/maps/textfile"
	"mechduel/rules"
)

// codePrefix begins every code. Its number names the dictionary.
const codePrefix = "MECH1-"

// codeDictionary primes the compression with what most design files say. Codes that people have kept depend on it,
// so it must never change: a better one needs a new prefix.
const codeDictionary = `alias = omni = true quad = true double_sinks = true paint = '# plain tics = ` +
	`['A', 'AB', 'AC', ` +
	`unplaced = not_modelled (not modelled) (rear) (turret) (half) (cluster) (one-shot) 'Turret x2' 'Hatchet 'MASC ` +
	`'Triple-Strength Myomer 'Targeting Computer 'ECM Suite 'Active Probe 'Artemis IV 'Narc 'AMS 'TAG 'Flamer 'CASE' ` +
	`'Gauss Rifle 'LB 10-X AC 'Ultra AC/5 'Streak SRM 2 'ER PPC 'ER Large Laser 'Medium Pulse Laser 'Small Laser ` +
	`'Machine Gun Ammo' 'AC/20 'AC/10 'LRM 15 'SRM 6 Ammo' 'Endo Steel 'Ferro-Fibrous 'Double Heat Sink 'Jump Jet ` +
	"'Clan' Custom'\nformat = 1\ntech = 'IS'\nchassis = ''\nmodel = ''\nera = 3025\ntons = \nwalk = \njump = 0\n" +
	"heat_sinks = 10\n\n[armor]\nCT = \nCTR = \nHD = 9\nLA = \nLL = \nLT = \nLTR = \nRA = \nRL = \nRT = \nRTR = \n\n" +
	"[slots]\nCT = ['Engine x3', 'Gyro x4', 'Engine x3', 'Medium Laser']\n" +
	"HD = ['Life Support', 'Sensors', 'Cockpit', 'Empty', 'Sensors', 'Life Support']\n" +
	"LA = ['Shoulder', 'Upper Arm', 'Lower Arm', 'Hand', 'Medium Laser']\n" +
	"LL = ['Hip', 'Upper Leg', 'Lower Leg', 'Foot', 'Heat Sink x2']\nLT = ['Heat Sink']\n" +
	"RA = ['Shoulder', 'Upper Arm', 'Lower Arm', 'Hand']\nRL = ['Hip', 'Upper Leg', 'Lower Leg', 'Foot']\nRT = ['"

// Code is a design as one word that can be pasted into a message or a link.
func Code(d *rules.Design) (string, error) {
	data, err := WriteDesign(d)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(codeDictionary)) // the level is valid
	_, err = packer.Write(data)
	err = errors.Join(err, packer.Close())
	return codePrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

var codePattern = regexp.MustCompile(codePrefix + `([A-Za-z0-9_\s-]+)`)

// HasCode reports whether some text, such as a link, holds a design's code.
func HasCode(text string) bool { return codePattern.MatchString(text) }

// ReadCode reads the code in some text. It may have been wrapped over several lines.
func ReadCode(text string, armory rules.Armory) (*rules.Design, error) {
	const largestDesign = 64 << 10
	found := codePattern.FindStringSubmatch(text)
	if found == nil {
		return nil, rules.Refusal("that is not a design's code: one begins with " + codePrefix)
	}
	letters := strings.NewReader(strings.Join(strings.Fields(found[1]), ""))
	unpacker, err := zlib.NewReaderDict(base64.NewDecoder(base64.RawURLEncoding, letters), []byte(codeDictionary))
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacker, largestDesign))
	}
	if err != nil || len(data) == largestDesign {
		return nil, rules.Refusal("that design's code is cut short or damaged: copy the whole of it again")
	}
	return readOurDesign(textfile.File{Name: "the code", Text: textfile.Clean(data)}, armory)
}
