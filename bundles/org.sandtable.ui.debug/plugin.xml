<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.sandtable.ui.debug.perspective" name="Debug" class="org.sandtable.ui.debug.DebugPerspective"
                 icon="platform:/plugin/org.eclipse.debug.ui/icons/full/eview16/debug_persp.svg"/>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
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
  <extension point="org.eclipse.debug.core.watchExpressionDelegates">
    <watchExpressionDelegate debugModel="org.sandtable.debug" delegateClass="org.sandtable.ui.debug.model.Evaluator"/>
  </extension>

  <!-- Workspaces keep markers of these two types. -->
  <extension id="org.sandtable.lineBreakpoint" name="Orders Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.lineBreakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="org.sandtable.watchpoint" name="Orders Watchpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.lineBreakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.sandtable.lineBreakpoint" name="Lines" markerType="org.sandtable.lineBreakpoint"
                class="org.sandtable.ui.debug.breakpoints.StatementBreakpoint"/>
    <breakpoint id="org.sandtable.watchpoint" name="Watchpoints" markerType="org.sandtable.watchpoint"
                class="org.sandtable.ui.debug.breakpoints.Watchpoint"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.texteditor.ITextEditor" class="org.sandtable.ui.debug.breakpoints.Toggler">
      <adapter type="org.eclipse.debug.ui.actions.IToggleBreakpointsTarget"/>
    </factory>
    <factory adaptableType="org.sandtable.ui.debug.model.OrdersVariable" class="org.sandtable.ui.debug.breakpoints.Toggler">
      <adapter type="org.eclipse.debug.ui.actions.IToggleBreakpointsTarget"/>
    </factory>
    <factory adaptableType="org.eclipse.ui.texteditor.ITextEditor" class="org.sandtable.ui.debug.source.RunToLine">
      <adapter type="org.eclipse.debug.ui.actions.IRunToLineTarget"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.editorActions">
    <editorContribution id="org.sandtable.debug.ruler" targetID="org.sandtable.ui.editors.ordersText">
      <action id="org.sandtable.debug.rulerDoubleClick" actionID="RulerDoubleClick" label="Toggle Breakpoint"
              class="org.eclipse.debug.ui.actions.RulerToggleBreakpointActionDelegate"/>
    </editorContribution>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="org.sandtable.debug.valueHover" contentType="org.sandtable.orders" isBefore="org.sandtable.text.ordersHover"
                   class="org.sandtable.ui.debug.source.ValueHover"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.sandtable.debug.recording" name="Recording Player" extensions="recording" icon="icons/recording.svg" default="true"
            launcher="org.sandtable.ui.debug.launch.Recordings$Launcher"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.sandtable.ui.debug.change.CopyOffer"/>
  </extension>

  <extension point="org.eclipse.ui.services">
    <sourceProvider provider="org.sandtable.ui.debug.commands.GameState">
      <variable name="org.sandtable.gameState" priorityLevel="workbench"/>
    </sourceProvider>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.sandtable.debug.played">
      <with variable="org.sandtable.gameState"><equals value="PLAYED"/></with>
    </definition>
    <definition id="org.sandtable.debug.debugging">
      <with variable="org.sandtable.gameState"><or><equals value="RUNNING"/><equals value="SUSPENDED"/></or></with>
    </definition>
    <definition id="org.sandtable.debug.suspended">
      <with variable="org.sandtable.gameState"><equals value="SUSPENDED"/></with>
    </definition>
    <definition id="org.sandtable.debug.anyGame">
      <not><with variable="org.sandtable.gameState"><equals value="NONE"/></with></not>
    </definition>
    <definition id="org.sandtable.debug.inOrders">
      <with variable="activePartId"><equals value="org.sandtable.ui.editors.ordersText"/></with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.debug.stepBackInto" name="Step Back Into" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to the statement before, in whatever function"/>
    <command id="org.sandtable.debug.stepBack" name="Step Back" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to the statement before, passing over calls"/>
    <command id="org.sandtable.debug.stepBackOut" name="Step Back Out" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to the statement that called this function"/>
    <command id="org.sandtable.debug.runBackwards" name="Run Backwards" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to the last breakpoint that was passed"/>
    <command id="org.sandtable.debug.playAgain" name="Play the Turn Again" categoryId="org.eclipse.debug.ui.category.run"
             description="Compiles the scenario, and plays the computer's latest turn with it"/>
    <command id="org.sandtable.debug.attach" name="Debug This Game" categoryId="org.eclipse.debug.ui.category.run"
             description="Puts the game being played under the debugger, with all its past"/>
    <command id="org.sandtable.debug.saveRecording" name="Save Recording" categoryId="org.eclipse.debug.ui.category.run"
             description="Saves the game so far, to be replayed"/>
    <command id="org.sandtable.debug.openRecording" name="Open Recording" categoryId="org.eclipse.debug.ui.category.run"
             description="Replays a saved recording in the debugger"
             defaultHandler="org.sandtable.ui.debug.launch.Recordings$Open"/>
    <command id="org.sandtable.debug.copyOpponent" name="Copy the Built-in Opponent into This Scenario" categoryId="org.eclipse.debug.ui.category.run"
             description="Gives the scenario an opponent that can be changed"
             defaultHandler="org.sandtable.ui.debug.change.CopyOpponent"/>
    <command id="org.sandtable.debug.toggleHere" name="Toggle Breakpoint Here" categoryId="org.eclipse.debug.ui.category.run"
             description="Sets or clears a breakpoint at the ruler, or a watchpoint on the selected variable"
             defaultHandler="org.sandtable.ui.debug.breakpoints.BreakpointCommand$Toggle"/>
    <command id="org.sandtable.debug.restrictBreakpoint" name="Breakpoint Condition and Hit Count" categoryId="org.eclipse.debug.ui.category.run"
             description="Says when a line breakpoint stops the game"
             defaultHandler="org.sandtable.ui.debug.breakpoints.BreakpointCommand$Restrict"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.sandtable.debug.stepBackInto" class="org.sandtable.ui.debug.commands.Travel$Back:INTO">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.stepBack" class="org.sandtable.ui.debug.commands.Travel$Back:OVER">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.stepBackOut" class="org.sandtable.ui.debug.commands.Travel$Back:OUT">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.runBackwards" class="org.sandtable.ui.debug.commands.Travel$BackToBreakpoint">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.playAgain" class="org.sandtable.ui.debug.change.PlayAgain">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.attach" class="org.sandtable.ui.debug.launch.Attach">
      <enabledWhen><reference definitionId="org.sandtable.debug.played"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.saveRecording" class="org.sandtable.ui.debug.launch.Recordings$Save">
      <enabledWhen><reference definitionId="org.sandtable.debug.anyGame"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sandtable.debug.stepBackInto" icon="icons/back-into.svg"/>
    <image commandId="org.sandtable.debug.stepBack" icon="icons/back-over.svg"/>
    <image commandId="org.sandtable.debug.stepBackOut" icon="icons/back-out.svg"/>
    <image commandId="org.sandtable.debug.runBackwards" icon="icons/backwards.svg"/>
    <image commandId="org.sandtable.debug.playAgain" icon="icons/again.svg"/>
    <image commandId="org.sandtable.debug.saveRecording" icon="icons/recording.svg"/>
    <image commandId="org.sandtable.debug.attach" icon="platform:/plugin/org.eclipse.debug.ui/icons/full/etool16/debug_exc.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M2+F5" commandId="org.sandtable.debug.stepBackInto" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F6" commandId="org.sandtable.debug.stepBack" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F7" commandId="org.sandtable.debug.stepBackOut" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F8" commandId="org.sandtable.debug.runBackwards" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F11" commandId="org.sandtable.debug.attach" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.run?before=relaunchGroup">
      <separator name="org.sandtable.debug.backwards" visible="true"/>
      <command commandId="org.sandtable.debug.runBackwards">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBackInto">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBack">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBackOut">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=emptyLaunchGroup">
      <separator name="org.sandtable.debug.change" visible="true"/>
      <command commandId="org.sandtable.debug.attach" mnemonic="G">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.played"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.playAgain" mnemonic="y">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.copyOpponent" mnemonic="C"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.debug.ui.main.toolbar?after=emptyStepGroup">
      <command commandId="org.sandtable.debug.runBackwards">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBackInto">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBack">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.stepBackOut">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.playAgain">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.debugging"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.sandtable.ui.emulator.view">
      <command commandId="org.sandtable.debug.attach" label="Debug" mode="FORCE_TEXT" tooltip="Debug This Game">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.played"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=import.ext">
      <command commandId="org.sandtable.debug.openRecording" label="Open Recording..." mnemonic="g"/>
      <command commandId="org.sandtable.debug.saveRecording" label="Save Recording..." mnemonic="c"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=additions">
      <command commandId="org.sandtable.debug.copyOpponent">
        <visibleWhen>
          <and>
            <reference definitionId="org.sandtable.inScenario"/>
            <iterate><adapt type="org.eclipse.core.resources.IProject"/></iterate>
          </and>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextRulerContext?before=additions">
      <command commandId="org.sandtable.debug.toggleHere" label="Toggle Breakpoint" mnemonic="T">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.inOrders"/>
        </visibleWhen>
      </command>
      <command commandId="org.sandtable.debug.restrictBreakpoint" label="Condition and Hit Count..." mnemonic="C">
        <visibleWhen>
          <reference definitionId="org.sandtable.debug.inOrders"/>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <command commandId="org.sandtable.debug.copyOpponent">
        <visibleWhen>
          <with variable="activeEditorInput"><instanceof value="org.sandtable.ui.editors.text.ReadOnlyOrders"/></with>
        </visibleWhen>
      </command>
      <command commandId="org.eclipse.debug.ui.commands.RunToLine">
        <visibleWhen><and><reference definitionId="org.sandtable.debug.inOrders"/><reference definitionId="org.sandtable.debug.suspended"/></and></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.BreakpointView?after=additions">
      <command commandId="org.sandtable.debug.restrictBreakpoint" label="Condition and Hit Count..." mnemonic="C">
        <visibleWhen>
          <iterate ifEmpty="false"><instanceof value="org.sandtable.ui.debug.breakpoints.StatementBreakpoint"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.VariableView?after=additions">
      <command commandId="org.sandtable.debug.toggleHere" label="Toggle Watchpoint" mnemonic="T">
        <visibleWhen>
          <iterate ifEmpty="false"><instanceof value="org.sandtable.ui.debug.model.OrdersVariable"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- The game level -->
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.debug.decisions" name="Decision" icon="icons/decision.svg" category="org.sandtable.views"
          class="org.sandtable.ui.debug.game.DecisionView"/>
    <view id="org.sandtable.ui.debug.timeline" name="Timeline" icon="icons/timeline.svg" category="org.sandtable.views"
          class="org.sandtable.ui.debug.game.TimelineView"/>
  </extension>
  <extension id="gameBreakpoint" name="Game Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.breakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.sandtable.ui.debug.gameBreakpoint" name="Game Breakpoints" markerType="org.sandtable.ui.debug.gameBreakpoint"
                class="org.sandtable.ui.debug.game.GameBreakpoint"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.debug.previousTurn" name="Previous Turn" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to where a turn last began"/>
    <command id="org.sandtable.debug.previousDecision" name="Previous Decision" categoryId="org.eclipse.debug.ui.category.run"
             description="Goes back to where the computer last decided"/>
    <command id="org.sandtable.debug.nextDecision" name="Next Decision" categoryId="org.eclipse.debug.ui.category.run"
             description="Plays on until the computer has decided something"/>
    <command id="org.sandtable.debug.nextTurn" name="Next Turn" categoryId="org.eclipse.debug.ui.category.run"
             description="Plays on until a turn begins"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.sandtable.debug.previousTurn" class="org.sandtable.ui.debug.commands.Travel$Back:TURN">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.previousDecision" class="org.sandtable.ui.debug.commands.Travel$Back:DECISION">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.nextDecision" class="org.sandtable.ui.debug.commands.Travel$Forward:DECISION">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.nextTurn" class="org.sandtable.ui.debug.commands.Travel$Forward:TURN">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sandtable.debug.previousTurn" icon="icons/previous-turn.svg"/>
    <image commandId="org.sandtable.debug.previousDecision" icon="icons/previous-decision.svg"/>
    <image commandId="org.sandtable.debug.nextDecision" icon="icons/next-decision.svg"/>
    <image commandId="org.sandtable.debug.nextTurn" icon="icons/next-turn.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.sandtable.debug.previousTurn" sequence="M1+M2+F9" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.debug.previousDecision" sequence="M2+F9" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.debug.nextDecision" sequence="F9" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.debug.nextTurn" sequence="M1+F9" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.run?after=emptyLaunchGroup">
      <separator name="org.sandtable.debug.game" visible="true"/>
      <command commandId="org.sandtable.debug.previousTurn"/>
      <command commandId="org.sandtable.debug.previousDecision"/>
      <command commandId="org.sandtable.debug.nextDecision"/>
      <command commandId="org.sandtable.debug.nextTurn"/>
      <menu id="org.sandtable.debug.stops" label="Stop the Game" mnemonic="p" icon="icons/stop-when.svg">
        <dynamic id="org.sandtable.debug.stopEntries" class="org.sandtable.ui.debug.game.StopMenu"/>
      </menu>
      <separator name="org.sandtable.debug.gameEnd" visible="true"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.sandtable.ui.debug.decisions">
      <command commandId="org.sandtable.debug.previousTurn"/>
      <command commandId="org.sandtable.debug.previousDecision"/>
      <command commandId="org.sandtable.debug.nextDecision"/>
      <command commandId="org.sandtable.debug.nextTurn"/>
    </menuContribution>
  </extension>

  <!-- The machine level -->
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.debug.disassembly" name="Disassembly" category="org.sandtable.views"
          class="org.sandtable.ui.debug.machine.DisassemblyView" icon="icons/disassembly.svg"/>
    <view id="org.sandtable.ui.debug.video" name="Video Memory" category="org.sandtable.views"
          class="org.sandtable.ui.debug.machine.VideoView" icon="icons/video.svg"/>
    <view id="org.sandtable.ui.debug.profile" name="Profile" category="org.sandtable.views"
          class="org.sandtable.ui.debug.machine.ProfileView" icon="icons/profile.svg"/>
    <view id="org.sandtable.ui.debug.memoryMap" name="Memory Map" category="org.sandtable.views"
          class="org.sandtable.ui.debug.machine.MemoryMapView" icon="icons/memory-map.svg"/>
  </extension>
  <extension point="org.eclipse.debug.ui.memoryRenderings">
    <renderingBindings primaryId="org.eclipse.debug.ui.rendering.raw_memory"
                       renderingIds="org.eclipse.debug.ui.rendering.hexint,org.eclipse.debug.ui.rendering.ascii,org.eclipse.debug.ui.rendering.signedint,org.eclipse.debug.ui.rendering.unsignedint">
      <enablement><instanceof value="org.sandtable.ui.debug.machine.MemoryBlock"/></enablement>
    </renderingBindings>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.debug.stepInstruction" name="Step Instruction" categoryId="org.eclipse.debug.ui.category.run"
             description="Runs one machine instruction"/>
    <command id="org.sandtable.debug.stepBackInstruction" name="Step Back Instruction" categoryId="org.eclipse.debug.ui.category.run"
             description="Takes back one machine instruction"/>
    <command id="org.sandtable.debug.showMachine" name="Show All Machine Views" categoryId="org.eclipse.debug.ui.category.run"
             description="Opens the disassembly, registers, memory, video memory, profile and memory map"
             defaultHandler="org.sandtable.ui.debug.machine.MachineViews$ShowAll"/>
    <command id="org.sandtable.debug.showRegisters" name="Show Registers" categoryId="org.eclipse.debug.ui.category.run"
             description="Opens the CPU's registers"
             defaultHandler="org.sandtable.ui.debug.machine.MachineViews$ShowRegisters"/>
    <command id="org.sandtable.debug.showMemory" name="Show Memory" categoryId="org.eclipse.debug.ui.category.run"
             description="Opens the memory that the CPU sees"
             defaultHandler="org.sandtable.ui.debug.machine.MachineViews$ShowMemory"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.sandtable.debug.stepInstruction" class="org.sandtable.ui.debug.commands.Travel$Forward:INSTRUCTION">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
    <handler commandId="org.sandtable.debug.stepBackInstruction" class="org.sandtable.ui.debug.commands.Travel$Back:INSTRUCTION">
      <enabledWhen><reference definitionId="org.sandtable.debug.debugging"/></enabledWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.sandtable.debug.stepInstruction" icon="icons/instruction.svg"/>
    <image commandId="org.sandtable.debug.stepBackInstruction" icon="icons/instruction-back.svg"/>
    <image commandId="org.sandtable.debug.showMachine" icon="icons/machine.svg"/>
    <image commandId="org.sandtable.debug.showRegisters" icon="platform:/plugin/org.eclipse.debug.ui/icons/full/eview16/register_view.svg"/>
    <image commandId="org.sandtable.debug.showMemory" icon="platform:/plugin/org.eclipse.debug.ui/icons/full/eview16/memory_view.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+F5" commandId="org.sandtable.debug.stepInstruction" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F5" commandId="org.sandtable.debug.stepBackInstruction" contextId="org.eclipse.debug.ui.debugging"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?before=window">
      <menu id="org.sandtable.debug.machine" label="Machine" mnemonic="M">
        <visibleWhen>
          <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.sandtable.ui.debug.perspective"/></with>
        </visibleWhen>
        <command commandId="org.sandtable.debug.showMachine" label="Show All" mnemonic="A"/>
        <separator name="views" visible="true"/>
        <command commandId="org.eclipse.ui.views.showView" label="Disassembly" mnemonic="D" icon="icons/disassembly.svg">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.sandtable.ui.debug.disassembly"/>
        </command>
        <command commandId="org.sandtable.debug.showRegisters" label="Registers" mnemonic="R"/>
        <command commandId="org.sandtable.debug.showMemory" label="Memory" mnemonic="M"/>
        <command commandId="org.eclipse.ui.views.showView" label="Video Memory" mnemonic="V" icon="icons/video.svg">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.sandtable.ui.debug.video"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Profile" mnemonic="P" icon="icons/profile.svg">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.sandtable.ui.debug.profile"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Memory Map" mnemonic="e" icon="icons/memory-map.svg">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.sandtable.ui.debug.memoryMap"/>
        </command>
        <separator name="steps" visible="true"/>
        <command commandId="org.sandtable.debug.stepInstruction" mnemonic="S"/>
        <command commandId="org.sandtable.debug.stepBackInstruction" mnemonic="B"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.sandtable.ui.debug.disassembly">
      <command commandId="org.sandtable.debug.stepBackInstruction"/>
      <command commandId="org.sandtable.debug.stepInstruction"/>
    </menuContribution>
  </extension>
</plugin>
