<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Message</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 holds more than 2 GB of text. Export it in a binary format.</source>
        <translation>%1 enthält mehr als 2 GB Text. Exportieren Sie die Datei in einem Binärformat.</translation>
    </message>
    <message>
        <source>%1 was not written, because an extension that the model came with is damaged. Export the model again from the program that made it.</source>
        <translation>%1 wurde nicht geschrieben, weil eine Erweiterung des Modells beschädigt ist. Exportieren Sie das Modell erneut aus dem Programm, das es erstellt hat.</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>Update Weights</source>
        <translation>Gewichte aktualisieren</translation>
    </message>
</context>
<context>
    <name>ToolBars</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>marrow::Autosave</name>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>marrow::BlenderAddOn</name>
    <message>
        <source>Choose the Blender Program</source>
        <translation>Blender-Programm wählen</translation>
    </message>
    <message>
        <source>Installing the Blender add-on</source>
        <translation>Blender-Add-on wird installiert</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender-Add-on</translation>
    </message>
    <message>
        <source>The add-on is installed. Start Blender anew, press N in its 3D viewport, and choose the Marrow tab.</source>
        <translation>Das Add-on ist installiert. Starten Sie Blender neu, drücken Sie N in der 3D-Ansicht und wählen Sie den Reiter Marrow.</translation>
    </message>
</context>
<context>
    <name>marrow::BodyDiagram</name>
    <message>
        <source>Joints of the body and hands</source>
        <translation>Gelenke des Körpers und der Hände</translation>
    </message>
</context>
<context>
    <name>marrow::BrushForm</name>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
</context>
<context>
    <name>marrow::ChainPanel</name>
    <message>
        <source>Chains let hair, skirts, capes, tails, ears and wings move on their own. The joints that are there stay as they are.</source>
        <translation>Mit Ketten bewegen sich Haare, Röcke, Umhänge, Schweife, Ohren und Flügel eigenständig. Vorhandene Gelenke bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Add Chains to All That Hangs</source>
        <translation>Ketten für alles Hängende</translation>
    </message>
    <message>
        <source>Add a Chain to a Part</source>
        <translation>Kette für ein Teil</translation>
    </message>
    <message>
        <source>Click the part that needs a chain.</source>
        <translation>Klicken Sie auf das Teil, das eine Kette braucht.</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>Ketten werden hinzugefügt</translation>
    </message>
    <message>
        <source>Nothing that hangs was found without joints. You can point at a part instead.</source>
        <translation>Es wurde nichts Hängendes ohne Gelenke gefunden. Sie können stattdessen auf ein Teil zeigen.</translation>
    </message>
    <message>
        <source>Add Chains</source>
        <translation>Ketten hinzufügen</translation>
    </message>
</context>
<context>
    <name>marrow::ClipCatalogue</name>
    <message>
        <source>Reading the clip library</source>
        <translation>Clip-Bibliothek wird gelesen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
</context>
<context>
    <name>marrow::ClipLibraryPanel</name>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Add Chosen Clips</source>
        <translation>Gewählte Clips hinzufügen</translation>
    </message>
    <message>
        <source>Export Chosen Clips…</source>
        <translation>Gewählte Clips exportieren…</translation>
    </message>
    <message>
        <source>Export a File for Each Clip</source>
        <translation>Eine Datei pro Clip exportieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Add Clip Folder…</source>
        <translation>Clip-Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add Clip Folder</source>
        <translation>Clip-Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Look for New Clips</source>
        <translation>Nach neuen Clips suchen</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Install Blender Add-on</source>
        <translation>Blender-Add-on installieren</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Clip library</source>
        <translation>Clip-Bibliothek</translation>
    </message>
    <message>
        <source>Trim from</source>
        <translation>Kürzen ab</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Trim to</source>
        <translation>Kürzen bis</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Arm spacing</source>
        <translation>Armabstand</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>%1 nicht mehr auflisten</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei(en) nach %1 geschrieben.</numerusform>
            <numerusform>%n Datei(en) nach %1 geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marrow::ClipSources</name>
    <message>
        <source>Idle</source>
        <translation>Ruhen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Hocken</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Sitzen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Winken</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>Schlängeln</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>Bewegungsumfang</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>Clip hinzufügen</translation>
    </message>
    <message>
        <source>Exporting clips</source>
        <translation>Clips werden exportiert</translation>
    </message>
</context>
<context>
    <name>marrow::ExportPanel</name>
    <message>
        <source>Include the clips</source>
        <translation>Clips einschließen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>Export %1 for %2</source>
        <translation>%1 für %2 exportieren</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Joints per vertex</source>
        <translation>Gelenke pro Vertex</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Geben Sie eine Datei in einem vorhandenen Ordner an.</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 existiert und wird ersetzt.</translation>
    </message>
    <message>
        <source>This skeleton is not your rig&apos;s yet. Click Rig in the Model step first.</source>
        <translation>Dieses Skelett ist noch nicht das Ihres Rigs. Klicken Sie zuerst im Schritt Modell auf Riggen.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Bake the swing into the clips</source>
        <translation>Schwingen in die Clips backen</translation>
    </message>
</context>
<context>
    <name>marrow::ExpressionPanel</name>
    <message>
        <source>Blink</source>
        <translation>Blinzeln</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Gaze Target</source>
        <translation>Blickziel</translation>
    </message>
    <message>
        <source>Neutral Face</source>
        <translation>Neutrales Gesicht</translation>
    </message>
    <message>
        <source>Shapes to show</source>
        <translation>Anzuzeigende Formen</translation>
    </message>
    <message>
        <source>Eyes and brows</source>
        <translation>Augen und Brauen</translation>
    </message>
    <message>
        <source>Jaw, cheeks and nose</source>
        <translation>Kiefer, Wangen und Nase</translation>
    </message>
    <message>
        <source>Lips</source>
        <translation>Lippen</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>Viseme</translation>
    </message>
</context>
<context>
    <name>marrow::FacePanel</name>
    <message>
        <source>Rig Face</source>
        <translation>Gesicht riggen</translation>
    </message>
    <message>
        <source>Move Landmarks</source>
        <translation>Merkpunkte bewegen</translation>
    </message>
    <message>
        <source>Remove Face</source>
        <translation>Gesichtsrig entfernen</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Mund</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Add lids and an inner mouth</source>
        <translation>Lider und Mundraum ergänzen</translation>
    </message>
    <message>
        <source>Only where the model has none. This cuts the lips apart and adds vertices.</source>
        <translation>Nur wo sie dem Modell fehlen. Dabei werden die Lippen getrennt und Vertices hinzugefügt.</translation>
    </message>
    <message>
        <source>Drag the landmarks onto the eyes, brows, nose, lips and chin. Then click Rig Face.</source>
        <translation>Ziehen Sie die Merkpunkte auf Augen, Brauen, Nase, Lippen und Kinn. Klicken Sie dann auf „Gesicht riggen“.</translation>
    </message>
    <message>
        <source>Drag a landmark, and the face is fitted again.</source>
        <translation>Ziehen Sie einen Merkpunkt, und das Gesicht wird neu angepasst.</translation>
    </message>
    <message>
        <source>Shapes added: %1. Joints added: %2.</source>
        <translation>Hinzugefügte Formen: %1. Hinzugefügte Gelenke: %2.</translation>
    </message>
    <message>
        <source>Adds a jaw, eyes, ARKit&apos;s shapes and visemes. The model&apos;s own shapes stay.</source>
        <translation>Ergänzt Kiefer, Augen, die ARKit-Formen und Viseme. Die eigenen Formen des Modells bleiben.</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>Gesicht wird geriggt</translation>
    </message>
    <message>
        <source>No face found. If there is one, click Move Landmarks and place them.</source>
        <translation>Kein Gesicht gefunden. Falls es eines gibt, klicken Sie auf „Merkpunkte bewegen“ und platzieren Sie sie.</translation>
    </message>
    <message>
        <source>Tick Eyes, Mouth or both.</source>
        <translation>Wählen Sie Augen, Mund oder beides.</translation>
    </message>
    <message>
        <source>Fitting the face</source>
        <translation>Gesicht wird angepasst</translation>
    </message>
</context>
<context>
    <name>marrow::FailureBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>marrow::FleshPanel</name>
    <message>
        <source>Corrective shapes</source>
        <translation>Korrekturformen</translation>
    </message>
    <message>
        <source>Enveloping</source>
        <translation>Enveloping</translation>
    </message>
    <message>
        <source>Weights and joints only</source>
        <translation>Nur Gewichte und Gelenke</translation>
    </message>
    <message>
        <source>Fit Flesh</source>
        <translation>Gewebe anpassen</translation>
    </message>
    <message>
        <source>Remove Flesh</source>
        <translation>Gewebe entfernen</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>Muskeln</translation>
    </message>
    <message>
        <source>Fit with</source>
        <translation>Anpassen mit</translation>
    </message>
    <message>
        <source>Helper joints</source>
        <translation>Hilfsgelenke</translation>
    </message>
    <message>
        <source>Simulates flesh that keeps its volume, and fits the skin to it in a way that any engine plays.</source>
        <translation>Simuliert Gewebe, das sein Volumen behält, und passt die Haut so daran an, dass jede Engine sie abspielt.</translation>
    </message>
    <message>
        <source>Corrective shapes: %1. Helper joints: %2. Play a clip to see them.</source>
        <translation>Korrekturformen: %1. Hilfsgelenke: %2. Spielen Sie einen Clip ab, um sie zu sehen.</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>Die Gewichte haben sich geändert, seit das Gewebe angepasst wurde. Passen Sie es erneut an.</translation>
    </message>
</context>
<context>
    <name>marrow::Footer</name>
    <message>
        <source>Rig</source>
        <translation>Riggen</translation>
    </message>
    <message>
        <source>Rig Again</source>
        <translation>Erneut riggen</translation>
    </message>
    <message>
        <source>✓ Written: %1</source>
        <translation>✓ Geschrieben: %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>%L1 Dreiecke</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>%L1 joints</source>
        <translation>%L1 Gelenke</translation>
    </message>
    <message>
        <source>✓ No webbing in a stride, a crouch or a reach.</source>
        <translation>✓ Keine Schwimmhäute beim Schreiten, Hocken oder Strecken.</translation>
    </message>
