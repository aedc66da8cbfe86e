<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.emulator.view" name="Emulator" icon="icons/emulator.svg" category="org.sandtable.views"
          class="org.sandtable.ui.emulator.view.EmulatorView"/>
  </extension>

  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.sandtable.game" name="Sandtable Game" modes="run"
                             delegate="org.sandtable.ui.emulator.launch.GameLauncher"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="org.sandtable.game.image" configTypeID="org.sandtable.game" icon="icons/emulator.svg"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="org.sandtable.game.tabs" type="org.sandtable.game"
                                 description="Play a scenario on its emulated computer"
                                 class="org.sandtable.ui.emulator.launch.GameTabs"/>
  </extension>
  <!-- Run As appears in the menu of whatever is declared launchable. No adapter is ever asked for, so there is no class. -->
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.core.resources.IResource" class="">
      <adapter type="org.eclipse.debug.ui.actions.ILaunchable"/>
    </factory>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="org.sandtable.game.shortcut" label="Sandtable Game" icon="icons/emulator.svg" modes="run,debug"
              class="org.sandtable.ui.emulator.launch.GameShortcut">
      <configurationType id="org.sandtable.game"/>
      <contextualLaunch>
        <!-- Anything but a resource outside a scenario, so that Run works whichever view has the focus. -->
        <enablement>
          <with variable="selection">
            <iterate ifEmpty="true">
              <not>
                <adapt type="org.eclipse.core.resources.IResource">
                  <not><test property="org.eclipse.core.resources.projectNature" value="org.sandtable.scenarioNature"/></not>
                </adapt>
              </not>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.sandtable.ui.emulator.external" name="External Emulators" class="org.sandtable.ui.emulator.external.EmulatorsPage"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.ui.emulator.runExternally" name="Run in External Emulator" categoryId="org.eclipse.debug.ui.category.run"
             description="Exports the scenario's disk, and starts your own MAME, XRoar or Classic99 on it"
             defaultHandler="org.sandtable.ui.emulator.external.RunExternally"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sandtable.ui.emulator.runExternally" icon="icons/external.svg"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=relaunchGroup">
      <command commandId="org.sandtable.ui.emulator.runExternally" mnemonic="x"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sandtable.ui.emulator.runExternally" mnemonic="x">
        <visibleWhen><reference definitionId="org.sandtable.inScenario"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
