<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sandtable</groupId>
    <artifactId>bundles</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.sandtable.games</artifactId>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <test.forks>2</test.forks>
  </properties>

  <build>
    <resources>
      <!-- The shipped scenarios travel in this bundle. -->
      <resource>
        <directory>../../scenarios</directory>
        <targetPath>org/sandtable/games/scenarios</targetPath>
      </resource>
    </resources>
  </build>
</project>
