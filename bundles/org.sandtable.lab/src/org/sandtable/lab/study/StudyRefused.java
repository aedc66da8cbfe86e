package org.sandtable.lab.study;

/** A question that cannot be put to this scenario. The message is for the user. */
public final class StudyRefused extends Exception {
    private static final long serialVersionUID = 1L;

    public StudyRefused(String reason) {
        super(reason);
    }
}
