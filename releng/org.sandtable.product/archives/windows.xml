<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>windows-x86_64</id>
  <formats><format>zip</format></formats>
  <componentDescriptors><componentDescriptor>archives/manual.xml</componentDescriptor></componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>target/products/sandtable/win32/win32/x86_64</directory>
      <outputDirectory>.</outputDirectory>
      <includes><include>configuration/**</include><include>features/**</include><include>plugins/**</include></includes>
    </fileSet>
    <fileSet>
      <directory>launchers</directory>
      <outputDirectory>.</outputDirectory>
      <includes><include>*.options</include></includes>
    </fileSet>
  </fileSets>
  <files>
    <file><source>launchers/sandtable.cmd</source><lineEnding>crlf</lineEnding></file>
  </files>
</assembly>
