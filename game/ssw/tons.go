package ssw

import "mechduel/rules"

// gunTons is what the direct-fire weapons weigh, by technology.
var gunTons = map[rules.Tech]map[string]float64{
	rules.InnerSphere: {
		"Small Laser": 0.5, "Medium Laser": 1, "Large Laser": 5, "ER Large Laser": 5, "PPC": 7, "ER PPC": 7,
		"Small Pulse Laser": 1, "Medium Pulse Laser": 2, "Large Pulse Laser": 7, "Gauss Rifle": 15,
		"AC/2": 6, "AC/5": 8, "AC/10": 12, "AC/20": 14, "LB 10-X AC": 11, "Ultra AC/5": 9,
	},
	rules.Clan: {
		"ER Small Laser": 0.5, "ER Medium Laser": 1, "ER Large Laser": 4, "ER PPC": 6,
		"Small Pulse Laser": 1, "Medium Pulse Laser": 2, "Large Pulse Laser": 6, "Gauss Rifle": 12,
		"LB 2-X AC": 5, "LB 5-X AC": 7, "LB 10-X AC": 10, "LB 20-X AC": 12,
		"Ultra AC/2": 5, "Ultra AC/5": 7, "Ultra AC/10": 10, "Ultra AC/20": 12,
	},
}

// directFireTons is the weight that a weapon adds to what a targeting computer must aim.
func directFireTons(w *rules.Weapon) float64 { return gunTons[w.Tech][w.Name] }
