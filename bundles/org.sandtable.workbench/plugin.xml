<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Sandtable" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Sandtable"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.sandtable.workbench.design" name="Design" class="org.sandtable.workbench.DesignPerspective"/>
  </extension>
</plugin>
