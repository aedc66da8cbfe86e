package org.sandtable.model.text;

/** An error stops a build; a warning does not. */
public enum Severity {
    ERROR,
    WARNING
}
