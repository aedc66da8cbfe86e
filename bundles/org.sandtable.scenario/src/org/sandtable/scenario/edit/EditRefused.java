package org.sandtable.scenario.edit;

/** An edit that cannot be made. The message is for the user. */
public final class EditRefused extends Exception {
    private static final long serialVersionUID = 1L;

    public EditRefused(String reason) {
        super(reason);
    }

    public static EditRefused renamingPastErrorIn(String file) {
        return new EditRefused("Mend the error in " + file + " first, since it may hide uses of the name");
    }
}
