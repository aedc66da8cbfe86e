<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>update-site</id>
  <formats><format>zip</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet><directory>target/repository</directory><outputDirectory>.</outputDirectory></fileSet>
  </fileSets>
  <files>
    <file><source>../../LICENSE</source></file>
    <file><source>../../THIRD-PARTY-NOTICES.md</source></file>
  </files>
</assembly>
