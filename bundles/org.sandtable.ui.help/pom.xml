<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sandtable</groupId>
    <artifactId>bundles</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.sandtable.ui.help</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <resources>
      <!-- The manual travels in this bundle. -->
      <resource>
        <directory>../..</directory>
        <includes>
          <include>*.md</include>
          <include>LICENSE</include>
          <include>docs/**</include>
        </includes>
        <targetPath>org/sandtable/ui/help/manual/shipped</targetPath>
      </resource>
    </resources>
  </build>
</project>