</context>
<context>
    <name>marrow::GranularityPanel</name>
    <message>
        <source>Granularity</source>
        <translation>Feinheit</translation>
    </message>
    <message>
        <source>Fewer Joints</source>
        <translation>Weniger Gelenke</translation>
    </message>
    <message>
        <source>More Joints</source>
        <translation>Mehr Gelenke</translation>
    </message>
    <message>
        <source>Analysing the creature</source>
        <translation>Kreatur wird untersucht</translation>
    </message>
    <message>
        <source>Change Granularity</source>
        <translation>Feinheit ändern</translation>
    </message>
    <message>
        <source>Joints: %1</source>
        <translation>Gelenke: %1</translation>
    </message>
    <message>
        <source>Rig a creature to choose how many joints it gets.</source>
        <translation>Riggen Sie eine Kreatur, um die Zahl ihrer Gelenke zu wählen.</translation>
    </message>
</context>
<context>
    <name>marrow::Jobs</name>
    <message>
        <source>The result of “%1” was dropped because you edited the rig meanwhile.</source>
        <translation>Das Ergebnis von „%1“ wurde verworfen, weil Sie das Rig inzwischen bearbeitet haben.</translation>
    </message>
</context>
<context>
    <name>marrow::JointCommands</name>
    <message>
        <source>Move Joint</source>
        <translation>Gelenk verschieben</translation>
    </message>
    <message>
        <source>Set Roll</source>
        <translation>Rollwinkel setzen</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>Gelenk umbenennen</translation>
    </message>
    <message>
        <source>A joint cannot hang from itself or from one of its own children.</source>
        <translation>Ein Gelenk kann nicht an sich selbst oder an einem seiner Kinder hängen.</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>Elterngelenk ändern</translation>
    </message>
    <message>
        <source>Change Joint Type</source>
        <translation>Gelenktyp ändern</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>Gelenk fixieren</translation>
    </message>
    <message>
        <source>Unpin Joint</source>
        <translation>Gelenk lösen</translation>
    </message>
    <message>
        <source>Lock Weights</source>
        <translation>Gewichte sperren</translation>
    </message>
    <message>
        <source>Unlock Weights</source>
        <translation>Gewichte entsperren</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>Gelenk hinzufügen</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>Gelenk einfügen</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>Gelenk löschen</translation>
    </message>
    <message>
        <source>Select a joint that carries weight and is not locked.</source>
        <translation>Wählen Sie ein Gelenk, das Gewicht trägt und nicht gesperrt ist.</translation>
    </message>
    <message>
        <source>Bind Piece</source>
        <translation>Teil binden</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>Gemalte Gewichte verwerfen</translation>
    </message>
    <message>
        <source>Click the piece or prop that should follow the selected joint.</source>
        <translation>Klicken Sie auf das Teil oder Requisit, das dem ausgewählten Gelenk folgen soll.</translation>
    </message>
</context>
<context>
    <name>marrow::JointForm</name>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>Gewichte gesperrt</translation>
    </message>
    <message>
        <source>Deforming</source>
        <translation>Verformend</translation>
    </message>
    <message>
        <source>End point</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Twist</translation>
    </message>
    <message>
        <source>No automatic step moves a pinned joint.</source>
        <translation>Kein automatischer Schritt verschiebt ein fixiertes Gelenk.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Parent:</source>
        <translation>Elterngelenk:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>Typ:</translation>
    </message>
    <message>
        <source>Roll:</source>
        <translation>Rollwinkel:</translation>
    </message>
    <message>
        <source>Confidence:</source>
        <translation>Sicherheit:</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keines)</translation>
    </message>
</context>
<context>
    <name>marrow::JointTool</name>
    <message>
        <source>Move Joint</source>
        <translation>Gelenk verschieben</translation>
    </message>
    <message>
        <source>Drag a joint: it stays centred in the limb. Shift moves it freely. Ctrl+click or Ctrl+drag selects several.</source>
        <translation>Ziehen Sie ein Gelenk: Es bleibt in der Mitte der Gliedmaße. Umschalt bewegt es frei. Strg+Klick oder Strg+Ziehen wählt mehrere.</translation>
    </message>
</context>
<context>
    <name>marrow::LabelPanel</name>
    <message>
        <source>Go by the names too</source>
        <translation>Auch die Namen heranziehen</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Clips and presets find joints by their roles. Double-click a role to correct it.</source>
        <translation>Clips und Vorgaben finden Gelenke über ihre Rollen. Ein Doppelklick auf eine Rolle korrigiert sie.</translation>
    </message>
    <message>
        <source>Recognise Bones</source>
        <translation>Knochen erkennen</translation>
    </message>
    <message>
        <source>Rename to Preset</source>
        <translation>Nach Vorgabe umbenennen</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
</context>
<context>
    <name>marrow::LassoTool</name>
    <message>
        <source>Draw round a region to select it, front and back. Shift adds, Ctrl takes away, and a click clears it.</source>
        <translation>Umfahren Sie einen Bereich, um ihn vorn und hinten auszuwählen. Umschalt fügt hinzu, Strg entfernt, ein Klick hebt die Auswahl auf.</translation>
    </message>
</context>
<context>
    <name>marrow::Limbs</name>
    <message>
        <source>Fingers of the left hand</source>
        <translation>Finger der linken Hand</translation>
    </message>
    <message>
        <source>Fingers of the right hand</source>
        <translation>Finger der rechten Hand</translation>
    </message>
    <message>
        <source>With the thumb. While Mirror is on, both hands change.</source>
        <translation>Mit dem Daumen. Solange Spiegeln aktiv ist, ändern sich beide Hände.</translation>
    </message>
    <message>
        <source>Fingers: </source>
        <translation>Finger: </translation>
    </message>
    <message>
        <source>Change the Number of Fingers</source>
        <translation>Anzahl der Finger ändern</translation>
    </message>
    <message>
        <source>Trunk and head</source>
        <translation>Rumpf und Kopf</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Linker Arm</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Rechter Arm</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Linkes Bein</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Rechtes Bein</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Uncertain joints</source>
        <translation>Unsichere Gelenke</translation>
    </message>
    <message>
        <source>%1: %2 to check</source>
        <translation>%1: %2 zu prüfen</translation>
    </message>
</context>
<context>
    <name>marrow::MainWindow</name>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Riggen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Search joints</source>
        <translation>Gelenke suchen</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>&amp;Projekt speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Find Joint</source>
        <translation>Gelenk suchen</translation>
    </message>
    <message>
        <source>Cancel the Running Job</source>
        <translation>Laufenden Vorgang abbrechen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left Side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right Side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Three-Quarter</source>
        <translation>Dreiviertelansicht</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>Texturiert</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>Röntgen</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Show Skeleton</source>
        <translation>Skelett anzeigen</translation>
    </message>
    <message>
        <source>Show Floor</source>
        <translation>Boden anzeigen</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>&amp;Skelett</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>An fixierte Gelenke anpassen</translation>
    </message>
    <message>
        <source>Solve the Rest</source>
        <translation>Übrige anpassen</translation>
    </message>
    <message>
        <source>Next Uncertain Joint</source>
        <translation>Nächstes unsicheres Gelenk</translation>
    </message>
    <message>
        <source>Next Uncertain</source>
        <translation>Nächstes unsicheres</translation>
    </message>
    <message>
        <source>Add Child Joint</source>
        <translation>Kindgelenk hinzufügen</translation>
    </message>
    <message>
        <source>Insert Joint Above</source>
        <translation>Gelenk darüber einfügen</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>Gelenk löschen</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>Gelenk umbenennen</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>Gelenk fixieren</translation>
    </message>
    <message>
        <source>Move Children Too</source>
        <translation>Kinder mitbewegen</translation>
    </message>
    <message>
        <source>Weights Follow Joints</source>
        <translation>Gewichte folgen den Gelenken</translation>
    </message>
    <message>
        <source>&amp;Pose</source>
        <translation>&amp;Pose</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Test Range of Motion</source>
        <translation>Bewegungsumfang testen</translation>
    </message>
    <message>
        <source>Test Motion</source>
        <translation>Bewegung testen</translation>
    </message>
    <message>
        <source>Reset Selected Joint</source>
        <translation>Ausgewähltes Gelenk zurücksetzen</translation>
    </message>
    <message>
        <source>Linear Blend</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Dual Quaternion</source>
        <translation>Duale Quaternionen</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>We&amp;ights</source>
        <translation>&amp;Gewichte</translation>
    </message>
    <message>
        <source>Add Brush</source>
        <translation>Pinsel: Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract Brush</source>
        <translation>Pinsel: Abziehen</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>Pinsel: Glätten</translation>
    </message>
    <message>
        <source>Replace Brush</source>
        <translation>Pinsel: Ersetzen</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Lock the Joint&apos;s Weights</source>
        <translation>Gewichte des Gelenks sperren</translation>
    </message>
    <message>
        <source>Bind a Loose Piece to the Joint</source>
        <translation>Loses Teil an das Gelenk binden</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>Gemalte Gewichte verwerfen</translation>
    </message>
    <message>
        <source>Show All Joints in Colour</source>
        <translation>Alle Gelenke farbig anzeigen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes the next time Marrow starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Marrow.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Moving the View</source>
        <translation>Die Ansicht bewegen</translation>
    </message>
    <message>
        <source>Orbit: drag the background, the middle button, or Alt and the left button.

Pan: the right button, or the middle button with Shift or Alt.

Zoom: the wheel, Ctrl and the middle button, or Alt and the right button.</source>
        <translation>Drehen: im Hintergrund ziehen, mittlere Taste oder Alt und linke Taste.

Verschieben: rechte Taste oder mittlere Taste mit Umschalt oder Alt.

