package org.sandtable.scenario.assist;

import java.util.Optional;

/**
 * What a hover shows.
 *
 * @param heading in the language itself, such as a function's signature
 * @param text plain prose, which may be empty
 */
public record Explanation(String heading, String text, Optional<Thumbnail> picture) {
    public Explanation(String heading, String text) {
        this(heading, text, Optional.empty());
    }
}
