<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>macos-aarch64</id>
  <formats><format>tar.gz</format></formats>
  <componentDescriptors><componentDescriptor>archives/manual.xml</componentDescriptor></componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>target/products/sandtable/macosx/cocoa/aarch64/Eclipse.app/Contents/Eclipse</directory>
      <outputDirectory>Sandtable.app/Contents/Eclipse</outputDirectory>
      <includes><include>configuration/**</include><include>features/**</include><include>plugins/**</include></includes>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>launchers/sandtable</source>
      <outputDirectory>Sandtable.app/Contents/MacOS</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>launchers/Info.plist</source>
      <outputDirectory>Sandtable.app/Contents</outputDirectory>
      <filtered>true</filtered>
    </file>
  </files>
</assembly>