Zoomen: Mausrad, Strg und mittlere Taste oder Alt und rechte Taste.</translation>
    </message>
    <message>
        <source>About Marrow</source>
        <translation>Über Marrow</translation>
    </message>
    <message>
        <source>Marrow %1 rigs people and creatures, offline. It is built with Qt %2.</source>
        <translation>Marrow %1 riggt Menschen und Kreaturen, offline. Es ist mit Qt %2 erstellt.</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Person</source>
        <translation>&amp;Beispielperson öffnen</translation>
    </message>
    <message>
        <source>Open the Sample Fox</source>
        <translation>Beispielfuchs öffnen</translation>
    </message>
    <message>
        <source>Export Now</source>
        <translation>Jetzt exportieren</translation>
    </message>
    <message>
        <source>Select Parts by Piece</source>
        <translation>Teile stückweise auswählen</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stück</translation>
    </message>
    <message>
        <source>Select Parts with a Brush</source>
        <translation>Teile mit dem Pinsel auswählen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Select Parts with a Lasso</source>
        <translation>Teile mit dem Lasso auswählen</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Front and Side Together</source>
        <translation>Vorn und Seite zugleich</translation>
    </message>
    <message>
        <source>Right Hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left Hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Show Bone Axes</source>
        <translation>Knochenachsen anzeigen</translation>
    </message>
    <message>
        <source>Show Parts in Colour</source>
        <translation>Teile farbig anzeigen</translation>
    </message>
    <message>
        <source>Turn Around</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>Rig it again, facing the other way.</source>
        <translation>Erneut riggen, mit Blick in die andere Richtung.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>Arms Up</source>
        <translation>Arme hoch</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Hocken</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>Fäuste</translation>
    </message>
    <message>
        <source>All Bent</source>
        <translation>Alles gebeugt</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>Haut ziehen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Flood the Region with the Brush</source>
        <translation>Bereich mit dem Pinsel füllen</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Mirror Weights from Right to Left</source>
        <translation>Gewichte von rechts nach links spiegeln</translation>
    </message>
    <message>
        <source>Mirror Right to Left</source>
        <translation>Rechts nach links spiegeln</translation>
    </message>
    <message>
        <source>Mirror Weights from Left to Right</source>
        <translation>Gewichte von links nach rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Links nach rechts spiegeln</translation>
    </message>
    <message>
        <source>Copy Weights from Another Mesh…</source>
        <translation>Gewichte von einem anderen Mesh kopieren…</translation>
    </message>
    <message>
        <source>Copy From…</source>
        <translation>Kopieren von…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Bind a Piece</source>
        <translation>Stück binden</translation>
    </message>
    <message>
        <source>All in Colour</source>
        <translation>Alle farbig</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Skinning</translation>
    </message>
    <message>
        <source>Face and Cloth</source>
        <translation>Gesicht und Stoff</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Bedienfeld</translation>
    </message>
    <message>
        <source>A Skinned Character in a File…</source>
        <translation>Ein gebundener Charakter in einer Datei…</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>Gewichte kopieren</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>My Rig</source>
        <translation>Mein Rig</translation>
    </message>
    <message>
        <source>Meshes and Parts</source>
        <translation>Meshes und Teile</translation>
    </message>
    <message>
        <source>Rig Options</source>
        <translation>Rig-Optionen</translation>
    </message>
    <message>
        <source>Uncertain Joints</source>
        <translation>Unsichere Gelenke</translation>
    </message>
    <message>
        <source>Body and Hands</source>
        <translation>Körper und Hände</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>Feinheit</translation>
    </message>
    <message>
        <source>Selected Joint</source>
        <translation>Ausgewähltes Gelenk</translation>
    </message>
    <message>
        <source>All Joints</source>
        <translation>Alle Gelenke</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Test Pose</source>
        <translation>Testpose</translation>
    </message>
    <message>
        <source>Joint to Paint</source>
        <translation>Zu malendes Gelenk</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Hair and Cloth</source>
        <translation>Haare und Stoff</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Schwingen</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>Muskeln malen</translation>
    </message>
    <message>
        <source>Flesh and Muscle</source>
        <translation>Gewebe und Muskeln</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Mimik</translation>
    </message>
