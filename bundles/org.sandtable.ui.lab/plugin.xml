<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.lab.view" name="Balance Lab" icon="icons/lab.svg" category="org.sandtable.views"
          class="org.sandtable.ui.lab.LabView"/>
  </extension>
  <!-- Among the editors, where charts have room and the files to change are a tab away. -->
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.sandtable.ui.lab.view" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
      <viewShortcut id="org.sandtable.ui.lab.view"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.ui.lab.open" name="Balance Lab" categoryId="org.eclipse.debug.ui.category.run"
             description="Has the computer play a scenario many times over" defaultHandler="org.sandtable.ui.lab.OpenLabHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sandtable.ui.lab.open" icon="icons/lab.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.sandtable.ui.lab.open" sequence="M1+M2+F11" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=relaunchGroup">
      <command commandId="org.sandtable.ui.lab.open" mnemonic="L"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sandtable.ui.lab.open" mnemonic="L">
        <visibleWhen><reference definitionId="org.sandtable.inScenario"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
