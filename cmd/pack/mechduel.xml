<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mechduel">
    <comment>'Mech Duel file</comment>
    <icon name="mechduel"/>
    <glob pattern="*.duel"/>
    <glob pattern="*.career"/>
    <glob pattern="*.scenario"/>
    <glob pattern="*.mtf"/>
    <glob pattern="*.ssw"/>
    <glob pattern="*.blk"/>
  </mime-type>
</mime-info>