</context>
<context>
    <name>marrow::Message</name>
    <message>
        <source>%1 cannot be written (%2). Choose a folder that exists, is writable and has room.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Wählen Sie einen vorhandenen, beschreibbaren Ordner mit freiem Platz.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check its name and permissions.</source>
        <translation>%1 kann nicht gelesen werden (%2). Prüfen Sie Namen und Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device. Choose a file.</source>
        <translation>%1 ist ein Ordner oder ein Gerät. Wählen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Chains need a skeleton to hang from. Rig the character first.</source>
        <translation>Ketten brauchen ein Skelett, an dem sie hängen. Riggen Sie die Figur zuerst.</translation>
    </message>
    <message>
        <source>Nothing without joints sticks out of the body there. Point nearer to the tip of the part.</source>
        <translation>Dort ragt nichts ohne Gelenke aus dem Körper. Zeigen Sie näher an die Spitze des Teils.</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this LibTorch finds no CUDA device. Use the CPU, or build Marrow against a LibTorch that has CUDA.</source>
        <translation>CUDA wurde angefordert, aber dieses LibTorch findet kein CUDA-Gerät. Nutzen Sie die CPU, oder bauen Sie Marrow mit einem LibTorch mit CUDA.</translation>
    </message>
    <message>
        <source>The network &quot;%1&quot; failed (%2). Free some memory, or try the CPU.</source>
        <translation>Das Netz „%1“ ist fehlgeschlagen (%2). Geben Sie Speicher frei, oder versuchen Sie die CPU.</translation>
    </message>
    <message>
        <source>The model file %1 is damaged or of another version. Install Marrow again.</source>
        <translation>Die Modelldatei %1 ist beschädigt oder von einer anderen Version. Installieren Sie Marrow erneut.</translation>
    </message>
    <message>
        <source>The weights of %1 vertices did not sum to 1, and were normalised.</source>
        <translation>Die Gewichte von %1 Vertices ergaben nicht 1 und wurden normalisiert.</translation>
    </message>
    <message>
        <source>%1 vertices had no usable weights, and were each bound to one joint.</source>
        <translation>%1 Vertices hatten keine brauchbaren Gewichte und wurden je an ein Gelenk gebunden.</translation>
    </message>
    <message>
        <source>%1 is cut off: it holds less than it declares. Copy or export it again.</source>
        <translation>%1 ist abgeschnitten: Die Datei enthält weniger, als sie angibt. Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is not in the %2 format. Give it the extension of its real format.</source>
        <translation>%1 hat nicht das Format %2. Geben Sie der Datei die Endung ihres wirklichen Formats.</translation>
    </message>
    <message>
        <source>%1 has an index that is out of range. Export it again.</source>
        <translation>%1 enthält einen Index außerhalb des gültigen Bereichs. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 has coordinates that are not finite numbers. Remove them and export it again.</source>
        <translation>%1 enthält Koordinaten, die keine endlichen Zahlen sind. Entfernen Sie sie und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has a cycle of nodes: one is its own ancestor. Export it again.</source>
        <translation>%1 enthält einen Zyklus: Ein Knoten ist sein eigener Vorfahr. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off at line %2. Export it again.</source>
        <translation>%1 ist in Zeile %2 beschädigt oder abgeschnitten. Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Copy or export it again.</source>
        <translation>%1 ist beschädigt (%2). Kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 uses %2, which Marrow cannot read. Export it without that.</source>
        <translation>%1 verwendet %2, was Marrow nicht lesen kann. Exportieren Sie die Datei ohne dies.</translation>
    </message>
    <message>
        <source>%1 is in %2, which Marrow cannot read. Export it as %3.</source>
        <translation>%1 liegt als %2 vor, was Marrow nicht lesen kann. Exportieren Sie die Datei als %3.</translation>
    </message>
    <message>
        <source>%1 has more than %2 triangles or %3 vertices. Decimate it first.</source>
        <translation>%1 hat mehr als %2 Dreiecke oder %3 Vertices. Reduzieren Sie das Mesh zuerst.</translation>
    </message>
    <message>
        <source>%1 has more than %2 joints. Export only the joints that deform.</source>
        <translation>%1 hat mehr als %2 Gelenke. Exportieren Sie nur die verformenden Gelenke.</translation>
    </message>
    <message>
        <source>%1 has nodes more than %2 deep. Flatten its hierarchy.</source>
        <translation>%1 hat mehr als %2 Ebenen von Knoten. Flachen Sie die Hierarchie ab.</translation>
    </message>
    <message>
        <source>%1 has more than %2 animation keys. Export fewer or shorter clips.</source>
        <translation>%1 hat mehr als %2 Animationsschlüssel. Exportieren Sie weniger oder kürzere Clips.</translation>
    </message>
    <message>
        <source>There is not enough memory for %1. Close other programs, or decimate the mesh.</source>
        <translation>Der Speicher reicht nicht für %1. Schließen Sie andere Programme, oder reduzieren Sie das Mesh.</translation>
    </message>
    <message>
        <source>%1 has an image, %2, of more than %3 pixels a side. Scale it down.</source>
        <translation>%1 enthält ein Bild, %2, mit mehr als %3 Pixeln Kantenlänge. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>These textures were not found: %1. Put them beside the model to keep them.</source>
        <translation>Diese Texturen wurden nicht gefunden: %1. Legen Sie sie neben das Modell, um sie zu behalten.</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which was not found. Put it beside the model.</source>
        <translation>%1 benötigt die Datei %2, die nicht gefunden wurde. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The lines and loose points of the mesh %1 were left out.</source>
        <translation>Die Linien und losen Punkte des Meshes %1 wurden weggelassen.</translation>
    </message>
    <message>
        <source>These textures are missing or of a type that glTF cannot hold, and were left out: %1.</source>
        <translation>Diese Texturen fehlen oder haben einen Typ, den glTF nicht aufnehmen kann, und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be a VRM, because the rig lacks these humanoid bones: %2. Export GLB or FBX.</source>
        <translation>%1 kann keine VRM-Datei werden, weil dem Rig diese humanoiden Knochen fehlen: %2. Exportieren Sie GLB oder FBX.</translation>
    </message>
    <message>
        <source>The VRM names no author. Give one before you share it.</source>
        <translation>Die VRM-Datei nennt keinen Urheber. Geben Sie einen an, bevor Sie sie weitergeben.</translation>
    </message>
    <message>
        <source>The image %1 cannot be decoded. Save it as PNG or JPEG.</source>
        <translation>Das Bild %1 kann nicht dekodiert werden. Speichern Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>The material library %1 is missing or damaged. Put it beside the model to keep the materials.</source>
        <translation>Die Materialbibliothek %1 fehlt oder ist beschädigt. Legen Sie sie neben das Modell, um die Materialien zu behalten.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow, in version %2 of the project format. Update Marrow.</source>
        <translation>%1 wurde von einem neueren Marrow in Version %2 des Projektformats gespeichert. Aktualisieren Sie Marrow.</translation>
    </message>
    <message>
        <source>%1 was not written, because the rig is inconsistent (%2). Rig it again.</source>
        <translation>%1 wurde nicht geschrieben, weil das Rig widersprüchlich ist (%2). Riggen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 holds no mesh and no skeleton. Export the character again.</source>
        <translation>%1 enthält weder Mesh noch Skelett. Exportieren Sie die Figur erneut.</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow reads. Export it as FBX, GLB, glTF, VRM, OBJ, PLY, STL or DAE.</source>
        <translation>%1 hat keinen Typ, den Marrow liest. Exportieren Sie als FBX, GLB, glTF, VRM, OBJ, PLY, STL oder DAE.</translation>
    </message>
    <message>
        <source>%1 is empty. Copy or export it again.</source>
        <translation>%1 ist leer. Kopieren oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow writes. End its name in .fbx, .glb, .gltf, .vrm or .marrow.</source>
        <translation>%1 hat keinen Typ, den Marrow schreibt. Lassen Sie den Namen auf .fbx, .glb, .gltf, .vrm oder .marrow enden.</translation>
    </message>
    <message>
        <source>%1 would pass the 4 GB that its format allows. Decimate the mesh.</source>
        <translation>%1 würde die 4 GB überschreiten, die das Format erlaubt. Reduzieren Sie das Mesh.</translation>
    </message>
    <message>
        <source>The joints were recognised by their names alone.</source>
        <translation>Die Gelenke wurden allein an ihren Namen erkannt.</translation>
    </message>
    <message>
        <source>%1 has no animation. Choose a file that has a skeleton and a clip.</source>
        <translation>%1 enthält keine Animation. Wählen Sie eine Datei mit Skelett und Clip.</translation>
    </message>
    <message>
        <source>The model has no skeleton, which a preset, a clip or a VRM needs. Rig it first.</source>
        <translation>Das Modell hat kein Skelett, das eine Vorgabe, ein Clip oder VRM benötigt. Riggen Sie es zuerst.</translation>
    </message>
    <message>
        <source>The %1 preset needs bones that this rig lacks: %2. Correct the bone map, or use another preset.</source>
        <translation>Die Vorgabe %1 benötigt Knochen, die diesem Rig fehlen: %2. Korrigieren Sie die Knochenzuordnung, oder nutzen Sie eine andere Vorgabe.</translation>
    </message>
    <message>
        <source>The character does not stand +Y up and face +Z, so an engine will show it turned.</source>
        <translation>Die Figur steht nicht mit +Y nach oben und Blick nach +Z, daher zeigt eine Engine sie gedreht.</translation>
    </message>
    <message>
        <source>The character measures %1 m, which an engine will take as it is. Set its height if that is wrong.</source>
        <translation>Die Figur misst %1 m, und eine Engine übernimmt das so. Geben Sie die Höhe an, falls das falsch ist.</translation>
    </message>
    <message>
        <source>This rig is not a humanoid, so it has none of the humanoid bones of the %1 preset. Import it as a generic rig.</source>
        <translation>Dieses Rig ist kein Humanoid und hat daher keinen der humanoiden Knochen der Vorgabe %1. Importieren Sie es als generisches Rig.</translation>
    </message>
    <message>
        <source>Left out joints that carry no weight and have no place in the %1 preset: %2.</source>
        <translation>Gelenke ohne Gewicht und ohne Platz in der Vorgabe %1 wurden weggelassen: %2.</translation>
    </message>
    <message>
        <source>The character keeps its pose, which may not be the rest pose of the %1 preset.</source>
        <translation>Die Figur behält ihre Pose, die nicht die Ruhepose der Vorgabe %1 sein muss.</translation>
    </message>
    <message>
        <source>There is no preset named %1. Use one of %2, or a preset file.</source>
        <translation>Es gibt keine Vorgabe namens %1. Nutzen Sie eine von %2 oder eine Vorgabedatei.</translation>
    </message>
    <message>
        <source>%1 is not a preset file: its JSON is damaged near line %2, or is of another kind. Start from a copy of an installed preset.</source>
        <translation>%1 ist keine Vorgabedatei: Das JSON ist nahe Zeile %2 beschädigt oder von anderer Art. Gehen Sie von der Kopie einer installierten Vorgabe aus.</translation>
    </message>
    <message>
        <source>The preset %1 is for a newer Marrow. Update Marrow to use it.</source>
        <translation>Die Vorgabe %1 ist für ein neueres Marrow. Aktualisieren Sie Marrow, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>In the preset %1, &quot;%2&quot; is missing, unknown or wrong. Compare it with an installed preset.</source>
        <translation>In der Vorgabe %1 fehlt „%2“, ist unbekannt oder falsch. Vergleichen Sie mit einer installierten Vorgabe.</translation>
    </message>
    <message>
        <source>There are no weights to check. Rig or bind the character first.</source>
        <translation>Es gibt keine Gewichte zu prüfen. Riggen oder binden Sie die Figur zuerst.</translation>
    </message>
    <message>
        <source>There is no skeleton to bind to. Use a file that has one, or rig the character first.</source>
        <translation>Es gibt kein Skelett zum Binden. Nutzen Sie eine Datei mit Skelett, oder riggen Sie die Figur zuerst.</translation>
    </message>
    <message>
        <source>No twist joints were added, because no arm or leg was recognised.</source>
        <translation>Es wurden keine Twist-Gelenke hinzugefügt, weil kein Arm und kein Bein erkannt wurde.</translation>
    </message>
    <message>
        <source>Binding the skin</source>
        <translation>Mesh wird gebunden</translation>
    </message>
    <message>
        <source>Fitting weights to poses</source>
        <translation>Gewichte werden an Posen angepasst</translation>
    </message>
    <message>
        <source>The vertices of the example %1 are not in the order of the mesh&apos;s. Export it with the vertex order kept.</source>
        <translation>Die Vertices des Beispiels %1 haben nicht die Reihenfolge des Meshes. Exportieren Sie es mit erhaltener Vertex-Reihenfolge.</translation>
    </message>
    <message>
        <source>The example %1 has %2 vertices, and the mesh has %3. Pose the same mesh, without adding or removing any.</source>
        <translation>Das Beispiel %1 hat %2 Vertices, das Mesh aber %3. Posieren Sie dasselbe Mesh, ohne welche hinzuzufügen oder zu entfernen.</translation>
    </message>
    <message>
        <source>The example %1 bends no joint. Export it with its pose applied to the mesh.</source>
        <translation>Das Beispiel %1 beugt kein Gelenk. Exportieren Sie es mit auf das Mesh angewendeter Pose.</translation>
    </message>
    <message>
        <source>The skeleton has no joint that deforms the mesh. Use another skeleton, or rig the character first.</source>
        <translation>Das Skelett hat kein Gelenk, das das Mesh verformt. Nutzen Sie ein anderes Skelett, oder riggen Sie die Figur zuerst.</translation>
    </message>
    <message>
        <source>The skeleton is at another scale: it is %1 times the size of the mesh. Export both in the same units.</source>
        <translation>Das Skelett hat einen anderen Maßstab: Es ist %1-mal so groß wie das Mesh. Exportieren Sie beide in denselben Einheiten.</translation>
    </message>
    <message>
        <source>The skeleton lies outside the mesh: %1 of its %2 joints do. Give both the same position, axes and pose.</source>
        <translation>Das Skelett liegt außerhalb des Meshes: %1 seiner %2 Gelenke. Geben Sie beiden dieselbe Position, dieselben Achsen und dieselbe Pose.</translation>
    </message>
    <message>
        <source>The example %1 fits this character badly (fit score %2 of 100). Check the joints, or choose an example with a more similar body.</source>
        <translation>Das Beispiel %1 passt schlecht zu dieser Figur (Passwert %2 von 100). Prüfen Sie die Gelenke, oder wählen Sie ein Beispiel mit ähnlicherem Körper.</translation>
    </message>
    <message>
        <source>%1 has no skeleton, so it cannot be a style example. Choose a rigged character.</source>
        <translation>%1 hat kein Skelett und kann daher kein Stilbeispiel sein. Wählen Sie eine geriggte Figur.</translation>
    </message>
    <message>
        <source>%1 has no mesh, so it cannot be a style example. Export the skeleton together with its character.</source>
        <translation>%1 hat kein Mesh und kann daher kein Stilbeispiel sein. Exportieren Sie das Skelett zusammen mit seiner Figur.</translation>
    </message>
    <message>
        <source>The example %1 has no skin weights, so Marrow uses its own.</source>
        <translation>Das Beispiel %1 hat keine Gewichte, daher nutzt Marrow eigene.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Marrow style. Save the style again from its example.</source>
        <translation>%1 ist beschädigt oder kein Marrow-Stil. Speichern Sie den Stil erneut aus seinem Beispiel.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow. Update Marrow to open it.</source>
        <translation>%1 wurde von einem neueren Marrow gespeichert. Aktualisieren Sie Marrow, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Painted weights, correctives or clips that belong to the earlier skeleton were dropped. Undo brings them back.</source>
        <translation>Gemalte Gewichte, Korrekturformen oder Clips des früheren Skeletts wurden verworfen. Rückgängig stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Loose pieces away from the body were ignored when placing joints: %1.</source>
        <translation>Lose Teile abseits des Körpers wurden beim Setzen der Gelenke ignoriert: %1.</translation>
    </message>
    <message>
        <source>A floor or pedestal was ignored when placing joints.</source>
        <translation>Ein Boden oder Sockel wurde beim Setzen der Gelenke ignoriert.</translation>
    </message>
    <message>
        <source>The model has no faces with any area. Export it as a mesh and open it again.</source>
        <translation>Das Modell hat keine Flächen mit Inhalt. Exportieren Sie es als Mesh und öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>The model is %1 units across. Export it at an ordinary scale.</source>
        <translation>Das Modell misst %1 Einheiten. Exportieren Sie es in einem üblichen Maßstab.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or use a lighter mesh.</source>
        <translation>Der Speicher reicht nicht. Schließen Sie andere Programme, oder nutzen Sie ein leichteres Mesh.</translation>
    </message>
    <message>
        <source>This step failed unexpectedly (%1). Nothing was changed.</source>
        <translation>Dieser Schritt ist unerwartet fehlgeschlagen (%1). Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Marrow cannot draw because OpenGL 3.3 is not available. Update the graphics driver, or install Mesa for software drawing.</source>
        <translation>Marrow kann nicht zeichnen, weil OpenGL 3.3 nicht verfügbar ist. Aktualisieren Sie den Grafiktreiber, oder installieren Sie Mesa für die Software-Darstellung.</translation>
    </message>
    <message>
        <source>The clip %1 is longer than %2 minutes. Cut it into parts.</source>
        <translation>Der Clip %1 ist länger als %2 Minuten. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>The clip %1 is for a humanoid, and these bones were not found in the rig: %2. Label them, or choose a clip for this kind of body.</source>
        <translation>Der Clip %1 ist für einen Humanoiden, und diese Knochen wurden im Rig nicht gefunden: %2. Ordnen Sie sie zu, oder wählen Sie einen Clip für diese Körperform.</translation>
    </message>
    <message>
        <source>The rig is a humanoid, and these bones were not found in the clip %1: %2. Choose a clip for a humanoid.</source>
        <translation>Das Rig ist ein Humanoid, und diese Knochen wurden im Clip %1 nicht gefunden: %2. Wählen Sie einen Clip für einen Humanoiden.</translation>
    </message>
    <message>
        <source>The clip %1 moves bones that match none of the rig&apos;s: %2. Choose a clip for this kind of body.</source>
        <translation>Der Clip %1 bewegt Knochen, die zu keinem des Rigs passen: %2. Wählen Sie einen Clip für diese Körperform.</translation>
    </message>
    <message>
        <source>Only the fingers that the mesh shows got joints: %1 on the left hand and %2 on the right. A mitten counts as one.</source>
        <translation>Nur die Finger, die das Mesh zeigt, haben Gelenke erhalten: %1 an der linken und %2 an der rechten Hand. Ein Fäustling zählt als einer.</translation>
    </message>
    <message>
        <source>The model was %1 units tall, so it was scaled by %2 to %3 m. Set a height to choose another size.</source>
        <translation>Das Modell war %1 Einheiten hoch und wurde daher um den Faktor %2 auf %3 m skaliert. Geben Sie für eine andere Größe eine Höhe an.</translation>
    </message>
    <message>
        <source>The mesh does not look much like a humanoid. Check every joint, or rig it as a creature.</source>
        <translation>Das Mesh sieht kaum wie ein Humanoid aus. Prüfen Sie jedes Gelenk, oder riggen Sie es als Kreatur.</translation>
    </message>
    <message>
        <source>It is not clear which way the character faces. If the rig is backwards, set the forward axis and rig it again.</source>
        <translation>Es ist unklar, wohin die Figur blickt. Falls das Rig verkehrt herum ist, geben Sie die Blickrichtung an und riggen Sie erneut.</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton follows the shape alone, as for a creature. If it is a person, set the kind to humanoid.</source>
        <translation>Es wurde kein Humanoid gefunden, daher folgt das Skelett allein der Form, wie bei einer Kreatur. Falls es ein Mensch ist, stellen Sie die Art auf Humanoid.</translation>
    </message>
    <message>
        <source>There is no joint named &quot;%1&quot; to pin. Use a name from this character&apos;s rig, such as &quot;%2&quot;.</source>
        <translation>Es gibt kein Gelenk namens „%1“ zum Fixieren. Nutzen Sie einen Namen aus dem Rig dieser Figur, etwa „%2“.</translation>
    </message>
    <message>
        <source>Placing joints</source>
        <translation>Gelenke werden gesetzt</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>Ketten werden hinzugefügt</translation>
    </message>
    <message>
        <source>The rest pose was not changed, because the placement is to be kept.</source>
        <translation>Die Ruhepose wurde nicht geändert, weil die Platzierung erhalten bleiben soll.</translation>
    </message>
    <message>
        <source>Studying the shape</source>
        <translation>Form wird untersucht</translation>
    </message>
    <message>
        <source>Standing it up</source>
        <translation>Figur wird aufgerichtet</translation>
    </message>
    <message>
        <source>Part of Marrow cannot be loaded (%1). Free some memory, or install Marrow again.</source>
        <translation>Ein Teil von Marrow kann nicht geladen werden (%1). Geben Sie Speicher frei, oder installieren Sie Marrow erneut.</translation>
    </message>
    <message>
        <source>The model has no faces, and its points are too few or too flat to build a surface on. Export it as a mesh.</source>
        <translation>Das Modell hat keine Flächen mit Inhalt. Exportieren Sie es als Mesh und öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>The model is a point cloud, so a surface was built on its points.</source>
        <translation>Das Modell ist eine Punktwolke, daher wurde aus ihren Punkten eine Oberfläche erzeugt.</translation>
    </message>
    <message>
        <source>The points on the floor were left out of the surface.</source>
        <translation>Die Punkte auf dem Boden wurden in der Oberfläche weggelassen.</translation>
    </message>
    <message>
        <source>Building a surface</source>
        <translation>Oberfläche wird erzeugt</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed from its shape alone. %1</source>
        <translation>Die Gelenke der Kreatur wurden allein nach ihrer Form gesetzt. %1</translation>
    </message>
    <message>
        <source>The mesh encloses almost nothing, as when only one side was scanned. Check which way the rig faces, and the depth of each joint.</source>
        <translation>Das Netz umschließt fast nichts, wie bei einem Scan von nur einer Seite. Prüfen Sie die Blickrichtung des Rigs und die Tiefe jedes Gelenks.</translation>
    </message>
    <message>
        <source>The mesh looks like neither a humanoid nor an animal, so the skeleton only follows its shape. Check that this is the right model.</source>
        <translation>Das Mesh sieht weder wie ein Humanoid noch wie ein Tier aus, daher folgt das Skelett nur seiner Form. Prüfen Sie, ob dies das richtige Modell ist.</translation>
    </message>
    <message>
        <source>These joints of the arms and legs are uncertain: %1. Check them, and move any that are wrong.</source>
        <translation>Diese Gelenke der Arme und Beine sind unsicher: %1. Prüfen Sie sie und verschieben Sie die falsch platzierten.</translation>
    </message>
    <message>
        <source>Webbing stretches between the left arm and the body.</source>
        <translation>Zwischen dem linken Arm und dem Körper spannt sich Haut.</translation>
    </message>
    <message>
        <source>Webbing stretches between the right arm and the body.</source>
        <translation>Zwischen dem rechten Arm und dem Körper spannt sich Haut.</translation>
    </message>
    <message>
        <source>Webbing stretches between the legs, or from them to what they touch.</source>
        <translation>Zwischen den Beinen oder von ihnen zu dem, was sie berühren, spannt sich Haut.</translation>
    </message>
    <message>
        <source>Webbing stretches at the head or the trunk.</source>
        <translation>Am Kopf oder Rumpf spannt sich Haut.</translation>
    </message>
    <message>
        <source>When the character moves, webbing is %1% of its surface. Check the joints there, add a cut, or paint the weights.</source>
        <translation>In Bewegung sind %1 % der Oberfläche überdehnt. Prüfen Sie dort die Gelenke, fügen Sie einen Schnitt hinzu oder malen Sie die Gewichte.</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2). Free some memory, or install Marrow again.</source>
        <translation>%1 kann nicht gestartet werden (%2). Geben Sie Speicher frei oder installieren Sie Marrow erneut.</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>That file has no weights. Choose a character that is skinned.</source>
        <translation>Diese Datei hat keine Gewichte. Wählen Sie einen gebundenen Charakter.</translation>
    </message>
    <message>
        <source>The joints in that file are not those of this rig. Choose a character with the same joint names, or the same kind of body.</source>
        <translation>Die Gelenke dieser Datei sind nicht die dieses Rigs. Wählen Sie einen Charakter mit denselben Gelenknamen oder derselben Körperart.</translation>
    </message>
    <message>
        <source>The file holds %1 separate figures, and only one was used: that at the origin, or else the largest. Save each in a file of its own to rig them all.</source>
        <translation>Die Datei enthält %1 getrennte Figuren, und nur eine wurde verwendet: die am Ursprung, sonst die größte. Speichern Sie jede in einer eigenen Datei, um alle zu riggen.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Unpack it and open the model.</source>
        <translation>%1 enthält mehr als %2 Dateien. Entpacken Sie das Archiv und öffnen Sie das Modell.</translation>
    </message>
    <message>
        <source>%1 holds a path that leads out of it (%2). Pack the model&apos;s folder again.</source>
        <translation>%1 enthält einen Pfad, der aus dem Archiv herausführt (%2). Packen Sie den Ordner des Modells erneut.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB, the limit for a zip of its size. Unpack it and open the model.</source>
        <translation>%1 ergibt entpackt mehr als %2 MB, die Grenze für ein Zip dieser Größe. Entpacken Sie es und öffnen Sie das Modell.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). Unpack it yourself and open the model.</source>
        <translation>%1 kann nicht entpackt werden (%2). Entpacken Sie es selbst und öffnen Sie das Modell.</translation>
    </message>
    <message>
        <source>%1 holds no model that Marrow reads. Download or export it as FBX, glTF or OBJ.</source>
        <translation>%1 enthält kein Modell, das Marrow liest. Laden oder exportieren Sie es als FBX, glTF oder OBJ.</translation>
    </message>
    <message>
        <source>The zip holds several models, and %1 was read. Unpack it to choose one of %2.</source>
        <translation>Das Zip enthält mehrere Modelle, und %1 wurde gelesen. Entpacken Sie es, um eines von %2 zu wählen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 vertices, counting those of its morph targets. Export fewer targets.</source>
        <translation>%1 hat mehr als %2 Vertices, die der Morph-Ziele mitgezählt. Exportieren Sie weniger Ziele.</translation>
    </message>
    <message>
        <source>%1 would take more than %2 MB, the limit for a file of its size. Export fewer copies, morph targets or clips, or export it uncompressed.</source>
        <translation>%1 würde mehr als %2 MB belegen, die Grenze für eine Datei dieser Größe. Exportieren Sie weniger Kopien, Morph-Ziele oder Clips, oder exportieren Sie unkomprimiert.</translation>
    </message>
    <message>
        <source>The library that reads %1 failed on it. The file is damaged, or memory is short: export it again, as FBX or GLB.</source>
        <translation>Die Bibliothek, die %1 liest, ist daran gescheitert. Die Datei ist beschädigt oder der Speicher knapp: Exportieren Sie sie erneut als FBX oder GLB.</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which lies outside its folders. Put it beside the model, or allow its folder (--allow-path).</source>
        <translation>%1 braucht die Datei %2, die außerhalb seiner Ordner liegt. Legen Sie sie neben das Modell oder erlauben Sie ihren Ordner (--allow-path).</translation>
    </message>
    <message>
        <source>These files lie outside the model&apos;s folders and were not opened: %1. To use them, allow their folder (--allow-path).</source>
        <translation>Diese Dateien liegen außerhalb der Ordner des Modells und wurden nicht geöffnet: %1. Erlauben Sie ihren Ordner (--allow-path), um sie zu verwenden.</translation>
    </message>
    <message>
        <source>There are too many tints to paint each into a texture, so %1 may not show. GLB keeps them.</source>
        <translation>Es gibt zu viele Tönungen, um jede in eine Textur zu malen, daher ist %1 womöglich nicht zu sehen. GLB behält sie.</translation>
    </message>
    <message>
        <source>FBX holds one set of materials, so these variants are left out: %1.</source>
        <translation>FBX enthält nur einen Satz Materialien, daher entfallen diese Varianten: %1.</translation>
    </message>
    <message>
        <source>FBX holds one scene, so the objects of these become hidden ones: %1.</source>
        <translation>FBX enthält nur eine Szene, daher werden die Objekte dieser Szenen ausgeblendet: %1.</translation>
    </message>
    <message>
        <source>FBX has no place for these vertex attributes: %1.</source>
        <translation>FBX hat keinen Platz für diese Vertex-Attribute: %1.</translation>
    </message>
    <message>
        <source>FBX has no place for these glTF extensions: %1.</source>
        <translation>FBX hat keinen Platz für diese glTF-Erweiterungen: %1.</translation>
    </message>
    <message>
        <source>FBX has no place for the animated material, camera and light settings of these clips: %1.</source>
        <translation>FBX hat keinen Platz für die animierten Material-, Kamera- und Lichteinstellungen dieser Clips: %1.</translation>
    </message>
    <message>
        <source>FBX has no place for a VRM&apos;s expressions, look-at, first-person settings, springs, thumbnail and detailed terms. Export VRM or GLB to keep them.</source>
        <translation>FBX hat keinen Platz für Mimik, Blickrichtung, Ich-Ansicht, Federn, Vorschaubild und ausführliche Bedingungen eines VRM. Exportieren Sie VRM oder GLB, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Programs that read FBX cannot show these KTX2 textures, and Marrow cannot convert them: %1.</source>
        <translation>Programme, die FBX lesen, können diese KTX2-Texturen nicht anzeigen, und Marrow kann sie nicht umwandeln: %1.</translation>
    </message>
    <message>
        <source>Marrow cannot carry these parts of the input: %1.</source>
        <translation>Marrow kann diese Teile der Eingabe nicht übernehmen: %1.</translation>
    </message>
    <message>
        <source>VRM holds no clips, so they are left out. Export GLB or FBX to keep them.</source>
        <translation>VRM enthält keine Clips, daher werden sie weggelassen. Exportieren Sie GLB oder FBX, um sie zu behalten.</translation>
    </message>
    <message>
        <source>A VRM&apos;s expressions, look-at and terms are left out, because they need these bones: %1.</source>
        <translation>Mimik, Blickrichtung und Bedingungen des VRM entfallen, weil sie diese Knochen brauchen: %1.</translation>
    </message>
    <message>
        <source>The memory limit leaves no room for the networks. Allow at least 1.5 GB of address space (ulimit -v) and 600 MB of data (ulimit -d).</source>
        <translation>Die Speichergrenze lässt keinen Platz für die Netze. Erlauben Sie mindestens 1,5 GB Adressraum (ulimit -v) und 600 MB Daten (ulimit -d).</translation>
    </message>
    <message>
        <source>Parts that were fused together were cut apart, so the mesh has new vertices after its own. Choose to keep the mesh if it must not change.</source>
        <translation>Verschmolzene Teile wurden getrennt, daher hat das Mesh neue Vertices hinter seinen eigenen. Wählen Sie, das Mesh zu behalten, wenn es sich nicht ändern darf.</translation>
    </message>
    <message>
        <source>The character was scaled by %1 to the example&apos;s height of %2 m. Set a height to choose another size.</source>
        <translation>Der Charakter wurde um den Faktor %1 auf die Höhe des Beispiels von %2 m skaliert. Geben Sie eine Höhe an, um eine andere Größe zu wählen.</translation>
    </message>
    <message>
        <source>These clips of the example could not be retargeted: %1.</source>
        <translation>Diese Clips des Beispiels konnten nicht übertragen werden: %1.</translation>
    </message>
    <message>
        <source>Nothing of the clip %1 is left from %3 s on, since it ends at %2 s. Trim less.</source>
        <translation>Vom Clip %1 bleibt ab %3 s nichts übrig, da er bei %2 s endet. Kürzen Sie weniger.</translation>
    </message>
    <message>
        <source>This body lacks the parts that the built-in clip %1 needs. Label them, or use one of: %2.</source>
        <translation>Diesem Körper fehlen die Teile, die der eingebaute Clip %1 braucht. Benennen Sie sie oder verwenden Sie einen von: %2.</translation>
    </message>
    <message>
        <source>A pedestal or another thing that is no part of the character stays still, and was ignored when placing joints.</source>
        <translation>Ein Sockel oder etwas anderes, das nicht zum Charakter gehört, bleibt unbewegt und wurde beim Setzen der Gelenke übergangen.</translation>
    </message>
    <message>
        <source>The mesh has no flesh for these joints, so they got no weight: %1.</source>
        <translation>Das Mesh hat kein Fleisch für diese Gelenke, daher bekamen sie kein Gewicht: %1.</translation>
    </message>
    <message>
        <source>There is no mesh named &quot;%1&quot; to tag. The meshes are: %2.</source>
        <translation>Es gibt kein Mesh namens „%1“. Die Meshes sind: %2.</translation>
    </message>
    <message>
        <source>Cutting what is fused</source>
        <translation>Verschmolzenes wird getrennt</translation>
    </message>
    <message>
        <source>Finding its parts</source>
        <translation>Teile werden gesucht</translation>
    </message>
    <message>
        <source>The two sides of this cut no longer touch, so it cannot be closed. Undo the new rest pose first.</source>
        <translation>Die beiden Seiten dieses Schnitts berühren sich nicht mehr, daher lässt er sich nicht schließen. Machen Sie zuerst die neue Ruhepose rückgängig.</translation>
    </message>
    <message>
        <source>No arm or leg is fused to anything there. Click on the line where a limb meets the body or another limb.</source>
        <translation>Dort ist kein Arm und kein Bein mit etwas verschmolzen. Klicken Sie auf die Linie, an der eine Gliedmaße den Körper oder eine andere berührt.</translation>
    </message>
    <message>
        <source>%1 could not install the add-on: %2
