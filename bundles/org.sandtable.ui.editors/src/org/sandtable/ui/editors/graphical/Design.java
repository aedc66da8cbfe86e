package org.sandtable.ui.editors.graphical;

/** A graphical page. It draws the model, and changes it only through {@link Editing#apply}. */
public interface Design {
    /** Called first, and after each change to any file of the scenario. Every model object is new each time. */
    void show(Draft draft);

    void setFocus();
}
