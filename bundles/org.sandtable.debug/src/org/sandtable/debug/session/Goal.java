package org.sandtable.debug.session;

import java.util.Optional;

/** Where a session is heading. It gets there a short stretch at a time, so that it can always be interrupted. */
interface Goal {
    /** Returns why to stop, once it is there. */
    Optional<Cause> advance();

    /** Whether nobody needs to see or play what lies on the way. */
    boolean hurries();
}
