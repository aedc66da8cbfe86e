<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.sandtable.workbench.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Sandtable" application="org.sandtable.workbench.application">
      <property name="appName" value="Sandtable"/>
      <property name="windowImages" value="icons/window/16.png,icons/window/32.png,icons/window/48.png,icons/window/64.png,icons/window/128.png,icons/window/256.png"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.sandtable.workbench.design" name="Design" icon="icons/sandtable.svg" class="org.sandtable.workbench.DesignPerspective"/>
  </extension>

  <!-- Not restorable: it opens by itself at the first start alone. -->
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.workbench.welcome" name="Welcome" icon="icons/sandtable.svg" category="org.sandtable.views"
          restorable="false" class="org.sandtable.workbench.welcome.WelcomeView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.sandtable.workbench.welcome" relative="org.eclipse.ui.editorss" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.help.aboutAction" class="org.sandtable.workbench.welcome.AboutHandler">
      <!-- Any condition outranks the platform's handler, which has none. -->
      <activeWhen><with variable="activeWorkbenchWindow"><instanceof value="org.eclipse.ui.IWorkbenchWindow"/></with></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.intro">
      <command commandId="org.eclipse.ui.views.showView" label="Welcome" mnemonic="W" icon="icons/sandtable.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.sandtable.workbench.welcome"/>
      </command>
    </menuContribution>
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
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.compare/(?!.*[aA]ddFromHistory).*"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ltk\.ui\.refactoring/.*property\.page"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.debug\.ui/.*(PreferencePage|\.LaunchConfigurations|properties\..*|Wizard(Im|Ex)portBreakpoints|port\.launchconfigurations)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/.*preferencePages\.(Globalization|FileEditors|LargeFileAssociations|Perspectives|Decorators|ContentTypes)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/.*preferencePages\.(Workspace|BuildOrder|FileStates|LinkedResources)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/.*preferencePages\.(Annotations|QuickDiff|Spelling|LinkedMode.*|Hyperlink.*)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern=".*/.*(GenericTextEditor|MinimapView|PropertySheet|UntitledTextFileWizard|(Task|Bookmark)RulerAction|WelcomeEditor)"/>
    <activityPatternBinding activityId="org.sandtable.workbench.unused" pattern="org\.eclipse\.ui\.ide/.*(wizards\.(new\.folder|import\..*|export\..*)|propertypages\.(project\..*|resource\.filters))"/>
  </extension>

  <!-- The Project Explorer's own New menu starts with plain projects, and a scenario has no folders to go into. -->
  <extension point="org.eclipse.ui.navigator.viewer">
    <viewerActionBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <excludes>
        <actionExtension pattern="org.eclipse.ui.navigator.resources.(New|GoInto|WorkingSet)Actions"/>
      </excludes>
    </viewerActionBinding>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.new">
      <menu label="New" mnemonic="N">
        <command commandId="org.eclipse.ui.newWizard" label="Scenario..." mnemonic="S" icon="icons/sandtable.svg">
          <parameter name="newWizardId" value="org.sandtable.workbench.newScenario"/>
        </command>
        <command commandId="org.eclipse.ui.newWizard" label="File..." mnemonic="F" icon="platform:/plugin/org.sandtable.ui.editors/icons/orders.svg">
          <parameter name="newWizardId" value="org.eclipse.ui.wizards.new.file"/>
        </command>
      </menu>
    </menuContribution>
  </extension>
</plugin>
