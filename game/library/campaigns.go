package library

import (
	"errors"
	"fmt"
	"strings"

	"mechduel/game/campaign"
	"mechduel/game/store"
	"mechduel/maps/textfile"
	"mechduel/rules"
)

// StoredCampaign is the file of one that is being played.
type StoredCampaign struct{ keeper *store.Keeper }

// Keep stores the campaign as it now is, in the background. The caller must not then alter it.
// It may be called from any goroutine.
func (s StoredCampaign) Keep(c *campaign.Campaign) { s.keeper.Put(c.Write) }

// File is its name in the library.
func (s StoredCampaign) File() string { return s.keeper.Name() }

func (l *Library) keepCampaignIn(name string) StoredCampaign {
	l.campaign = store.Keep(l.files, name, true)
	return StoredCampaign{keeper: l.campaign}
}

// AddCampaign gives a new campaign a file of its own.
func (l *Library) AddCampaign(c *campaign.Campaign) (StoredCampaign, error) {
	l.Flush()
	name, err := store.FreeName(l.files, campaignsFolder, c.Terms.Name, campaign.Extension)
	if err != nil {
		return StoredCampaign{}, err
	}
	stored := l.keepCampaignIn(name)
	stored.Keep(c)
	return stored, nil
}

// OpenedCampaign is one that has been read, to be played on.
type OpenedCampaign struct {
	StoredCampaign
	Campaign *campaign.Campaign
	// Damage is set if the file could not be read, and this is the version before. That file is among the unreadable.
	Damage error
}

// OpenCampaign reads a stored campaign.
func (l *Library) OpenCampaign(name string) (opened OpenedCampaign, err error) {
	l.Flush()
	opened.Campaign, opened.Damage = l.readCampaign(name)
	if opened.Damage != nil {
		opened.Campaign, err = l.restoreCampaign(name, opened.Damage)
	}
	if err == nil {
		opened.StoredCampaign = l.keepCampaignIn(name)
	}
	return opened, err
}

func (l *Library) restoreCampaign(name string, damage error) (*campaign.Campaign, error) {
	broken, unreadable := store.Read(l.files, name)
	c, err := l.readCampaign(store.BackupOf(name))
	if err != nil || unreadable != nil || errors.Is(damage, campaign.ErrNewer) {
		return nil, damage
	}
	aside, err := store.AsideName(l.files, titleOfFile(name), campaign.Extension)
	if err == nil {
		err = l.files.Write(aside, broken)
	}
	if err == nil {
		err = l.writeCampaign(name, c)
	}
	return c, err
}

func (l *Library) readCampaign(name string) (*campaign.Campaign, error) {
	text, err := store.ReadText(l.files, name, campaign.Limit)
	if err != nil {
		return nil, err
	}
	return campaign.Read(text)
}

func (l *Library) writeCampaign(name string, c *campaign.Campaign) error {
	data, err := c.Write()
	if err != nil {
		return err
	}
	return l.files.Write(name, data)
}

// CampaignTitle is its name and, for a briefing, whose that is and for when.
func CampaignTitle(c *campaign.Campaign) string {
	if c.Viewer == campaign.Nobody {
		return c.Terms.Name
	}
	return fmt.Sprintf("%s, %s, turn %d", c.Terms.Name, c.Name(c.Viewer), c.Turn)
}

func (l *Library) summarizeCampaign(name string) (Summary, error) {
	c, err := l.readCampaign(name)
	if err != nil {
		return Summary{}, err
	}
	details := []string{c.When()}
	for _, side := range c.SideIDs() {
		if c.Sides[side].Seat != campaign.Computer && c.Viewer == campaign.Nobody {
			details = append(details, c.Name(side))
		}
	}
	if c.Viewer != campaign.Nobody {
		details = append(details, "A briefing from the judge")
	}
	return Summary{Title: CampaignTitle(c), Detail: strings.Join(details, " · ")}, nil
}

func (l *Library) removeCampaign(name string) error {
	l.Flush()
	_ = l.files.Remove(store.BackupOf(name)) // there may be none
	return l.files.Remove(name)
}

func (im *importer) takeCampaign(f textfile.File) error {
	c, err := campaign.Read(f)
	if err != nil {
		return err
	}
	return im.keep(Campaigns, campaignsFolder, CampaignTitle(c), campaign.Extension, []byte(f.Text))
}

// takeOrders gives a side's orders to the stored campaign that they are for. Of several copies, it is the newest.
func (im *importer) takeOrders(f textfile.File) error {
	orders, err := campaign.ReadOrders(f)
	if err != nil {
		return err
	}
	entries, err := im.files.List(campaignsFolder)
	if err != nil {
		return err
	}
	for _, e := range entries {
		c, err := im.readCampaign(e.Name)
		if err != nil || c.ID != orders.Campaign || c.Viewer != campaign.Nobody {
			continue
		}
		if err := c.TakeOrders(orders); err != nil {
			return err
		}
		im.report.Items = append(im.report.Items, Item{Summary: Summary{Title: c.Terms.Name}, Kind: Campaigns, File: e.Name})
		return im.writeCampaign(e.Name, c)
	}
	return rules.Refusal("these orders are for a campaign that is not here: send them to its judge")
}
