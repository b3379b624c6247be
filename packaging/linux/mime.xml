<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-passe-darmes">
    <comment>Passe d'armes campaign</comment>
    <comment xml:lang="fr">campagne Passe d'armes</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="passe-darmes"/>
    <glob pattern="*.campaign"/>
  </mime-type>
</mime-info>
