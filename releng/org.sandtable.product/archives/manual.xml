<?xml version="1.0" encoding="UTF-8"?>
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>../..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>THIRD-PARTY-NOTICES.md</include>
        <include>docs/**</include>
        <include>scenarios/**</include>
      </includes>
    </fileSet>
  </fileSets>
</component>