In Blender, choose Edit &gt; Preferences &gt; Add-ons &gt; Install, and then %3.</source>
        <translation>%1 konnte das Add-on nicht installieren: %2
Wählen Sie in Blender Edit &gt; Preferences &gt; Add-ons &gt; Install und dann %3.</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has that clip.</source>
        <translation>%1 wurde geändert und enthält diesen Clip nicht mehr.</translation>
    </message>
    <message>
        <source>FBX has no place for toon shading and other extensions of materials, so these may look different: %1.</source>
        <translation>FBX hat keinen Platz für Toon-Shading und andere Materialerweiterungen, daher können diese anders aussehen: %1.</translation>
    </message>
    <message>
        <source>These maps are left out: %1. Export FBX to keep them.</source>
        <translation>Diese Maps werden weggelassen: %1. Exportieren Sie FBX, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The skeleton that the model already had was replaced by a new one.</source>
        <translation>Das Skelett, das das Modell schon hatte, wurde durch ein neues ersetzt.</translation>
    </message>
    <message>
        <source>Nothing swings, because the rig has no chains for hair, cloth or a tail.</source>
        <translation>Nichts schwingt, weil das Rig keine Ketten für Haare, Stoff oder einen Schwanz hat.</translation>
    </message>
    <message>
        <source>No swing was baked, because there is no clip. Add one.</source>
        <translation>Es wurde kein Schwingen gebacken, weil es keinen Clip gibt. Fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>Die Gewichte haben sich geändert, seit das Gewebe angepasst wurde. Passen Sie es erneut an.</translation>
    </message>
    <message>
        <source>No face found, so none was rigged. If there is one, place its landmarks by hand in the window.</source>
        <translation>Kein Gesicht gefunden, daher wurde keines geriggt. Falls es eines gibt, setzen Sie seine Merkpunkte im Fenster von Hand.</translation>
    </message>
    <message>
        <source>No mouth was found, so only the eyes and brows have shapes.</source>
        <translation>Es wurde kein Mund gefunden, daher haben nur Augen und Brauen Formen.</translation>
    </message>
    <message>
        <source>No eyes were found, so only the mouth has shapes.</source>
        <translation>Es wurden keine Augen gefunden, daher hat nur der Mund Formen.</translation>
    </message>
    <message>
        <source>Flesh needs a skeleton and weights. Rig the character first.</source>
        <translation>Gewebe braucht ein Skelett und Gewichte. Riggen Sie zuerst die Figur.</translation>
    </message>
    <message>
        <source>The corrective shapes that the rig had were replaced by those of its flesh.</source>
        <translation>Die bisherigen Korrekturformen des Rigs wurden durch die seines Gewebes ersetzt.</translation>
    </message>
    <message>
        <source>The clip %1 needs face shapes, which this character lacks. Add a face first.</source>
        <translation>Der Clip %1 braucht Gesichtsformen, die dieser Figur fehlen. Riggen Sie zuerst das Gesicht.</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>Gesicht wird geriggt</translation>
    </message>
    <message>
        <source>The landmarks do not make a face. Put the eyes side by side, the mouth below them, and the chin below that.</source>
        <translation>Die Merkpunkte ergeben kein Gesicht. Setzen Sie die Augen nebeneinander, den Mund darunter und das Kinn unter den Mund.</translation>
    </message>
    <message>
        <source>No joint of this character bends any flesh: its parts are rigid, or too thin. It needs no simulation.</source>
        <translation>Kein Gelenk dieser Figur biegt Gewebe: Ihre Teile sind starr oder zu dünn. Sie braucht keine Simulation.</translation>
    </message>
    <message>
        <source>Simulating flesh</source>
        <translation>Gewebe wird simuliert</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed without the skeleton generator. %1</source>
        <translation>Die Gelenke der Kreatur wurden ohne den Skelettgenerator gesetzt. %1</translation>
    </message>
    <message>
        <source>The example has no limb like %1, so that one keeps Marrow&apos;s own joints.</source>
        <translation>Das Beispiel hat keine Gliedmaße wie %1, daher behält diese die Gelenke von Marrow.</translation>
    </message>
