<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.marrow.Marrow</id>
  <name>Marrow</name>
  <summary>Rig 3D characters and scans</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Marrow gives a scan or any character mesh a skeleton and skin weights, for people and creatures alike. It works
      offline. Correct the joints, check the deformation, and export FBX, glTF or VRM for your engine.
    </p>
  </description>
  <launchable type="desktop-id">marrow.desktop</launchable>
  <provides>
    <binary>marrow</binary>
    <mediatype>application/x-marrow-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
