package construct_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"mechduel/game/roster"
	"mechduel/rules"
	"mechduel/rules/construct"
)

func buildVehicle(t *testing.T, v *construct.VehicleDraft, armory rules.Armory) *rules.Design {
	t.Helper()
	d, err := rules.Build(v.Blueprint, armory)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheVedettesFiguresAreThePublishedOnes(t *testing.T) {
	vedette := roster.Open(nil).Find("Vedette")
	// Structure 5, a 250 combustion engine 25, controls 2.5, turret 1, armor 6, AC/5 8, machine gun 0.5, ammunition 2.
	want := construct.VehicleLoad{
		Structure: 5, Engine: 25, Controls: 2.5, Turret: 1, Armor: 6, Weapons: 8.5, Ammunition: 2,
	}
	if got := construct.WeighVehicle(vedette); got != want {
		t.Errorf("got %+v", got)
	}
	if figures := construct.Appraise(vedette); figures.BV != 475 || len(figures.Flaws) > 0 {
		t.Errorf("got %+v, want a legal design of BV 475", figures)
	}
}

func TestEveryVehicleGoesBackTogetherAsItWas(t *testing.T) {
	designs := roster.Open(nil)
	for _, e := range designs.OfKind(rules.VehicleKind) {
		again := buildVehicle(t, new(construct.TakeVehicleApart(e.Design)), designs.Armory)
		if again.Plate != e.Plate || again.Structure != e.Structure || !reflect.DeepEqual(again.Carried, e.Carried) {
			t.Errorf("the %s has changed", e.Name())
		}
	}
}

func TestAnyEditsMakeAVehicleAndFillingArmorNeverOverloadsIt(t *testing.T) {
	armory := roster.Open(nil).Armory
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 3))
		v := construct.BareVehicle([]rules.Tech{rules.InnerSphere, rules.Clan}[seed%2])
		for range 8 {
			catalog := v.Catalog(armory)
			at := rules.Location(r.IntN(int(rules.HullBody) + 1))
			switch r.IntN(6) {
			case 0:
				v.SetMotion(rules.Tracked + rules.Motion(r.IntN(4)))
			case 1:
				v.SetTurret(r.IntN(2) == 0)
			case 2:
				if len(v.Items(at)) > 0 {
					v.Remove(at, 0)
				}
			default:
				v.Add(catalog[r.IntN(len(catalog))], at)
			}
		}
		before := construct.WeighVehicle(buildVehicle(t, &v, armory))
		v.FillArmor(buildVehicle(t, &v, armory))
		after := construct.WeighVehicle(buildVehicle(t, &v, armory))
		if want := max(before.Total(), float64(v.Tons)); after.Total() > want || after.Total() <= want-0.5 {
			t.Errorf("seed %d: it weighs %g with its armor, want %g", seed, after.Total(), want)
		}
	}
}
