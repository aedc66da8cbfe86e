<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.help.manual" name="Manual" icon="icons/manual.svg" category="org.sandtable.views"
          class="org.sandtable.ui.help.ManualView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.sandtable.ui.debug.perspective">
      <view id="org.sandtable.ui.help.manual" relative="org.sandtable.ui.debug.decisions" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.help.here" name="Help on This" categoryId="org.eclipse.ui.category.help"
             description="Opens the manual at the page on the active editor, view or dialog"
             defaultHandler="org.sandtable.ui.help.HelpHandler"/>
    <command id="org.sandtable.help.open" name="Open the Manual" categoryId="org.eclipse.ui.category.help"
             description="Opens the manual at its contents" defaultHandler="org.sandtable.ui.help.OpenManualHandler">
      <commandParameter id="page" name="Page" optional="true"/>
    </command>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.sandtable.help.here" sequence="F1" contextId="org.eclipse.ui.contexts.dialogAndWindow"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.main">
      <command commandId="org.sandtable.help.here" mnemonic="H"/>
      <command commandId="org.sandtable.help.open" label="Manual" mnemonic="M" icon="icons/manual.svg"/>
      <command commandId="org.sandtable.help.open" label="Tutorial" mnemonic="T">
        <parameter name="page" value="docs/tutorial.md"/>
      </command>
    </menuContribution>
  </extension>
</plugin>