</context>
<context>
    <name>marrow::MuscleTool</name>
    <message>
        <source>Drag to make muscles stronger; Ctrl weakens and Shift smooths. Then fit the flesh again.</source>
        <translation>Ziehen verstärkt die Muskeln, Strg schwächt sie und Umschalt glättet. Passen Sie danach das Gewebe erneut an.</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>Muskeln malen</translation>
    </message>
</context>
<context>
    <name>marrow::Outliner</name>
    <message>
        <source>Joints</source>
        <translation>Gelenke</translation>
    </message>
</context>
<context>
    <name>marrow::PaintTool</name>
    <message>
        <source>Ctrl+click picks a joint. Drag on the mesh to paint its weight; Shift smooths. [ and ] size the brush.</source>
        <translation>Strg+Klick wählt ein Gelenk. Ziehen auf dem Mesh malt sein Gewicht, Umschalt glättet. [ und ] ändern die Pinselgröße.</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>Gewichte malen</translation>
    </message>
</context>
<context>
    <name>marrow::PartsPanel</name>
    <message>
        <source>Flesh</source>
        <translation>Fleisch</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Unbewegt</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haare</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>Rock</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>Umhang</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, an %2</translation>
    </message>
    <message>
        <source>Parts, cuts and meshes</source>
        <translation>Teile, Schnitte und Meshes</translation>
    </message>
    <message>
        <source>The joint that a rigid part follows, that a soft one hangs from, or whose limb flesh is of.</source>
        <translation>Das Gelenk, dem ein starres Teil folgt, an dem ein weiches hängt oder zu dessen Gliedmaße Fleisch gehört.</translation>
    </message>
    <message>
        <source>Bends with the skeleton: skin, and clothes that cling.</source>
        <translation>Biegt sich mit dem Skelett: Haut und anliegende Kleidung.</translation>
    </message>
    <message>
        <source>Follows one joint: a prop, a plate, a hat.</source>
        <translation>Folgt einem Gelenk: ein Requisit, eine Platte, ein Hut.</translation>
    </message>
    <message>
        <source>Hangs from the body: hair, a skirt, a cape.</source>
        <translation>Hängt am Körper: Haare, ein Rock, ein Umhang.</translation>
    </message>
    <message>
        <source>Does not move: a base, debris.</source>
        <translation>Bewegt sich nicht: ein Sockel, Reste.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Only from the view: it is still rigged and exported.</source>
        <translation>Nur in der Ansicht: Es wird weiterhin geriggt und exportiert.</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Add a Cut</source>
        <translation>Schnitt hinzufügen</translation>
    </message>
    <message>
        <source>Cuts apart two limbs that are one skin.</source>
        <translation>Trennt zwei Gliedmaßen, die eine Haut sind.</translation>
    </message>
    <message>
        <source>Remove the Cut</source>
        <translation>Schnitt entfernen</translation>
    </message>
    <message>
        <source>Joins the cut that is selected in the list.</source>
        <translation>Schließt den in der Liste ausgewählten Schnitt.</translation>
    </message>
    <message>
        <source>On joint</source>
        <translation>Am Gelenk</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Mesh %1</source>
        <translation>Mesh %1</translation>
    </message>
    <message>
        <source>%1 (hidden in its file)</source>
        <translation>%1 (in der Datei ausgeblendet)</translation>
    </message>
    <message>
        <source>Tag as %1</source>
        <translation>Als %1 markieren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Click where the two limbs touch.</source>
        <translation>Klicken Sie dorthin, wo sich die beiden Gliedmaßen berühren.</translation>
    </message>
