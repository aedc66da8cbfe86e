package org.sandtable.scenario.assist;

import java.util.List;
import java.util.Optional;

/** A line of an outline. Choosing it selects {@code length} characters at {@code offset}. */
public record OutlineEntry(
        String label,
        String detail,
        Category category,
        Optional<Thumbnail> picture,
        int offset,
        int length,
        List<OutlineEntry> children) {}
