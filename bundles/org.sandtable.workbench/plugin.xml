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
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <!-- A game has no debug mode. -->
    <perspectiveExtension targetID="org.sandtable.workbench.design">
      <hiddenToolBarItem id="org.eclipse.debug.internal.ui.actions.DebugDropDownAction"/>
      <hiddenMenuItem id="org.eclipse.debug.internal.ui.actions.DebugWithConfigurationAction"/>
      <hiddenMenuItem id="org.eclipse.debug.internal.ui.actions.DebugHistoryMenuAction"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.workbench.openScenario" name="Open Scenario Folder" categoryId="org.eclipse.ui.category.file"
             description="Brings a scenario's folder into the workbench" defaultHandler="org.sandtable.workbench.OpenScenarioHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <command commandId="org.sandtable.workbench.openScenario" label="Open Scenario Folder..." mnemonic="O"/>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=import.ext">
      <menu id="export" label="Export" mnemonic="E">
        <command commandId="org.eclipse.ui.file.export" label="Disk Image..." mnemonic="D"
                 icon="platform:/plugin/org.sandtable.ui.emulator/icons/disk.svg">
          <parameter name="exportWizardId" value="org.sandtable.ui.emulator.diskImage"/>
        </command>
        <command commandId="org.eclipse.ui.file.export" label="Other..." mnemonic="O"/>
      </menu>
    </menuContribution>
  </extension>

  <!-- An activity that is never enabled hides what the platform's bundles bring along and Sandtable has no use for. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.sandtable.workbench.unused" name="Unused parts of the platform">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/org\.eclipse\.ui\.file\.restartWorkbench"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.team\.ui/.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.console/.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.debug\.ui/.*(Breakpoints|DebugPerspective|View|DebugLast|OpenDebugConfigurations|contextualLaunch\.(debug|profile).*)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.ide/.*(BookmarkView|ProblemView|TaskList|AllMarkersView|wizards\.new\.project|Preferences|importer\..*)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.debug\.core/.*GroupLaunch.*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.workbench\.texteditor/.*(toMultiSelection|BlockSelectionMode)"/>
  </extension>
</plugin>