</context>
<context>
    <name>marrow::PieceTool</name>
    <message>
        <source>Click a piece to select it, and then say what it is. Shift adds, and Ctrl takes away.</source>
        <translation>Klicken Sie auf ein Stück, um es auszuwählen, und sagen Sie dann, was es ist. Umschalt fügt hinzu, Strg entfernt.</translation>
    </message>
</context>
<context>
    <name>marrow::PoseTool</name>
    <message>
        <source>Drag a bone or a ring to turn it. Drag a hand or a foot, or any joint with Shift, to pull the limb.</source>
        <translation>Ziehen dreht einen Knochen oder Ring. Ziehen an Hand oder Fuß, mit Umschalt an jedem Gelenk, führt die Gliedmaße.</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
</context>
<context>
    <name>marrow::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Keep names and axes</source>
        <translation>Namen und Achsen beibehalten</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>Vorgabe wählen</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>Vorgaben (*.json)</translation>
    </message>
</context>
<context>
    <name>marrow::ProjectFiles</name>
    <message>
        <source>Open a Character or a Project</source>
        <translation>Figur oder Projekt öffnen</translation>
    </message>
    <message>
        <source>Characters and projects (%1)</source>
        <translation>Figuren und Projekte (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Marrow projects (*.marrow)</source>
        <translation>Marrow-Projekte (*.marrow)</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>%1 already exists. Choose it by its full name to replace it.</source>
        <translation>%1 existiert bereits. Wählen Sie die Datei mit vollem Namen, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The rig has unsaved changes. Save them as a project?</source>
        <translation>Das Rig hat ungespeicherte Änderungen. Als Projekt speichern?</translation>
    </message>
    <message>
        <source>Marrow ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>Marrow wurde mit ungespeicherter Arbeit beendet, zuletzt geändert am %1. Wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>%1 refers to files outside its own folders. If you allow them, they become part of what you save and export.

%2</source>
        <translation>%1 verweist auf Dateien außerhalb seiner Ordner. Wenn Sie sie erlauben, werden sie Teil dessen, was Sie speichern und exportieren.

%2</translation>
    </message>
    <message>
        <source>Allow These Files</source>
        <translation>Diese Dateien erlauben</translation>
    </message>
    <message>
        <source>Open Without Them</source>
        <translation>Ohne sie öffnen</translation>
    </message>
</context>
<context>
    <name>marrow::RegionBrushTool</name>
    <message>
        <source>Brush over a region to select it, and then say what it is. Ctrl takes away; [ and ] size the brush.</source>
        <translation>Übermalen Sie einen Bereich, um ihn auszuwählen, und sagen Sie dann, was er ist. Strg entfernt; [ und ] ändern die Pinselgröße.</translation>
    </message>
</context>
<context>
    <name>marrow::RigPanel</name>
    <message>
        <source>Keep position and size</source>
        <translation>Position und Größe beibehalten</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>Art:</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Detail:</source>
        <translation>Details:</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>Nur Körper</translation>
    </message>
    <message>
        <source>With fingers and toes</source>
        <translation>Mit Fingern und Zehen</translation>
    </message>
    <message>
        <source>With hair, cloth and tails</source>
        <translation>Mit Haar, Stoff, Schweif</translation>
    </message>
    <message>
        <source>Rest pose:</source>
        <translation>Ruhepose:</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>Wie modelliert</translation>
    </message>
    <message>
        <source>T-pose</source>
        <translation>T-Pose</translation>
    </message>
    <message>
        <source>A-pose</source>
        <translation>A-Pose</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>Oben:</translation>
    </message>
    <message>
        <source>Facing:</source>
        <translation>Blickrichtung:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Höhe:</translation>
    </message>
    <message>
        <source>As the character stands now, by the axes in the corner of the view.</source>
        <translation>So, wie die Figur jetzt steht, nach den Achsen in der Ecke der Ansicht.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Riggen</translation>
    </message>
    <message>
        <source>Up and Facing lie on the same axis. Choose another for one of them.</source>
        <translation>Oben und Blickrichtung liegen auf derselben Achse. Wählen Sie für eines davon eine andere.</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>Riggen</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>An fixierte Gelenke anpassen</translation>
    </message>
    <message>
        <source>For the target</source>
        <translation>Passend zum Ziel</translation>
    </message>
    <message>
        <source>Cut fused limbs apart</source>
        <translation>Verschmolzene Gliedmaßen trennen</translation>
    </message>
    <message>
        <source>The new rig lacks the earlier painting or some clips. Undo brings them back.</source>
        <translation>Dem neuen Rig fehlen die frühere Bemalung oder einige Clips. Rückgängig bringt sie zurück.</translation>
    </message>
</context>
<context>
    <name>marrow::SkinDragTool</name>
    <message>
        <source>In a pose, drag the skin to where it should be, and its weights follow. [ and ] size the grip.</source>
        <translation>Ziehen Sie die Haut in einer Pose an ihren Platz, und die Gewichte folgen. [ und ] ändern die Griffgröße.</translation>
    </message>
    <message>
        <source>Weights can only move skin near a joint that is bent. Choose a test pose, or bend the joint with the Pose tool.</source>
        <translation>Gewichte können Haut nur nahe einem gebeugten Gelenk bewegen. Wählen Sie eine Testpose oder beugen Sie das Gelenk mit dem Posenwerkzeug.</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>Haut ziehen</translation>
    </message>
</context>
<context>
    <name>marrow::SkinPanel</name>
    <message>
        <source>Bind Skin</source>
        <translation>Mesh binden</translation>
    </message>
    <message>
        <source>Computes new weights with these settings. Painted weights are kept.</source>
        <translation>Berechnet neue Gewichte mit diesen Einstellungen. Gemalte Gewichte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Bind to Skeleton from File…</source>
        <translation>An Skelett aus Datei binden…</translation>
    </message>
    <message>
        <source>Takes the skeleton of another file exactly as it is.</source>
        <translation>Übernimmt das Skelett einer anderen Datei unverändert.</translation>
    </message>
    <message>
        <source>Bind to Skeleton</source>
        <translation>An Skelett binden</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Add Twist Joints</source>
        <translation>Twist-Gelenke hinzufügen</translation>
    </message>
    <message>
        <source>Keeps arms and legs from pinching when they roll.</source>
        <translation>Verhindert, dass sich Arme und Beine beim Verdrehen einschnüren.</translation>
    </message>
    <message>
        <source>Fit to Posed Examples…</source>
        <translation>An posierte Beispiele anpassen…</translation>
    </message>
    <message>
        <source>Learns weights and corrective shapes from this same mesh in other poses.</source>
        <translation>Lernt Gewichte und Korrekturformen aus demselben Mesh in anderen Posen.</translation>
    </message>
    <message>
        <source>Fit to Posed Examples</source>
        <translation>An posierte Beispiele anpassen</translation>
    </message>
    <message>
        <source>Bake Dual-Quaternion Look</source>
        <translation>Duale Quaternionen einbacken</translation>
    </message>
    <message>
        <source>Adds corrective shapes that keep the volume in an engine that only blends linearly.</source>
        <translation>Fügt Korrekturformen hinzu, die das Volumen in einer nur linear überblendenden Engine erhalten.</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>Verformung prüfen</translation>
    </message>
    <message>
        <source>Bends every joint through its range, and shows faults in yellow.</source>
        <translation>Beugt jedes Gelenk über seinen ganzen Bereich und zeigt Fehler in Gelb.</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Bone heat</source>
        <translation>Bone Heat</translation>
    </message>
    <message>
        <source>Rigid parts</source>
        <translation>Starre Teile</translation>
    </message>
    <message>
        <source>Faults by joint</source>
        <translation>Fehler nach Gelenk</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Volume lost</source>
        <translation>Volumenverlust</translation>
    </message>
    <message>
        <source>Crack (mm)</source>
        <translation>Riss (mm)</translation>
    </message>
    <message>
        <source>Far vertices</source>
        <translation>Ferne Vertices</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Influences per vertex</source>
        <translation>Einflüsse pro Vertex</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>Glätte</translation>
    </message>
</context>
<context>
    <name>marrow::StartPage</name>
    <message>
        <source>Drop  ›  Pick a target  ›  Rig  ›  Export</source>
        <translation>Ablegen  ›  Ziel wählen  ›  Riggen  ›  Exportieren</translation>
    </message>
    <message>
        <source>Or try one of ours</source>
        <translation>Oder probieren Sie eines von uns</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt verwendete Dateien</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Drop a scan or a character here</source>
        <translation>Scan oder Charakter hier ablegen</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>Was Sie öffnen, wird hier aufgelistet.</translation>
    </message>
</context>
<context>
    <name>marrow::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
</context>
<context>
    <name>marrow::StyleLibrary</name>
    <message>
        <source>Style library</source>
        <translation>Stilbibliothek</translation>
    </message>
</context>
<context>
    <name>marrow::StylePanel</name>
    <message>
        <source>Style Strength</source>
        <translation>Stilstärke</translation>
    </message>
    <message>
        <source>Load Style Example…</source>
        <translation>Stilbeispiel laden…</translation>
    </message>
    <message>
        <source>Rigged characters and styles</source>
        <translation>Geriggte Figuren und Stile</translation>
    </message>
    <message>
        <source>Save This Rig as a Style…</source>
        <translation>Dieses Rig als Stil speichern…</translation>
    </message>
    <message>
        <source>Save as a Style</source>
        <translation>Als Stil speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep in Library</source>
        <translation>In Bibliothek behalten</translation>
    </message>
    <message>
        <source>The style&apos;s file could not be moved to the trash, so it was kept.</source>
        <translation>Die Datei des Stils konnte nicht in den Papierkorb verschoben werden und wurde behalten.</translation>
    </message>
    <message>
        <source>Apply Style</source>
        <translation>Stil anwenden</translation>
    </message>
    <message>
        <source>Show matching regions</source>
        <translation>Entsprechende Bereiche zeigen</translation>
    </message>
    <message>
        <source>The example&apos;s whole skeleton</source>
        <translation>Das ganze Skelett des Beispiels</translation>
    </message>
    <message>
        <source>Only its joint placement</source>
        <translation>Nur seine Gelenkpositionen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Loading the example</source>
        <translation>Beispiel wird geladen</translation>
    </message>
    <message>
        <source>Saving the style</source>
        <translation>Stil wird gespeichert</translation>
    </message>
    <message>
        <source>Matching the example</source>
        <translation>Beispiel wird abgeglichen</translation>
    </message>
    <message>
        <source>Applying the style</source>
        <translation>Stil wird angewendet</translation>
    </message>
    <message>
        <source>Drop a character that you have rigged here, and Marrow rigs others the same way.</source>
        <translation>Legen Sie hier eine von Ihnen geriggte Figur ab, und Marrow riggt andere auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>Fit score: %1 of 100</source>
        <translation>Passwert: %1 von 100</translation>
    </message>
    <message>
        <source>Load Another…</source>
        <translation>Anderes laden…</translation>
    </message>
    <message>
        <source>Choose a Character That You Rigged</source>
        <translation>Einen von Ihnen geriggten Charakter wählen</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>Nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>marrow::SwingPanel</name>
    <message>
        <source>Chains of</source>
        <translation>Ketten für</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haare</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>Rock</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>Umhang</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>Ohren</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>Andere Teile</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>Schwingen ändern</translation>
    </message>
</context>
<context>
    <name>marrow::TargetCards</name>
    <message>
        <source>My Rig</source>
        <translation>Mein Rig</translation>
    </message>
    <message>
        <source>Rig it as you rigged another character. You can drop that file here.</source>
        <translation>Riggt ihn so, wie Sie einen anderen Charakter geriggt haben. Sie können diese Datei hier ablegen.</translation>
    </message>
    <message>
        <source>FBX with the bones, axes and A-pose of the Unreal Engine 5 mannequin.</source>
        <translation>FBX mit den Knochen, Achsen und der A-Pose des Mannequins der Unreal Engine 5.</translation>
    </message>
    <message>
        <source>FBX in a T-pose, which Unity maps as a Humanoid.</source>
        <translation>FBX in T-Pose, das Unity als Humanoid zuordnet.</translation>
    </message>
    <message>
        <source>GLB with the bone names of Godot&apos;s humanoid profile.</source>
        <translation>GLB mit den Knochennamen von Godots Humanoid-Profil.</translation>
    </message>
    <message>
        <source>GLB with Blender&apos;s bone names, which its mirror tools understand.</source>
        <translation>GLB mit Blenders Knochennamen, die seine Spiegelwerkzeuge verstehen.</translation>
    </message>
    <message>
        <source>A VRM 1.0 avatar, with springs for hair and cloth.</source>
        <translation>Ein VRM-1.0-Avatar mit Federn für Haare und Stoff.</translation>
    </message>
    <message>
        <source>Choose where the character is going. Without a choice it gets a plain game skeleton.</source>
        <translation>Wählen Sie, wohin der Charakter geht. Ohne Wahl bekommt er ein einfaches Spielskelett.</translation>
    </message>
    <message>
        <source>Exports with the preset %1.</source>
        <translation>Exportiert mit der Vorgabe %1.</translation>
    </message>
    <message>
        <source>Gets the skeleton, rest pose and clips of %1.</source>
        <translation>Bekommt Skelett, Ruhepose und Clips von %1.</translation>
    </message>
</context>
<context>
    <name>marrow::TimelinePanel</name>
    <message>
        <source>Play Clip</source>
        <translation>Clip abspielen</translation>
    </message>
    <message>
        <source>Add Clips from File…</source>
        <translation>Clips aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Remove Clip</source>
        <translation>Clip entfernen</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>Clip hinzufügen</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Animations (%1)</source>
        <translation>Animationen (%1)</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>Kein Clip</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Frame %1, %2 / %3 s</source>
        <translation>Bild %1, %2 / %3 s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>marrow::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Linear blend</source>
        <translation>Lineare Überblendung</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>Duale Quaternionen</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Pick a target and click Rig. Drag to orbit, and turn the wheel to zoom.</source>
        <translation>Wählen Sie ein Ziel und klicken Sie auf Riggen. Ziehen dreht die Ansicht, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Close-up. A shows the whole body again.</source>
        <translation>Nahansicht. A zeigt wieder den ganzen Körper.</translation>
    </message>
</context>
<context>
    <name>marrow::VrmForm</name>
    <message>
        <source>VRM licence</source>
        <translation>VRM-Lizenz</translation>
    </message>
    <message>
        <source>Only the author</source>
        <translation>Nur der Urheber</translation>
    </message>
    <message>
        <source>People with a separate licence</source>
        <translation>Personen mit gesonderter Lizenz</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>Durch Privatpersonen</translation>
    </message>
    <message>
        <source>By individuals and companies</source>
        <translation>Durch Privatpersonen und Firmen</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Allowed, and may be shared</source>
        <translation>Erlaubt, auch die Weitergabe</translation>
    </message>
    <message>
        <source>Credit is required</source>
        <translation>Namensnennung erforderlich</translation>
    </message>
    <message>
        <source>The file may be shared</source>
        <translation>Die Datei darf weitergegeben werden</translation>
    </message>
    <message>
        <source>Avatar name</source>
        <translation>Name des Avatars</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>Who may use it</source>
        <translation>Wer ihn nutzen darf</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>Kommerzielle Nutzung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>marrow::WarningList</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
</context>
<context>
    <name>marrow::WeightCommands</name>
    <message>
        <source>Flood Weights</source>
        <translation>Gewichte füllen</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>Gewichte spiegeln</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>Gewichte kopieren</translation>
    </message>
    <message>
        <source>Click the mesh that is to take the weights.</source>
        <translation>Klicken Sie auf das Mesh, das die Gewichte übernehmen soll.</translation>
    </message>
</context>
</TS>
