<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rootscope.Rootscope</id>
  <name>Rootscope</name>
  <summary>See what square-root normalisation does to a network's features</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Rootscope is for people who research and teach second-order pooling. Open a trained model and a photo to see
      heatmaps of the features and of their pseudo square root, their singular spectra, the convergence of the Newton
      iteration, and class predictions. Then export the figure for a paper.
    </p>
  </description>
  <launchable type="desktop-id">org.rootscope.Rootscope.desktop</launchable>
  <provides>
    <binary>rootscope</binary>
    <mediatype>application/x-rootscope-recipe</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
