<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.sandtable.ui.debug.perspective" name="Debug" class="org.sandtable.ui.debug.DebugPerspective"
                 icon="platform:/plugin/org.eclipse.debug.ui/icons/full/eview16/debug_persp.svg"/>
  </extension>

  <extension point="org.eclipse.debug.core.launchDelegates">
    <launchDelegate id="org.sandtable.ui.debug.launcher" name="Sandtable Debugger" type="org.sandtable.game" modes="debug"
                    delegate="org.sandtable.ui.debug.launch.DebugLauncher"/>
  </extension>
  <extension point="org.eclipse.debug.ui.debugModelPresentations">
    <debugModelPresentation id="org.sandtable.debug" class="org.sandtable.ui.debug.model.Presentation"/>
  </extension>
  <extension point="org.eclipse.debug.ui.debugModelContextBindings">
    <modelContextBinding debugModelId="org.sandtable.debug" contextId="org.eclipse.debug.ui.debugging"/>
  </extension>
</plugin>
