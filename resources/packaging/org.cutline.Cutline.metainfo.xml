<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cutline.Cutline</id>
  <name>Cutline</name>
  <summary>Rank candidates and select teams, exactly</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Cutline opens the spreadsheet that a teacher, a jury or an admissions office already has,
      applies their rules with exact arithmetic, and shows why each person is placed as they are.
      It works offline.
    </p>
  </description>
  <launchable type="desktop-id">org.cutline.Cutline.desktop</launchable>
  <provides>
    <binary>cutline</binary>
    <mediatype>application/x-cutline</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
