<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.sandtable.scenarioText" name="Sandtable Scenario" base-type="org.eclipse.core.runtime.text" default-charset="UTF-8"/>
    <content-type id="org.sandtable.game" name="Game" base-type="org.sandtable.scenarioText" file-extensions="game"/>
    <content-type id="org.sandtable.icons" name="Icons" base-type="org.sandtable.scenarioText" file-extensions="icons"/>
    <content-type id="org.sandtable.setups" name="Set-ups" base-type="org.sandtable.scenarioText" file-extensions="setups"/>
    <content-type id="org.sandtable.map" name="Map" base-type="org.sandtable.scenarioText" file-extensions="map"/>
    <content-type id="org.sandtable.forces" name="Forces" base-type="org.sandtable.scenarioText" file-extensions="forces"/>
    <content-type id="org.sandtable.orders" name="Sandtable Orders" base-type="org.eclipse.core.runtime.text" default-charset="UTF-8" file-extensions="orders"/>
  </extension>

  <!-- The generic editor, once for each kind of file, because a file takes its icon from its editor. -->
  <extension point="org.eclipse.ui.editors">
    <editor id="org.sandtable.ui.editors.gameText" name="Game Text Editor" icon="icons/game.svg"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.game"/>
    </editor>
    <editor id="org.sandtable.ui.editors.game" name="Scenario Form" icon="icons/game.svg" default="true"
            class="org.sandtable.ui.editors.game.GameEditor" contributorClass="org.sandtable.ui.editors.graphical.Contributor">
      <contentTypeBinding contentTypeId="org.sandtable.game"/>
    </editor>
    <editor id="org.sandtable.ui.editors.icons" name="Icon Editor" icon="icons/icons.svg" default="true"
            class="org.sandtable.ui.editors.icons.IconEditor" contributorClass="org.sandtable.ui.editors.graphical.Contributor">
      <contentTypeBinding contentTypeId="org.sandtable.icons"/>
    </editor>
    <editor id="org.sandtable.ui.editors.iconsText" name="Icons Text Editor" icon="icons/icons.svg"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.icons"/>
    </editor>
    <editor id="org.sandtable.ui.editors.setupsText" name="Set-ups Text Editor" icon="icons/setups.svg"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.setups"/>
    </editor>
    <editor id="org.sandtable.ui.editors.setups" name="Set-up Editor" icon="icons/setups.svg" default="true"
            class="org.sandtable.ui.editors.setups.SetupEditor" contributorClass="org.sandtable.ui.editors.graphical.Contributor">
      <contentTypeBinding contentTypeId="org.sandtable.setups"/>
    </editor>
    <editor id="org.sandtable.ui.editors.mapText" name="Map Text Editor" icon="icons/map.svg"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.map"/>
    </editor>
    <editor id="org.sandtable.ui.editors.map" name="Map Editor" icon="icons/map.svg" default="true"
            class="org.sandtable.ui.editors.map.MapEditor" contributorClass="org.sandtable.ui.editors.graphical.Contributor">
      <contentTypeBinding contentTypeId="org.sandtable.map"/>
    </editor>
    <editor id="org.sandtable.ui.editors.forces" name="Forces Editor" icon="icons/forces.svg" default="true"
            class="org.sandtable.ui.editors.forces.ForcesEditor" contributorClass="org.sandtable.ui.editors.graphical.Contributor">
      <contentTypeBinding contentTypeId="org.sandtable.forces"/>
    </editor>
    <editor id="org.sandtable.ui.editors.forcesText" name="Forces Text Editor" icon="icons/forces.svg"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.forces"/>
    </editor>
    <editor id="org.sandtable.ui.editors.ordersText" name="Orders Text Editor" icon="icons/orders.svg" default="true"
            class="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor"
            contributorClass="org.eclipse.ui.texteditor.BasicTextEditorActionContributor">
      <contentTypeBinding contentTypeId="org.sandtable.orders"/>
    </editor>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.colouring.ScenarioColouring"/>
    <presentationReconciler contentType="org.sandtable.orders" class="org.sandtable.ui.editors.colouring.OrdersColouring"/>
  </extension>
  <extension point="org.eclipse.ui.editors.documentProviders">
    <provider id="org.sandtable.ui.editors.readOnlyOrders" inputTypes="org.sandtable.ui.editors.text.ReadOnlyOrders"
              class="org.sandtable.ui.editors.text.ReadOnlyDocuments"/>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.sandtable.ui.editors.colours" label="Sandtable"/>
    <colorDefinition id="org.sandtable.ui.editors.keyword" label="Keywords" value="127,0,85" categoryId="org.sandtable.ui.editors.colours"/>
    <colorDefinition id="org.sandtable.ui.editors.string" label="Text and pixels" value="26,76,178" categoryId="org.sandtable.ui.editors.colours"/>
    <colorDefinition id="org.sandtable.ui.editors.number" label="Numbers" value="150,75,0" categoryId="org.sandtable.ui.editors.colours"/>
    <colorDefinition id="org.sandtable.ui.editors.comment" label="Comments" value="56,118,72" categoryId="org.sandtable.ui.editors.colours"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Help with text. -->
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.text.Completions"/>
    <contentAssistProcessor contentType="org.sandtable.orders" class="org.sandtable.ui.editors.text.Completions$InOrders"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="org.sandtable.text.scenarioHover" contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.text.Hover"/>
    <hoverProvider id="org.sandtable.text.ordersHover" contentType="org.sandtable.orders" class="org.sandtable.ui.editors.text.Hover"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.text.Indenting$InScenarios"/>
    <autoEditStrategy contentType="org.sandtable.orders" class="org.sandtable.ui.editors.text.Indenting$InOrders"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.text.Brackets"/>
    <characterPairMatcher contentType="org.sandtable.orders" class="org.sandtable.ui.editors.text.Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="org.sandtable.scenarioText" class="org.sandtable.ui.editors.text.QuickFixes"/>
    <quickAssistProcessor contentType="org.sandtable.orders" class="org.sandtable.ui.editors.text.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.sandtable.problem" class="org.sandtable.ui.editors.text.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.sandtable.text.definitions" name="Sandtable Definitions" activate="true"
                       targetId="org.eclipse.ui.genericeditor.GenericEditor" class="org.sandtable.ui.editors.text.Definitions"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.IEditorPart" class="org.sandtable.ui.editors.text.OutlinePage$Factory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.sandtable.ui.editors.references" name="References" category="org.sandtable.views"
          icon="icons/text/references.svg" class="org.sandtable.ui.editors.text.ReferencesView"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.sandtable.text.active">
      <with variable="activeContexts">
        <iterate operator="or" ifEmpty="false"><equals value="org.eclipse.ui.genericeditor.genericEditorContext"/></iterate>
      </with>
    </definition>
    <!-- All that is selected is a scenario, or is in one. -->
    <definition id="org.sandtable.inScenario">
      <iterate ifEmpty="false">
        <adapt type="org.eclipse.core.resources.IResource">
          <test property="org.eclipse.core.resources.projectNature" value="org.sandtable.scenarioNature"/>
        </adapt>
      </iterate>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.sandtable.text.rename" name="Rename" categoryId="org.eclipse.ui.category.textEditor"
             description="Renames what the caret is in, throughout the scenario"/>
    <command id="org.sandtable.text.format" name="Format" categoryId="org.eclipse.ui.category.textEditor"
             description="Tidies the indentation and the spaces of the file"/>
    <command id="org.sandtable.text.toggleComment" name="Toggle Comment" categoryId="org.eclipse.ui.category.textEditor"
             description="Comments the selected lines out, or in again"/>
    <command id="org.sandtable.text.quickOutline" name="Quick Outline" categoryId="org.eclipse.ui.category.textEditor"
             description="Goes to a part of the file by its name"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.sandtable.text.rename" class="org.sandtable.ui.editors.text.TextCommand$Rename">
      <activeWhen><reference definitionId="org.sandtable.text.active"/></activeWhen>
    </handler>
    <handler commandId="org.sandtable.text.format" class="org.sandtable.ui.editors.text.TextCommand$Format">
      <activeWhen><reference definitionId="org.sandtable.text.active"/></activeWhen>
    </handler>
    <handler commandId="org.sandtable.text.toggleComment" class="org.sandtable.ui.editors.text.TextCommand$ToggleComment">
      <activeWhen><reference definitionId="org.sandtable.text.active"/></activeWhen>
    </handler>
    <handler commandId="org.sandtable.text.quickOutline" class="org.sandtable.ui.editors.text.TextCommand$QuickOutline">
      <activeWhen><reference definitionId="org.sandtable.text.active"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="org.sandtable.ui.editors.text.TextCommand$FindReferences">
      <activeWhen><reference definitionId="org.sandtable.text.active"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.sandtable.text.rename" sequence="M2+M3+R" contextId="org.eclipse.ui.genericeditor.genericEditorContext"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.text.format" sequence="M1+M2+F" contextId="org.eclipse.ui.genericeditor.genericEditorContext"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.text.toggleComment" sequence="M1+/" contextId="org.eclipse.ui.genericeditor.genericEditorContext"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.text.toggleComment" sequence="M1+7" contextId="org.eclipse.ui.genericeditor.genericEditorContext"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.sandtable.text.quickOutline" sequence="M1+O" contextId="org.eclipse.ui.genericeditor.genericEditorContext"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=edit">
      <menu id="org.sandtable.text.source" label="Source" mnemonic="S">
        <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" mnemonic="Q"/>
        <command commandId="org.sandtable.text.rename" label="Rename..." mnemonic="n"/>
        <command commandId="org.sandtable.text.format" label="Format" mnemonic="F"/>
        <command commandId="org.sandtable.text.toggleComment" label="Toggle Comment" mnemonic="m"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:navigate?after=open.ext">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Definition" mnemonic="D"/>
      <command commandId="org.eclipse.ui.genericeditor.findReferences" label="Find References" mnemonic="R"/>
      <command commandId="org.sandtable.text.quickOutline" label="Quick Outline..." mnemonic="O"/>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=group.open">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Definition" mnemonic="D">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
      <command commandId="org.eclipse.ui.genericeditor.findReferences" label="Find References" mnemonic="R">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
      <command commandId="org.sandtable.text.quickOutline" label="Quick Outline..." mnemonic="O">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
      <command commandId="org.sandtable.text.rename" label="Rename..." mnemonic="n">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
      <command commandId="org.sandtable.text.format" label="Format" mnemonic="F">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
      <command commandId="org.sandtable.text.toggleComment" label="Toggle Comment" mnemonic="m">
        <visibleWhen><reference definitionId="org.sandtable.text.active"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>

  <!-- These two names are written into every scenario's .project file. -->
  <extension id="org.sandtable.scenarioNature" name="Sandtable Scenario" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.sandtable.ui.editors.ScenarioNature"/></runtime>
    <builder id="org.sandtable.scenarioBuilder"/>
  </extension>
  <extension id="org.sandtable.scenarioBuilder" name="Sandtable Checks" point="org.eclipse.core.resources.builders">
    <builder hasNature="true" callOnEmptyDelta="false"><run class="org.sandtable.ui.editors.ScenarioBuilder"/></builder>
  </extension>

  <!-- Not persistent: a marker may speak of text that was never saved. -->
  <extension id="org.sandtable.problem" name="Scenario" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.sandtable.views" name="Sandtable"/>
    <view id="org.sandtable.ui.editors.problems" name="Problems" category="org.sandtable.views"
          icon="platform:/plugin/org.eclipse.ui.ide/icons/full/eview16/problems_view.svg" class="org.sandtable.ui.editors.ProblemsView"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGenerator id="org.sandtable.ui.editors.problems" name="Problems">
      <markerTypeReference id="org.eclipse.core.resources.problemmarker"/>
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField"/>
      <markerFieldReference id="org.eclipse.ui.ide.resourceField"/>
      <markerFieldReference id="org.eclipse.ui.ide.locationField"/>
      <markerFieldReference id="org.eclipse.ui.ide.pathField"/>
    </markerContentGenerator>
  </extension>
</plugin>
