<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.sandtable.workbench.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Sandtable" application="org.sandtable.workbench.application">
      <property name="appName" value="Sandtable"/>
      <property name="aboutText" value="Sandtable&#10;&#10;Design a war game, play it on an emulated TI-99/4A or Color Computer 3, and export a disk for the real machine."/>
      <property name="windowImages" value="icons/sandtable.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.sandtable.workbench.design" name="Design" icon="icons/sandtable.svg" class="org.sandtable.workbench.DesignPerspective"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.workbench.openScenario" name="Open Scenario Folder" categoryId="org.eclipse.ui.category.file"
             description="Brings a scenario's folder into the workbench" defaultHandler="org.sandtable.workbench.OpenScenarioHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <menu id="new" label="New" mnemonic="N">
        <command commandId="org.eclipse.ui.newWizard" label="Scenario..." mnemonic="S" icon="icons/sandtable.svg">
          <parameter name="newWizardId" value="org.sandtable.workbench.newScenario"/>
        </command>
        <command commandId="org.eclipse.ui.newWizard" label="File..." mnemonic="F" icon="platform:/plugin/org.sandtable.ui.editors/icons/orders.svg">
          <parameter name="newWizardId" value="org.eclipse.ui.wizards.new.file"/>
        </command>
      </menu>
      <command commandId="org.sandtable.workbench.openScenario" label="Open Scenario Folder..." mnemonic="O"/>
      <command commandId="org.sandtable.workbench.openDisk" label="Open Disk Image..." mnemonic="D" icon="icons/disk.svg"/>
    </menuContribution>
    <menuContribution locationURI="menu:window?before=showView">
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Design" mnemonic="D" icon="icons/sandtable.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.sandtable.workbench.design"/>
      </command>
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Debug" mnemonic="b"
               icon="platform:/plugin/org.eclipse.debug.ui/icons/full/eview16/debug_persp.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.sandtable.ui.debug.perspective"/>
      </command>
      <separator name="views" visible="true"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=import.ext">
      <command commandId="org.eclipse.ui.file.import" label="Import..." mnemonic="I">
        <parameter name="importWizardId" value="org.sandtable.workbench.import"/>
      </command>
      <menu id="export" label="Export" mnemonic="E">
        <command commandId="org.eclipse.ui.file.export" label="Disk Image..." mnemonic="D"
                 icon="icons/disk.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.disk"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Printable Briefing..." mnemonic="B"
                 icon="platform:/plugin/org.sandtable.ui.editors/icons/game.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.briefing"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Map as PNG..." mnemonic="M"
                 icon="platform:/plugin/org.sandtable.ui.editors/icons/map.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.map"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Unit Icons as PNG..." mnemonic="U"
                 icon="platform:/plugin/org.sandtable.ui.editors/icons/icons.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.unit"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Terrain Icons as PNG..." mnemonic="T"
                 icon="platform:/plugin/org.sandtable.ui.editors/icons/icons.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.terrain"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Forces as CSV..." mnemonic="F"
                 icon="platform:/plugin/org.sandtable.ui.editors/icons/forces.svg">
          <parameter name="exportWizardId" value="org.sandtable.workbench.export.forces"/>
        </command>
      </menu>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.sandtable.workbench.disk" name="Disk Viewer" icon="icons/disk.svg" extensions="dsk,jvc,vdk,dmk" default="true"
            class="org.sandtable.workbench.disks.DiskViewer"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.workbench.openDisk" name="Open Disk Image" categoryId="org.eclipse.ui.category.file"
             description="Lists the files of a TI or RS-DOS disk image" defaultHandler="org.sandtable.workbench.disks.OpenDiskHandler"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <category id="org.sandtable.wizards" name="Sandtable"/>
    <wizard id="org.sandtable.workbench.newScenario" name="Scenario" icon="icons/sandtable.svg" category="org.sandtable.wizards"
            project="true" class="org.sandtable.workbench.wizards.NewScenarioWizard"/>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="org.sandtable.wizards" name="Sandtable"/>
    <wizard id="org.sandtable.workbench.import" name="Import a Picture, Spreadsheet, Map or Disk" icon="icons/sandtable.svg"
            category="org.sandtable.wizards" class="org.sandtable.workbench.wizards.ImportWizard"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <category id="org.sandtable.wizards" name="Sandtable"/>
    <wizard id="org.sandtable.workbench.export.disk" name="Disk Image" category="org.sandtable.wizards"
            icon="icons/disk.svg" class="org.sandtable.workbench.wizards.ExportWizard:DISK"/>
    <wizard id="org.sandtable.workbench.export.briefing" name="Printable Briefing" category="org.sandtable.wizards"
            icon="platform:/plugin/org.sandtable.ui.editors/icons/game.svg" class="org.sandtable.workbench.wizards.ExportWizard:BRIEFING"/>
    <wizard id="org.sandtable.workbench.export.map" name="Map as PNG" category="org.sandtable.wizards"
            icon="platform:/plugin/org.sandtable.ui.editors/icons/map.svg" class="org.sandtable.workbench.wizards.ExportWizard:MAP"/>
    <wizard id="org.sandtable.workbench.export.unit" name="Unit Icons as PNG" category="org.sandtable.wizards"
            icon="platform:/plugin/org.sandtable.ui.editors/icons/icons.svg" class="org.sandtable.workbench.wizards.ExportWizard:UNIT"/>
    <wizard id="org.sandtable.workbench.export.terrain" name="Terrain Icons as PNG" category="org.sandtable.wizards"
            icon="platform:/plugin/org.sandtable.ui.editors/icons/icons.svg" class="org.sandtable.workbench.wizards.ExportWizard:TERRAIN"/>
    <wizard id="org.sandtable.workbench.export.forces" name="Forces as CSV" category="org.sandtable.wizards"
            icon="platform:/plugin/org.sandtable.ui.editors/icons/forces.svg" class="org.sandtable.workbench.wizards.ExportWizard:FORCES"/>
  </extension>

  <!-- An activity that is never enabled hides what the platform's bundles bring along and Sandtable has no use for. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.sandtable.workbench.unused" name="Unused parts of the platform">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/org\.eclipse\.ui\.file\.restartWorkbench"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.team\.ui/.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.console/.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.debug\.ui/.*(DebugPerspective|ModuleView|ToggleMethodBreakpoint|ToggleLineBreakpoint|StepFilters|DropToFrame|Disconnect|contextualLaunch\.profile.*)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.ide/.*(BookmarkView|ProblemView|TaskList|AllMarkersView|wizards\.new\.project|Preferences|importer\..*)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.debug\.core/.*GroupLaunch.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.workbench\.texteditor/.*(toMultiSelection|BlockSelectionMode)"/>
  </extension>
</plugin>
