<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="org.sandtable" label="Sandtable"/>
  <feature id="org.sandtable.feature"><category name="org.sandtable"/></feature>
</site>
