package org.sandtable.ui.help.manual;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The pages that the build put into this bundle. The README is the first, and its links lead to all the others. */
public final class Manual {
    public static final URI CONTENTS = URI.create("README.md#documentation");

    private final Map<String, Page> pages = new LinkedHashMap<>();

    public Manual() {
        read(CONTENTS);
    }

    private void read(URI link) {
        if (page(link).isEmpty()) {
            file(link).ifPresent(file -> {
                Page page = Page.of(URI.create(link.getRawPath()), textOf(file));
                pages.put(link.getPath(), page);
                page.links().forEach(this::read);
            });
        }
    }

    private static String textOf(URL file) {
        try (InputStream in = file.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Page> pages() {
        return List.copyOf(pages.values());
    }

    /** The page that a link leads into. */
    public Optional<Page> page(URI link) {
        return link.isAbsolute() ? Optional.empty() : Optional.ofNullable(pages.get(link.getPath()));
    }

    /** Whether a link leads to a page, and to one of its headings if it names one. */
    public boolean has(URI link) {
        return page(link)
                .filter(page -> link.getFragment() == null || page.section(link).isPresent())
                .isPresent();
    }

    public static Optional<URL> file(URI link) {
        return link.isAbsolute()
                ? Optional.empty()
                : Optional.ofNullable(Manual.class.getResource("shipped/" + link.getPath()));
    }
}
