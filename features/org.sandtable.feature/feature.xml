<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.sandtable.feature" label="Sandtable" version="1.0.0.qualifier">
  <plugin id="org.sandtable.model" version="0.0.0"/>
  <plugin id="org.sandtable.scenario" version="0.0.0"/>
  <plugin id="org.sandtable.orders" version="0.0.0"/>
  <plugin id="org.sandtable.compiler" version="0.0.0"/>
  <plugin id="org.sandtable.disk" version="0.0.0"/>
  <plugin id="org.sandtable.machine" version="0.0.0"/>
  <plugin id="org.sandtable.games" version="0.0.0"/>
  <plugin id="org.sandtable.exchange" version="0.0.0"/>
  <plugin id="org.sandtable.debug" version="0.0.0"/>
  <plugin id="org.sandtable.lab" version="0.0.0"/>
  <plugin id="org.sandtable.cli" version="0.0.0"/>
  <plugin id="org.sandtable.ui.editors" version="0.0.0"/>
  <plugin id="org.sandtable.ui.emulator" version="0.0.0"/>
  <plugin id="org.sandtable.ui.debug" version="0.0.0"/>
  <plugin id="org.sandtable.ui.lab" version="0.0.0"/>
  <plugin id="org.sandtable.ui.help" version="0.0.0"/>
  <plugin id="org.sandtable.workbench" version="0.0.0"/>

  <!-- Needed at run time, though no manifest above asks for them. -->
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" ws="gtk"/>
  <plugin id="wrapped.batik-constants" version="0.0.0"/>
  <plugin id="wrapped.batik-i18n" version="0.0.0"/>
  <plugin id="wrapped.batik-util" version="0.0.0"/>
</feature>
